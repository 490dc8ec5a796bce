"""The most players that the service holds: a move every 4 s each, and a hint before 5% of moves."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from benchmarks.crowd import TIMES_IDLE, Crowd, Outcome
from benchmarks.player import DevicePlayer, Habits, Player
from benchmarks.plot import plot_latency
from benchmarks.report import Cell, Options, spread, table
from benchmarks.stack import Stack, running_stack
from benchmarks.week import fill_week

_HEADER = (
    *("Deals", "Players", "Moves/s", "Requests/s", "Errors", "Move p50 ms", "Move p99 ms"),
    *("p99 of each third", "p99 / idle median", "Hint p50 ms", "Hint p99 ms", "Busy cores"),
)
# The store holds a week of so many players' traffic.
_STORED_PLAYERS = 20_000


class Ladder(NamedTuple):
    name: str
    kind: type[Player] | None
    batching: bool
    seconds: float
    sizes: Sequence[int]


# Each is climbed until the bound has broken twice running, since once can be the machine's noise.
_SECRET = Ladder("secret", None, True, 45, range(1000, 8001, 500))
_LADDERS = (
    Ladder("secret, moves sent singly", None, False, 30, range(500, 2001, 500)),
    _SECRET,
    Ladder("on the device", DevicePlayer, True, 90, range(6000, 30_001, 2000)),
)


def measure(options: Options) -> str:
    ladders = [_SECRET] if options.checkout else _LADDERS
    if options.quick:
        ladders = [each._replace(seconds=0.5, sizes=(6,)) for each in ladders]
    with running_stack(
        quick=options.quick, checkout=options.checkout, admin_key=secrets.token_hex(32)
    ) as stack:
        # Another checkout starts empty, since it may store things differently.
        if not options.checkout:
            fill_week(stack, 10 if options.quick else _STORED_PLAYERS)
        stack.set_fsync("everysec")
        stack.start_worker()
        return asyncio.run(_measure(stack, list(ladders), options))


async def _measure(stack: Stack, ladders: list[Ladder], options: Options) -> str:
    url, pause = stack.start_nginx(), 0.01 if options.quick else 4
    rows: list[list[Cell]] = []
    curves = {}
    with closing(Crowd(stack, url)) as secret, closing(Crowd(stack, url)) as on_devices:
        (first,) = await secret.players(1)
        idle_ms = await secret.idle_median(first, 0.2 if options.quick else 8)
        for name, kind, batching, seconds, sizes in ladders:
            crowd, breaks = on_devices if kind else secret, 0
            for size in sizes:
                players = await crowd.players(size, kind)
                outcome = await crowd.measure(players, Habits(pause, batching=batching), seconds)
                rows.append([name, size, *_summary(outcome, idle_ms)])
                options.show_progress(rows[-1])
                if outcome.is_held(TIMES_IDLE * idle_ms):
                    curves[name], breaks = (f"{size:,}, {name}", outcome.times("move")), 0
                elif (breaks := breaks + 1) == 2:
                    break
    file = "baseline-latency.png" if options.checkout else "latency.png"
    plot_latency(dict(curves.values()), TIMES_IDLE * idle_ms, options.folder / file)
    picture = f"![Move latency by percentile, at the most players that were held]({file})"
    return f"The idle median of a move is {idle_ms:.2f} ms.\n\n{table(_HEADER, rows)}\n{picture}\n"


def _summary(outcome: Outcome, idle_ms: float) -> list[Cell]:
    return [
        round(sum(sample.moves for sample in outcome.samples) / outcome.seconds),
        round(len(outcome.samples) / outcome.seconds),
        outcome.errors(),
        *(outcome.percentile("move", percent) for percent in (50, 99)),
        spread([third.percentile("move", 99) for third in outcome.split(3)]),
        outcome.percentile("move", 99) / idle_ms,
        *(outcome.percentile("hint", percent) for percent in (50, 99)),
        outcome.busy_cores,
    ]
