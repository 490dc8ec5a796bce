"""Games as JSON. Dumping one through its schema would cost as much as the rest of a request."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from little_forty.api.names import PLACE_NAMES, TARGET_NAMES
from little_forty.common.pacing import paced
from little_forty.games.record import BoardRef, GameRecord
from little_forty.games.versions import Played
from little_forty.rules import (
    CARD_ID,
    DRAW,
    FOUNDATIONS,
    PILES,
    REDEAL,
    STOCK,
    WASTE,
    Aids,
    Deal,
    Event,
    LoggedCommand,
    Move,
    Rewind,
    card_clicks,
    is_out_of_moves,
    legal_moves,
)

Json = dict[str, Any]


class RenderContext(NamedTuple):
    """What a Game's JSON depends on, besides the game."""

    now: float
    hints_allowed: bool = True


@lru_cache(maxsize=4096)
def moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


@lru_cache(maxsize=2048)
def move(played: Move) -> Json:
    """Shared between requests, so never changed."""
    if played in (DRAW, REDEAL):
        return {"type": "draw" if played == DRAW else "redeal"}
    source, target = PLACE_NAMES[played.source], TARGET_NAMES[played.target]
    return {"type": "move", "source": source, "target": target, "count": played.count}


def card_ids(cards: bytes) -> tuple[str, ...]:
    return tuple(map(CARD_ID.__getitem__, cards))


def command(logged: LoggedCommand) -> Json:
    if isinstance(logged, Move):
        return move(logged)
    if isinstance(logged, Rewind):
        return {"type": "rewind", **logged._asdict()}
    if isinstance(logged, Aids):
        return {"type": "settings", **logged._asdict()}
    return {"type": logged.value}


def game(record: GameRecord, context: RenderContext) -> Json:
    setup, state = record.setup, record.game
    position, history = state.position, state.history
    is_over = state.is_over
    moves = [] if is_over else legal_moves(position)
    cards = list(map(card_ids, position.places[:STOCK]))
    shows_deal = record.shows_deal(context.now)
    shows_stock = shows_deal or record.has_redealt
    return {
        "id": setup.id,
        "version": record.version,
        "rules": setup.rules.name,
        "status": state.status(moves),
        "piles": cards[: PILES.stop],
        "foundations": cards[FOUNDATIONS.start : FOUNDATIONS.stop],
        "waste": cards[WASTE],
        "stock_count": len(position.places[STOCK]),
        "stock": card_ids(position.stock) if shows_stock else None,
        "redeals_left": position.redeals_left,
        "legal_moves": list(map(move, moves)),
        "clicks": [
            {
                "card": cards[source][-count],
                "source": PLACE_NAMES[source],
                "count": count,
                "target": TARGET_NAMES[target],
            }
            for source, target, count in card_clicks(position, moves).values()
        ],
        "out_of_moves": not is_over and is_out_of_moves(position, moves),
        "autoplay": state.aids.autoplay,
        "auto_complete": state.aids.auto_complete,
        "move_count": history.cursor,
        "can_undo": not is_over and history.cursor > 0,
        "can_redo": not is_over and history.cursor < history.end,
        "begun": record.begun,
        "elapsed_ms": record.elapsed_ms,
        "chosen": setup.is_chosen_or_known,
        "hints_used": record.hints_used,
        "hints_allowed": context.hints_allowed,
        "undos_used": record.undos_used,
        "open": setup.is_open,
        "assisted": record.assisted,
        "winnable": setup.winnable,
        "grade": setup.grade,
        "daily": _daily(setup.board, setup.ranked),
        "challenge": _challenge(setup.board, setup.ranked),
        "commitment": setup.commitment,
        "deal": deal(setup.deal, setup.salt) if shows_deal else None,
        "created_at": moment(setup.created_ms // 1000),
        "updated_at": moment(record.updated_ms // 1000),
        "expires_at": moment(record.expires_at),
    }


def etag(record: GameRecord, context: RenderContext) -> str:
    """The version, and what changes a Game without a new one, such as help or a day that closes."""
    flags = f"{record.assisted:d}{record.shows_deal(context.now):d}{context.hints_allowed:d}"
    if record.setup.board:
        flags += f"{record.setup.ranked:d}-{record.setup.closes_at}"
    return f'"{record.version}-{record.hints_used}-{flags}"'


def move_result(played: Played, context: RenderContext) -> Json:
    return {"game": game(played.record, context), "events": list(map(event, paced(played.events)))}


def event(event: Event) -> Json:
    return {
        "cause": event.cause,
        "source": PLACE_NAMES[event.source],
        "target": PLACE_NAMES[event.target],
        "count": len(event.cards),
        "cards": card_ids(b"" if event.target == STOCK else event.cards),
    }


def deal(dealt: Deal, salt: str | None = None) -> Json:
    return {"number": dealt.number and str(dealt.number), "cards": dealt.faces, "salt": salt}


def _daily(board: BoardRef | None, ranked: bool) -> Json | None:
    if not (board and board.day):
        return None
    return {"date": board.day, "ranked": ranked, "closes_at": moment(board.closes_at)}


def _challenge(board: BoardRef | None, ranked: bool) -> Json | None:
    if not (board and board.challenge_id):
        return None
    return {
        "id": board.challenge_id,
        "ranked": ranked,
        "closes_at": moment(board.closes_at),
        "from_game": board.is_deal_known,
    }
