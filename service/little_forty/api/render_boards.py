"""Boards and their leaderboards as JSON."""

from little_forty.api.render import Json, deal, moment
from little_forty.boards.board import Board
from little_forty.boards.challenges import ChallengeView
from little_forty.boards.leaderboards import Entry, Standings


def challenge(view: ChallengeView, now: float, *, with_ids: bool = False) -> Json:
    board, attempt, proved = view.board, view.attempt, view.board.require_deal()
    return {
        "id": board.challenge_id,
        "label": board.label,
        "rules": board.rules.name,
        "grade": proved.grade,
        "status": board.status(now),
        "opens_at": moment(board.opens_at),
        "closes_at": moment(board.closes_at),
        "expires_at": moment(board.expires_at),
        "accounts_only": board.accounts_only,
        "made_by_admin": board.made_by_admin,
        "maker_username": view.maker_username,
        "maker_has_seen_deal": board.source != "service",
        "maker_result": board.maker_result and board.maker_result._asdict(),
        "players": board.players,
        "winners": board.winners,
        "attempt": attempt and {"game_id": attempt.game_id, "status": attempt.status},
        "deal": deal(proved.deal) if board.is_closed(now) else None,
        **({"maker_id": board.maker_id} if with_ids else {}),
    }


def daily_deal(board: Board, game_id: str | None, now: float) -> Json:
    proved, is_closed = board.proved, board.is_closed(now)
    return {
        "rules": board.rules.name,
        "ready": proved is not None,
        "grade": proved and proved.grade,
        "par": board.par and len(board.par),
        "par_line": " ".join(board.par) if board.par and is_closed else None,
        "winners": board.winners,
        "game_id": game_id,
        "deal_number": str(proved.deal.number) if proved and is_closed else None,
    }


def standings(page: Standings, *, with_ids: bool) -> Json:
    end = page.offset + len(page.entries)
    return {
        "total": page.total,
        "entries": [entry(each, with_ids=with_ids) for each in page.entries],
        "me": page.mine and entry(page.mine, with_ids=with_ids),
        "next": end if end < page.total else None,
    }


def entry(ranked: Entry, *, with_ids: bool = False) -> Json:
    assisted, moves, milliseconds = ranked.result
    ids = (
        {
            "player_id": ranked.player_id,
            "external_id": ranked.external_id,
            "game_id": ranked.game_id,
        }
        if with_ids
        else {}
    )
    return {
        "rank": ranked.rank,
        "username": ranked.username,
        "moves": moves,
        "time_ms": milliseconds,
        "assisted": assisted,
        **ids,
        **({"disqualified": True} if ranked.is_disqualified else {}),
    }
