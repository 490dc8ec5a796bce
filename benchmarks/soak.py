"""The traffic of `mixed`, while processes are killed. Then all that was acknowledged is checked."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from itertools import cycle, islice
from statistics import median

import psycopg
from more_itertools import divide
from redis import RedisError

from benchmarks.audit import audit
from benchmarks.crowd import Crowd, running
from benchmarks.mixed import whole_stack
from benchmarks.report import Cell, Failed, Options, table
from benchmarks.stack import Stack
from benchmarks.traffic import Traffic

PLAYERS, SECONDS = 5000, 1200
_HEADER = (
    *("Fifth of the run", "Requests", "Refused", "Move p50 ms"),
    *("API process MB", "Worker MB", "Redis MB"),
)
_PARTS = 5
_KILLS = 16
# Memory is level if it grows by no more, once the first part has warmed the processes up.
_MOST_GROWTH = 0.1
_SPARE_WORKER = "second worker"
# Longer than a result waits in the outbox before a worker takes it over.
_PATIENCE = 120


def measure(options: Options) -> str:
    # Short lifetimes, so that games and events leave Redis as fast as they come within the run.
    lifetimes = {"archive_after": 1 if options.quick else 180, "event_ttl": 180}
    with whole_stack(options, api_processes=2, **lifetimes) as stack:
        stack.start_worker()
        stack.start_worker(_SPARE_WORKER)
        return asyncio.run(_soak(stack, options))


async def _soak(stack: Stack, options: Options) -> str:
    count, seconds, pause = (10, 2.0, 0.01) if options.quick else (PLAYERS, SECONDS, 4)
    count, seconds = options.players or count, options.seconds or seconds
    readings: list[list[float]] = []
    killed: Counter[str] = Counter()
    # It is given no stack, since the CPU time of a killed process cannot be read.
    with closing(Crowd(None, stack.start_nginx())) as crowd:
        traffic = Traffic(crowd, count, stack.settings.admin_key, pause)
        await traffic.prepare()
        await traffic.arrive()
        async with (
            crowd.measuring() as outcomes,
            traffic.playing(),
            running([_read_memory(stack, readings, seconds)]),
            asyncio.TaskGroup() as group,
        ):
            group.create_task(crowd.watch(seconds))
            group.create_task(_kill(stack, killed, 4 if options.quick else _KILLS, seconds))
            await traffic.rush_the_daily_deal()
            await asyncio.sleep(seconds / 2)
            await traffic.close_the_cup()
        checked = await audit(traffic, partial(_stored_results, stack), _PATIENCE)
    if checked.faults:
        raise Failed(f"The audit found {_listed(checked.faults)}")
    memory = [
        [median(sizes) for sizes in zip(*part, strict=True)] for part in divide(_PARTS, readings)
    ]
    rows: list[list[Cell]] = [
        [index + 1, len(part.samples), part.errors(), part.percentile("move", 50), *memory[index]]
        for index, part in enumerate(outcomes[0].split(_PARTS))
    ]
    return (
        f"{count:,} players for {seconds:,.0f} s. Kills: {_listed(killed)}.\n\n"
        f"{table(_HEADER, rows)}\n"
        "Memory is the median, of the API process and the worker that were never killed. "
        f"{judge_growth(memory[1][:2], memory[-1][:2])}\n\n"
        f"The logs of all {checked.games:,} games held exactly the {checked.commands:,} commands "
        f"that were acknowledged. The feed and SQL held all {checked.results:,} results "
        "and no other, and every player's statistics their wins.\n"
    )


def judge_growth(early: list[float], late: list[float]) -> str:
    growth = max(after / before for before, after in zip(early, late, strict=True)) - 1
    verdict = "level" if growth <= _MOST_GROWTH else "NOT level"
    return f"It is {verdict}: from the second fifth to the last, they grew by at most {growth:.0%}."


async def _kill(stack: Stack, killed: Counter[str], times: int, seconds: float) -> None:
    """Each gets SIGKILL, and is started again."""
    victims: dict[str, Callable[[], None]] = {
        "API process": stack.kill_newest_api_process,
        "worker": partial(stack.kill_worker, _SPARE_WORKER),
        "Redis": stack.kill_redis,
        "PostgreSQL": stack.kill_database,
    }
    for name, kill in islice(cycle(victims.items()), times):
        await asyncio.sleep(seconds / (times + 2))
        await asyncio.to_thread(kill)
        killed[name] += 1


async def _read_memory(stack: Stack, readings: list[list[float]], seconds: float) -> None:
    api, worker = stack.api_processes()[0], stack.processes["worker"]
    while True:
        with suppress(RedisError):
            in_redis = await asyncio.to_thread(stack.redis_bytes)
            sizes = (api.memory_info().rss, worker.memory_info().rss, in_redis)
            readings.append([size / 1e6 for size in sizes])
        await asyncio.sleep(seconds / 500)


def _stored_results(stack: Stack) -> dict[str, str]:
    with psycopg.connect(str(stack.settings.database_url)) as sql:
        return dict(sql.execute(f"SELECT game_id, status FROM {stack.settings.key_prefix}.results"))


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items())
