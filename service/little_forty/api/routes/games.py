from functools import partial

from flask import Response

from little_forty.api import render
from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.replies import reply
from little_forty.api.schemas.game_requests import (
    GameSettingsSchema,
    HistoryQuery,
    LogQuery,
    MovesSchema,
    NewGameSchema,
)
from little_forty.api.schemas.games import (
    GameExportSchema,
    GameSchema,
    HistorySchema,
    LogSchema,
    MoveResultSchema,
    RuleSetListSchema,
)
from little_forty.common.errors import Forbidden
from little_forty.common.pacing import paced
from little_forty.games.changes import BackToWinnable, Change, ChangeAids
from little_forty.games.dealer import NewGame
from little_forty.games.record import GameRecord
from little_forty.rules import DEFAULT_RULES, RULE_SETS, Aids, Game, format_position

routes = Routes("Games", "Deal a game and play it. No token is needed.")


def game_reply(call: Call, record: GameRecord, status: int) -> Response:
    context = call.context
    location = f"{call.request.script_root}/v1/games/{record.setup.id}"
    headers = {"ETag": render.etag(record, context), "Location": location}
    return reply(render.game(record, context), status, headers)


@routes.add(
    "POST /v1/games",
    body=NewGameSchema(),
    answers={201: (GameSchema, "The new game.")},
    refusals=(409,),
    examples={
        "winnable": {"winnable": True},
        "numbered": {"rules": "pysol", "deal_number": "1234"},
        "offline": {"grade": "hard", "open": True},
    },
)
def create_game(call: Call) -> Response:
    """Deal a game

    A game made with a token is that player's. Any other belongs to whoever knows its id.
    """
    record = call.backend.dealer.start(call.caller, NewGame(**call.body), call.key)
    return game_reply(call, record, 201)


@routes.add(
    "GET /v1/games/<id>",
    answers={200: (GameSchema, "The game."), 304: (None, "`If-None-Match` holds its ETag.")},
)
def get_game(call: Call, id: str) -> Response:
    """Read a game"""
    record, context = call.backend.game_access.read(call.caller, id), call.context
    headers = {"ETag": render.etag(record, context), "Cache-Control": "private, no-cache"}
    if call.request.if_none_match.contains_weak(headers["ETag"].strip('"')):
        return reply(None, 304, headers)
    return reply(render.game(record, context), 200, headers)


@routes.add("DELETE /v1/games/<id>", answers={204: (None, "Deleted.")})
def delete_game(call: Call, id: str) -> Response:
    """Delete a game

    Statistics and leaderboard entries stay. An unfinished game that has begun, or is a ranked
    attempt, is resigned first.
    """
    delete = partial(call.backend.play.delete, call.caller, id)
    call.backend.idempotency.once(call.caller, f"delete {id}", call.key, delete)
    return reply(None, 204)


@routes.add(
    "POST /v1/games/<id>/moves",
    body=MovesSchema(),
    answers={200: (MoveResultSchema, "Every command applied.")},
    refusals=(409,),
    examples={
        "draw": {"version": 0, "moves": [{"type": "draw"}]},
        "drag": {"moves": [{"type": "move", "source": "pile_0", "target": "pile_4", "count": 2}]},
        "click": {"moves": [{"type": "click", "source": "waste"}]},
        "offline": {"version": 0, "log": "d d undo"},
    },
)
def play_moves(call: Call, id: str) -> Response:
    """Play moves

    The commands apply all or none, and make one new version. An illegal one is refused with the
    rule that it breaks and its `index`.
    """
    return _submit(call, id, call.body["change"])


@routes.add(
    "PATCH /v1/games/<id>",
    body=GameSettingsSchema(),
    answers={200: (MoveResultSchema, "The game with its new settings.")},
    refusals=(409,),
    examples={"no_autoplay": {"autoplay": False}},
)
def update_game_settings(call: Call, id: str) -> Response:
    """Change a game's settings

    This makes a new version. Turning Auto complete on may finish the game, hence the events.
    """
    return _submit(call, id, ChangeAids(call.body.get("autoplay"), call.body.get("auto_complete")))


