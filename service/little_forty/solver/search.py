"""`solve`: checks the request, runs the search of its rule set's engine, and replays its line."""

import math
import time

from little_forty.rules import CARD_COUNT, FOUNDATIONS, RANK, STOCK, SUIT, Position, Refill, Verdict
from little_forty.solver.engines import engine_for
from little_forty.solver.solution import Solution, checked_path

DEFAULT_MAX_POSITIONS = 1_000_000
MAX_POSITIONS = 1_000_000_000

_EVERY_CARD = list(range(CARD_COUNT))


def solve(
    position: Position,
    *,
    max_positions: int = DEFAULT_MAX_POSITIONS,
    shorten: bool = True,
    max_seconds: float | None = None,
) -> Solution:
    """Looks for a win, or a proof that there is none, with the stock known.

    `max_positions` covers finding and shortening together. The same arguments give the same
    answer, unless `max_seconds` cuts the search short. Raises `ValueError` for a limit out of
    range or a position that no game could hold.

    >>> from little_forty.rules import SAME_SUIT, Deal
    >>> solve(Position.opening(SAME_SUIT, Deal.numbered(1))).verdict
    <Verdict.WINNABLE: 'winnable'>
    """
    started = time.perf_counter()
    seconds = checked_seconds(max_positions, max_seconds)
    check_position(position)
    solution = engine_for(position.rules).search(position, max_positions, seconds, shorten=shorten)
    path = checked_path(position, solution)
    return solution._replace(seconds=time.perf_counter() - started, path=path)


def shortest(
    position: Position, *, max_seconds: float, max_positions: int = MAX_POSITIONS
) -> Solution:
    """Like `solve`, but spends its limits on a far shorter win. It is not proved the shortest.

    The search narrows to fit whichever limit is tighter, so it still ends with a short line on a
    slow or busy machine. It holds about 5 MB for each second that it is given, and never over
    512 MiB. Without the kernel it is the same as `solve`.
    """
    started = time.perf_counter()
    quick = solve(
        position, max_positions=min(max_positions, DEFAULT_MAX_POSITIONS), max_seconds=max_seconds
    )
    positions = max_positions - quick.positions
    seconds = checked_seconds(max_positions, max_seconds) - (time.perf_counter() - started)
    if quick.verdict == Verdict.UNWINNABLE or seconds <= 0:
        return quick
    wide = engine_for(position.rules).search_widely(position, positions, seconds)
    is_better = quick.verdict == Verdict.UNKNOWN or 0 < len(wide.moves) < len(quick.moves)
    best, path = (wide, checked_path(position, wide)) if is_better else (quick, quick.path)
    spent, elapsed = quick.positions + wide.positions, time.perf_counter() - started
    return Solution(best.verdict, best.moves, spent, elapsed, wide.peak_bytes, path)


def checked_seconds(max_positions: int, max_seconds: float | None) -> float:
    """Checks both limits, and returns the seconds, which are infinite for None."""
    if not isinstance(max_positions, int) or not 1 <= max_positions <= MAX_POSITIONS:
        raise ValueError(f"max_positions is a whole number from 1 to {MAX_POSITIONS:,}.")
    if max_seconds is not None and not max_seconds >= 0:
        raise ValueError("max_seconds is zero or more.")
    return math.inf if max_seconds is None else max_seconds


def check_position(position: Position) -> None:
    rules, places, redeals_left = position
    if len(places) != STOCK + 1 or sorted(b"".join(places)) != _EVERY_CARD:
        raise ValueError("A position holds each of the 104 cards once.")
    if not 0 <= redeals_left <= rules.redeals:
        raise ValueError(f"A position has from 0 to {rules.redeals} redeals left.")
    if any(position.piles[rules.pile_count :]):
        raise ValueError(f"A position has cards in only its first {rules.pile_count} piles.")
    for index, place in enumerate(FOUNDATIONS):
        for rank, card in enumerate(places[place], start=1):
            if (RANK[card], SUIT[card]) != (rank, index // 2):
                raise ValueError("A foundation builds up in its own suit from the Ace.")
    can_refill = rules.refill != Refill.NOTHING and (position.waste or position.stock)
    if can_refill and not all(position.piles_in_use):
        raise ValueError("A pile is empty although it would have been refilled.")
