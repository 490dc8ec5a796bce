from flask import Response

from little_forty.api import render
from little_forty.api.operations import Call, Routes
from little_forty.api.render import Json
from little_forty.api.replies import reply
from little_forty.api.schemas.solver import (
    AnalysisSchema,
    HintQuery,
    HintSchema,
    NewHintSchema,
    NewSolveSchema,
    QuestionSchema,
    SolveSchema,
    WaitQuery,
)
from little_forty.common.pacing import paced
from little_forty.hints.analyses import Analysis
from little_forty.hints.help_requests import HelpRequest
from little_forty.hints.hints import Hint
from little_forty.hints.jobs import JobResult
from little_forty.hints.reasons import Reason
from little_forty.hints.solves import Solve
from little_forty.rules import (
    CARD_ID,
    DEFAULT_RULES,
    Position,
    Rewind,
    Verdict,
    format_moves,
    replay,
)

routes = Routes("Solver", "Hints, analyses and solves. Workers answer them through a queue.")

_POST_WAIT_SECONDS = 2.0
_DONE, _PENDING = "Done.", "Pending: read `Location` for the result."
_AS_IT_STANDS = "Done or still pending."


@routes.add(
    "POST /v1/games/<id>/hints",
    uses_solver=True,
    body=NewHintSchema(),
    query=HintQuery(),
    answers={200: (HintSchema, _DONE), 202: (HintSchema, _PENDING)},
    refusals=(403, 409),
    examples={"current": {}, "fair": {"peek": False}},
)
def create_hint(call: Call, id: str) -> Response:
    """Ask for a hint

    This marks the game as assisted. Following hints ends in a win or an honest stop. The whole
    line of a daily deal or a challenge is refused until it closes, except for a fair hint while
    some card is unseen.
    """
    version, whole_line = call.body.get("version"), call.query["line"]
    hint = call.backend.hints.ask(
        call.caller,
        id,
        version,
        call.key,
        peek=call.body.get("peek", True),
        wait=_wait(call),
        whole_line=whole_line,
    )
    return _search_reply(call, "hints", _hint(hint, whole_line))


@routes.add(
    "GET /v1/hints/<id>",
    uses_solver=True,
    query=HintQuery(),
    answers={200: (HintSchema, _AS_IT_STANDS)},
    refusals=(403,),
)
def get_hint(call: Call, id: str) -> Response:
    """Read a hint"""
    whole_line = call.query["line"]
    hint = call.backend.hints.read(call.caller, id, wait=_wait(call), whole_line=whole_line)
    return _search_reply(call, "hints", _hint(hint, whole_line))


@routes.add(
    "POST /v1/games/<id>/analyses",
    uses_solver=True,
    body=QuestionSchema(),
    query=WaitQuery(),
    answers={200: (AnalysisSchema, _DONE), 202: (AnalysisSchema, _PENDING)},
    refusals=(409,),
    examples={"current": {}},
)
def create_analysis(call: Call, id: str) -> Response:
    """Ask whether a game can still be won, and where it was lost

    This marks an unfinished game as assisted.
    """
    version = call.body.get("version")
    analysis = call.backend.analyses.ask(call.caller, id, version, call.key, _wait(call))
    return _search_reply(call, "analyses", _analysis(analysis))


@routes.add(
    "GET /v1/analyses/<id>",
    uses_solver=True,
    query=WaitQuery(),
    answers={200: (AnalysisSchema, _AS_IT_STANDS)},
)
def get_analysis(call: Call, id: str) -> Response:
    """Read an analysis"""
    analysis = call.backend.analyses.read(call.caller, id, _wait(call))
    return _search_reply(call, "analyses", _analysis(analysis))


@routes.add(
    "POST /v1/solves",
    uses_solver=True,
    body=NewSolveSchema(),
    query=WaitQuery(),
    answers={200: (SolveSchema, _DONE), 202: (SolveSchema, _PENDING)},
    examples={"numbered": {"deal_number": "1234"}, "position": {"position": "1234 d d"}},
    by_address=True,
)
def create_solve(call: Call) -> Response:
    """Solve a deal or a position, without a game"""
    body = call.body
    opening = Position.opening(body.get("rules", DEFAULT_RULES), body["deal"])
    solve = call.backend.solves.ask(
        call.caller,
        replay(opening, paced(body.get("moves", ()))),
        call.key,
        max_positions=body.get("max_positions"),
        shorten=not body.get("first"),
        wait=_wait(call),
    )
    return _search_reply(call, "solves", _solve(solve))


@routes.add(
    "GET /v1/solves/<id>",
    uses_solver=True,
    query=WaitQuery(),
    answers={200: (SolveSchema, _AS_IT_STANDS)},
    by_address=True,
)
def get_solve(call: Call, id: str) -> Response:
    """Read a solve"""
    return _search_reply(
        call, "solves", _solve(call.backend.solves.read(call.caller, id, _wait(call)))
    )


def _wait(call: Call) -> float:
    return float(call.query.get("wait", _POST_WAIT_SECONDS if call.request.method == "POST" else 0))


def _search_reply(call: Call, collection: str, search: Json) -> Response:
    if search["verdict"] is not None:
        return reply({"status": "done", **search})
    location = f"{call.request.script_root}/v1/{collection}/{search['id']}"
    status = 202 if call.request.method == "POST" else 200
    headers = {"Location": location, "Retry-After": "1"}
    return reply({"status": "pending", **search}, status, headers)


def _request(request: HelpRequest) -> Json:
    return {"id": request.id, "game_id": request.game_id, "version": request.version}


def _hint(hint: Hint, whole_line: bool) -> Json:
    rest = hint.continuation
    return {
        **_request(hint.request),
        "verdict": hint.verdict,
        "move": hint.move and render.move(hint.move),
        "peek": hint.request.peek,
        "guess": hint.verdict is Verdict.UNKNOWN and hint.move is not None,
        "reason": hint.reason and _reason(hint.reason),
        "draws": hint.draws,
        "moves_to_win": rest.length if rest and hint.verdict is Verdict.WINNABLE else None,
        "line": list(map(render.move, rest.moves())) if rest and whole_line else None,
    }


def _reason(reason: Reason) -> Json:
    card = None if reason.card is None else CARD_ID[reason.card]
    return {"code": reason.code, "text": reason.text, "card": card}


def _analysis(analysis: Analysis) -> Json:
    last = analysis.last_winnable
    return {
        **_request(analysis.request),
        "verdict": analysis.verdict,
        "last_winnable_version": analysis.last_winnable_version,
        "last_winnable_move_count": last,
        "losing_move": analysis.losing_move and render.move(analysis.losing_move),
        "rewind": render.command(Rewind(last or 0)) if analysis.can_rewind else None,
    }


def _solve(solve: Solve) -> Json:
    result = solve.result or JobResult()
    moves = result.line.moves() if result.line else []
    return {
        "id": solve.id,
        "verdict": solve.result and result.verdict,
        "moves": list(map(render.move, moves)),
        "notation": format_moves(moves),
        "positions": result.positions,
        "seconds": round(result.seconds, 6),
    }
