"""A board's keys, which all expire together. Every `board` here is a board's name.

| Key | Holds |
|---|---|
| `deal` | the proved deal, or nothing if only the leaderboard is left |
| `terms` | the format's number, the rule set, the times, the maker, and whether it is `cancelled` |
| `par_line` | the shortest known win, or nothing while a worker is searching for it |
| `players` | who has begun a challenge |
| `winners`, `hidden_winners`, `disqualified`, `joined` | the leaderboard; see `leaderboards.py` |
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from little_forty.common.formats import FORMAT
from little_forty.store import queue
from little_forty.store.database import StorePart
from little_forty.store.formats import checked_fields
from little_forty.store.key_groups import BOARD_KEYS
from little_forty.store.scripts import Script, Write, pairs

_CREATE = Write(
    keys="deal terms",
    args="proved ttl *names_and_values",
    lua=f"""
if not redis.call('SET', deal, proved, 'NX', 'EX', ttl) then return end
redis.call('HSET', terms, 'format', {FORMAT}, unpack(names_and_values))
redis.call('EXPIRE', terms, ttl)""",
)

_READ = Script(
    keys="deal terms par_line players winners",
    lua="""
local proved = redis.call('GET', deal)
return proved and {
  proved, redis.call('HGETALL', terms), redis.call('GET', par_line) or '',
  redis.call('SCARD', players), redis.call('ZCARD', winners),
}""",
)

# Returns 0 if what the change was checked against has changed meanwhile.
_CHANGE = Write(
    keys=" ".join(BOARD_KEYS),
    args="old_closes_at old_maker_id old_players ttl *names_and_values",
    lua="""
local closes_at, maker_id, cancelled =
  unpack(redis.call('HMGET', terms, 'closes_at', 'maker_id', 'cancelled'))
if closes_at ~= old_closes_at or (maker_id or '') ~= old_maker_id or cancelled then return 0 end
if old_players == '0' and redis.call('EXISTS', players) == 1 then return 0 end
redis.call('HSET', terms, unpack(names_and_values))
for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ttl) end
return 1""",
)

_CLOSES_AT = Script(keys="terms", lua="return redis.call('HGET', terms, 'closes_at')")

_DEAL_LENGTH = Script(
    keys="deal", lua="return redis.call('EXISTS', deal) == 1 and redis.call('STRLEN', deal)"
)

_ADMIT = Write(
    keys="deal players",
    args="player_id limit",
    lua="""
if redis.call('SISMEMBER', players, player_id) == 1 then return 1 end
if redis.call('SCARD', players) >= tonumber(limit) then return 0 end
redis.call('SADD', players, player_id)
redis.call('PEXPIRE', players, redis.call('PTTL', deal))
return 1""",
)

_REPLACE_PLAYER = Write(
    keys="terms players",
    args="old_id new_id",
    lua="""
if redis.call('SISMEMBER', players, old_id) == 1 then
  redis.call('SADD', players, new_id)
  redis.call('SREM', players, old_id)
end
if redis.call('HGET', terms, 'maker_id') == old_id then
  redis.call('HSET', terms, 'maker_id', new_id)
end""",
)

_ERASE_PLAYER = Write(
    keys="terms players",
    args="player_id",
    lua="""
redis.call('SREM', players, player_id)
if redis.call('HGET', terms, 'maker_id') == player_id then
  redis.call('HDEL', terms, 'maker_id', 'maker_result', 'label')
end""",
)

_SET_PAR = Script(
    keys="deal par_line",
    args="moves",
    lua="""
local left = redis.call('PTTL', deal)
if left > 0 then redis.call('SET', par_line, moves, 'PX', left) end""",
)


class StoredBoard(NamedTuple):
    deal: bytes
    terms: dict[str, str]
    par: str
    players: int
    winners: int


class Checked(NamedTuple):
    """What a change to a challenge was checked against."""

    closes_at: int
    maker_id: str | None
    players: int


def board_tag(board: str) -> str:
    return f"d:{board}"


class BoardStore(StorePart):
    def create(self, board: str, deal: bytes, ttl: int, terms: Mapping[str, str]) -> None:
        """Does nothing if the board exists."""
        flat = chain.from_iterable(terms.items())
        self._database.run(_CREATE, board_tag(board), proved=deal, ttl=ttl, names_and_values=flat)

    def change(self, board: str, old: Checked, ttl: int, terms: Mapping[str, str]) -> bool:
        """Sets those terms and the lifetime, unless the board is no longer as it was checked."""
        closes_at, maker_id, players = old
        args = {"old_closes_at": closes_at, "old_maker_id": maker_id or "", "old_players": players}
        flat = chain.from_iterable(terms.items())
        return bool(
            self._database.run(_CHANGE, board_tag(board), ttl=ttl, names_and_values=flat, **args)
        )

    def closing_times(self, boards: Iterable[str]) -> list[int | None]:
        """None for a board that does not exist."""
        return [
            at and int(at) for at in self._database.run_each(_CLOSES_AT, map(board_tag, boards))
        ]

    def read(self, boards: Sequence[str]) -> list[StoredBoard | None]:
        tags = list(map(board_tag, boards))
        replies = zip(tags, self._database.run_each(_READ, tags), strict=True)
        return [self._stored(tag, *reply) if reply else None for tag, reply in replies]

    def have_deals(self, boards: Iterable[str]) -> list[bool | None]:
        """None for a board that does not exist."""
        lengths = self._database.run_each(_DEAL_LENGTH, map(board_tag, boards))
        return [None if length is None else length > 0 for length in lengths]

    def admit(self, board: str, player_id: str, limit: int) -> bool:
        """Counts the player among the board's. False if it has `limit` others."""
        return bool(self._database.run(_ADMIT, board_tag(board), player_id=player_id, limit=limit))

    def replace_player(self, boards: Iterable[str], old_id: str, new_id: str) -> None:
        """Puts another player in a player's place, as an entrant and as the maker."""
        tags = map(board_tag, boards)
        self._database.run_each(_REPLACE_PLAYER, tags, old_id=old_id, new_id=new_id)

    def erase_player(self, boards: Iterable[str], player_id: str) -> None:
        """Forgets an entrant, and a maker with their label and result."""
        self._database.run_each(_ERASE_PLAYER, map(board_tag, boards), player_id=player_id)

    def lease_par(self, board: str, seconds: int) -> bool:
        """Whether this worker is to search for the par. For so long, no other is."""
        return bool(
            self._database.send("set", board_tag(board), "par_line", "", nx=True, ex=seconds)
        )

    def set_par(self, board: str, moves: str) -> None:
        self._database.run(_SET_PAR, board_tag(board), moves=moves)

    def pars_found_through(self) -> date | None:
        """The day up to which every daily deal has its par, if a worker has noted one."""
        stored = self._database.send("get", queue.TAG, "pars_found_through")
        return date.fromisoformat(stored.decode()) if stored else None

    def note_pars_found_through(self, day: date) -> None:
        self._database.send("set", queue.TAG, "pars_found_through", day.isoformat())

    def _stored(
        self, tag: str, deal: bytes, flat: list[bytes], par: bytes, players: int, winners: int
    ) -> StoredBoard:
        # A board with no terms is of another format.
        terms = checked_fields(self._database, tag, pairs(flat or [b"format", b"0"]))
        return StoredBoard(deal, terms, par.decode(), players, winners)
