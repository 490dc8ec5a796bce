"""Routes for the app's backend and its support staff."""

from contextlib import suppress
from functools import partial
from typing import Any

from flask import Response

from little_forty.access import Caller
from little_forty.access.admin import active_profile
from little_forty.api import render, render_boards, render_players
from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.render import Json, moment
from little_forty.api.replies import reply
from little_forty.api.routes.challenges import challenge_json
from little_forty.api.routes.daily import day_in_path
from little_forty.api.routes.players import check_passwords_on
from little_forty.api.schemas.admin import (
    ActivitySchema,
    AdminGameSchema,
    AdminLoginSchema,
    AdminPlayerChangeSchema,
    AdminPlayerListSchema,
    AdminPlayerSchema,
    DailyEntryQuery,
    EntryChangeSchema,
    PlayerSearchQuery,
)
from little_forty.api.schemas.challenges import (
    AdminChallengeListQuery,
    ChallengeEntrySchema,
    ChallengeListSchema,
)
from little_forty.api.schemas.daily import DaysQuery, span_of
from little_forty.api.schemas.feed import FeedEventSchema, FeedPageSchema, FeedQuery
from little_forty.api.schemas.players import LoginSchema
from little_forty.boards.board import Board
from little_forty.boards.challenge_lists import ChallengeFilter
from little_forty.common.days import day_of, days_from
from little_forty.common.errors import Unavailable
from little_forty.games.activity import activity
from little_forty.players.player import Identity, Player
from little_forty.rules import DEFAULT_RULES

routes = Routes(
    "Admin",
    "These need the admin key as the bearer token. With the header `Act-As: PLAYER_ID`, that key "
    "also calls any other route as that player.",
)

_EVENT_FIELDS = tuple(FeedEventSchema().fields)


@routes.add(
    "POST /v1/admin/tokens",
    token=Token.ADMIN,
    body=AdminLoginSchema(),
    answers={201: (LoginSchema, "A token for the app to use.")},
    refusals=(409,),
    examples={"user": {"external_id": "user-4711", "username": "player_one"}},
)
def create_player_token(call: Call) -> Response:
    """Log in a user of your app

    The first call for an id makes the account. A guest who is brought along becomes that account,
    or joins it if it exists.
    """
    backend, caller = call.backend, call.caller
    use = caller.require_admin()
    if guest_token := call.body.get("guest_token"):
        caller = backend.guests.holder_of(guest_token, caller)
    identity = Identity("", call.body["external_id"])
    login = backend.external_logins.log_in(caller, identity, call.body.get("username"), call.key)
    use.player_id = login.player.id
    backend.merging.merge_if_guest(caller, login.player.id)
    return reply(render_players.login(login), 201)


@routes.add(
    "GET /v1/admin/players",
    token=Token.ADMIN,
    query=PlayerSearchQuery(),
    answers={200: (AdminPlayerListSchema, "The search's result.")},
)
def find_players(call: Call) -> Response:
    """Find a player by username or external id"""
    profiles, query = call.backend.profiles, call.query
    if "username" in query:
        player = profiles.by_username(query["username"])
    else:
        player = profiles.by_identity(Identity(query.get("issuer", ""), query["external_id"]))
    call.caller.require_admin().player_id = player and player.id
    return reply({"players": [_player(player)] if player else []})


@routes.add(
    "GET /v1/admin/players/<id>",
    token=Token.ADMIN,
    answers={200: (AdminPlayerSchema, "The player.")},
)
def get_player(call: Call, id: str) -> Response:
    """Read a player"""
    return reply(_player(_load_player(call, id)))


@routes.add(
    "PATCH /v1/admin/players/<id>",
    token=Token.ADMIN,
    body=AdminPlayerChangeSchema(),
    answers={200: (AdminPlayerSchema, "The player, as changed.")},
    refusals=(409,),
    examples={"hide": {"hidden": True}, "reset": {"password": "a temporary password"}},
)
def update_player(call: Call, id: str) -> Response:
    """Rename a player, set their password, or hide or suspend them

    A new password ends all their logins. A new name, and hiding, reach every leaderboard.
    """
    backend, use = call.backend, call.caller.require_admin()
    if "password" in call.body:
        check_passwords_on(backend)
    player = _load_player(call, id)
    use.changes = {name: name == "password" or value for name, value in call.body.items()}
    hidden = call.body.pop("hidden", None)

    def change() -> None:
        backend.profiles.change(player, **call.body)
        if hidden is not None:
            backend.leaderboards.set_hidden(id, hidden)

    backend.idempotency.once(Caller("", player_id=id), "admin change", call.key, change)
    return reply(_player(_load_player(call, id)))


