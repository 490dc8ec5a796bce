"""Routes for the app's backend and its support staff."""

from flask import Response

from little_forty.access import Caller
from little_forty.access.admin import active_profile
from little_forty.api import render_players
from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.render import Json, moment
from little_forty.api.replies import reply
from little_forty.api.routes.players import check_passwords_on
from little_forty.api.schemas.admin import (
    AdminLoginSchema,
    AdminPlayerChangeSchema,
    AdminPlayerListSchema,
    AdminPlayerSchema,
    PlayerSearchQuery,
)
from little_forty.api.schemas.feed import FeedEventSchema, FeedPageSchema, FeedQuery
from little_forty.api.schemas.players import LoginSchema
from little_forty.players.player import Identity, Player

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

    def load() -> Player:
        return Player.of_profile(id, active_profile(backend.store.players, id))

    if "password" in call.body:
        check_passwords_on(backend)
    player = load()
    use.player_id = id
    use.changes = {name: name == "password" or value for name, value in call.body.items()}
    hidden = call.body.pop("hidden", None)

    def change() -> None:
        backend.profiles.change(player, **call.body)
        if hidden is not None:
            backend.leaderboards.set_hidden(id, hidden)

    backend.idempotency.once(Caller("", player_id=id), "admin change", call.key, change)
    return reply(_player(load()))


@routes.add(
    "GET /v1/admin/events",
    token=Token.ADMIN,
    query=FeedQuery(),
    answers={200: (FeedPageSchema, "The events after the cursor.")},
    refusals=(410,),
)
def list_events(call: Call) -> Response:
    """Read the feed of finished games, and of merged and deleted players

    Each event comes at least once. Store `next` together with what you make of a page.
    """
    call.backend.outbox.record_overdue_results()
    page = call.backend.feed.read(call.caller, **call.query)
    events = [
        {name: event.get(name) for name in _EVENT_FIELDS} | {"at": moment(event["at"])}
        for event in page.events
    ]
    return reply({"events": events, "next": page.next.text})


def _player(player: Player) -> Json:
    return {**render_players.player(player), "hidden": player.hidden, "suspended": player.suspended}
