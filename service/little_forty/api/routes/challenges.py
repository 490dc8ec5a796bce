from flask import Response

from little_forty.api import render_boards
from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.render import Json
from little_forty.api.replies import reply
from little_forty.api.routes.games import game_reply
from little_forty.api.schemas.challenges import (
    ChallengeLeaderboardSchema,
    ChallengeSchema,
    NewChallengeGameSchema,
    NewChallengeSchema,
)
from little_forty.api.schemas.daily import StandingsQuery
from little_forty.api.schemas.games import GameSchema
from little_forty.boards.board import Board
from little_forty.boards.challenge_maker import NewChallenge
from little_forty.games.dealer import NewGame

routes = Routes(
    "Challenges", "One secret deal that is proved winnable, one attempt each, and a leaderboard."
)


@routes.add(
    "POST /v1/challenges",
    token=Token.PLAYER_OR_ADMIN,
    body=NewChallengeSchema(),
    answers={201: (ChallengeSchema, "The new challenge.")},
    refusals=(409,),
    examples={
        "cup": {"label": "Weekend cup", "grade": "hard", "accounts_only": True},
        "friend": {"game_id": "k3v9Qm1xT0aZ7uYbN5cR2w"},
    },
)
def create_challenge(call: Call) -> Response:
    """Make a challenge

    Any player can, a guest too, and so can the admin key. Send its `id` to those who may play.
    """
    board = call.backend.challenge_maker.make(call.caller, NewChallenge(**call.body), call.key)
    location = f"{call.request.script_root}/v1/challenges/{board.challenge_id}"
    return reply(_challenge(call, board), 201, {"Location": location})


@routes.add(
    "GET /v1/challenges/<id>", answers={200: (ChallengeSchema, "The challenge.")}, by_address=True
)
def get_challenge(call: Call, id: str) -> Response:
    """Read a challenge, with my attempt"""
    call.backend.outbox.record_overdue_results()
    return reply(_challenge(call, call.backend.challenges.get(id)))


@routes.add(
    "POST /v1/challenges/<id>/games",
    token=Token.REQUIRED,
    body=NewChallengeGameSchema(),
    answers={
        201: (GameSchema, "A new game. Its clock starts now."),
        200: (GameSchema, "The caller's attempt from earlier, as it stands."),
    },
    refusals=(409,),
    examples={"start": {}},
)
def create_challenge_game(call: Call, id: str) -> Response:
    """Start or resume my one attempt at a challenge"""
    record, is_new = call.backend.challenges.start(call.caller, id, NewGame(**call.body), call.key)
    return game_reply(call, record, 201 if is_new else 200)


@routes.add(
    "GET /v1/challenges/<id>/leaderboard",
    query=StandingsQuery(),
    answers={200: (ChallengeLeaderboardSchema, "A page of the leaderboard.")},
    by_address=True,
)
def get_challenge_leaderboard(call: Call, id: str) -> Response:
    """Read a challenge's leaderboard"""
    return reply({"challenge_id": id, **leaderboard_page(call, call.backend.challenges.get(id))})


def leaderboard_page(call: Call, board: Board) -> Json:
    """The page that a `StandingsQuery` asks for."""
    caller, offset = call.caller, call.query["offset"]
    if "around" in call.query:
        caller.require_player()
        offset = None
    call.backend.outbox.record_overdue_results()
    limit = call.query["limit"]
    page = call.backend.leaderboards.standings(board.name, caller.player_id, offset, limit)
    return {
        "rules": board.rules.name,
        "closed": board.is_closed(call.now),
        **render_boards.standings(page, with_ids=caller.admin is not None),
    }


def _challenge(call: Call, board: Board) -> Json:
    view = call.backend.challenges.view(board, call.caller.player_id)
    return render_boards.challenge(view, call.now)
