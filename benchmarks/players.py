"""Players through nginx: a move every 4 s each, and a hint before 5% of moves."""

import asyncio
from contextlib import closing
from typing import NamedTuple

from benchmarks.crowd import Crowd, Outcome
from benchmarks.player import Habits
from benchmarks.plot import plot_latency
from benchmarks.report import Cell, Options, spread, table
from benchmarks.stack import Stack, running_stack

_HEADER = (
    *("appendfsync", "Sending", "Players", "Moves/s", "Requests/s", "Errors", "Move p50 ms"),
    *("Move p99 ms", "p99 of each third", "p99 / idle median", "Hint p50 ms", "Hint p99 ms"),
    "Cores: API, worker, Redis, nginx, generator",
)
_PARTS = ("API", "worker", "Redis", "nginx", "generator")
_TIMES_IDLE = 10
_ALONE = Habits(pause=0.05, hint_share=0)


class Ladder(NamedTuple):
    policy: str
    batching: bool
    sizes: tuple[int, ...]


# Each is climbed until the bound has broken twice running, since once can be the machine's noise.
_LADDERS = (
    Ladder("always", True, (2000,)),
    Ladder("everysec", False, (500, 1000, 1500, 2000, 3000)),
    Ladder("everysec", True, (2000, 3000, 4000, 5000, 6000, 8000, 10_000)),
)


def measure(options: Options) -> str:
    with running_stack(quick=options.quick, checkout=options.checkout) as stack:
        return asyncio.run(_measure(stack, options))


async def _measure(stack: Stack, options: Options) -> str:
    ladders = [Ladder("everysec", each, (6,)) for each in (False, True)]
    ladders, seconds, pause = (ladders, 0.5, 0.02) if options.quick else (list(_LADDERS), 24, 4)
    rows: list[list[Cell]] = []
    curves, idle_ms = {}, {}
    with closing(Crowd(stack, stack.start_nginx())) as crowd:
        stack.start_worker()
        for policy, batching, sizes in ladders:
            if policy not in idle_ms:
                stack.set_fsync(policy)
                idle = await crowd.measure(1, _ALONE, seconds / 3)
                idle_ms[policy] = idle.percentile("move", 50)
            breaks = 0
            for size in sizes:
                stack.set_fsync("everysec")
                await crowd.players(size)
                stack.set_fsync(policy)
                outcome = await crowd.measure(size, Habits(pause, batching=batching), seconds)
                sending = "batched" if batching else "singly"
                rows.append([policy, sending, size, *_summary(outcome, idle_ms[policy])])
                options.show_progress(rows[-1])
                if policy == "everysec":
                    curves[f"{size:,}, {sending}"] = outcome.times("move")
                is_held = outcome.percentile("move", 99) <= _TIMES_IDLE * idle_ms[policy]
                breaks = 0 if is_held else breaks + 1
                if breaks == 2:
                    break
    name = "baseline-latency.png" if options.checkout else "latency.png"
    plot_latency(curves, _TIMES_IDLE * idle_ms["everysec"], options.folder / name)
    medians = ", ".join(f"{ms:.2f} ms with {policy}" for policy, ms in idle_ms.items())
    picture = f"![Move latency by percentile, with everysec]({name})"
    return f"The idle median of a move is {medians}.\n\n{table(_HEADER, rows)}\n{picture}\n"


def _summary(outcome: Outcome, idle_ms: float) -> list[Cell]:
    return [
        round(sum(sample.moves for sample in outcome.samples) / outcome.seconds),
        round(len(outcome.samples) / outcome.seconds),
        outcome.errors(),
        *(outcome.percentile("move", percent) for percent in (50, 99)),
        spread([third.percentile("move", 99) for third in outcome.split(3)]),
        outcome.percentile("move", 99) / idle_ms,
        *(outcome.percentile("hint", percent) for percent in (50, 99)),
        ", ".join(f"{outcome.cores[name]:.2f}" for name in _PARTS),
    ]
