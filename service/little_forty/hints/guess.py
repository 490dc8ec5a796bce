"""A move to suggest when no winning line is known. It looks one move ahead, and no further."""

from little_forty.rules import FOUNDATION, STOCK, SUIT, WASTE, Move, Position, legal_moves
from little_forty.rules.aids import makes_progress


def best_guess(position: Position) -> Move | None:
    """None if no move makes progress.

    Guesses cannot cycle. Each one sends a card home, takes one from the waste, uses up some of
    the stock's passes, lifts a card off one it does not belong on, or clears a pile.
    """
    best = max(legal_moves(position), key=lambda move: _promise(position, move), default=None)
    return best if best and _promise(position, best) else None


def _promise(position: Position, move: Move) -> int:
    if STOCK in (move.source, move.target):
        return 1
    if not makes_progress(position, move):
        return 0
    if move.target == FOUNDATION:
        return 7
    card, target = position.places[move.source][-move.count], position.places[move.target]
    if not target:
        return 2
    return 3 + (move.source != WASTE) + 2 * (SUIT[target[-1]] == SUIT[card])
