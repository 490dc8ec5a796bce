"""Takes a game's keys out of Redis and puts them back. `games.py` describes the keys.

A game's row in SQL is never deleted to bring the game back, so a game is always in one place or
both. `superseded` says that Redis has the last word on the game, so that any row is to be ignored.
It is set before a row is written or revived, and outlasts a game that is deleted or expires.
"""

import secrets
import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import msgpack

from little_forty.store.counters import COUNT_LUA, Usage
from little_forty.store.database import StorePart
from little_forty.store.games import (
    IF_UNCHANGED_LUA,
    LINE_NAMES,
    RETRY_WINDOW,
    STAMP_BYTES,
    game_tag,
    new_stamp,
)
from little_forty.store.scripts import Argument, Script, Write, pairs

# The id of the database that this Redis writes to. A space and a word follow once a game has gone
# there.
DATABASE_KEY = ("health", "database")
_TICKET_SECONDS = 60

_READ_RECORD = Script(keys="state", lua="return redis.call('GET', state)")

_COPY = Write(
    keys="state turns log keys lines unrecorded superseded",
    lua="""
local record = redis.call('GET', state)
if not record then return false end
-- A full Redis refuses SET only as a script's first write, and archiving is what makes room.
redis.call('DEL', superseded)
redis.call('SET', superseded, '')
return {
  record, redis.call('PTTL', state), redis.call('EXISTS', unrecorded),
  redis.call('GET', turns) or '', redis.call('LRANGE', log, 0, -1),
  redis.call('LRANGE', keys, 0, -1), redis.call('HGETALL', lines),
}""",
)

_EVICT = Write(
    keys="state turns log keys lines superseded tickets",
    args="stamp",
    lua=f"""{IF_UNCHANGED_LUA}
redis.call('DEL', state, turns, log, keys, lines, superseded, tickets)
return 1""",
)

_IS_GONE_LUA = "redis.call('EXISTS', state) == 0 and redis.call('EXISTS', superseded) == 1"

_COUNT_UNLESS_GONE = Script(
    keys="state superseded rate",
    args="window",
    lua=f"""{COUNT_LUA}
if {_IS_GONE_LUA} then return false end
return {{count(rate, window)}}""",
)

_FORGET = Write(
    keys="state superseded tickets",
    lua=f"if {_IS_GONE_LUA} then redis.call('DEL', superseded, tickets) end",
)

_ISSUE_TICKET = Script(
    keys="state superseded tickets",
    args="ticket",
    lua=f"""
if redis.call('EXISTS', state, superseded) > 0 then return 0 end
redis.call('SADD', tickets, ticket)
redis.call('EXPIRE', tickets, {_TICKET_SECONDS})
return 1""",
)

_CANCEL_TICKETS = Write(keys="tickets", lua="redis.call('DEL', tickets)")

_REVIVE = Write(
    keys="state turns log keys lines superseded tickets",
    args="ticket has_row ttl record turns_value",
    lua="""
if redis.call('EXISTS', state) == 1 or redis.call('SISMEMBER', tickets, ticket) == 0 then
  return 0
end
redis.call('SET', state, record, 'EX', ttl)
if turns_value ~= '' then redis.call('SET', turns, turns_value, 'EX', ttl) end
-- Three lists follow, each after its length. They can be too long for one `unpack`.
local at = 6
for _, each in ipairs({{'RPUSH', log}, {'RPUSH', keys}, {'HSET', lines}}) do
  local command, key, last = each[1], each[2], at + tonumber(ARGV[at])
  for first = at + 1, last, 1000 do
    redis.call(command, key, unpack(ARGV, first, math.min(first + 999, last)))
  end
  redis.call('EXPIRE', key, ttl)
  at = last + 1
end
if has_row == '1' then redis.call('SET', superseded, '') end
redis.call('DEL', tickets)
return 1""",
)

_SUPERSEDE = Write(
    keys="state superseded",
    lua="""
local record = redis.call('GET', state)
if record then redis.call('SET', superseded, '') end
return record""",
)

# An empty id deletes it. DEL comes first, so that a full Redis takes the SET.
_SET_DATABASE_ID = Write(
    keys="database",
    args="id",
    lua="""
redis.call('DEL', database)
if id ~= '' then redis.call('SET', database, id) end""",
)


class GameKeys(NamedTuple):
    """All that Redis holds of a game for longer than minutes."""

    record: bytes
    turns: bytes
    log: list[bytes]
    keys: list[bytes]
    lines: dict[bytes, bytes]

    def retried_version(self, key_digest: bytes) -> int | None:
        """The version that a request with this idempotency key made, as `GameStore.load` says."""
        recent = list(enumerate(self.keys, start=1))[-RETRY_WINDOW:] if key_digest else []
        return max((version for version, key in recent if key == key_digest), default=None)

    def known_lines(self) -> list[bytes]:
        return [self.lines[name] for name in LINE_NAMES if name in self.lines]

    def pack(self) -> bytes:
        """What a row holds. Any change here is a new stored format."""
        return zlib.compress(msgpack.packb(self))

    @classmethod
    def unpack(cls, packed: bytes) -> "GameKeys":
        return cls(*msgpack.unpackb(zlib.decompress(packed)))


