"""Lets one worker at a time go through all games, and notes how archiving keeps up."""

from typing import NamedTuple

from little_forty.store.database import StorePart
from little_forty.store.queue import NOW_LUA, TAG
from little_forty.store.scripts import Script

# After a kill, another worker takes over within this time.
LEASE_SECONDS = 10

# The hash holds when the last whole sweep began, and who is sweeping until when.
_LEASE = Script(
    keys="sweep",
    args="worker pause_ms",
    lua=f"""{NOW_LUA}
local swept, holder, leased_until = unpack(redis.call('HMGET', sweep, 'swept', 'holder', 'until'))
local is_running = tonumber(leased_until or 0) > now
if is_running and holder ~= worker then return false end
if not is_running and swept and now - tonumber(swept) < tonumber(pause_ms) then return false end
-- A full Redis refuses HSET only as a script's first write.
redis.call('HDEL', sweep, 'holder')
redis.call('HSET', sweep, 'holder', worker, 'until', whole(now + {LEASE_SECONDS * 1000}))
redis.call('HSETNX', sweep, 'first_tried', whole(now))
return whole(now)""",
)

_FINISH = Script(
    keys="sweep",
    args="began_ms",
    lua="""
redis.call('HDEL', sweep, 'holder', 'until')
redis.call('HSET', sweep, 'swept', began_ms)""",
)

_PROGRESS = Script(
    keys="sweep",
    lua=f"""{NOW_LUA}
local swept, first_tried, archived =
  unpack(redis.call('HMGET', sweep, 'swept', 'first_tried', 'archived'))
return {{now - tonumber(swept or first_tried or now), tonumber(archived or 0)}}""",
)


class Progress(NamedTuple):
    # Since the last whole sweep began.
    lag_seconds: float
    games_archived: int


class SweepStore(StorePart):
    def lease(self, worker: str, pause_seconds: float) -> int | None:
        """Begins or renews the worker's turn. Returns Redis's time, or None if it is not due."""
        now_ms = self._database.run(_LEASE, TAG, worker=worker, pause_ms=int(pause_seconds * 1000))
        return now_ms and int(now_ms)

    def finish(self, began_ms: int) -> None:
        self._database.run(_FINISH, TAG, began_ms=began_ms)

    def count(self, games: int) -> None:
        self._database.send("hincrby", TAG, "sweep", "archived", games)

    def progress(self) -> Progress:
        lag_ms, archived = self._database.run(_PROGRESS, TAG)
        return Progress(lag_ms / 1000, archived)
