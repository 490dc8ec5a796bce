"""A game's keys. A move reads and writes the same few bytes however long the game is.

| Key | Holds |
|---|---|
| `state` | a stamp that changes with every write, then the record |
| `turns` | what undo and redo walk along, four bytes a turn; dropped when the game ends |
| `log` | one entry for each version |
| `keys` | for each version, the digest of its idempotency key, or nothing |
| `lines` | the winning lines that are known; dropped when the game ends |
| `rate` | the requests in this window |
"""

import os
from collections.abc import Sequence
from typing import NamedTuple

from little_forty.store.counters import COUNT_LUA, Usage
from little_forty.store.database import Database, Script

# A retry is known as one for this many versions, which keeps the search for its key bounded.
RETRY_WINDOW = 1000

_STAMP_BYTES = 8

_LOAD = Script(
    COUNT_LUA,
    f"""
local state = redis.call('GET', KEYS[1])
if not state then return false end
local retried = -1
if ARGV[2] ~= '' then
  retried = redis.call('LPOS', KEYS[2], ARGV[2], 'RANK', -1, 'MAXLEN', {RETRY_WINDOW}) or -1
end
local lines = ARGV[3] == '1' and redis.call('HMGET', KEYS[3], 'latest', 'opening') or {{}}
return {{state, retried, lines, count(KEYS[4], ARGV[1])}}""",
)

_CREATE = Script("""
if not redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2], 'NX') then return 0 end
if ARGV[3] ~= '' then
  redis.call('HSET', KEYS[2], 'opening', ARGV[3])
  redis.call('EXPIRE', KEYS[2], ARGV[2])
end
return 1""")

_UNCHANGED = (
    f"if redis.call('GETRANGE', KEYS[1], 0, {_STAMP_BYTES - 1}) ~= ARGV[1] then return 0 end"
)

_ADVANCE = Script(
    _UNCHANGED,
    """
redis.call('SET', KEYS[1], ARGV[2], 'EX', ARGV[3])
redis.call('RPUSH', KEYS[2], ARGV[4])
redis.call('RPUSH', KEYS[3], ARGV[5])
if ARGV[8] == '1' then
  redis.call('DEL', KEYS[4], KEYS[5])
elseif ARGV[7] ~= '' then
  redis.call('SETRANGE', KEYS[4], ARGV[6], ARGV[7])
end
for i = 2, 5 do redis.call('EXPIRE', KEYS[i], ARGV[3]) end
return 1""",
)

_TURNS = Script(_UNCHANGED, "return redis.call('GETRANGE', KEYS[2], ARGV[2], ARGV[3])")

_AMEND = Script(_UNCHANGED, "redis.call('SET', KEYS[1], ARGV[2], 'KEEPTTL') return 1")

_KEEP_LINE = Script(
    _UNCHANGED,
    """
redis.call('HSET', KEYS[2], 'latest', ARGV[2])
redis.call('PEXPIRE', KEYS[2], redis.call('PTTL', KEYS[1]))
return 1""",
)


class StoredGame(NamedTuple):
    stamp: bytes
    record: bytes
    # The version that an earlier request with this idempotency key made.
    retried_version: int | None
    lines: list[bytes]
    usage: Usage


class Advance(NamedTuple):
    """All that one accepted request writes."""

    record: bytes
    ttl: int
    log_entry: bytes
    retry_key: bytes
    turns_offset: int
    turns: bytes
    ends_game: bool


class GameStore:
    """Each write after the first takes the stamp it read, and is refused if that has changed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, game_id: str, record: bytes, ttl: int, line: bytes) -> bool:
        keys = self._keys(game_id, "state", "lines")
        return bool(self._database.run(_CREATE, keys, _stamped(record), ttl, line))

    def load(
        self, game_id: str, *, window: int = 0, retry_key: bytes = b"", with_lines: bool = False
    ) -> StoredGame | None:
        """With a `window` of seconds, counts the request in the same round trip."""
        keys = self._keys(game_id, "state", "keys", "lines", "rate")
        reply = self._database.run(_LOAD, keys, window, retry_key, int(with_lines))
        if not reply:
            return None
        state, retried, lines, used, milliseconds_left = reply
        return StoredGame(
            state[:_STAMP_BYTES],
            state[_STAMP_BYTES:],
            retried + 1 if retried >= 0 else None,
            [line for line in lines if line],
            Usage(used, milliseconds_left),
        )

    def records(self, game_ids: Sequence[str]) -> list[bytes | None]:
        with self._database.commands() as redis, redis.pipeline(transaction=False) as batch:
            for game_id in game_ids:
                batch.get(*self._keys(game_id, "state"))
            return [state and state[_STAMP_BYTES:] for state in batch.execute()]

    def advance(self, game_id: str, stamp: bytes, change: Advance) -> bool:
        keys = self._keys(game_id, "state", "log", "keys", "turns", "lines")
        arguments = (stamp, _stamped(change.record), *change[1:-1], int(change.ends_game))
        return bool(self._database.run(_ADVANCE, keys, *arguments))

    def amend(self, game_id: str, stamp: bytes, record: bytes) -> bool:
        """Changes the record without making a new version."""
        keys = self._keys(game_id, "state")
        return bool(self._database.run(_AMEND, keys, stamp, _stamped(record)))

    def keep_line(self, game_id: str, stamp: bytes, line: bytes) -> bool:
        keys = self._keys(game_id, "state", "lines")
        return bool(self._database.run(_KEEP_LINE, keys, stamp, line))

    def turns(self, game_id: str, stamp: bytes, start: int, stop: int) -> bytes | None:
        """None if the game has changed, since the turns would no longer be those of the record."""
        keys = self._keys(game_id, "state", "turns")
        turns = self._database.run(_TURNS, keys, stamp, start, stop - 1)
        return turns if isinstance(turns, bytes) else None

    def log(self, game_id: str, after_version: int, up_to_version: int) -> list[bytes]:
        if up_to_version <= after_version:
            return []
        with self._database.commands() as redis:
            return list(redis.lrange(*self._keys(game_id, "log"), after_version, up_to_version - 1))

    def delete(self, game_id: str) -> None:
        with self._database.commands() as redis:
            redis.delete(*self._keys(game_id, "state", "turns", "log", "keys", "lines", "rate"))

    def _keys(self, game_id: str, *names: str) -> list[str]:
        stem = self._database.key(f"g:{game_id}", "")
        return [stem + name for name in names]


def _stamped(record: bytes) -> bytes:
    return os.urandom(_STAMP_BYTES) + record