class Pairing(NamedTuple):
    """Which database this Redis writes to, if any, and whether it has archived a game there."""

    database_id: str = ""
    has_games: bool = False


class GameCopy(NamedTuple):
    stamp: bytes
    seconds_left: int
    is_unrecorded: bool
    keys: GameKeys


class ArchivingStore(StorePart):
    def records(self, game_ids: Sequence[str]) -> dict[str, bytes]:
        """Of the games that are in Redis."""
        return self._records(_READ_RECORD, game_ids)

    def copy(self, game_ids: Sequence[str]) -> dict[str, GameCopy]:
        """Reads the games that are in Redis, and marks the rows that they are about to get."""
        replies = self._database.run_each(_COPY, map(game_tag, game_ids))
        found = zip(game_ids, replies, strict=True)
        return {game_id: _copy(*reply) for game_id, reply in found if reply}

    def evict(self, stamps: Mapping[str, bytes]) -> list[str]:
        """Deletes the games that have not changed since they were copied, and returns their ids."""
        calls = [self._database.call(_EVICT, game_tag(id), stamp=s) for id, s in stamps.items()]
        replies = zip(stamps, self._database.run_all(calls), strict=True)
        return [game_id for game_id, is_evicted in replies if is_evicted]

    def count_unless_gone(self, game_ids: Sequence[str], window: int = 0) -> list[Usage | None]:
        """Counts a request against games that have rows. None for one that has gone since."""
        replies = self._database.run_each(
            _COUNT_UNLESS_GONE, map(game_tag, game_ids), window=window
        )
        return [reply and Usage(*reply) for reply in replies]

    def is_superseded(self, game_id: str) -> bool:
        return bool(self._database.send("exists", game_tag(game_id), "superseded"))

    def forget(self, game_ids: Iterable[str]) -> None:
        """For games that are gone, once their rows are gone too."""
        self._database.run_each(_FORGET, map(game_tag, game_ids))

    def issue_ticket(self, game_id: str) -> str | None:
        """Get it before reading the row. None if the game is in Redis, or gone.

        A ticket is void once the game has been revived, archived or deleted, so that a slow request
        cannot bring back a row that is out of date.
        """
        ticket = secrets.token_hex(8)
        is_issued = self._database.run(_ISSUE_TICKET, game_tag(game_id), ticket=ticket)
        return ticket if is_issued else None

    def cancel_tickets(self, game_ids: Iterable[str]) -> None:
        self._database.run_each(_CANCEL_TICKETS, map(game_tag, game_ids))

    def revive(
        self, game_id: str, ticket: str, game: GameKeys, ttl: int, *, has_row: bool = True
    ) -> None:
        """Does nothing if the ticket is void."""
        lists = (game.log, game.keys, list(chain.from_iterable(game.lines.items())))
        counted: list[Argument] = []
        for items in lists:
            counted += [len(items), *items]
        args = {"ticket": ticket, "has_row": int(has_row), "ttl": ttl, "turns_value": game.turns}
        call = self._database.call(
            _REVIVE, game_tag(game_id), record=new_stamp() + game.record, **args
        )
        self._database.run_all([call._replace(args=[*call.args, *counted])])

    def supersede(self, game_ids: Sequence[str]) -> dict[str, bytes]:
        """Marks the rows of those games that are in Redis too, and returns their records."""
        return self._records(_SUPERSEDE, game_ids)

    def pairing(self) -> Pairing:
        stored = self._database.send("get", *DATABASE_KEY) or b""
        database_id, _, has_games = stored.decode().partition(" ")
        return Pairing(database_id, bool(has_games))

    def pair(self, pairing: Pairing) -> None:
        tag, name = DATABASE_KEY
        text = pairing.database_id + " archived" * pairing.has_games
        self._database.run(_SET_DATABASE_ID, tag, {"database": name}, id=text)

    def _records(self, script: Script, game_ids: Sequence[str]) -> dict[str, bytes]:
        states = zip(
            game_ids, self._database.run_each(script, map(game_tag, game_ids)), strict=True
        )
        return {game_id: state[STAMP_BYTES:] for game_id, state in states if state}


def _copy(
    state: bytes,
    left_ms: int,
    is_unrecorded: int,
    turns: bytes,
    log: list[bytes],
    keys: list[bytes],
    lines: list[bytes],
) -> GameCopy:
    game = GameKeys(state[STAMP_BYTES:], turns, log, keys, dict(pairs(lines)))
    return GameCopy(state[:STAMP_BYTES], left_ms // 1000, bool(is_unrecorded), game)
