"""The workers' side of the queue: leasing jobs, renewing the leases and saving the results."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from redis.exceptions import ResponseError

from little_forty.store.database import StorePart
from little_forty.store.queue import DEALS_WANTED, DONE_CHANNEL, GROUP, NOW_LUA, TAG, job_key
from little_forty.store.scripts import Script

# A lease that is not renewed for this long passes to another worker.
LEASE_SECONDS = 3.0
HEARTBEAT_SECONDS = 5.0
# A worker without a heartbeat for this long no longer counts as live.
_ABSENT_MS = 10_000
# How many entries of a stream one read returns, so that a long queue does not hold up Redis.
_WATCH_PAGE = 500

_BEGIN = Script(
    keys="job",
    lua=f"""{NOW_LUA}
local spec, deadline, result, counted_in =
  unpack(redis.call('HMGET', job, 'spec', 'deadline', 'result', 'counted_in'))
if not spec or result or tonumber(deadline) <= now then return false end
local tries = redis.call('HINCRBY', job, 'tries', 1)
return {{spec, tonumber(deadline) - now, tries, counted_in}}""",
)

_REMOVE_ENTRY_LUA = f"""
redis.call('XACK', lane, '{GROUP}', entry_id)
redis.call('XDEL', lane, entry_id)"""

_DISCARD = Script(keys="lane", args="entry_id", lua=_REMOVE_ENTRY_LUA)

_FINISH = Script(
    keys="lane job client_jobs outcomes",
    args="entry_id job_id result final outcome channel",
    lua=f"""
if redis.call('EXISTS', job) == 1 and redis.call('HSETNX', job, 'result', result) == 1 then
  redis.call('HSET', job, 'final', final)
  redis.call('HINCRBY', outcomes, outcome, 1)
  redis.call('PUBLISH', channel, job_id)
end
redis.call('ZREM', client_jobs, job)
{_REMOVE_ENTRY_LUA}""",
)

_MOVE = Script(
    keys="lane job new_lane",
    args="entry_id job_id",
    lua=f"""
redis.call('XADD', new_lane, '*', 'job', job_id)
if redis.call('EXISTS', job) == 1 then redis.call('HSET', job, 'tries', 0) end
{_REMOVE_ENTRY_LUA}""",
)

_HEARTBEAT = Script(
    keys="workers",
    args="worker",
    lua=f"""{NOW_LUA}
return redis.call('ZADD', workers, whole(now), worker)""",
)

_DROP_ABSENT = Script(
    keys="workers",
    lua=f"""{NOW_LUA}
redis.call('ZREMRANGEBYSCORE', workers, '-inf', whole(now - {_ABSENT_MS}))
return redis.call('ZRANGE', workers, 0, -1)""",
)

_COUNT_LIVE = Script(
    keys="workers",
    lua=f"{NOW_LUA}return redis.call('ZCOUNT', workers, whole(now - {_ABSENT_MS}), '+inf')",
)

_BACKLOG = Script(
    keys="lane",
    lua=f"""{NOW_LUA}
