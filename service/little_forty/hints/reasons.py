"""Why a move is hinted. A reason names only cards that lie face up."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from little_forty.rules import (
    DRAW,
    FOUNDATION,
    REDEAL,
    SUIT,
    WASTE,
    Move,
    Position,
    card_name,
    foundation_for,
)

# Enough for the draws of the longest pass and the move after them.
MOVES_NEEDED = 72
_SOON = 4


class Reason(NamedTuple):
    code: str
    text: str
    # The card that the text names.
    card: int | None = None


NO_GUESS = Reason("no_progress", "No winning line was found in time, and no move looks useful.")
LOST = Reason("unwinnable", "The game cannot be won from here.")
STUCK = Reason("stuck", "No card can move, and the stock will bring up none that can.")


def leading_draws(moves: Sequence[Move]) -> int:
    return len(list(takewhile(DRAW.__eq__, moves)))


def reason_for(position: Position, moves: Sequence[Move]) -> Reason:
    """For the first of the moves, which begin a winning line or a plan."""
    move = moves[0]
    if move == REDEAL:
        return Reason("redeal", "Turn the waste over for another pass.")
    if move == DRAW:
        return _for_draws(moves)
    source = position.places[move.source]
    card = source[-move.count]
    if move.target == FOUNDATION:
        return Reason("to_foundation", f"The {card_name(card)} goes to its foundation.", card)
    if move.source == WASTE:
        return Reason(
            "plays_waste", f"Brings the {card_name(card)} into play from the waste.", card
        )
    if move.count == len(source):
        return Reason("empties_pile", f"Moving the {card_name(card)} clears its pile.", card)
    uncovered, target = source[-move.count - 1], position.places[move.target]
    is_wanted = foundation_for(position, uncovered) is not None or any(
        move.source in (later.source, later.target) for later in moves[1 : _SOON + 1]
    )
    suits = {SUIT[each] for each in target[-1:] + source[-move.count :]}
    if position.rules.runs_need_one_suit and not is_wanted and target and len(suits) == 1:
        top = target[-1]
        built = "a run in one suit" if position.rules.runs_move else "down in suit"
        return Reason("builds_run", f"Builds {built} on the {card_name(top)}.", top)
    return Reason("frees_card", f"Frees the {card_name(uncovered)}.", uncovered)


def reason_for_guess(position: Position, moves: Sequence[Move]) -> Reason:
    _code, text, card = reason_for(position, moves)
    return Reason("guess", f"A best guess: {text[0].lower()}{text[1:]}", card)


def _for_draws(moves: Sequence[Move]) -> Reason:
    draws = leading_draws(moves)
    if draws == len(moves):
        return Reason("draw", "Draw, to turn up new cards.")
    times = {1: "once", 2: "twice"}.get(draws, f"{draws} times")
    if REDEAL in moves[draws : draws + 1]:
        return Reason("draw_to_redeal", f"Draw {times}, then turn the waste over.")
    return Reason("draw", f"Draw {times} before the next move.")
