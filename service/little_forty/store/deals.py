"""The deal pool: proved deals that wait for a player, in a list for each rule set and grade."""

from collections.abc import Sequence

from little_forty.store.database import Database
from little_forty.store.scripts import Script, Write

_TAKE = Write(
    keys="*lists",
    lua="""
for _, list in ipairs(lists) do
  local deal = redis.call('LPOP', list)
  if deal then return deal end
end
return false""",
)

_PUT = Script(
    keys="list",
    args="deal limit",
    lua="if redis.call('LLEN', list) < tonumber(limit) then redis.call('RPUSH', list, deal) end",
)

_SIZES = Script(
    keys="*lists",
    lua="""
local sizes = {}
for i, list in ipairs(lists) do sizes[i] = redis.call('LLEN', list) end
return sizes""",
)


def pool_tag(rules: str) -> str:
    return f"deals:{rules}"


class DealStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def take(self, rules: str, grades: Sequence[str]) -> bytes | None:
        """Removes and returns a deal of the first grade that has one."""
        deal: bytes | None = self._database.run(_TAKE, pool_tag(rules), {"lists": grades})
        return deal

    def put(self, rules: str, grade: str, deal: bytes, limit: int) -> None:
        self._database.run(_PUT, pool_tag(rules), {"list": grade}, deal=deal, limit=limit)

    def sizes(self, rules: str, grades: Sequence[str]) -> list[int]:
        return list(self._database.run(_SIZES, pool_tag(rules), {"lists": grades}))
