"""Measures a search over a set of positions."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable
from statistics import fmean, median
from typing import NamedTuple

from little_forty.rules import Position, Verdict
from little_forty.solver import reference
from little_forty.solver.engines import engine_for
from little_forty.solver.solution import Solution, checked_path

Search = Callable[[Position, int], Solution]


class Measurement(NamedTuple):
    """CPU times of the search alone; `mean_replay` is the engine's check of its line."""

    verdicts: Counter[Verdict]
    positions: int
    median_positions: float
    mean_seconds: float
    median_seconds: float
    mean_replay: float
    median_line: float | None
    peak_bytes: int


def kernel_line(position: Position, max_positions: int, *, shorten: bool = False) -> Solution:
    return engine_for(position.rules).search(position, max_positions, math.inf, shorten=shorten)


def reference_line(position: Position, max_positions: int) -> Solution:
    return reference.search(position, max_positions, math.inf, shorten=False)


def measure(search: Search, positions: Iterable[Position], max_positions: int) -> Measurement:
    """`positions` must not be empty."""
    found, lengths, replays = [], [], []
    for position in positions:
        started = time.process_time()
        solution = search(position, max_positions)
        searched = time.process_time()
        checked_path(position, solution)
        replays.append(time.process_time() - searched)
        found.append(solution._replace(moves=(), seconds=searched - started))
        if solution.verdict == Verdict.WINNABLE:
            lengths.append(len(solution.moves))
    return Measurement(
        verdicts=Counter(each.verdict for each in found),
        positions=sum(each.positions for each in found),
        median_positions=median(each.positions for each in found),
        mean_seconds=fmean(each.seconds for each in found),
        median_seconds=median(each.seconds for each in found),
        mean_replay=fmean(replays),
        median_line=median(lengths) if lengths else None,
        peak_bytes=max(each.peak_bytes for each in found),
    )
