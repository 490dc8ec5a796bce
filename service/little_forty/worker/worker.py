"""The worker's threads. The kernel releases the GIL, so they search side by side.

One thread watches the queue and wakes the others, so an idle worker sends Redis few commands.
"""

import logging
import math
import os
import secrets
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from itertools import takewhile

from more_itertools import consume

from little_forty.archiving.archiver import Archiver
from little_forty.backend import Backend
from little_forty.common.errors import Unavailable
from little_forty.hints.lanes import LANES, Lane
from little_forty.migrations import take_over_outbox
from little_forty.solver import HAS_KERNEL, NO_KERNEL_NOTICE
from little_forty.store.leases import HEARTBEAT_SECONDS, Lease
from little_forty.store.queue import DEALS_WANTED
from little_forty.worker.allocator import return_freed_memory
from little_forty.worker.preparation import Preparation
from little_forty.worker.searches import run_job

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.5
_OUTBOX_SECONDS = _ARCHIVE_SECONDS = 5.0
# How often it looks for work that a process of an earlier format has left.
_TAKE_OVER_SECONDS = 60.0
_PAR_RETRY_SECONDS = 30.0
# The niceness of the threads that prove deals and find pars.
_BACKGROUND = 10
_PARS_WANTED = "pars"


class Worker:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._leases = backend.store.leases
        self._name = secrets.token_hex(8)
        self._stopping = threading.Event()
        self._preparation = Preparation(backend, self._stopping)
        self._held: set[Lease] = set()
        self._threads: list[threading.Thread] = []
        # For each kind of work, the events that wake the threads that do it.
        self._alarms: defaultdict[str, list[threading.Event]] = defaultdict(list)
        self._last_retake = dict.fromkeys(LANES, 0.0)
        self._hour: float | None = None
        self._trim_events_at = self._take_over_at = 0.0
        # On the monotonic clock, for probes.
        self.heartbeat_tried = time.monotonic()
        self.heartbeat_stored = -math.inf

    def start(self) -> None:
        if not HAS_KERNEL:
            log.warning(NO_KERNEL_NOTICE)
        return_freed_memory()
        for name, lane in LANES.items():
            for _ in range(self._backend.settings.worker_threads):
                step = self._when_woken(name, partial(self._serve, name))
                self._threads.append(self._spawn(name, step, lane.niceness))
        step = self._when_woken(DEALS_WANTED, self._prove_deals)
        self._threads.append(self._spawn("deals", step, _BACKGROUND))
        self._threads.append(self._spawn("outbox", self._process_outbox))
        self._threads.append(self._spawn("heartbeat", self._heartbeat))
        # A stop waits for none of these. Another worker can do their work again.
        if self._backend.settings.par_seconds:
            self._spawn("pars", self._when_woken(_PARS_WANTED, self._find_pars), _BACKGROUND)
        if archiver := self._backend.archiver:
            self._spawn("archive", partial(self._archive, archiver))
        self._spawn("watch", self._watch)

    def stop(self, grace_seconds: float = 5.0) -> None:
        """Takes no more jobs. One that outlasts the grace is left for another worker to retake."""
        self._stopping.set()
        for work in list(self._alarms):
            self._wake(work)
        give_up = time.monotonic() + grace_seconds
        for thread in self._threads:
            thread.join(max(0.0, give_up - time.monotonic()))
        with suppress(Unavailable):
            self._leases.leave(self._name)

    def _spawn(self, name: str, step: Callable[[], None], niceness: int = 0) -> threading.Thread:
        thread = threading.Thread(None, self._repeat, name, (step, niceness), daemon=True)
        thread.start()
        return thread

    def _repeat(self, step: Callable[[], None], niceness: int) -> None:
        # Only Linux gives each thread a priority of its own.
        if niceness and sys.platform == "linux":
            os.nice(niceness)
        while not self._stopping.is_set():
            try:
                step()
            except Unavailable:
                self._stopping.wait(_PAUSE_SECONDS)
            except Exception:
                log.exception("A step failed, and will be tried again.")
                self._stopping.wait(_PAUSE_SECONDS)

    def _when_woken(self, work: str, do_some: Callable[[], bool]) -> Callable[[], None]:
        """A step that calls `do_some`, and sleeps until it is woken if that found nothing to do."""
        alarm = threading.Event()
        self._alarms[work].append(alarm)

        def step() -> None:
            alarm.clear()
            if not do_some() and not self._stopping.is_set():
                alarm.wait()

        return step

    def _wake(self, work: str) -> None:
        for alarm in self._alarms[work]:
            alarm.set()

    def _watch(self) -> None:
        """Wakes the threads of each stream that gains an entry, or still has one after a second."""
        try:
            self._do_hourly_work()
            # A blocking read has to end well inside the socket's timeout.
            seconds = min(1.0, self._backend.settings.redis_timeout / 2)
            for work in self._leases.watch(LANES, seconds):
                self._wake(work)
        except Unavailable:
            self.heartbeat_stored = -math.inf
            raise

    def _do_hourly_work(self) -> None:
        """Finds what no API asks for: a new day's deals, the next par, and dead workers."""
        if (hour := self._backend.clock() // 3600) != self._hour:
            self._wake(DEALS_WANTED)
            self._leases.forget_absent_workers(LANES)
            self._hour = hour

    def _serve(self, lane: str) -> bool:
        lease = self._take(lane)
        if lease is None:
            return False
        self._held.add(lease)
        try:
            done = run_job(lease)
            if isinstance(done, Lane):
                self._leases.move(lease, done.name)
            else:
                self._leases.finish(lease, done.result.encode(), done.outcome, final=done.final)
        finally:
            self._held.discard(lease)
        return True

    def _take(self, lane: str) -> Lease | None:
        if time.monotonic() - self._last_retake[lane] > _PAUSE_SECONDS:
            if lease := self._leases.take_abandoned(lane, self._name):
                return lease
            self._last_retake[lane] = time.monotonic()
        return self._leases.take_new(lane, self._name)

    def _heartbeat(self) -> None:
        self.heartbeat_tried = now = time.monotonic()
        if now - self.heartbeat_stored >= HEARTBEAT_SECONDS:
            if self._leases.heartbeat(self._name):
                self._wake(DEALS_WANTED)
            self.heartbeat_stored = time.monotonic()
        for lease in self._held.copy():
            self._leases.renew(lease, self._name)
        self._stopping.wait(_PAUSE_SECONDS)

    def _prove_deals(self) -> bool:
        self._backend.store.queue.clear_deals_wanted()
        was_needed = self._preparation.prove_deals()
        self._wake(_PARS_WANTED)
        if was_needed:
            return True
        self._stopping.wait(2 * _PAUSE_SECONDS)
        return False

    def _find_pars(self) -> bool:
        self._stopping.wait(2 * _PAUSE_SECONDS)
        with closing(self._preparation.find_pars()) as pars:
            found = list(takewhile(lambda _: not self._stopping.is_set(), pars))
        if found:
            # For the deals that were put off.
            self._wake(DEALS_WANTED)
        if all(found):
            return False
        # The worker that has taken one may die before it is done.
        self._stopping.wait(_PAR_RETRY_SECONDS)
        return True

    def _archive(self, archiver: Archiver) -> None:
        with suppress(Unavailable):
            consume(takewhile(lambda _: not self._stopping.is_set(), archiver.work()))
        self._stopping.wait(max(_PAUSE_SECONDS, min(_ARCHIVE_SECONDS, archiver.pause_seconds)))

    def _process_outbox(self) -> None:
        # Events hold personal data, which must expire even if nobody writes or reads one.
        if time.monotonic() >= self._trim_events_at:
            self._trim_events_at = time.monotonic() + self._backend.store.events.trim()
        if time.monotonic() >= self._take_over_at:
            take_over_outbox(self._backend.store)
            self._take_over_at = time.monotonic() + _TAKE_OVER_SECONDS
        # Results come first, so that a board's last wins are told of before its close.
        if not self._backend.outbox.process(limit=50) + self._backend.timers.process(limit=50):
            self._stopping.wait(_OUTBOX_SECONDS)
