"""Has Redis repeat commands for many values, which fills a store far faster than requests do."""

from collections.abc import Iterable, Sequence
from typing import Any

from more_itertools import chunked

from little_forty.common.days import DAY

Command = Sequence[Any]

# Stands in a command for each value in turn.
EACH = "<each>"
_BATCH = 20_000
_FOR_EACH_LUA = f"""
local words = tonumber(ARGV[1])
local command, places = {{unpack(ARGV, 2, words + 1)}}, {{}}
for index, word in ipairs(command) do
  local before, after = word:match('^(.*){EACH}(.*)$')
  if before then places[index] = {{before, after}} end
end
for value = words + 2, #ARGV do
  for index, place in pairs(places) do command[index] = place[1] .. ARGV[value] .. place[2] end
  redis.call(unpack(command))
end"""


def repeat(redis: Any, values: Iterable[str], *commands: Command) -> None:
    for batch in chunked(values, _BATCH):
        for command in commands:
            redis.eval(_FOR_EACH_LUA, 0, len(command), *command, *batch)


def numbered_ids(prefix: str, count: int, width: int = 22) -> list[str]:
    return [prefix + str(number).zfill(width - len(prefix)) for number in range(count)]


def repeat_last_event(redis: Any, log: str, count: int) -> None:
    """Replaces a feed with copies from the six days before its last event, so none has expired."""
    ((last, fields),) = redis.xrevrange(log, count=1)
    redis.delete(log)
    span = 6 * DAY * 1000
    first = int(last.split(b"-")[0]) - span
    entry_ids = (f"{first + number * span // count}-0" for number in range(count))
    repeat(redis, entry_ids, ["XADD", log, EACH, "event", fields[b"event"]])
