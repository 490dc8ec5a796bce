"""Finds where a game was lost, by bisecting its moves."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from little_forty.rules import Move, Position, Verdict, positions_along
from little_forty.solver.search import DEFAULT_MAX_POSITIONS, checked_seconds, solve
from little_forty.solver.solution import Line, Solution

# Each undecided position costs a whole budget. After so many, only the last win is still sought.
MAX_UNDECIDED = 6


class Analysis(NamedTuple):
    """Where a game was lost.

    `last_winnable` and `first_lost` count moves from the opening; None if none was proved. The
    losing move is known only when `first_lost == last_winnable + 1`. `verdict` is that of the
    final position. `line` wins from `last_winnable`, along `path`.
    """

    verdict: Verdict
    last_winnable: int | None
    line: Line
    first_lost: int | None
    positions: int
    path: tuple[Position, ...]


def analyse(
    opening: Position,
    moves: Sequence[Move],
    *,
    max_positions: int = DEFAULT_MAX_POSITIONS,
    max_seconds: float | None = None,
) -> Analysis:
    """Finds the last position of a game that can be won, and the first that cannot.

    Every position before a winnable one is winnable, and every one after a lost one is lost, so
    a few searches settle them all. `max_positions` is for each search, and `max_seconds` for all
    of them. Raises `IllegalMove` if the moves cannot be played.
    """
    deadline = time.monotonic() + checked_seconds(max_positions, max_seconds)
    game = list(positions_along(opening, moves))
    won, lost, positions = -1, len(game), 0
    win = Solution(Verdict.UNKNOWN, (), 0, 0)
    undecided: list[int] = []

    probe: int | None = len(game) - 1
    while probe is not None and (left := deadline - time.monotonic()) > 0:
        # Half of the time left, so that one hard position cannot starve the others.
        found = solve(game[probe], max_positions=max_positions, shorten=False, max_seconds=left / 2)
        positions += found.positions
        if found.verdict == Verdict.WINNABLE:
            won, win = probe, found
        elif found.verdict == Verdict.UNWINNABLE:
            lost = probe
        else:
            undecided.append(probe)
        probe = _next_probe(won, lost, undecided)

    if win.moves and (left := deadline - time.monotonic()) > 0:
        found = solve(game[won], max_positions=max_positions, max_seconds=left)
        positions += found.positions
        win = found if found.moves else win

    is_lost = lost < len(game)
    verdict = Verdict.UNWINNABLE if is_lost else Verdict.UNKNOWN
    return Analysis(
        Verdict.WINNABLE if won == len(game) - 1 else verdict,
        won if won >= 0 else None,
        win.moves,
        lost if is_lost else None,
        positions,
        win.path,
    )


def _next_probe(won: int, lost: int, undecided: Sequence[int]) -> int | None:
    """The index of the next position to search, or None if no search could tell more.

    It is the middle of the gap after the last win or, once that is closed, before the first loss.
    """
    between = [index for index in undecided if won < index < lost]
    gaps = [(won, min(between, default=lost))]
    if len(undecided) < MAX_UNDECIDED:
        gaps.append((max(between, default=won), lost))
    return next(((low + high) // 2 for low, high in gaps if high - low > 1), None)
