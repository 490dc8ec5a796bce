"""Profiles and tokens."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, NamedTuple

from little_forty.common.formats import FORMAT
from little_forty.store.counters import COUNT_LUA, Usage
from little_forty.store.database import StorePart
from little_forty.store.formats import check_format, checked_fields
from little_forty.store.games import EarlyRead
from little_forty.store.player_keys import (
    DELETION,
    IF_ACTIVE_LUA,
    LASTING_KEYS,
    MERGE,
    MERGED_INTO_FIELD,
    REMOVAL_FIELD,
    SUSPENDED_FIELD,
    player_tag,
)
from little_forty.store.scripts import Script, Write, pairs

MAX_TOKENS = 50
# Longer than a login's idempotency key is kept, so that every retry finds its receipt.
_RECEIPT_SECONDS = 660

_EACH_LASTING_KEY = f"_, key in ipairs({{{', '.join(LASTING_KEYS.split())}}})"

# A receipt is written with the change itself, so that it never claims what was not done.
_LEAVE_RECEIPT_LUA = (
    f"if wants_receipt == '1' then redis.call('SET', receipt, '', 'EX', {_RECEIPT_SECONDS}) end"
)

# Ends a script if the token has been given out before, with whether it is still valid.
_UNLESS_GRANTED_LUA = """
if redis.call('EXISTS', receipt) == 1 then
  local last_used = redis.call('ZSCORE', tokens, token)
  return last_used and tonumber(now) - tonumber(last_used) < tonumber(ttl) and 1 or 0
end"""

_CREATE_GUEST = Write(
    keys="profile tokens receipt",
    args="token now ttl wants_receipt",
    lua=f"""{_UNLESS_GRANTED_LUA}
if redis.call('EXISTS', profile) == 1 then return 0 end
redis.call('HSET', profile, 'format', {FORMAT}, 'created_at', now)
redis.call('ZADD', tokens, now, token)
redis.call('EXPIRE', profile, ttl)
redis.call('EXPIRE', tokens, ttl)
{_LEAVE_RECEIPT_LUA}
return 1""",
)

_CHECK_TOKEN = Script(
    keys="profile tokens rate",
    args="token now ttl window",
    lua=f"""{COUNT_LUA}
local last_used = redis.call('ZSCORE', tokens, token)
if not last_used then return false end
local idle = tonumber(now) - tonumber(last_used)
if idle >= tonumber(ttl) then return false end
local format, username, suspended =
  unpack(redis.call('HMGET', profile, 'format', 'username', '{SUSPENDED_FIELD}'))
return {{tonumber(format) or 0, username or '', suspended or '', idle, count(rate, window)}}""",
)

_TOUCH_TOKEN = Script(
    keys=LASTING_KEYS,
    args="token now ttl",
    lua=f"""{IF_ACTIVE_LUA}
redis.call('ZADD', tokens, 'XX', now, token)
if redis.call('HEXISTS', profile, 'username') == 0 then
  for {_EACH_LASTING_KEY} do redis.call('EXPIRE', key, ttl) end
end
return 1""",
)

_REGISTER = Write(
    keys=LASTING_KEYS,
    args="username *names_and_values",
    lua=f"""{IF_ACTIVE_LUA}
if redis.call('HSETNX', profile, 'username', username) == 0 then return 0 end
redis.call('HSET', profile, unpack(names_and_values))
redis.call('DEL', tokens)
for {_EACH_LASTING_KEY} do redis.call('PERSIST', key) end
return 1""",
)

_ADD_TOKEN = Write(
    keys="profile tokens receipt",
    args="field checked token now ttl wants_receipt",
    lua=f"""{IF_ACTIVE_LUA}
if redis.call('HGET', profile, field) ~= checked then return 0 end
{_UNLESS_GRANTED_LUA}
redis.call('ZADD', tokens, now, token)
{_LEAVE_RECEIPT_LUA}
if redis.call('ZCARD', tokens) > {MAX_TOKENS} then
  local oldest, next_oldest = unpack(redis.call('ZRANGE', tokens, 0, 1))
  redis.call('ZREM', tokens, oldest == token and next_oldest or oldest)
end
return 1""",
)

_SET_PASSWORD = Write(
    keys="profile tokens",
    args="checked_hash new_hash kept_token",
    lua=f"""{IF_ACTIVE_LUA}
