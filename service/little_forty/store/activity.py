"""Each day's `counts`, which are kept for good, and who has been counted in them.

`SHARD:tallied` holds digests for two days. There are many, so that none is slow to expire.
"""

from collections.abc import Sequence
from datetime import date
from hashlib import blake2b

from little_forty.common.days import DAY
from little_forty.store.database import StorePart
from little_forty.store.scripts import Script, pairs

_SHARDS = 64

_ADD = Script(
    keys="counts tallied",
    args="once_field digest *fields",
    lua=f"""
if digest ~= '' and redis.call('SADD', tallied, digest) == 1 then
  redis.call('EXPIRE', tallied, {2 * DAY})
  redis.call('HINCRBY', counts, once_field, 1)
end
for _, field in ipairs(fields) do redis.call('HINCRBY', counts, field, 1) end""",
)

_READ = Script(keys="counts", lua="return redis.call('HGETALL', counts)")

PLAYERS, NEW_PLAYERS = "players", "new_players"


class ActivityStore(StorePart):
    def add(self, day: date, once_field: str, player_id: str | None, *fields: str) -> None:
        """Counts the player under `once_field`, unless that is done, and adds one to each field."""
        digest = blake2b(f"{once_field} {player_id}".encode(), digest_size=8).digest()
        names = {"tallied": f"{digest[0] % _SHARDS}:tallied"}
        args = {"once_field": once_field, "digest": digest if player_id else "", "fields": fields}
        self._database.run(_ADD, _tag(day), names, **args)

    def counts(self, days: Sequence[date]) -> list[dict[str, int]]:
        replies = self._database.run_each(_READ, map(_tag, days))
        return [{field.decode(): int(count) for field, count in pairs(flat)} for flat in replies]


def _tag(day: date) -> str:
    return f"t:{day.isoformat()}"
