from functools import partial

from flask import Response

from little_forty.api import render_boards
from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.render import Json
from little_forty.api.replies import reply
from little_forty.api.routes.games import game_reply
from little_forty.api.schemas.challenges import (
    ChallengeChangeSchema,
    ChallengeLeaderboardSchema,
    ChallengeListQuery,
    ChallengeSchema,
    MyChallengeListSchema,
    NewChallengeGameSchema,
    NewChallengeSchema,
)
from little_forty.api.schemas.daily import StandingsQuery
from little_forty.api.schemas.games import GameSchema
from little_forty.boards.board import Board
from little_forty.boards.challenge_lists import ChallengeFilter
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
    return reply(challenge_json(call, board), 201, {"Location": location})


@routes.add(
    "GET /v1/challenges/<id>", answers={200: (ChallengeSchema, "The challenge.")}, by_address=True
)
def get_challenge(call: Call, id: str) -> Response:
    """Read a challenge, with my attempt"""
    call.backend.outbox.record_overdue_results()
    return reply(challenge_json(call, call.backend.challenges.get(id)))


@routes.add(
    "PATCH /v1/challenges/<id>",
    token=Token.PLAYER_OR_ADMIN,
    body=ChallengeChangeSchema(),
    answers={200: (ChallengeSchema, "The challenge, as changed.")},
    refusals=(409,),
    examples={"correct": {"label": "Weekend cup"}, "end": {"end_now": True}},
)
def update_challenge(call: Call, id: str) -> Response:
    """Correct a challenge's label, move its times, or end it

    For its maker and the admin key. Attempts in progress follow the new close. A closed challenge
    never reopens, so only its label can still change.
    """
    backend, caller = call.backend, call.caller
    change = partial(backend.challenge_editor.change, caller, id, **call.body)
    backend.idempotency.once(caller, f"change challenge {id}", call.key, change)
    return reply(challenge_json(call, backend.challenges.get(id)))


@routes.add(
    "DELETE /v1/challenges/<id>",
    token=Token.PLAYER_OR_ADMIN,
    answers={204: (None, "Cancelled.")},
    refusals=(409,),
)
def cancel_challenge(call: Call, id: str) -> Response:
    """Cancel a challenge that has not closed

    For its maker and the admin key. It is then 404, and its leaderboard is gone. Attempts in
    progress can be played on, and no later win is ranked.
    """
    cancel = partial(call.backend.challenge_editor.cancel, call.caller, id)
    call.backend.idempotency.once(call.caller, f"cancel challenge {id}", call.key, cancel)
    return reply(None, 204)


@routes.add(
    "GET /v1/me/challenges",
    token=Token.REQUIRED,
    query=ChallengeListQuery(),
    answers={200: (MyChallengeListSchema, "A page. It can be short and still have a `next`.")},
)
def list_my_challenges(call: Call) -> Response:
    """List the challenges that I made or entered, with how I did"""
    backend, player_id = call.backend, call.caller.require_player()
    backend.outbox.record_overdue_results()
    page = backend.challenge_lists.of_player(call.caller, ChallengeFilter(**call.query))
    wins = backend.leaderboards.entries([board.name for board in page.boards], player_id)
    challenges = [
        {
            "challenge": challenge_json(call, board),
            "made_by_me": board.maker_id == player_id,
            "result": render_boards.entry(wins[board.name]) if board.name in wins else None,
        }
        for board in page.boards
    ]
    return reply({"challenges": challenges, "next": page.next and page.next.text})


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
    caller, leaderboards = call.caller, call.backend.leaderboards
    offset, limit = call.query["offset"], call.query["limit"]
    call.backend.outbox.record_overdue_results()
    if call.query["disqualified"]:
        caller.require_admin()
        page = leaderboards.disqualified(board.name, offset, limit)
    elif "around" in call.query:
        page = leaderboards.standings(board.name, caller.require_player(), None, limit)
    else:
        page = leaderboards.standings(board.name, caller.player_id, offset, limit)
    if caller.admin:
        page = page._replace(
            entries=leaderboards.with_game_ids(board.name, page.entries),
            mine=page.mine and leaderboards.with_game_ids(board.name, [page.mine])[0],
        )
    return {
        "rules": board.rules.name,
        "closed": board.is_closed(call.now),
        **render_boards.standings(page, with_ids=caller.admin is not None),
    }


def challenge_json(call: Call, board: Board) -> Json:
    view = call.backend.challenges.view(board, call.caller)
    return render_boards.challenge(view, call.now, with_ids=call.caller.admin is not None)