if checked_hash ~= '' and redis.call('HGET', profile, 'password') ~= checked_hash then return 0 end
redis.call('HSET', profile, 'password', new_hash)
for _, token in ipairs(redis.call('ZRANGE', tokens, 0, -1)) do
  if token ~= kept_token then redis.call('ZREM', tokens, token) end
end
return 1""",
)

_READ_PROFILE = Script(keys="profile", lua="return redis.call('HGETALL', profile)")

_UPDATE = Write(
    keys="profile",
    args="*names_and_values",
    lua=f"""{IF_ACTIVE_LUA}
redis.call('HSET', profile, unpack(names_and_values))
return 1""",
)

# Returns 0 if there has been a rename since the caller read the count of them.
_RENAME = Write(
    keys="profile",
    args="username renames",
    lua=f"""{IF_ACTIVE_LUA}
if (redis.call('HGET', profile, 'renames') or '0') ~= renames then return 0 end
redis.call('HINCRBY', profile, 'renames', 1)
redis.call('HSET', profile, 'username', username)
return 1""",
)

# Returns 1 if the deletion has begun, whether now or earlier.
_BEGIN_DELETION = Write(
    keys="profile tokens receipt",
    args="wants_receipt",
    lua=f"""
if redis.call('EXISTS', profile) == 0 then return 0 end
redis.call('HSETNX', profile, '{REMOVAL_FIELD}', '{DELETION}')
if redis.call('HGET', profile, '{REMOVAL_FIELD}') ~= '{DELETION}' then return 0 end
redis.call('DEL', tokens)
{_LEAVE_RECEIPT_LUA}
return 1""",
)

_BEGIN_MERGE = Write(
    keys="profile tokens",
    args="account_id",
    lua=f"""{IF_ACTIVE_LUA}
if redis.call('HEXISTS', profile, 'username') == 1 then return 0 end
redis.call('HSET', profile, '{REMOVAL_FIELD}', '{MERGE}', '{MERGED_INTO_FIELD}', account_id)
redis.call('DEL', tokens)
return 1""",
)

_REMOVE_TOKENS = Write(
    keys="tokens receipt",
    args="token wants_receipt",
    lua=f"""
if redis.call('EXISTS', receipt) == 1 then return end
if token == '' then redis.call('DEL', tokens) else redis.call('ZREM', tokens, token) end
{_LEAVE_RECEIPT_LUA}""",
)

# A `Write`, so that a retry is not told of a change that no replica has.
_HAS_RECEIPT = Write(keys="receipt", lua="return redis.call('EXISTS', receipt)")

_DELETE = Write(
    keys=f"{LASTING_KEYS} rate leaving",
    lua=f"""
for {_EACH_LASTING_KEY} do redis.call('DEL', key) end
redis.call('DEL', rate, leaving)""",
)


class TokenUse(NamedTuple):
    username: str | None
    is_suspended: bool
    idle_seconds: int
    usage: Usage


class Grant(NamedTuple):
    """A token's digest, to be given out now."""

    token: str
    now: int
    ttl: int
    # Whether a retry may bring the same token. It then leaves a receipt under its own name.
    may_repeat: bool


