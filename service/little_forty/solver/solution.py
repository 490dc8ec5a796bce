"""What a search answers."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from little_forty.rules import (
    IllegalMove,
    Move,
    Position,
    Verdict,
    auto_complete_moves,
    can_auto_complete,
    play,
    positions_along,
)

Line = tuple[Move, ...]


class Solution(NamedTuple):
    """A verdict. `moves` runs to the last card home, and is empty unless that is `winnable`."""

    verdict: Verdict
    moves: Line
    # How many the search generated.
    positions: int
    seconds: float
    # The most memory that the kernel held. The reference search does not measure its own.
    peak_bytes: int = 0
    # The position before each move and after the last, once the rules engine has replayed them.
    path: tuple[Position, ...] = ()


class Choice(NamedTuple):
    """The moves up to the next unseen card, and whether a guess at the stock is won after them."""

    moves: Line
    is_won: bool
    positions: int


def until_reveal(position: Position, moves: Line) -> Iterator[tuple[Position, Move]]:
    """Replays the moves until one takes from the stock. Yields each after its position."""
    unseen = len(position.stock)
    for move in moves:
        yield position, move
        position = play(position, move)
        if len(position.stock) < unseen:
            return


def checked_path(position: Position, solution: Solution) -> tuple[Position, ...]:
    """Replays a winning line through the rules engine, and raises `RuntimeError` if it fails."""
    if solution.verdict != Verdict.WINNABLE:
        return ()
    with suppress(IllegalMove):
        path = tuple(positions_along(position, solution.moves))
        if path[-1].is_won:
            return path
    raise RuntimeError("The search gave a line that does not win.")


def auto_completed(start: Position, line: Line) -> Line:
    """Ends a winning line with the moves of Auto complete, from where that could take over."""
    for played, position in enumerate(positions_along(start, line)):
        if can_auto_complete(position):
            return (*line[:played], *auto_complete_moves(position))
    return line