@routes.add(
    "GET /v1/admin/games/<id>", token=Token.ADMIN, answers={200: (AdminGameSchema, "The game.")}
)
def get_any_game(call: Call, id: str) -> Response:
    """Read any game, and whose it is

    With no `Act-As`, the admin key also reads any game's log, history and export.
    """
    record = call.backend.game_access.read(call.caller, id)
    game, elapsed_ms = render.game(record, call.context), record.server_elapsed_ms
    return reply({"game": game, "player_id": record.owner, "server_elapsed_ms": elapsed_ms})


@routes.add(
    "GET /v1/admin/challenges",
    token=Token.ADMIN,
    query=AdminChallengeListQuery(),
    answers={200: (ChallengeListSchema, "A page. It can be short and still have a `next`.")},
)
def list_challenges(call: Call) -> Response:
    """List all challenges"""
    maker = call.query.pop("maker", None)
    page = call.backend.challenge_lists.of_maker(maker, ChallengeFilter(**call.query))
    challenges = [challenge_json(call, board) for board in page.boards]
    return reply({"challenges": challenges, "next": page.next and page.next.text})


_ENTRY_CHANGE: dict[str, Any] = {
    "token": Token.ADMIN,
    "body": EntryChangeSchema(),
    "answers": {200: (ChallengeEntrySchema, "The entry, as changed.")},
    "examples": {"disqualify": {"disqualified": True}},
}


@routes.add("PATCH /v1/admin/challenges/<id>/entries/<player_id>", **_ENTRY_CHANGE)
def update_challenge_entry(call: Call, id: str, player_id: str) -> Response:
    """Disqualify a player's entry in a challenge, or take that back"""
    return _change_entry(call, call.backend.challenges.get(id), player_id)


@routes.add(
    "PATCH /v1/admin/daily/<date>/entries/<player_id>", query=DailyEntryQuery(), **_ENTRY_CHANGE
)
def update_daily_entry(call: Call, date: str, player_id: str) -> Response:
    """Disqualify a player's entry on a day's leaderboard, or take that back"""
    rules = call.query.get("rules", DEFAULT_RULES)
    (board,) = call.backend.daily.boards(day_in_path(call, date), [rules])
    return _change_entry(call, board, player_id)


@routes.add(
    "GET /v1/admin/activity",
    token=Token.ADMIN,
    query=DaysQuery(),
    answers={200: (ActivitySchema, "Each day's counts.")},
)
def get_activity(call: Call) -> Response:
    """Count each day's players and games"""
    days = days_from(*span_of(call.query, day_of(call.now)))
    return reply({"days": [day._asdict() for day in activity(call.backend.store.activity, days)]})


@routes.add(
    "GET /v1/admin/events",
    token=Token.ADMIN,
    query=FeedQuery(),
    answers={200: (FeedPageSchema, "The events after the cursor.")},
    refusals=(410,),
)
def list_events(call: Call) -> Response:
    """Read the feed of finished games, closed boards, and merged and deleted players

    Each event comes at least once. Store `next` together with what you make of a page.
    """
    call.backend.outbox.record_overdue_results()
    with suppress(Unavailable):
        call.backend.timers.process(limit=5)
    page = call.backend.feed.read(call.caller, **call.query)
    events = [
        {name: event.get(name) for name in _EVENT_FIELDS} | {"at": moment(event["at"])}
        for event in page.events
    ]
    return reply({"events": events, "next": page.next.text})


def _change_entry(call: Call, board: Board, player_id: str) -> Response:
    backend, leaderboards = call.backend, call.backend.leaderboards
    _load_player(call, player_id)
    call.caller.require_admin().changes = {
        "disqualified": call.body["disqualified"],
        "date": board.day,
        "rules": board.rules.name,
    }
    backend.outbox.record_overdue_results()
    entry = (board.name, player_id, call.body.get("game_id"))
    change = partial(leaderboards.set_disqualified, *entry, call.body["disqualified"])
    backend.idempotency.once(
        Caller("", player_id=player_id), f"entry {board.name}", call.key, change
    )
    return reply(render_boards.entry(leaderboards.entry(*entry), with_ids=True))


def _load_player(call: Call, player_id: str) -> Player:
    player = Player.of_profile(player_id, active_profile(call.backend.store.players, player_id))
    call.caller.require_admin().player_id = player_id
    return player


def _player(player: Player) -> Json:
    return {**render_players.player(player), "hidden": player.hidden, "suspended": player.suspended}
