"""Profiles and tokens."""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from little_forty.store.counters import COUNT_LUA, Usage
from little_forty.store.database import Database, Script
from little_forty.store.player_keys import ALL_KEYS, WHILE_OPEN_LUA, player_keys

MAX_TOKENS = 50

_CREATE = Script("""
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
redis.call('HSET', KEYS[1], 'format', 1, 'created_at', ARGV[2])
redis.call('ZADD', KEYS[2], ARGV[2], ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[3])
redis.call('EXPIRE', KEYS[2], ARGV[3])
return 1""")

_CHECK_TOKEN = Script(
    COUNT_LUA,
    """
local last_used = redis.call('ZSCORE', KEYS[2], ARGV[1])
if not last_used then return false end
local idle = tonumber(ARGV[2]) - tonumber(last_used)
if idle >= tonumber(ARGV[3]) then return false end
return {redis.call('HGET', KEYS[1], 'username') or '', idle, count(KEYS[3], ARGV[4])}""",
)

_TOUCH_TOKEN = Script(
    WHILE_OPEN_LUA,
    """
redis.call('ZADD', KEYS[2], 'XX', ARGV[2], ARGV[1])
if redis.call('HEXISTS', KEYS[1], 'username') == 0 then
  for i = 1, #KEYS - 1 do redis.call('EXPIRE', KEYS[i], ARGV[3]) end
end
return 1""",
)

_REGISTER = Script(
    WHILE_OPEN_LUA,
    """
if redis.call('HSETNX', KEYS[1], 'username', ARGV[1]) == 0 then return 0 end
redis.call('HSET', KEYS[1], 'password', ARGV[2])
for i = 1, #KEYS - 1 do redis.call('PERSIST', KEYS[i]) end
return 1""",
)

# A password that changed while it was being checked must not open or change anything.
_SAME_PASSWORD = "if redis.call('HGET', KEYS[1], 'password') ~= ARGV[1] then return 0 end"

_ADD_TOKEN = Script(
    WHILE_OPEN_LUA,
    _SAME_PASSWORD,
    f"""
redis.call('ZADD', KEYS[2], ARGV[3], ARGV[2])
if redis.call('ZCARD', KEYS[2]) > {MAX_TOKENS} then
  local oldest = redis.call('ZRANGE', KEYS[2], 0, 1)
  redis.call('ZREM', KEYS[2], oldest[1] == ARGV[2] and oldest[2] or oldest[1])
end
return 1""",
)

_CHANGE_PASSWORD = Script(
    WHILE_OPEN_LUA,
    _SAME_PASSWORD,
    """
redis.call('HSET', KEYS[1], 'password', ARGV[2])
for _, token in ipairs(redis.call('ZRANGE', KEYS[2], 0, -1)) do
  if token ~= ARGV[3] then redis.call('ZREM', KEYS[2], token) end
end
return 1""",
)

_UPDATE = Script(WHILE_OPEN_LUA, "redis.call('HSET', KEYS[1], unpack(ARGV)) return 1")

_BEGIN_CLOSING = Script(
    WHILE_OPEN_LUA,
    """
if ARGV[1] ~= '' and redis.call('HEXISTS', KEYS[1], 'username') == 1 then return 0 end
redis.call('HSET', KEYS[1], 'closing', ARGV[1])
redis.call('DEL', KEYS[2])
return 1""",
)


class TokenUse(NamedTuple):
    username: str | None
    idle_seconds: int
    usage: Usage


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create_guest(self, player_id: str, token: str, now: int, ttl: int) -> bool:
        return self._write(_CREATE, player_id, token, now, ttl)

    def check_token(
        self, player_id: str, token: str, now: int, ttl: int, window: int
    ) -> TokenUse | None:
        """With a `window` of seconds, counts the request in the same round trip."""
        keys = player_keys(self._database, player_id, "profile", "tokens", "rate")
        reply = self._database.run(_CHECK_TOKEN, keys, token, now, ttl, window)
        return TokenUse(reply[0].decode() or None, reply[1], Usage(*reply[2:])) if reply else None

    def touch_token(self, player_id: str, token: str, now: int, ttl: int) -> None:
        self._write(_TOUCH_TOKEN, player_id, token, now, ttl)

    def register(self, player_id: str, username: str, password_hash: str) -> bool:
        return self._write(_REGISTER, player_id, username, password_hash)

    def add_token(self, player_id: str, password_hash: str, token: str, now: int) -> bool:
        return self._write(_ADD_TOKEN, player_id, password_hash, token, now)

    def remove_token(self, player_id: str, token: str) -> None:
        with self._database.commands() as redis:
            redis.zrem(*player_keys(self._database, player_id, "tokens"), token)

    def change_password(self, player_id: str, old_hash: str, new_hash: str, keep: str) -> bool:
        return self._write(_CHANGE_PASSWORD, player_id, old_hash, new_hash, keep)

    def update(self, player_id: str, fields: Mapping[str, str]) -> None:
        if fields:
            self._write(_UPDATE, player_id, *chain.from_iterable(fields.items()))

    def profile(self, player_id: str) -> dict[str, str]:
        with self._database.commands() as redis:
            fields = redis.hgetall(*player_keys(self._database, player_id, "profile"))
        return {name.decode(): value.decode() for name, value in fields.items()}

    def begin_closing(self, player_id: str, heir_id: str) -> None:
        """Ends every login and every write. Only a guest can have an heir."""
        self._write(_BEGIN_CLOSING, player_id, heir_id)

    def delete(self, player_id: str) -> None:
        with self._database.commands() as redis:
            redis.delete(*player_keys(self._database, player_id, *ALL_KEYS))

    def _write(self, script: Script, player_id: str, *arguments: str | int) -> bool:
        keys = player_keys(self._database, player_id, *ALL_KEYS)
        return bool(self._database.run(script, keys, *arguments))
