"""Queues jobs for the workers and waits for their results. The API itself never searches."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from little_forty.access import Caller, Limits
from little_forty.access.waiters import Waiters
from little_forty.common.errors import NotFound, RateLimited
from little_forty.common.waiting import announce_wait
from little_forty.hints.jobs import JobKind, JobResult, JobSpec
from little_forty.hints.lanes import Lane, lanes_for
from little_forty.settings import Settings
from little_forty.store import Store
from little_forty.store.queue import JobStatus, Submission


def not_found(kind: JobKind) -> NotFound:
    return NotFound(f"{kind}_not_found", f"There is no such {kind}. It may have expired.")


@dataclass(repr=False)
class SolverClient:
    """`run` and `read` wait up to `wait` seconds, and return None if the job is still pending."""

    _store: Store
    _limits: Limits
    _waiters: Waiters
    _settings: Settings

    def run(self, caller: Caller, spec: JobSpec, wait: float) -> JobResult | None:
        """Queues the job. Joining one that is under way or done costs the caller nothing."""
        job_id = spec.job_id()
        return self._result(
            caller,
            job_id,
            wait,
            lambda: self._store.queue.join(job_id) or self._start(caller, job_id, spec),
        )

    def read(self, caller: Caller, kind: JobKind, job_id: str, wait: float) -> JobResult | None:
        """Reads a job that was queued earlier. Raises `NotFound` if there is none."""

        def status() -> JobStatus:
            if found := self._store.queue.status(job_id):
                return found
            raise not_found(kind)

        return self._result(caller, job_id, wait, status)

    def _result(
        self, caller: Caller, job_id: str, wait: float, first_status: Callable[[], JobStatus]
    ) -> JobResult | None:
        """A job that missed its deadline has the result `unknown`."""
        with self._waiters.place(caller) as has_place:
            if wait > 0 and has_place:
                status = self._wait_for(job_id, time.monotonic() + wait, first_status)
            else:
                status = first_status()
        if status.is_pending:
            return None
        return JobResult.decode(status.result) if status.result else JobResult()

    def _wait_for(
        self, job_id: str, until: float, first_status: Callable[[], JobStatus]
    ) -> JobStatus:
        wakeups = self._store.wakeups
        # Watching starts first, so that a job that finishes at once is not missed.
        with wakeups.watching(job_id) as finished:
            status = first_status()
            while status.is_pending and not wakeups.is_closed and time.monotonic() < until:
                announce_wait()
                finished.wait(min(until - time.monotonic(), status.seconds_left))
                finished.clear()
                status = self._store.queue.status(job_id) or JobStatus(b"", 0)
            return status

    def _start(self, caller: Caller, job_id: str, spec: JobSpec) -> JobStatus:
        self._limits.spend(caller, "searches" if spec.kind is JobKind.HINT else "solves")
        *preferred, last = lanes_for(spec)
        for lane in preferred:
            with suppress(RateLimited):
                return self._submit(caller, job_id, spec, lane)
        return self._submit(caller, job_id, spec, last)

    def _submit(self, caller: Caller, job_id: str, spec: JobSpec, lane: Lane) -> JobStatus:
        settings = self._settings
        # The admin key is free of the limits on an address.
        by_player = caller.player_id and (caller.admin or not lane.by_address)
        client = f"player {caller.player_id}" if by_player else f"address {caller.network}"
        is_limited = self._limits.enabled and (by_player or not caller.admin)
        seconds = settings.hint_deadline if spec.kind is JobKind.HINT else settings.solve_deadline
        submission = Submission(
            job_id=job_id,
            lane=lane.name,
            spec=spec.encode(),
            allowed_ms=int(seconds * 1000),
            queue_limit=settings.queue_limit,
            client=self._limits.pseudonym(client),
            client_limit=lane.per_client if is_limited else 0,
        )
        return self._store.queue.submit(submission)
