"""The solver's queue: a stream for each lane, read by one consumer group, and a hash for each job.

Deadlines are on Redis's clock, so that machines whose clocks differ still agree on them.
"""

from contextlib import suppress
from typing import NamedTuple

from little_forty.common.errors import RateLimited, Unavailable
from little_forty.store.database import StorePart
from little_forty.store.scripts import Script

TAG = "jobs"
GROUP = "workers"
# The channel on which the id of each finished job is published.
DONE_CHANNEL = "done"
# A stream that holds an entry while workers should check their stock of proved deals.
DEALS_WANTED = "deals_wanted"
# A job and its result are kept this long.
KEEP_SECONDS = 600
# How long workers remember that a player has asked for a pool's deal or for a par.
_ASKED_SECONDS = 3600

# Defines `now`, in milliseconds, and `whole`, which writes such a number without an exponent.
NOW_LUA = """
local seconds, microseconds = unpack(redis.call('TIME'))
local now = tonumber(seconds) * 1000 + math.floor(tonumber(microseconds) / 1000)
local function whole(number) return string.format('%.0f', number) end
"""

# Defines `status`, which is nil if there is no such job, and `joinable`: whether the job is still
# running, or has a result that another search would not better.
_READ_JOB_LUA = f"""{NOW_LUA}
local result, deadline, final = unpack(redis.call('HMGET', job, 'result', 'deadline', 'final'))
local left = deadline and tonumber(deadline) - now
local status = left and {{result or '', left}}
local joinable = final == '1' or (left and left > 0 and not result)
"""

_STATUS = Script(keys="job", lua=_READ_JOB_LUA + "return status")

_JOIN = Script(keys="job", lua=_READ_JOB_LUA + "return joinable and status")

_SUBMIT = Script(
    keys="job lane client_jobs",
    args="job_id spec allowed_ms queue_limit counted_in client_limit",
    lua=f"""{_READ_JOB_LUA}
if joinable then return status end
local is_limited = client_limit ~= '0'
if is_limited and redis.call('ZCOUNT', client_jobs, whole(now), '+inf') >= tonumber(client_limit)
then return 'client' end

-- With no worker to take them, entries past their deadline would fill the lane.
local horizon = now - tonumber(allowed_ms)
if #redis.call('XRANGE', lane, '-', whole(horizon - 1), 'COUNT', 1) > 0 then
  redis.call('XTRIM', lane, 'MINID', whole(horizon))
end
if redis.call('XLEN', lane) >= tonumber(queue_limit) then return 'queue' end

deadline = whole(now + tonumber(allowed_ms))
redis.call('HSET', job, 'spec', spec, 'deadline', deadline, 'tries', 0, 'counted_in', counted_in)
redis.call('HDEL', job, 'result')
redis.call('EXPIRE', job, {KEEP_SECONDS})
redis.call('XADD', lane, '*', 'job', job_id)
if is_limited then
  redis.call('ZREMRANGEBYSCORE', client_jobs, '-inf', whole(now))
  redis.call('ZADD', client_jobs, deadline, job)
  redis.call('PEXPIRE', client_jobs, allowed_ms)
end
return {{'', tonumber(allowed_ms)}}""",
)

# With no worker, nobody would delete the stream. One that starts later checks its stock anyway.
_WAKE_WORKERS_LUA = """
if redis.call('EXISTS', workers) == 0 then return end
redis.call('XADD', wanted, 'MAXLEN', 1, '*', 'wanted', 1)
"""

_WANT_DEALS = Script(keys="workers wanted", lua=_WAKE_WORKERS_LUA)

_ASK_FOR = Script(
    keys="workers wanted asked",
    lua=f"redis.call('SET', asked, 1, 'EX', {_ASKED_SECONDS}){_WAKE_WORKERS_LUA}",
)


class JobStatus(NamedTuple):
    """`result` is empty until a worker has finished the job."""

    result: bytes
    seconds_left: float

    @property
    def is_pending(self) -> bool:
        return not self.result and self.seconds_left > 0


class Submission(NamedTuple):
    job_id: str
    lane: str
    spec: bytes
    allowed_ms: int
    queue_limit: int
    client: str
    # How many unfinished jobs the client may have in the lane; 0 for any number.
    client_limit: int


def job_key(job_id: str) -> dict[str, str]:
    """The name of the key that the queue's scripts call `job`."""
    return {"job": f"job:{job_id}"}


class QueueStore(StorePart):
    """The API's side of the queue."""

    def status(self, job_id: str) -> JobStatus | None:
        reply = self._database.run(_STATUS, TAG, job_key(job_id))
        return _status(*reply) if reply else None

    def join(self, job_id: str) -> JobStatus | None:
        """The job's status; None if it has to be submitted, being unknown or out of time."""
        reply = self._database.run(_JOIN, TAG, job_key(job_id))
        return _status(*reply) if reply else None

    def submit(self, job: Submission) -> JobStatus:
        """Adds the job to its lane, or joins one with the same id."""
        args = job._asdict()
        client_jobs = f"{args.pop('lane')}:{args.pop('client')}"
        names = job_key(job.job_id) | {"lane": job.lane, "client_jobs": client_jobs}
        reply = self._database.run(_SUBMIT, TAG, names, counted_in=client_jobs, **args)
        if reply == b"client":
            raise RateLimited("too_many_searches", "Wait for your earlier searches to finish.")
        if reply == b"queue":
            raise Unavailable("queue_full", "The solver is too busy. Try again shortly.", 2)
        return _status(*reply)

    def want_deals(self) -> None:
        """Wakes the workers to prove deals. A failure can pass, since they also check each hour."""
        with suppress(Unavailable):
            self._database.run(_WANT_DEALS, TAG, {"wanted": DEALS_WANTED})

    def ask_for(self, name: str) -> None:
        """Like `want_deals`, and has them fill a pool or find a board's par now."""
        with suppress(Unavailable):
            self._database.run(_ASK_FOR, TAG, {"wanted": DEALS_WANTED, "asked": f"asked:{name}"})

    def was_asked_for(self, name: str) -> bool:
        return bool(self._database.send("exists", TAG, f"asked:{name}"))

    def clear_deals_wanted(self) -> None:
        self._database.send("delete", TAG, DEALS_WANTED)


def _status(result: bytes, milliseconds_left: int) -> JobStatus:
    return JobStatus(result, milliseconds_left / 1000)
