"""A game's keys. A move reads and writes the same few bytes however long the game is.

| Key | Holds |
|---|---|
| `state` | a random stamp that changes with every write, then the record |
| `turns` | the moves that undo and redo go through, four bytes each; dropped when the game ends |
| `log` | one entry for each version |
| `keys` | for each version, the digest of its idempotency key, or nothing |
| `lines` | the winning lines that are known, and a fair hint's plan; dropped when the game ends |
| `analyses` | by version, the job or the answer of each analysis, for as long as a job is kept |
| `unrecorded` | nothing; it exists from the game's end until its result is recorded |
| `rate` | the requests in this window |
| `superseded` | nothing; it says that the game's row in SQL is out of date, or is to be deleted |
| `tickets` | one for each request that is bringing the game back from SQL |
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from little_forty.common.days import DAY
from little_forty.store.counters import COUNT_LUA, Usage
from little_forty.store.database import Database, StorePart
from little_forty.store.formats import check_format
from little_forty.store.scripts import Script, ScriptCall, Write

# An idempotency key is remembered for this many versions, which bounds the search for it.
RETRY_WINDOW = 1000

STAMP_BYTES = 8
# A finished game is kept this long until its result is recorded, however short its own lifetime.
_UNRECORDED_SECONDS = 30 * DAY

# Hints follow the first of these that passes through the position.
LINE_NAMES = (b"latest", b"opening", b"plan")
_LINE_NAMES_LUA = ", ".join(f"'{name.decode()}'" for name in LINE_NAMES)

_LOAD = Script(
    keys="state keys lines rate",
    args="window key_digest with_lines",
    lua=f"""{COUNT_LUA}
local record = redis.call('GET', state)
if not record then return false end
local retried = -1
if key_digest ~= '' then
  retried = redis.call('LPOS', keys, key_digest, 'RANK', -1, 'MAXLEN', {RETRY_WINDOW}) or -1
end
local known = with_lines == '1' and redis.call('HMGET', lines, {_LINE_NAMES_LUA}) or {{}}
return {{record, retried, known, count(rate, window)}}""",
)

_CREATE = Write(
    keys="state lines",
    args="record ttl line",
    lua="""
if not redis.call('SET', state, record, 'EX', ttl, 'NX') then return 0 end
if line ~= '' then
  redis.call('HSET', lines, 'opening', line)
  redis.call('EXPIRE', lines, ttl)
end
return 1""",
)

# Ends a script with 0 if the game has been written since its caller read `stamp`.
IF_UNCHANGED_LUA = (
    f"if redis.call('GETRANGE', state, 0, {STAMP_BYTES - 1}) ~= stamp then return 0 end"
)

_ADVANCE = Write(
    keys="state log keys turns lines unrecorded",
    args="stamp record ttl log_entry key_digest turns_offset new_turns ends_game",
    lua=f"""{IF_UNCHANGED_LUA}
redis.call('SET', state, record, 'EX', ttl)
redis.call('RPUSH', log, log_entry)
redis.call('RPUSH', keys, key_digest)
if ends_game == '1' then
  redis.call('DEL', turns, lines)
  redis.call('SET', unrecorded, '', 'EX', ttl)
elseif new_turns ~= '' then
  redis.call('SETRANGE', turns, turns_offset, new_turns)
end
for _, key in ipairs({{log, keys, turns, lines}}) do redis.call('EXPIRE', key, ttl) end
return 1""",
)

_READ_TURNS = Script(
    keys="state turns",
    args="stamp first_byte last_byte",
    lua=f"""{IF_UNCHANGED_LUA}
return redis.call('GETRANGE', turns, first_byte, last_byte)""",
)

_AMEND = Write(
    keys="state",
    args="stamp record",
    lua=f"""{IF_UNCHANGED_LUA}
redis.call('SET', state, record, 'KEEPTTL')
return 1""",
)

_KEEP_LINE = Script(
    keys="state lines",
    args="stamp name line",
    lua=f"""{IF_UNCHANGED_LUA}
redis.call('HSET', lines, name, line)
redis.call('PEXPIRE', lines, redis.call('PTTL', state))
return 1""",
)

_KEEP_ANALYSIS = Script(
    keys="analyses",
    args="version analysis ttl",
    lua="""
redis.call('HSET', analyses, version, analysis)
redis.call('EXPIRE', analyses, ttl)""",
)

_CONFIRM = Write(keys="state", lua="return 1")

_MARK_RECORDED = Script(
    keys="state log keys unrecorded",
    args="ttl",
    lua="""
redis.call('DEL', unrecorded)
for _, key in ipairs({state, log, keys}) do redis.call('EXPIRE', key, ttl) end""",
)

# A game that is in Redis has a row only if it is marked as superseded already.
_DELETE = Write(
    keys="state turns log keys lines analyses rate unrecorded superseded tickets",
    args="has_archive",
    lua="""
