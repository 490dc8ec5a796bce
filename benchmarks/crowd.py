"""Many simulated players, and what they saw while they were measured."""

import asyncio
import gc
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

import psutil

from benchmarks.browser import Browser, Refused, Sample
from benchmarks.player import Follower, Habits, Player, Wanderer
from benchmarks.report import Failed
from benchmarks.stack import Stack

Item = TypeVar("Item")

# The bound on a move's p99 is so many times an idle service's median.
TIMES_IDLE = 10
_AT_ONCE = 8
_GIVE_UP_SECONDS = 30
_ALONE = Habits(pause=0.05, hint_share=0)


class Outcome(NamedTuple):
    """The requests that were sent in one stretch of time."""

    samples: list[Sample]
    start: float
    seconds: float
    # The mean number of cores that each part of the stack kept busy.
    cores: dict[str, float]

    @property
    def busy_cores(self) -> str:
        return ", ".join(f"{name} {cores:.2f}" for name, cores in self.cores.items())

    def times(self, name: str, status: int | None = None) -> list[float]:
        """Sorted milliseconds, of the requests that succeeded unless a status is given."""
        wanted = range(200, 300) if status is None else [status]
        return sorted(s.ms for s in self.samples if s.name == name and s.status in wanted)

    def percentile(self, name: str, percent: float, status: int | None = None) -> float:
        times = self.times(name, status) or [float("nan")]
        return times[int(len(times) * percent / 100)]

    def errors(self, *names: str) -> int:
        """Of the requests with these names, or of all."""
        named = (each for each in self.samples if not names or each.name in names)
        return sum(not 200 <= each.status < 300 for each in named)

    def is_held(self, bound_ms: float) -> bool:
        return self.percentile("move", 99) <= bound_ms and not self.errors()

    def split(self, count: int) -> list["Outcome"]:
        length = self.seconds / count
        parts = [Outcome([], self.start + n * length, length, self.cores) for n in range(count)]
        for sample in self.samples:
            parts[min(count - 1, int((sample.time - self.start) / length))].samples.append(sample)
        return parts


class Crowd:
    """`stack` is None for a service that runs elsewhere."""

    def __init__(self, stack: Stack | None, url: str) -> None:
        self.samples: list[Sample] = []
        self._stack = stack
        self._url = url
        self._players: list[Player] = []
        self._browsers: list[Browser] = []

    def browser(self) -> Browser:
        self._browsers.append(Browser(self._url, self.samples))
        return self._browsers[-1]

    async def players(self, count: int, kind: type[Player] | None = None) -> list[Player]:
        """The first `count`, who arrive now if they have not yet.

        By default they play secret deals, and every other one is a wanderer.
        """
        numbers = range(len(self._players), count)
        newcomers = [(kind or (Follower, Wanderer)[n % 2])(self.browser()) for n in numbers]
        await for_each(newcomers, lambda player: player.arrive())
        self._players += newcomers
        return self._players[:count]

    async def idle_median(self, player: Player, seconds: float) -> float:
        """The milliseconds that one move takes while only this player, of secret deals, plays."""
        return (await self.measure([player], _ALONE, seconds)).percentile("move", 50)

    @asynccontextmanager
    async def playing(
        self, players: Sequence[Player], habits: Habits, *, joining_seconds: float = 0
    ) -> AsyncIterator[None]:
        """On leaving, each player's request under way is finished first."""
        busy: set[Player] = set()
        is_stopping = False

        async def play(player: Player) -> None:
            turn = time.monotonic() + random.uniform(0, joining_seconds)
            turn += habits.pause * player.resume()
            while not is_stopping:
                await asyncio.sleep(turn - time.monotonic())
                busy.add(player)
                pauses = random.uniform(0.5, 1.5)
                with suppress(Refused):
                    await player.take_turn(habits)
                    pauses = player.pauses_until_next_turn()
                busy.remove(player)
                # From the turn's start, so that slow answers do not lighten the load.
                turn = max(turn + habits.pause * pauses, time.monotonic())

        async with asyncio.TaskGroup() as group:
            tasks = {player: group.create_task(play(player)) for player in players}
            yield
            is_stopping = True
            for player in tasks.keys() - busy:
                tasks[player].cancel()

    @asynccontextmanager
    async def measuring(self) -> AsyncIterator[list[Outcome]]:
        """Collects what `watch` saw. It is filled in on leaving, when late answers have come."""
        self._watched: list[Outcome] = []
        self.samples.clear()
        # A collection over thousands of players would be timed as the service's latency.
        gc.disable()
        try:
            yield self._watched
        finally:
            gc.enable()
        for outcome in self._watched:
            end = outcome.start + outcome.seconds
            outcome.samples.extend(s for s in self.samples if outcome.start <= s.time < end)

    async def watch(self, seconds: float) -> None:
        before, start = self._cpu_seconds(), time.perf_counter()
        await asyncio.sleep(seconds)
        seconds = time.perf_counter() - start
        spent = {name: cpu - before.get(name, 0) for name, cpu in self._cpu_seconds().items()}
        cores = {name: cpu / seconds for name, cpu in spent.items()}
        self._watched.append(Outcome([], start, seconds, cores))

    async def measure(self, players: Sequence[Player], habits: Habits, seconds: float) -> Outcome:
        if self._stack:
            self._stack.await_idle_worker()
        async with self.measuring() as outcomes, self.playing(players, habits):
            await asyncio.sleep(2 * habits.pause)
            await self.watch(seconds)
        return outcomes[0]

    def close(self) -> None:
        for browser in self._browsers:
            browser.close()

    def _cpu_seconds(self) -> dict[str, float]:
        stack = self._stack
        parts = {name: stack.cpu_seconds(name) for name in stack.processes} if stack else {}
        # What a virtual machine's host has withheld, which slows every part.
        stolen = getattr(psutil.cpu_times(), "steal", 0)
        return parts | {"generator": time.process_time(), "stolen by the host": stolen}


@asynccontextmanager
async def running(jobs: Iterable[Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
    """Runs the jobs in the background, and cancels them on leaving."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


async def retried(step: Callable[[], Awaitable[Item]]) -> Item:
    """Repeats a refused step. Raises `Failed` if it is refused for long."""
    give_up = time.monotonic() + _GIVE_UP_SECONDS
    while True:
        try:
            return await step()
        except Refused as refusal:
            if time.monotonic() > give_up:
                raise Failed(f"For {_GIVE_UP_SECONDS} s, {refusal}") from None
        await asyncio.sleep(1)


async def for_each(items: Iterable[Item], step: Callable[[Item], Awaitable[object]]) -> None:
    """Takes the step for a few items at a time, with retries."""
    remaining = iter(items)

    async def work() -> None:
        for item in remaining:
            await retried(partial(step, item))

    async with asyncio.TaskGroup() as group:
        for _ in range(_AT_ONCE):
            group.create_task(work())
