"""The deal pool: proved deals that wait for a player, in a list for each rule set and grade."""

from collections.abc import Sequence

from little_forty.store.database import StorePart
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


def _tag(rules: str) -> str:
    return f"deals:{rules}"


class DealStore(StorePart):
    def take(self, rules: str, grades: Sequence[str]) -> bytes | None:
        """Removes and returns a deal of the first grade that has one."""
        deal: bytes | None = self._database.run(_TAKE, _tag(rules), {"lists": grades})
        return deal

    def put(self, rules: str, grade: str, deal: bytes, limit: int) -> None:
        self._database.run(_PUT, _tag(rules), {"list": grade}, deal=deal, limit=limit)

    def sizes(self, rules: str, grades: Sequence[str]) -> list[int]:
        return [self._database.send("llen", _tag(rules), grade) for grade in grades]
