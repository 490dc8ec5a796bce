"""What the first request with an idempotency key left for its retries."""

from little_forty.store.database import StorePart
from little_forty.store.scripts import Write

_REMEMBER = Write(
    keys="note",
    args="value ttl",
    lua="""
local first = redis.call('GET', note)
if not first then redis.call('SET', note, value, 'EX', ttl) end
return first""",
)

_FORGET = Write(keys="note", lua="redis.call('DEL', note)")


class IdempotencyStore(StorePart):
    def remember(self, name: str, value: bytes, ttl: int) -> bytes | None:
        """Stores the value. If there is one already, returns that instead."""
        first: bytes | None = self._database.run(_REMEMBER, f"i:{name}", value=value, ttl=ttl)
        return first

    def forget(self, name: str) -> None:
        self._database.run(_FORGET, f"i:{name}")

    def recall(self, name: str) -> bytes | None:
        kept: bytes | None = self._database.send("get", f"i:{name}", "note")
        return kept
