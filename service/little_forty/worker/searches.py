"""Runs the search that a leased job asks for."""

import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from little_forty.deals.lines import Line
from little_forty.hints.jobs import JobKind, JobResult, JobSpec
from little_forty.hints.lanes import LANES, Lane
from little_forty.rules import Position, Verdict, View, positions_along
from little_forty.solver import Plan, Solution, analyse, plan, solve
from little_forty.solver.engines import engine_for
from little_forty.store.leases import Lease

log = logging.getLogger(__name__)

# A job that has killed this many workers is given no more.
MAX_TRIES = 3
# The share of the time to the deadline that a search may take. The rest is for the answer.
_TIME_SHARE = 0.7
# The budget of a job's first search. In Little Forty it takes about 0.1 s, and settles nearly all.
SHORT_POSITIONS = 200_000


class FinishedJob(NamedTuple):
    result: JobResult
    # What the metrics count it under: its kind, then its verdict or what went wrong.
    outcome: str
    # False if asking again could do better.
    final: bool


def run_job(lease: Lease) -> FinishedJob | Lane:
    """Returns the result, or the lane to move the job to if a short search has not settled it.

    Never raises: a job that cannot be read or run ends as `unknown`.
    """
    kind, seconds = "unreadable", lease.seconds_left * _TIME_SHARE
    try:
        spec = JobSpec.decode(lease.spec)
        kind = spec.kind
        if lease.tries > MAX_TRIES:
            log.error("A job was given up after %d tries.", MAX_TRIES)
            return FinishedJob(JobResult(), f"{kind} abandoned", final=True)
        next_lane = LANES[lease.lane].then if spec.max_positions > SHORT_POSITIONS else None
        if next_lane:
            spec = spec._replace(max_positions=SHORT_POSITIONS)
        result = _SEARCHES[spec.kind](spec, seconds)
    except Exception:
        log.exception("A job failed.")
        return FinishedJob(JobResult(), f"{kind} failed", final=False)
    is_settled = _is_settled(spec, result)
    # An analysis gives one position half of its time, so from there on the clock may have cut it.
    had_time = result.seconds < seconds / 2
    if next_lane and had_time and not is_settled:
        return LANES[next_lane]
    return FinishedJob(result, f"{kind} {result.verdict}", final=is_settled or had_time)


def _is_settled(spec: JobSpec, result: JobResult) -> bool:
    """Whether a longer search would have nothing to add."""
    if spec.kind is JobKind.ANALYSIS and result.verdict is Verdict.UNWINNABLE:
        after_last_win = 0 if result.last_winnable is None else result.last_winnable + 1
        return result.first_lost == after_last_win
    # A plan that has moves would have the same ones after any search.
    has_plan = isinstance(spec.position, View) and result.line is not None
    return has_plan or result.verdict is not Verdict.UNKNOWN


def _solve(spec: JobSpec, seconds: float) -> JobResult:
    position, budget = spec.position, spec.max_positions
    found: Plan | Solution
    if isinstance(position, View):
        found = plan(position, max_positions=budget, max_seconds=seconds)
    else:
        found = solve(position, max_positions=budget, shorten=spec.shorten, max_seconds=seconds)
    has_line = found.verdict in (Verdict.WINNABLE, Verdict.LIKELY)
    line = Line.along(found.moves, found.path) if has_line else None
    if spec.kind is JobKind.HINT and found.verdict is Verdict.UNKNOWN:
        line = _guess(position, found)
    return JobResult(found.verdict, line, found.positions, found.seconds)


def _guess(seen: Position | View, found: Plan | Solution) -> Line | None:
    """Moves up to the next draw. Hints follow them to their end, so guesses cannot cycle."""
    if isinstance(seen, View):
        line = Line.along(found.moves, found.path)
    else:
        moves = engine_for(seen.rules).guessed_moves(seen)
        line = Line.along(moves, list(positions_along(seen, moves)))
    return line._replace(is_guess=True) if line.packed_moves else None


def _analyse(spec: JobSpec, seconds: float) -> JobResult:
    started, opening = time.perf_counter(), spec.position
    if isinstance(opening, View):
        raise ValueError("An analysis needs the whole position.")
    analysis = analyse(opening, spec.moves, max_positions=spec.max_positions, max_seconds=seconds)
    last = analysis.last_winnable
    return JobResult(
        verdict=analysis.verdict,
        line=None if last is None else Line.along(analysis.line, analysis.path),
        positions=analysis.positions,
        seconds=time.perf_counter() - started,
        last_winnable=last,
        first_lost=analysis.first_lost,
    )


_SEARCHES: dict[JobKind, Callable[[JobSpec, float], JobResult]] = {
    JobKind.HINT: _solve,
    JobKind.SOLVE: _solve,
    JobKind.ANALYSIS: _analyse,
}
