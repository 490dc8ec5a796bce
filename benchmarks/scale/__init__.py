"""Every operation and every chore of a worker, on a small store and a large one in turns.

The last table is of the archive: how fast games leave Redis, and open among a million others.
"""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import median
from typing import Any, NamedTuple

from benchmarks.report import Cell, Options, table
from benchmarks.scale.archive import measure_archive
from benchmarks.scale.filling import JOB_SECONDS, FilledStore
from benchmarks.scale.operations import Operations
from benchmarks.scale.sizes import LARGE, SMALL, Sizes
from benchmarks.scale.timing import Sample, Timer
from benchmarks.scale.worker_tasks import WorkerTasks
from benchmarks.stack import running_stack
from little_forty.backend import Backend
from little_forty.settings import DEFAULT_RATES

_ROUNDS = 21
_HEADER = ("Small ms", "Large ms", "Ratio", "Small KB", "Large KB", "Slowest command ms")


class Side(NamedTuple):
    filled: FilledStore
    operations: Operations
    worker: WorkerTasks
    operation_timer: Timer
    chore_timer: Timer


def measure(options: Options) -> str:
    large_sizes, rounds = (SMALL, 1) if options.quick else (LARGE, _ROUNDS)
    with _side(SMALL) as small, _side(large_sizes) as large:
        turns = [(*side.operations.turns, *side.worker.turns) for side in (small, large)]
        for number in range(rounds):
            for pair in zip(*turns, strict=True):
                for turn in reversed(pair) if number % 2 else pair:
                    turn()
        sizes = _sizes(small.filled, large.filled)
        for side in (small, large):
            side.worker.do_rare_work()
    return "\n".join(
        [
            _comparison("Operation", small.operation_timer, large.operation_timer),
            _comparison("Chore", small.chore_timer, large.chore_timer),
            sizes,
            measure_archive(options),
        ]
    )


@contextmanager
def _side(sizes: Sizes) -> Iterator[Side]:
    # Requests are counted as usual, but no rate or queue limit refuses one.
    rates: dict[str, Any] = {f"rate_{name}": "1000000/60" for name in DEFAULT_RATES}
    with running_stack(
        admin_key=secrets.token_hex(32),
        allow_data_loss="on",
        api_processes=1,
        pool_size=1,
        queue_limit=1_000_000,
        hint_deadline=JOB_SECONDS,
        solve_deadline=JOB_SECONDS,
        **rates,
    ) as stack:
        # A disk's delays would hide the differences.
        stack.redis.config_set("appendonly", "no")
        stack.redis.config_set("maxmemory", 0)
        backend = Backend(stack.settings)
        with closing(backend.store):
            filled = FilledStore(stack, backend, sizes)
            timers = Timer(stack.redis), Timer(stack.redis)
            yield Side(
                filled, Operations(filled, timers[0]), WorkerTasks(filled, timers[1]), *timers
            )


def _comparison(heading: str, small: Timer, large: Timer) -> str:
    rows: list[list[Cell]] = []
    for name in small.samples:
        few, many = _typical(small.samples[name]), _typical(large.samples[name])
        times = few.ms, many.ms, many.ms / few.ms
        rows.append([name, *times, few.kilobytes, many.kilobytes, many.slowest_ms])
    return table([heading, *_HEADER], rows)


def _typical(samples: list[Sample]) -> Sample:
    """The least time, since other work on the machine only adds to it, and medians of the rest."""
    ms, kilobytes, slowest_ms = zip(*samples, strict=True)
    return Sample(min(ms), median(kilobytes), median(slowest_ms))


def _sizes(*stores: FilledStore) -> str:
    rows: list[list[Cell]] = [
        [name.replace("_", " ").capitalize(), *(getattr(each.sizes, name) for each in stores)]
        for name in Sizes._fields
    ]
    rows += [
        ["Jobs queued at the end", *(each.stack.queued_jobs() for each in stores)],
        ["Keys at the end", *(each.stack.redis.dbsize() for each in stores)],
        ["Redis MB at the end", *(each.stack.redis_bytes() / 1e6 for each in stores)],
        ["Redis bytes for each player", *(each.bytes_per_player for each in stores)],
        ["Redis bytes for a leaderboard entry", *(each.bytes_per_entry for each in stores)],
    ]
    return table(["Size", "Small", "Large"], rows)
