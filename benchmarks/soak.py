"""Ten minutes of 1,000 players, half of them free. Each row is the most seen in its part."""

from collections import Counter

from benchmarks.crowd import Crowd, run
from benchmarks.report import Cell, Options, table
from benchmarks.stack import Stack, running_stack

_HEADER = ("Fifth of the run", "API MB", "Worker MB", "Redis MB", "Stream entries", "Keys")
_PARTS = 5


def measure(options: Options) -> str:
    crowd = Crowd(1000, 600, free_share=0.5)
    if options.quick:
        crowd = Crowd(5, 1, pause=0.02, free_share=0.5, settling_seconds=0)
    readings: list[list[float]] = []
    with running_stack(**{"pool_size": 0} if options.quick else {}) as stack:
        url = stack.start_nginx()
        stack.start_worker()
        outcome = run(stack, url, crowd, lambda: readings.append(_reading(stack)))
        keys = stack.redis.info("keyspace")["db0"]
    size = -(-len(readings) // _PARTS)
    parts = (readings[start : start + size] for start in range(0, len(readings), size))
    rows: list[list[Cell]] = [
        [number, *map(max, zip(*part, strict=True))] for number, part in enumerate(parts, start=1)
    ]
    counts = Counter(sample.name for sample in outcome.samples)
    return (
        f"{table(_HEADER, rows)}\n"
        f"{counts['move']:,} moves, {counts['hint']:,} hints, {counts['won']:,} games won, "
        f"{counts['resigned']:,} resigned, {outcome.errors:,} errors. "
        f"Move p50 {outcome.percentile('move', 50):.1f} ms, "
        f"p99 {outcome.percentile('move', 99):.1f} ms. "
        f"Keys with no expiry at the end: {keys['keys'] - keys['expires']:,}.\n"
    )


def _reading(stack: Stack) -> list[float]:
    sizes = (stack.resident_bytes("API"), stack.resident_bytes("worker"), stack.redis_bytes())
    return [*(size / 1e6 for size in sizes), stack.queued_jobs(), stack.redis.dbsize()]