@routes.add(
    "GET /v1/games/<id>/log", query=LogQuery(), answers={200: (LogSchema, "A page of the log.")}
)
def get_game_log(call: Call, id: str) -> Response:
    """Read a game's move log"""
    games, access, since = call.backend.games, call.backend.game_access, call.query["since"]
    record = access.read(call.caller, id)
    last = since + call.query["limit"]
    if since < record.version:
        access.charge_for_length(call.caller, record)
    entries = [
        {
            "version": version,
            "at": render.moment(entry.seconds),
            "moves": list(map(render.command, paced(entry.commands))),
            "notation": entry.notation,
        }
        for version, entry in enumerate(paced(games.log(record, since, last)), start=since + 1)
    ]
    more = last if last < record.version else None
    return reply({"version": record.version, "entries": entries, "next": more})


@routes.add(
    "GET /v1/games/<id>/history",
    query=HistoryQuery(),
    answers={200: (HistorySchema, "The moves that have not been undone.")},
)
def get_game_history(call: Call, id: str) -> Response:
    """Read the moves that led to a game's position

    It shows only cards that the player has seen, so it works while the deal is secret.
    """
    games, asked = call.backend.game_access, call.query["version"]
    latest = games.read(call.caller, id)
    record = games.as_of(call.caller, latest, latest.version if asked is None else asked).record
    opening = Game.start(record.setup.deal, record.setup.rules, Aids(auto_complete=False))
    events = opening.apply(record.game.history.moves(paced), paced).events
    return reply({"version": record.version, "events": list(map(render.event, paced(events)))})


@routes.add(
    "GET /v1/games/<id>/export",
    answers={200: (GameExportSchema, "The deal and the moves that stand.")},
    refusals=(403,),
)
def export_game(call: Call, id: str) -> Response:
    """Export a game as a position line

    Refused with `deal_secret` for as long as the game's `deal` is null.
    """
    record = call.backend.game_access.read(call.caller, id)
    if not record.shows_deal(call.now):
        raise Forbidden(
            "deal_secret", "The deal is secret until the game is over, and any leaderboard closed."
        )
    game = call.backend.game_access.as_of(call.caller, record, record.version).record.game
    position = format_position(record.setup.deal, game.history.moves(paced))
    return reply({"rules": record.setup.rules.name, "status": game.status(), "position": position})


@routes.add(
    "GET /v1/rules", token=Token.IGNORED, answers={200: (RuleSetListSchema, "The rule sets.")}
)
def list_rule_sets(call: Call) -> Response:
    """List the rule sets"""
    rule_sets = [
        {
            "name": rules.name,
            "description": rules.description,
            "default": rules is DEFAULT_RULES,
            "runs_need_one_suit": rules.runs_need_one_suit,
            "refill": rules.refill,
            "opening_draw": rules.opening_draw,
            "pile_count": rules.pile_count,
            "builds_in_suit": rules.builds_in_suit,
            "runs_move": rules.runs_move,
            "draw_size": rules.draw_size,
            "redeals": rules.redeals,
        }
        for rules in RULE_SETS.values()
    ]
    return reply({"rules": rule_sets}, headers={"Cache-Control": "public, max-age=3600"})


def _submit(call: Call, game_id: str, change: Change) -> Response:
    # It would tell which positions lie on a winning line, and so give a hint.
    if isinstance(change, BackToWinnable) and not call.backend.settings.solver_is_public:
        call.caller.require_admin()
    version, elapsed_ms = call.body.get("version"), call.body.get("elapsed_ms")
    played = call.backend.play.submit(call.caller, game_id, change, version, call.key, elapsed_ms)
    context = call.context
    return reply(
        render.move_result(played, context), 200, {"ETag": render.etag(played.record, context)}
    )
