"""Boards. A board is one deal with its leaderboard: a day's under one rule set, or a challenge's.

| Key | Holds |
|---|---|
| `deal` | the proved deal |
| `terms` | the format's number and, for a challenge, its settings and its maker |
| `par` | a daily deal's shortest known win, or nothing while a worker is searching for it |
| `players` | who has begun a challenge |
| `ranks`, `hidden` | the winners, scored by their result; see `leaderboards.py` |
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from little_forty.common.formats import FORMAT, decode_fields
from little_forty.store.database import Database
from little_forty.store.scripts import Script, Write, pairs

_CHALLENGE = "challenge:"

_CREATE = Write(
    keys="deal terms",
    args="proved ttl *names_and_values",
    lua=f"""
if not redis.call('SET', deal, proved, 'NX', 'EX', ttl) then return end
redis.call('HSET', terms, 'format', {FORMAT}, unpack(names_and_values))
redis.call('EXPIRE', terms, ttl)""",
)

_READ = Script(
    keys="deal terms par players ranks",
    lua="""
return {
  redis.call('GET', deal), redis.call('HGETALL', terms), redis.call('GET', par),
  redis.call('SCARD', players), redis.call('ZCARD', ranks),
}""",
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
  if new_id ~= '' then redis.call('SADD', players, new_id) end
  redis.call('SREM', players, old_id)
end
if redis.call('HGET', terms, 'maker_id') ~= old_id then return end
if new_id ~= '' then return redis.call('HSET', terms, 'maker_id', new_id) end
redis.call('HDEL', terms, 'maker_id', 'maker_result', 'label')""",
)

_PARS_FOUND_THROUGH = ("queue", "pars_found_through")

_TAKE_FOR_PAR = Script(
    keys="deal par",
    args="seconds",
    lua="""
local proved = redis.call('GET', deal)
if proved and redis.call('SET', par, '', 'NX', 'EX', seconds) then return proved end
return proved and redis.call('STRLEN', par) == 0 and ''
""",
)

_SET_PAR = Script(
    keys="deal par",
    args="line",
    lua="""
local left = redis.call('PTTL', deal)
if left > 0 then redis.call('SET', par, line, 'PX', left) end""",
)

_HAS_DEAL = Script(keys="deal", lua="return redis.call('EXISTS', deal)")

_REMAINS = Script(keys="deal ranks hidden", lua="return redis.call('EXISTS', deal, ranks, hidden)")


class StoredBoard(NamedTuple):
    deal: bytes | None
    terms: dict[str, str]
    par: bytes | None
    players: int
    winners: int


def daily_board(day: date, rules: str) -> str:
    return f"{day.isoformat()}:{rules}"


def challenge_board(challenge_id: str) -> str:
    return _CHALLENGE + challenge_id


def challenge_id_of(board: str) -> str | None:
    return board.removeprefix(_CHALLENGE) if board.startswith(_CHALLENGE) else None


def day_and_rules_of(board: str) -> tuple[date, str]:
    """Only for a daily board."""
    day, rules = board.split(":")
    return date.fromisoformat(day), rules


def board_tag(board: str) -> str:
    return f"d:{board}"


class BoardStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self, board: str, deal: bytes, ttl: int, terms: Mapping[str, str] | None = None
    ) -> None:
        """Does nothing if the board has a deal."""
        flat = chain.from_iterable((terms or {}).items())
        self._database.run(_CREATE, board_tag(board), proved=deal, ttl=ttl, names_and_values=flat)

    def deal(self, board: str) -> bytes | None:
        with self._database.commands() as redis:
            deal: bytes | None = redis.get(self._database.key(board_tag(board), "deal"))
        return deal

    def read(self, board: str) -> StoredBoard:
        deal, terms, par, players, winners = self._database.run(_READ, board_tag(board))
        return StoredBoard(deal, decode_fields(pairs(terms)), par, players, winners)

    def admit(self, board: str, player_id: str, limit: int) -> bool:
        """Counts the player among the board's. False if it has `limit` others."""
        return bool(self._database.run(_ADMIT, board_tag(board), player_id=player_id, limit=limit))

    def replace_player(self, boards: Iterable[str], old_id: str, new_id: str) -> None:
        """Puts another player, as an entrant and as the maker, in a player's place.

        With no other player, it erases the maker's label and result.
        """
        args = {"old_id": old_id, "new_id": new_id}
        calls = [self._database.call(_REPLACE_PLAYER, board_tag(each), **args) for each in boards]
        self._database.run_all(calls)

    def take_for_par(self, board: str, seconds: int) -> bytes | None:
        """The deal, if it needs a par. For so long, other workers are given an empty one."""
        deal: bytes | None = self._database.run(_TAKE_FOR_PAR, board_tag(board), seconds=seconds)
        return deal

    def set_par(self, board: str, par: bytes) -> None:
        self._database.run(_SET_PAR, board_tag(board), line=par)

    def pars_found_through(self) -> date | None:
        """The day up to which every daily deal has its par, if a worker has noted one."""
        with self._database.commands() as redis:
            stored = redis.get(self._database.key(*_PARS_FOUND_THROUGH))
        return date.fromisoformat(stored.decode()) if stored else None

    def note_pars_found_through(self, day: date) -> None:
        with self._database.commands() as redis:
            redis.set(self._database.key(*_PARS_FOUND_THROUGH), day.isoformat())

    def has_deal(self, board: str) -> bool:
        return self.have_deals([board])[0]

    def have_deals(self, boards: Iterable[str]) -> list[bool]:
        calls = [self._database.call(_HAS_DEAL, board_tag(each)) for each in boards]
        return list(map(bool, self._database.run_all(calls)))

    def expired(self, boards: Sequence[str]) -> list[str]:
        """Those that have neither a deal nor an entry left."""
        calls = [self._database.call(_REMAINS, board_tag(each)) for each in boards]
        remains = zip(boards, self._database.run_all(calls), strict=True)
        return [board for board, keys in remains if not keys]
