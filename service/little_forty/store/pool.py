"""Proved deals that wait for a player, on one shelf for each rule set and grade."""

from collections.abc import Sequence

from little_forty.store.database import Database, Script

_TAKE = Script("""
for _, shelf in ipairs(KEYS) do
  local deal = redis.call('LPOP', shelf)
  if deal then return deal end
end
return false""")

_PUT = Script("""
if redis.call('LLEN', KEYS[1]) >= tonumber(ARGV[2]) then return end
redis.call('RPUSH', KEYS[1], ARGV[1])""")

_SIZES = Script("""
local sizes = {}
for i, shelf in ipairs(KEYS) do sizes[i] = redis.call('LLEN', shelf) end
return sizes""")


class PoolStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def take(self, rules: str, shelves: Sequence[str]) -> bytes | None:
        """A deal from the first shelf that has one. No deal is handed out twice."""
        deal: bytes | None = self._database.run(_TAKE, self._keys(rules, shelves))
        return deal

    def put(self, rules: str, shelf: str, deal: bytes, limit: int) -> None:
        self._database.run(_PUT, self._keys(rules, [shelf]), deal, limit)

    def sizes(self, rules: str, shelves: Sequence[str]) -> list[int]:
        return list(self._database.run(_SIZES, self._keys(rules, shelves)))

    def _keys(self, rules: str, shelves: Sequence[str]) -> list[str]:
        return [self._database.key(f"pool:{rules}", shelf) for shelf in shelves]
