"""Twice the moves that the service can answer, and then an ordinary load again."""

import asyncio
import random
from contextlib import closing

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
    count, seconds = (6, 0.3) if quick else (3000, 18)
    with closing(Crowd(stack, stack.start_nginx())) as crowd:
        stack.start_worker()
        # A few players who never pause keep every process busy, with too short a queue to shed.
        few = await crowd.players(min(count, 24))
        full = await crowd.measure(few, Habits(pause=0, hint_share=0), seconds / 3)
        capacity = len(full.times("move")) / full.seconds
        players = await crowd.players(count)
        stack.await_idle_worker()
        ordinary, excessive = (Habits(count / (share * capacity)) for share in (0.25, 2))
        async with crowd.measuring() as outcomes, running([_deal(crowd), _probe(crowd)]):
            for habits in (ordinary, excessive, ordinary):
                async with crowd.playing(players, habits):
                    await crowd.watch(seconds if habits is excessive else seconds / 2)
    before, during, after = outcomes
    rows = [_row(*each) for each in (("a quarter", before), ("twice", during), ("after", after))]
    limit = before.percentile("move", 99) * 2
    slow = [s.time for s in after.samples if s.name == "move" and (s.status != 200 or s.ms > limit)]
    return (
        f"Flat out, it answers {capacity:,.0f} moves a second.\n\n{table(_HEADER, rows)}\n"
        f"The ordinary load began {after.start - during.start - during.seconds:.1f} s after the "
        f"overload's last turn. Moves refused or slower than {limit:.0f} ms in each second of it: "
        f"{[sum(int(at - after.start) == n for at in slow) for n in range(int(after.seconds))]}.\n"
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
