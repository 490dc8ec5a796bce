"""The feed's events: `log` is a stream of them, and `dropped` the id of the last that expired.

`copied` is the id of the last that has been applied to SQL.
Their age is on Redis's clock, which also gives the stream its ids.
"""

from collections.abc import Iterator
from typing import NamedTuple

from little_forty.store import queue
from little_forty.store.database import Database
from little_forty.store.scripts import Script, Write

_TAG = "events"
# What is published, on the channel of finished jobs, when there is a new event.
WAKEUP = "events"

_TIME_AFTER_LUA = f"""{queue.NOW_LUA}
local function time_after(id)
  local first = redis.call('XRANGE', log, '(' .. id, '+', 'COUNT', 1)[1]
  return first and tonumber(first[1]:match('%d+')) or now
end"""

# Reads the oldest entry first, since XREVRANGE walks the whole stream if no entry is in its range.
_TRIM_LUA = f"""{_TIME_AFTER_LUA}
local function oldest_time() return time_after('0-0') end
local horizon = now - tonumber(ttl) * 1000
if oldest_time() < horizon and waits_for_copy == '1' then
  horizon = math.min(horizon, time_after(redis.call('GET', copied) or '0-0'))
end
if oldest_time() < horizon then
  local last_expired = redis.call('XREVRANGE', log, whole(horizon - 1), '-', 'COUNT', 1)[1]
  redis.call('XTRIM', log, 'MINID', whole(horizon))
  redis.call('SET', dropped, last_expired[1])
end
"""

_TRIM = Script(
    keys="log dropped copied",
    args="ttl waits_for_copy",
    lua=f"{_TRIM_LUA}return oldest_time() - horizon",
)

_ADD = Write(
    keys="log dropped copied",
    args="ttl waits_for_copy event channel",
    lua=f"""{_TRIM_LUA}
redis.call('XADD', log, '*', 'event', event)
redis.call('PUBLISH', channel, '{WAKEUP}')""",
)

_READ = Script(
    keys="log dropped copied",
    args="ttl waits_for_copy after limit",
    lua=f"""{_TRIM_LUA}
local entries = redis.call('XRANGE', log, '(' .. after, '+', 'COUNT', limit)
return {{whole(now), redis.call('GET', dropped) or '0-0', entries}}""",
)

_UNCOPIED = Script(
    keys="log copied",
    args="after limit",
    lua="""
if after == '' then after = redis.call('GET', copied) or '0-0' end
return redis.call('XRANGE', log, '(' .. after, '+', 'COUNT', limit)""",
)

# A full Redis refuses SET only as a script's first write.
_MARK_COPIED = Script(
    keys="copied", args="id", lua="redis.call('DEL', copied) redis.call('SET', copied, id)"
)

_COPY_LAG = Script(
    keys="log copied",
    lua=f"{_TIME_AFTER_LUA} return now - time_after(redis.call('GET', copied) or '0-0')",
)


class Cursor(NamedTuple):
    """An entry's id in the stream."""

    milliseconds: int = 0
    sequence: int = 0

    @property
    def text(self) -> str:
        return f"{self.milliseconds}-{self.sequence}"

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        return cls(*map(int, text.split("-")))


class StoredEvents(NamedTuple):
    now_ms: int
    last_dropped: Cursor
    events: dict[Cursor, bytes]


class EventStore:
    """Adding and reading first drop the events that are older than `ttl` seconds."""

    def __init__(self, database: Database, ttl: int, waits_for_copy: bool) -> None:
        """With `waits_for_copy`, an event is kept until it has been applied to SQL."""
        self._database = database
        self._trimming = {"ttl": ttl, "waits_for_copy": int(waits_for_copy)}

    def add(self, event: bytes) -> None:
        channel = self._database.key(queue.TAG, queue.DONE_CHANNEL)
        self._database.run(_ADD, _TAG, **self._trimming, event=event, channel=channel)

    def read(self, after: Cursor, limit: int) -> StoredEvents:
        now_ms, dropped, entries = self._database.run(
            _READ, _TAG, **self._trimming, after=after.text, limit=limit
        )
        return StoredEvents(int(now_ms), Cursor.parse(dropped.decode()), _by_cursor(entries))

    def uncopied(self, after: Cursor | None, limit: int) -> dict[Cursor, bytes]:
        """The events after the cursor; with none, after those that have been applied to SQL."""
        start = after.text if after else ""
        return _by_cursor(self._database.run(_UNCOPIED, _TAG, after=start, limit=limit))

    def mark_copied(self, last: Cursor) -> None:
        self._database.run(_MARK_COPIED, _TAG, id=last.text)

    def copy_lag(self) -> float:
        """The age in seconds of the oldest event that has not been applied to SQL."""
        return int(self._database.run(_COPY_LAG, _TAG)) / 1000

    def newest(self) -> Cursor:
        entries = self._database.send("xrevrange", _TAG, "log", count=1)
        return Cursor.parse(entries[0][0].decode()) if entries else Cursor()

    def between(self, after: Cursor, last: Cursor) -> Iterator[bytes]:
        """It drops nothing, since a backup may not have been given the right `ttl`."""
        key = self._database.key(_TAG, "log")
        with self._database.commands() as redis:
            while after < last and (page := redis.xrange(key, f"({after.text}", last.text, 1000)):
                yield from (fields[b"event"] for _, fields in page)
                after = Cursor.parse(page[-1][0].decode())

    def trim(self) -> float:
        """Returns the seconds until another event can have expired."""
        return int(self._database.run(_TRIM, _TAG, **self._trimming)) / 1000


def _by_cursor(entries: list[tuple[bytes, tuple[bytes, bytes]]]) -> dict[Cursor, bytes]:
    return {Cursor.parse(entry_id.decode()): event for entry_id, (_name, event) in entries}
