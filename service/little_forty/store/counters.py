"""Counts of requests in fixed windows of time."""

from typing import NamedTuple

from little_forty.store.database import StorePart
from little_forty.store.scripts import Script

# Defines `count`, which adds to a counter and returns its value and the milliseconds left of it.
# - Counts stay out of the append-only file and the replicas, so that no read waits for the disk.
#   A script therefore calls it last: no later write would be saved either.
# - A full Redis refuses the write. That counts as nothing, so that reads go on working.
COUNT_LUA = """
local function count(counter, seconds, amount)
  if seconds == '0' then return 0, 0 end
  if redis.set_repl then redis.set_repl(redis.REPL_NONE) end
  local used = redis.pcall('INCRBY', counter, amount or 1)
  if type(used) ~= 'number' then return 0, 0 end
  local left = redis.call('PTTL', counter)
  if left >= 0 then return used, left end
  redis.call('EXPIRE', counter, seconds)
  return used, tonumber(seconds) * 1000
end
"""

_COUNT = Script(
    keys="counter",
    args="seconds amount",
    lua=COUNT_LUA + "return {count(counter, seconds, amount)}",
)


class Usage(NamedTuple):
    used: int
    milliseconds_left: int


class CounterStore(StorePart):
    def count(self, name: str, client: str, seconds: int, amount: int) -> Usage:
        tag, names = f"r:{client}", {"counter": name}
        return Usage(*self._database.run(_COUNT, tag, names, seconds=seconds, amount=amount))
