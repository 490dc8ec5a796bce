from functools import partial

from flask import Response

from little_forty.api import render, render_boards, render_players
from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.render import Json
from little_forty.api.replies import reply
from little_forty.api.schemas.game_requests import ExportQuery, GameListQuery
from little_forty.api.schemas.games import GameListSchema
from little_forty.api.schemas.players import (
    CredentialsSchema,
    GuestSchema,
    LoginSchema,
    NewPlayerSchema,
    PasswordChangeSchema,
    PlayerChangeSchema,
    PlayerExportSchema,
    PlayerSchema,
    PlayerSettingsChangeSchema,
    StatsSchema,
)
from little_forty.backend import Backend
from little_forty.common.errors import Forbidden
from little_forty.common.pacing import paced
from little_forty.players.player import load_player
from little_forty.players.preferences import save_preferences

routes = Routes("Players", "Guests and accounts, with their settings, games and statistics.")

_CREDENTIALS = {"username": "player_one", "password": "two decks, ten piles"}


@routes.add(
    "POST /v1/players",
    token=Token.IF_VALID,
    body=NewPlayerSchema(),
    answers={201: (LoginSchema, "The player, logged in.")},
    refusals=(409,),
    examples={"guest": {}, "account": _CREDENTIALS},
)
def create_player(call: Call) -> Response:
    """Make a guest, or register

    A guest who registers, sending their token, keeps their games and statistics. The guest's
    token ends, so use the new one.
    """
    if call.body:
        check_passwords_on(call.backend)
        login = call.backend.password_logins.register(call.caller, key=call.key, **call.body)
    else:
        login = call.backend.guests.create(call.caller, call.key)
    return reply(render_players.login(login), 201)


@routes.add(
    "POST /v1/tokens",
    token=Token.IF_VALID,
    body=CredentialsSchema(),
    answers={201: (LoginSchema, "A new token.")},
    refusals=(409,),
    examples={"account": _CREDENTIALS, "provider": {"id_token": "HEADER.CLAIMS.SIGNATURE"}},
)
def log_in(call: Call) -> Response:
    """Log in

    With a password, or with an ID token from a provider that the operator lists. The first login
    through a provider makes an account, or turns the guest whose token is sent along into one.
    Otherwise that guest's games and statistics join the account's. The guest's token ends.
    """
    backend, caller, body = call.backend, call.caller, call.body
    if "id_token" in body:
        backend.limits.spend_by_address(caller, "tokens")
        identity = backend.id_tokens.verify(body["id_token"], body.get("nonce"))
        login = backend.external_logins.log_in(caller, identity, body.get("username"), call.key)
    else:
        check_passwords_on(backend)
        login = backend.password_logins.log_in(caller, body["username"], body["password"], call.key)
    backend.merging.merge_if_guest(caller, login.player.id)
    return reply(render_players.login(login), 201)


def check_passwords_on(backend: Backend) -> None:
    if not backend.settings.passwords:
        raise Forbidden("passwords_off", "Passwords are not used here.")


@routes.add(
    "DELETE /v1/tokens/current",
    token=Token.REQUIRED,
    ends_token=True,
    while_suspended=True,
    answers={204: (None, "Logged out.")},
)
def log_out(call: Call) -> Response:
    """Log out

    Only the token that is sent ends. A guest has no other way back in. With the admin key, all of
    the player's tokens end.
    """
    call.backend.tokens.revoke(call.caller)
    return reply(None, 204)


@routes.add("GET /v1/me", token=Token.REQUIRED, answers={200: (PlayerSchema, "The player.")})
def get_me(call: Call) -> Response:
    """Read my profile and settings"""
    return reply(_me(call))


@routes.add(
    "DELETE /v1/me", token=Token.REQUIRED, ends_token=True, answers={204: (None, "Deleted.")}
)
def delete_me(call: Call) -> Response:
    """Delete me, with my games, statistics, leaderboard entries and logins"""
    call.backend.deletion.delete(call.caller)
    return reply(None, 204)


