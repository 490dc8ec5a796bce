"""Counts of requests in fixed windows of time."""

from typing import NamedTuple

from little_forty.store.database import Database, Script

# A script calls this last, since no write after it would be saved.
# A full Redis refuses the write. That counts as nothing, so that reads go on working.
# Counts stay out of the append-only file and the replicas, so that no read waits for the disk.
COUNT_LUA = """
local function count(key, seconds)
  if seconds == '0' then return 0, 0 end
  if redis.set_repl then redis.set_repl(redis.REPL_NONE) end
  local used = redis.pcall('INCR', key)
  if type(used) ~= 'number' then return 0, 0 end
  if used == 1 then redis.call('EXPIRE', key, seconds) end
  return used, redis.call('PTTL', key)
end"""

_COUNT = Script(COUNT_LUA, "return {count(KEYS[1], ARGV[1])}")


class Usage(NamedTuple):
    used: int
    milliseconds_left: int


class CounterStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, name: str, client: str, seconds: int) -> Usage:
        key = self._database.key(f"r:{client}", name)
        return Usage(*self._database.run(_COUNT, [key], seconds))