class PlayerStore(StorePart):
    """Every `token` here is a token's digest."""

    def create_guest(self, player_id: str, grant: Grant) -> bool:
        """Returns whether the token is valid now."""
        return self._write_grant(_CREATE_GUEST, player_id, grant)

    def check_token(
        self, player_id: str, token: str, now: int, ttl: int, window: int, read: EarlyRead | None
    ) -> TokenUse | None:
        """None unless the token is valid. With a `window` of seconds, also counts a request.

        It sends `read` in the same round trip.
        """
        tag, args = player_tag(player_id), {"token": token, "now": now, "ttl": ttl}
        check = self._database.call(_CHECK_TOKEN, tag, window=window, **args)
        if read:
            reply, read.reply = self._database.run_all([check, read.call])
        else:
            (reply,) = self._database.run_all([check])
        if not reply:
            return None
        stored_format, username, suspended, idle_seconds, used, milliseconds_left = reply
        check_format(self._database, tag, stored_format)
        usage = Usage(used, milliseconds_left)
        return TokenUse(username.decode() or None, suspended == b"1", idle_seconds, usage)

    def touch_token(self, player_id: str, token: str, now: int, ttl: int) -> None:
        """Notes that the token was used, which renews its lifetime and a guest's."""
        self._write(_TOUCH_TOKEN, player_id, token=token, now=now, ttl=ttl)

    def register(self, player_id: str, username: str, fields: Mapping[str, str]) -> bool:
        """Turns a guest into an account, and ends the guest's token. False if there is no guest."""
        flat = chain.from_iterable(fields.items())
        return self._write(_REGISTER, player_id, username=username, names_and_values=flat)

    def add_token(self, player_id: str, field: str, checked: str, grant: Grant) -> bool:
        """False if the profile's field does not hold `checked`, or if the token has ended."""
        return self._write_grant(_ADD_TOKEN, player_id, grant, field=field, checked=checked)

    def remove_tokens(self, player_id: str, token: str, receipt: str) -> None:
        """Ends the token, or with an empty one all. With a receipt, it does so only once."""
        self._write_with_receipt(_REMOVE_TOKENS, player_id, receipt, token=token)

    def has_receipt(self, player_id: str, receipt: str) -> bool:
        return bool(self._database.run(_HAS_RECEIPT, player_tag(player_id), _receipt_key(receipt)))

    def rename(self, player_id: str, username: str, renames: str) -> bool:
        """Sets the name, if the profile still counts so many renames."""
        return self._write(_RENAME, player_id, username=username, renames=renames)

    def set_password(
        self, player_id: str, new_hash: str, checked_hash: str = "", keep: str = ""
    ) -> bool:
        """Also ends every token but `keep`. With `checked_hash`, only if that is the password."""
        args = {"checked_hash": checked_hash, "new_hash": new_hash, "kept_token": keep}
        return self._write(_SET_PASSWORD, player_id, **args)

    def update(self, player_id: str, fields: Mapping[str, str]) -> None:
        if fields:
            self._write(_UPDATE, player_id, names_and_values=chain.from_iterable(fields.items()))

    def profile(self, player_id: str) -> dict[str, str]:
        """Empty if there is no such player."""
        tag = player_tag(player_id)
        fields = self._database.send("hgetall", tag, "profile")
        return checked_fields(self._database, tag, fields.items())

    def profiles(self, player_ids: Iterable[str]) -> list[dict[str, str]]:
        tags = list(map(player_tag, player_ids))
        replies = zip(tags, self._database.run_each(_READ_PROFILE, tags), strict=True)
        return [checked_fields(self._database, tag, pairs(flat)) for tag, flat in replies]

    def seconds_left(self, player_id: str) -> int | None:
        """Until a guest expires. Negative for an account, and None if there is no such player."""
        seconds = int(self._database.send("ttl", player_tag(player_id), "profile"))
        return None if seconds == -2 else seconds

    def begin_deletion(self, player_id: str, receipt: str) -> bool:
        """Ends the player's logins and writes. False if they are gone, or being merged."""
        return self._write_with_receipt(_BEGIN_DELETION, player_id, receipt)

    def begin_merge(self, guest_id: str, account_id: str) -> bool:
        """Ends the guest's login and writes. False if they are no guest any more."""
        return self._write(_BEGIN_MERGE, guest_id, account_id=account_id)

    def delete(self, player_id: str) -> None:
        self._write(_DELETE, player_id)

    def _write(self, script: Script, player_id: str, **args: Any) -> bool:
        return bool(self._database.run(script, player_tag(player_id), **args))

    def _write_grant(self, script: Script, player_id: str, grant: Grant, **args: Any) -> bool:
        token, now, ttl, may_repeat = grant
        return self._write_with_receipt(
            script, player_id, token if may_repeat else "", token=token, now=now, ttl=ttl, **args
        )

    def _write_with_receipt(
        self, script: Script, player_id: str, receipt: str, **args: Any
    ) -> bool:
        tag, names = player_tag(player_id), _receipt_key(receipt)
        wanted = int(bool(receipt))
        return bool(self._database.run(script, tag, names, wants_receipt=wanted, **args))


def _receipt_key(receipt: str) -> dict[str, str]:
    return {"receipt": f"receipt:{receipt}"}