@routes.add(
    "PATCH /v1/me",
    token=Token.REQUIRED,
    body=PlayerChangeSchema(),
    answers={200: (PlayerSchema, "The player, under the new name.")},
    refusals=(409,),
    examples={"rename": {"username": "player_two"}},
)
def update_me(call: Call) -> Response:
    """Change my username

    It needs an account. Every leaderboard shows the new name, and the old one comes free.
    """
    backend, caller = call.backend, call.caller
    if not (backend.settings.renames or caller.admin):
        raise Forbidden("renames_off", "Usernames cannot be changed here.")
    player = load_player(backend.store.players, caller.require_account())
    backend.limits.spend(caller, "renames")
    rename = partial(backend.profiles.change, player, username=call.body["username"])
    backend.idempotency.once(caller, "rename", call.key, rename)
    return reply(_me(call))


@routes.add(
    "POST /v1/me/guests",
    token=Token.REQUIRED,
    body=GuestSchema(),
    answers={204: (None, "The guest is no more, or that token was no guest's.")},
    examples={"guest": {"guest_token": "GUEST.TOKEN"}},
)
def merge_guest(call: Call) -> Response:
    """Take over a guest's games and statistics

    For an app that got the player's token without sending the guest's along. The guest's token
    ends.
    """
    guest = call.backend.guests.holder_of(call.body["guest_token"], call.caller)
    call.backend.merging.merge_if_guest(guest, call.caller.require_player())
    return reply(None, 204)


@routes.add(
    "PATCH /v1/me/settings",
    token=Token.REQUIRED,
    body=PlayerSettingsChangeSchema(),
    answers={200: (PlayerSchema, "The player, with the new settings.")},
    examples={"winnable": {"rules": "any_suit", "winnable": True}},
)
def update_my_settings(call: Call) -> Response:
    """Change the settings that my new games start from"""
    backend, player_id = call.backend, call.caller.require_player()
    save = partial(save_preferences, backend.store.players, player_id, call.body)
    backend.idempotency.once(call.caller, "settings", call.key, save)
    return reply(_me(call))


@routes.add(
    "PUT /v1/me/password",
    token=Token.REQUIRED,
    body=PasswordChangeSchema(),
    answers={204: (None, "Changed.")},
    refusals=(403,),
    examples={
        "change": {"current_password": "two decks, ten piles", "new_password": "four passes"}
    },
)
def change_my_password(call: Call) -> Response:
    """Change my password

    Every other login ends.
    """
    check_passwords_on(call.backend)
    body = call.body
    call.backend.password_logins.change_password(
        call.caller, body["current_password"], body["new_password"], call.key
    )
    return reply(None, 204)


@routes.add(
    "GET /v1/me/games",
    token=Token.REQUIRED,
    query=GameListQuery(),
    answers={200: (GameListSchema, "A page of games. It can be short and still have a `next`.")},
)
def list_my_games(call: Call) -> Response:
    """List my games"""
    query, player_id = call.query, call.caller.require_player()
    page = call.backend.games.page(player_id, query["cursor"], query["limit"], query["finished"])
    games = [render.game(record, call.context) for record in page.records]
    return reply({"games": games, "next": page.next and page.next.text})


@routes.add("GET /v1/me/stats", token=Token.REQUIRED, answers={200: (StatsSchema, "Statistics.")})
def get_my_stats(call: Call) -> Response:
    """Read my statistics"""
    return reply(_stats(call))


@routes.add(
    "GET /v1/me/export",
    token=Token.REQUIRED,
    query=ExportQuery(),
    answers={200: (PlayerExportSchema, "All that is stored about the player.")},
)
def export_my_data(call: Call) -> Response:
    """Export my data"""
    page = call.backend.exports.page(call.caller, call.query["cursor"])
    results = [
        {"date": day, "rules": rules.name, **render_boards.entry(entry)}
        for day, rules, entry in page.daily_results
    ]
    challenges = [
        {
            "challenge": render_boards.challenge(view, call.now),
            "result": entry and render_boards.entry(entry),
        }
        for view, entry in page.challenges
    ]
    games = [
        {"game": render.game(record, call.context), "log": [entry.notation for entry in paced(log)]}
        for record, log in paced(page.games)
    ]
    return reply(
        {
            "player": _me(call),
            "stats": _stats(call),
            "daily_results": results,
            "challenges": challenges,
            "games": games,
            "next": page.next.text or None,
        }
    )


def _me(call: Call) -> Json:
    return render_players.player(
        load_player(call.backend.store.players, call.caller.require_player())
    )


def _stats(call: Call) -> Json:
    call.backend.outbox.record_overdue_results()
    player_id = call.caller.require_player()
    open_day = call.backend.calendar.first_open_day(player_id)
    return render_players.stats(call.backend.statistics.of(player_id), open_day)
