"""A move to suggest when no winning line is known. It looks one move ahead, and no further."""

from little_forty.rules import (
    FOUNDATION,
    RANK,
    STOCK,
    SUIT,
    WASTE,
    Move,
    Position,
    is_stuck,
    legal_moves,
)


def best_guess(position: Position) -> Move | None:
    """None if no move makes progress.

    Guesses cannot cycle. Each one sends a card home, takes one from the waste, uses up some of
    the stock's passes, lifts a card off one it does not belong on, or clears a pile.
    """
    moves = legal_moves(position)
    if is_stuck(position, moves):
        return None
    best = max(moves, key=lambda move: _promise(position, move), default=None)
    return best if best and _promise(position, best) else None


def _promise(position: Position, move: Move) -> int:
    if STOCK in (move.source, move.target):
        return 1
    if move.target == FOUNDATION:
        return 7
    source, target = position.places[move.source], position.places[move.target]
    card = source[-move.count]
    if move.source != WASTE:
        is_whole_pile = move.count == len(source)
        if is_whole_pile and not target:
            return 0
        if not is_whole_pile and RANK[source[-move.count - 1]] == RANK[card] + 1:
            return 0
    if not target:
        return 2
    return 3 + (move.source != WASTE) + 2 * (SUIT[target[-1]] == SUIT[card])