local oldest = redis.call('XRANGE', lane, '-', '+', 'COUNT', 1)[1]
-- An entry's id starts with the time at which it was added.
local added_at = oldest and tonumber(oldest[1]:match('%d+')) or now
return {{redis.call('XLEN', lane), now - added_at}}""",
)


class Lease(NamedTuple):
    """A job that one worker holds."""

    lane: str
    entry_id: bytes
    job_id: str
    spec: bytes
    seconds_left: float
    tries: int
    # The name of the set of its client's unfinished jobs.
    counted_in: str


class Backlog(NamedTuple):
    jobs: int
    oldest_seconds: float


class LeaseStore(StorePart):
    def watch(self, lanes: Iterable[str], seconds: float) -> Iterator[str]:
        """Yields the name of each stream that has entries, and for so long each that gains one.

        It takes no entry, so one connection can wait for all the lanes, busy or not.
        """
        names = {self._database.key(TAG, name).encode(): name for name in (*lanes, DEALS_WANTED)}
        last_seen = dict.fromkeys(names, b"0")
        until = time.monotonic() + seconds
        while (milliseconds := int((until - time.monotonic()) * 1000)) > 0:
            with self._database.commands() as redis:
                reply = redis.xread(last_seen, count=_WATCH_PAGE, block=milliseconds)
            for stream, entries in reply or ():
                # There are none if a worker has deleted the entry that woke the read.
                if entries:
                    last_seen[stream] = entries[-1][0]
                    yield names[stream]

    def take_new(self, lane: str, worker: str) -> Lease | None:
        """None only if the lane has no job that is waiting."""
        stream = self._database.key(TAG, lane)
        with self._database.commands() as redis:
            while True:
                try:
                    reply = redis.xreadgroup(GROUP, worker, {stream: ">"}, count=1)
                except ResponseError as error:
                    _recover_group(redis, stream, error)
                    continue
                if not reply:
                    return None
                if lease := self._begin(lane, *reply[0][1][0]):
                    return lease

    def take_abandoned(self, lane: str, worker: str) -> Lease | None:
        stream = self._database.key(TAG, lane)
        with self._database.commands() as redis:
            try:
                idle = int(LEASE_SECONDS * 1000)
                stale = redis.xpending_range(stream, GROUP, "-", "+", 100, idle=idle)
            except ResponseError as error:
                _recover_group(redis, stream, error)
                return None
            for entry_id in (pending["message_id"] for pending in stale):
                # Trimming an entry leaves it pending, and versions differ on claiming such a one.
                if not redis.xrange(stream, entry_id, entry_id):
                    redis.xack(stream, GROUP, entry_id)
                elif won := redis.xclaim(stream, GROUP, worker, idle, [entry_id]):
                    return self._begin(lane, entry_id, won[0][1])
        return None

    def renew(self, lease: Lease, worker: str) -> None:
        stream = self._database.key(TAG, lease.lane)
        with self._database.commands() as redis:
            redis.xclaim(stream, GROUP, worker, 0, [lease.entry_id], justid=True)

    def finish(self, lease: Lease, result: bytes, outcome: str, *, final: bool) -> None:
        """Saves the result and wakes whoever waits. Unless `final`, a new request searches anew."""
        self._database.run(
            _FINISH,
            TAG,
            job_key(lease.job_id) | {"lane": lease.lane, "client_jobs": lease.counted_in},
            entry_id=lease.entry_id,
            job_id=lease.job_id,
            result=result,
            final=int(final),
            outcome=outcome,
            channel=self._database.key(TAG, DONE_CHANNEL),
        )

    def move(self, lease: Lease, new_lane: str) -> None:
        """Puts the job at the back of another lane."""
        names = job_key(lease.job_id) | {"lane": lease.lane, "new_lane": new_lane}
        self._database.run(_MOVE, TAG, names, entry_id=lease.entry_id, job_id=lease.job_id)

    def heartbeat(self, worker: str) -> bool:
        """Returns whether the worker is new to Redis, as it is after Redis has lost its data."""
        return bool(self._database.run(_HEARTBEAT, TAG, worker=worker))

    def leave(self, worker: str) -> None:
        self._database.send("zrem", TAG, "workers", worker)

    def forget_absent_workers(self, lanes: Iterable[str]) -> None:
        """Deletes dead workers, whom the consumer groups would keep for ever."""
        live = set(self._database.run(_DROP_ABSENT, TAG))
        with self._database.commands() as redis:
            for stream in (self._database.key(TAG, lane) for lane in lanes):
                if not (redis.exists(stream) and redis.xinfo_groups(stream)):
                    continue
                for consumer in redis.xinfo_consumers(stream, GROUP):
                    absent = consumer["idle"] > _ABSENT_MS
                    if absent and not consumer["pending"] and consumer["name"] not in live:
                        redis.xgroup_delconsumer(stream, GROUP, consumer["name"])

    def live_workers(self) -> int:
        return int(self._database.run(_COUNT_LIVE, TAG))

    def backlog(self, lane: str) -> Backlog:
        jobs, age = self._database.run(_BACKLOG, TAG, {"lane": lane})
        return Backlog(jobs, age / 1000)

    def outcomes(self) -> dict[str, int]:
        counts = self._database.send("hgetall", TAG, "outcomes")
        return {name.decode(): int(count) for name, count in counts.items()}

    def _begin(self, lane: str, entry_id: bytes, entry: dict[bytes, bytes] | None) -> Lease | None:
        job_id = entry[b"job"].decode() if entry else ""
        job = self._database.run(_BEGIN, TAG, job_key(job_id))
        if not job:
            self._database.run(_DISCARD, TAG, {"lane": lane}, entry_id=entry_id)
            return None
        spec, left_ms, tries, counted_in = job
        return Lease(lane, entry_id, job_id, spec, left_ms / 1000, tries, counted_in.decode())


def _recover_group(redis: Any, stream: str, error: ResponseError) -> None:
    """Creates the consumer group, which is missing at first and after Redis has lost its data."""
    if not any(sign in str(error) for sign in ("NOGROUP", "requires the key")):
        raise error
    try:
        redis.xgroup_create(stream, GROUP, "0", mkstream=True)
    except ResponseError as refusal:
        if "BUSYGROUP" not in str(refusal):
            raise
