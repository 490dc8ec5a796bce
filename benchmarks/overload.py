"""Twice the moves that the service can answer, and then an ordinary load again."""

import asyncio
import random
from contextlib import closing
from statistics import median

from benchmarks.crowd import Crowd, Outcome, running
from benchmarks.player import Habits
from benchmarks.report import Cell, Options, spread, table
from benchmarks.stack import Stack, running_stack

_HEADER = (
    *("Load", "Moves sent/s", "Answered/s", "Move p50 ms", "Move p99 ms", "p99 of each third"),
    *("503 p50 ms", "503 p99 ms", "Moves shed %", "New games shed %", "Probes failed"),
    *("Errors other than 503", "Busy cores"),
)


def measure(options: Options) -> str:
    with running_stack(quick=options.quick, checkout=options.checkout) as stack:
        stack.set_fsync("everysec")
        return asyncio.run(_measure(stack, options.quick))


async def _measure(stack: Stack, quick: bool) -> str:
    count, rounds, seconds = (6, 1, 0.3) if quick else (2000, 3, 12)
    rows: list[list[Cell]] = []
    shares = []
    with closing(Crowd(stack, stack.start_nginx())) as crowd:
        stack.start_worker()
        players = await crowd.players(count)
        # A machine's speed drifts, so each round finds its own peak.
        for _ in range(rounds):
            # A few who never pause keep every process busy, with too short a queue to shed.
            full = await crowd.measure(players[:24], Habits(pause=0, hint_share=0), seconds / 2)
            peak = max(1, len(full.times("move"))) / full.seconds
            async with crowd.measuring() as outcomes, running([_deal(crowd), _probe(crowd)]):
                for share, length in ((2, seconds), (0.25, seconds / 2)):
                    async with crowd.playing(players, Habits(count / (share * peak))):
                        await crowd.watch(length)
            rows += map(_row, ("the peak", "twice that", "then a quarter"), (full, *outcomes))
            shares.append(100 * len(outcomes[0].times("move")) / outcomes[0].seconds / peak)
    return (
        f"{table(_HEADER, rows)}\n"
        f"Under twice its peak, it answers {median(shares):.0f}% of that peak ({spread(shares)}).\n"
    )


async def _deal(crowd: Crowd) -> None:
    """Twenty newcomers a second."""
    async with asyncio.TaskGroup() as group:
        while True:
            group.create_task(crowd.browser().send("new game", "POST /v1/games"))
            await asyncio.sleep(random.uniform(0, 0.1))


async def _probe(crowd: Crowd) -> None:
    browser = crowd.browser()
    while True:
        await browser.send("probe", "GET /readyz")
        await asyncio.sleep(0.1)


def _row(name: str, outcome: Outcome) -> list[Cell]:
    def shed_percent(kind: str) -> float:
        shed = len(outcome.times(kind, 503))
        return 100 * shed / max(1, shed + len(outcome.times(kind)))

    return [
        name,
        round(sum(sample.name == "move" for sample in outcome.samples) / outcome.seconds),
        round(len(outcome.times("move")) / outcome.seconds),
        *(outcome.percentile("move", percent) for percent in (50, 99)),
        spread([third.percentile("move", 99) for third in outcome.split(3)]),
        *(outcome.percentile("move", percent, 503) for percent in (50, 99)),
        *map(shed_percent, ("move", "new game")),
        outcome.errors("probe"),
        outcome.errors() - sum(sample.status == 503 for sample in outcome.samples),
        outcome.busy_cores,
    ]