if redis.call('EXISTS', unrecorded) == 1 then return 0 end
local is_archived = has_archive == '1' and redis.call('EXISTS', state) == 0
redis.call('DEL', state, turns, log, keys, lines, analyses, rate, tickets)
if is_archived then redis.call('SET', superseded, '') end
return 1""",
)


class StoredGame(NamedTuple):
    stamp: bytes
    record: bytes
    # The version that an earlier request with this idempotency key made.
    retried_version: int | None
    lines: list[bytes]
    usage: Usage


@dataclass(slots=True)
class EarlyRead:
    """A read of a game that is sent with a token's check, which saves a round trip.

    It counts and changes nothing, since the token may be refused.
    """

    game_id: str
    key_digest: bytes
    call: ScriptCall
    reply: Any = None


class NewVersion(NamedTuple):
    """All that one accepted request writes."""

    record: bytes
    ttl: int
    log_entry: bytes
    key_digest: bytes
    turns_offset: int
    new_turns: bytes
    ends_game: bool


class GameStore(StorePart):
    """Each write after the first is a compare-and-set on the stamp that its caller read."""

    def __init__(self, database: Database, has_archive: bool) -> None:
        super().__init__(database)
        self._has_archive = int(has_archive)

    def create(self, game_id: str, record: bytes, ttl: int, line: bytes) -> bool:
        """False if a game has that id already."""
        args = {"record": new_stamp() + record, "ttl": ttl, "line": line}
        return bool(self._database.run(_CREATE, game_tag(game_id), **args))

    def load(
        self, game_id: str, window: int = 0, key_digest: bytes = b"", with_lines: bool = False
    ) -> StoredGame | None:
        """Reads a game. With a `window` of seconds, also counts a request against it.

        One script does both, which saves a move a round trip.
        """
        tag = game_tag(game_id)
        reply = self._database.run(
            _LOAD, tag, window=window, key_digest=key_digest, with_lines=int(with_lines)
        )
        return self._stored(tag, reply)

    def early_read(self, game_id: str, key_digest: bytes) -> EarlyRead:
        """Prepares the read, and sends nothing."""
        tag = game_tag(game_id)
        call = self._database.call(_LOAD, tag, window=0, key_digest=key_digest, with_lines=1)
        return EarlyRead(game_id, key_digest, call)

    def result_of(self, read: EarlyRead) -> StoredGame | None:
        """None if the read was not sent, or found no game."""
        return self._stored(game_tag(read.game_id), read.reply)

    def load_many(self, game_ids: Sequence[str]) -> list[StoredGame | None]:
        tags = list(map(game_tag, game_ids))
        replies = self._database.run_each(_LOAD, tags, window=0, key_digest=b"", with_lines=0)
        return list(map(self._stored, tags, replies))

    def confirm(self, game_id: str) -> None:
        """Waits for the replicas to have the game as it stands, if writes wait for them."""
        if self._database.wait_replicas:
            self._database.run(_CONFIRM, game_tag(game_id))

    def advance(self, game_id: str, stamp: bytes, version: NewVersion) -> bool:
        args = version._asdict() | {
            "record": new_stamp() + version.record,
            "ttl": _UNRECORDED_SECONDS if version.ends_game else version.ttl,
            "ends_game": int(version.ends_game),
        }
        return bool(self._database.run(_ADVANCE, game_tag(game_id), stamp=stamp, **args))

    def amend(self, changes: Mapping[str, tuple[bytes, bytes]]) -> dict[str, bytes | None]:
        """Takes games' stamps and records, and makes no version. Returns the new stamps, if any."""
        fresh = new_stamp()
        calls = [
            self._database.call(_AMEND, game_tag(each), stamp=stamp, record=fresh + record)
            for each, (stamp, record) in changes.items()
        ]
        written = zip(changes, self._database.run_all(calls), strict=True)
        return {game_id: fresh if is_written else None for game_id, is_written in written}

    def keep_line(self, game_id: str, stamp: bytes, line: bytes, *, is_plan: bool) -> bool:
        name = "plan" if is_plan else "latest"
        return bool(
            self._database.run(_KEEP_LINE, game_tag(game_id), stamp=stamp, name=name, line=line)
        )

    def turns(self, game_id: str, stamp: bytes, start: int, stop: int) -> bytes | None:
        """A range of bytes of `turns`. None if the game has changed, so they would not match it."""
        turns = self._database.run(
            _READ_TURNS, game_tag(game_id), stamp=stamp, first_byte=start, last_byte=stop - 1
        )
        return turns if isinstance(turns, bytes) else None

    def log(self, game_id: str, after_version: int, up_to_version: int) -> list[bytes]:
        if up_to_version <= after_version:
            return []
        return list(
            self._database.send(
                "lrange", game_tag(game_id), "log", after_version, up_to_version - 1
            )
        )

    def analysis(self, game_id: str, version: int) -> bytes | None:
        stored: bytes | None = self._database.send("hget", game_tag(game_id), "analyses", version)
        return stored

    def keep_analysis(self, game_id: str, version: int, analysis: bytes, ttl: int) -> None:
        self._database.run(
            _KEEP_ANALYSIS, game_tag(game_id), version=version, analysis=analysis, ttl=ttl
        )

    def is_unrecorded(self, game_id: str) -> bool:
        return bool(self._database.send("exists", game_tag(game_id), "unrecorded"))

    def mark_recorded(self, game_id: str, ttl: int) -> None:
        self._database.run(_MARK_RECORDED, game_tag(game_id), ttl=ttl)

    def delete(self, *game_ids: str) -> list[str]:
        """Returns the games that it has kept, since their results are not recorded yet."""
        replies = self._database.run_each(
            _DELETE, map(game_tag, game_ids), has_archive=self._has_archive
        )
        deleted = zip(game_ids, replies, strict=True)
        return [game_id for game_id, is_deleted in deleted if not is_deleted]

    def _stored(self, tag: str, reply: Any) -> StoredGame | None:
        if not reply:
            return None
        state, retried, lines, used, milliseconds_left = reply
        # A record starts with its format's number.
        check_format(self._database, tag, state[STAMP_BYTES])
        return StoredGame(
            stamp=state[:STAMP_BYTES],
            record=state[STAMP_BYTES:],
            retried_version=retried + 1 if retried >= 0 else None,
            lines=[line for line in lines if line],
            usage=Usage(used, milliseconds_left),
        )


def game_tag(game_id: str) -> str:
    return f"g:{game_id}"


def new_stamp() -> bytes:
    return os.urandom(STAMP_BYTES)
