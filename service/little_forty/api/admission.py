"""Decides when each request of one process runs, or that it is refused.

All callers are greenlets of one thread, so nothing here needs a lock.
"""

import math
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from enum import IntEnum

import gevent
from gevent.event import Event
from gevent.lock import Semaphore

# They share one core, so more would help only while Redis is slow.
MAX_RUNNING = 8
# Long enough to ride out a burst or a slow disk.
MAX_WAIT_SECONDS = 0.6
# For a second after a wait in vain the process is overloaded, and a long wait would serve no more.
OVERLOADED_MAX_WAIT_SECONDS = 0.1
# It then refuses at once behind so many. That is cheaper, and a proxy needs fewer connections.
OVERLOADED_MAX_AHEAD = 16

# While others play, one client may use this share of the CPU time, averaged over a second.
CLIENT_SHARE = 0.2
# Below the 10 s after which the client library gives a request up.
CLIENT_MAX_WAIT_SECONDS = 8.0
# A client counts as playing for this long after its last request.
PLAYING_SECONDS = 10.0


class Priority(IntEnum):
    MOVE = 0
    OTHER = 1
    NEWCOMER = 2


class Overloaded(Exception):
    """The request has waited too long."""


class RequestQueue:
    """Lets `MAX_RUNNING` requests run at once. The others wait, in order of priority."""

    def __init__(self) -> None:
        self._running = 0
        self._queues: list[deque[Event]] = [deque() for _ in Priority]
        self._last_refusal = [-math.inf] * len(Priority)

    @contextmanager
    def turn(self, priority: Priority) -> Iterator[None]:
        if self._running < MAX_RUNNING:
            self._running += 1
            # Lets the requests that arrived with this one join the queue, where their wait shows.
            gevent.sleep(0)
        else:
            self._wait(priority)
        try:
            yield
        finally:
            if queue := next(filter(None, self._queues), None):
                queue.popleft().set()
            else:
                self._running -= 1

    def check_room(self, priority: Priority) -> None:
        """Refuses a request that would be far back in the queue of an overloaded process."""
        ahead = sum(map(len, self._queues[: priority + 1]))
        if ahead >= OVERLOADED_MAX_AHEAD and self._is_overloaded(priority):
            raise Overloaded

    def _wait(self, priority: Priority) -> None:
        self.check_room(priority)
        self._queues[priority].append(called := Event())
        give_up = time.monotonic() + MAX_WAIT_SECONDS
        while not (called.wait(OVERLOADED_MAX_WAIT_SECONDS) or called.is_set()):
            if time.monotonic() >= give_up or self._is_overloaded(priority):
                self._queues[priority].remove(called)
                raise self._refusal(priority)

    def _is_overloaded(self, priority: Priority) -> bool:
        """A refused newcomer says nothing of how long a move would wait."""
        return time.monotonic() - max(self._last_refusal[: priority + 1]) < 1

    def _refusal(self, priority: Priority) -> Overloaded:
        self._last_refusal[priority] = time.monotonic()
        return Overloaded()


@dataclass(slots=True)
class _Client:
    # When the CPU time that it has used will have been paid for, at its share.
    paid_until: float = -math.inf
    requests: int = 0
    running: Semaphore = field(default_factory=lambda: Semaphore(MAX_RUNNING // 2))
    # A request's cost is known only at its end, so a heavy client runs one at a time.
    heavy_running: Semaphore = field(default_factory=Semaphore)

    def is_light(self, now: float) -> bool:
        """Whether it has used less than half of its share."""
        return self.paid_until < now - 0.5


class ClientShares:
    """Makes a client wait while it takes more than its share of the CPU from others.

    Rate limits cannot replace it, since even refusing a flood takes CPU. Without it, the `fairness`
    benchmark's flood of solves made others' moves six times slower.
    """

    def __init__(self) -> None:
        self._clients: defaultdict[str, _Client] = defaultdict(_Client)
        # The last two light clients to send a request, and when. One of them is not the asker.
        self._last_light = self._light_before = ("", -math.inf)
        self._next_sweep = -math.inf

    @contextmanager
    def turn(self, address: str, *, is_playing: bool = True) -> Iterator[None]:
        now = time.monotonic()
        self._forget_idle_clients(now)
        client = self._clients[address]
        if is_playing and client.is_light(now) and not client.running.locked():
            if self._last_light[0] != address:
                self._light_before = self._last_light
            self._last_light = (address, now)
        client.requests += 1
        try:
            with ExitStack() as held:
                if self._others_play(address, now):
                    _wait_for_share(client, held, now + CLIENT_MAX_WAIT_SECONDS)
                yield
        finally:
            client.requests -= 1

    def charge(self, address: str, cpu_seconds: float) -> None:
        client, now = self._clients[address], time.monotonic()
        client.paid_until = max(client.paid_until, now - 1) + cpu_seconds / CLIENT_SHARE
        if not self._others_play(address, now):
            # Time that nobody else wanted leaves no debt.
            client.paid_until = min(client.paid_until, now)

    def _others_play(self, address: str, now: float) -> bool:
        """Only light clients count, so a few proxies that carry all the load slow nobody."""
        _, seen = self._light_before if self._last_light[0] == address else self._last_light
        return now - seen < PLAYING_SECONDS

    def _forget_idle_clients(self, now: float) -> None:
        if now > self._next_sweep:
            self._next_sweep = now + 1
            for address, client in list(self._clients.items()):
                if not client.requests and client.paid_until < now - 1:
                    del self._clients[address]


def _wait_for_share(client: _Client, held: ExitStack, give_up: float) -> None:
    def hold(semaphore: Semaphore) -> None:
        if not semaphore.acquire(timeout=max(0, give_up - time.monotonic())):
            raise Overloaded
        held.callback(semaphore.release)

    hold(client.running)
    if not client.is_light(time.monotonic()):
        hold(client.heavy_running)
        if client.paid_until > give_up:
            raise Overloaded
        gevent.sleep(client.paid_until - time.monotonic())


class CpuMeter:
    """Splits the thread's CPU time evenly among the requests that are running."""

    def __init__(self) -> None:
        self._running = 0
        self._read_at = self._each = 0.0

    def start(self) -> float:
        """Returns a reading, to give to `stop`."""
        return self._read(+1)

    def stop(self, started: float) -> float:
        """Returns the request's seconds of CPU time."""
        return self._read(-1) - started

    def _read(self, change: int) -> float:
        now = time.thread_time()
        if self._running:
            self._each += (now - self._read_at) / self._running
        self._read_at, self._running = now, self._running + change
        return self._each
