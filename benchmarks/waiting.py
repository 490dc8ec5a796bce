"""Moves while requests for hints wait. No worker runs, so each waits for its whole deadline."""

from statistics import mean

from benchmarks.crowd import Crowd, run
from benchmarks.report import Cell, Options, table
from benchmarks.stack import Stack, running_stack

_HEADER = ("Hints waiting", "Moves", "Errors", "Move p50 ms", "Move p99 ms", "Wait p50 ms")


def measure(options: Options) -> str:
    crowd = Crowd(200, 30, pause=1, hint_share=0, settling_seconds=3)
    waited_on = crowd._replace(waiters=500, settling_seconds=16)
    if options.quick:
        crowd = Crowd(2, 1, pause=0.02, hint_share=0, settling_seconds=0)
        waited_on = crowd._replace(waiters=2)
    with running_stack() as stack:
        url = stack.start_nginx()
        return table(_HEADER, [_row(stack, url, each) for each in (crowd, waited_on)])


def _row(stack: Stack, url: str, crowd: Crowd) -> list[Cell]:
    waiting: list[int] = []
    outcome = run(stack, url, crowd, lambda: waiting.append(stack.queued_jobs()))
    percentiles = (outcome.percentile("move", percent) for percent in (50, 99))
    moves = len(outcome.times("move"))
    # Near the deadline, this shows that the requests were held and not merely queued.
    held_ms = outcome.percentile("hint", 50) if crowd.waiters else 0
    return [round(mean(waiting)), moves, outcome.errors, *percentiles, held_ms]
