"""The deal and the leaderboard of each board. A board is a date and a rule set.

| Key | Holds |
|---|---|
| `deal` | the proved deal |
| `par` | the shortest win that was found, or nothing while a worker is searching for it |
| `ranks` | each winner's username, scored by their result |
| `hidden` | the same for hidden players |
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from little_forty.store.database import Database
from little_forty.store.scripts import Script, Write

# A score is a double, which is exact to 53 bits: 1 for assisted, 20 for moves, 32 for the clock.
_MOVE_BITS, _CLOCK_BITS = 20, 32

_ENTER = Write(
    keys="ranks hidden",
    args="username is_hidden score ttl",
    lua="""
local target, other = ranks, hidden
if is_hidden == '1' then target, other = hidden, ranks end
redis.call('ZADD', target, 'NX', score, username)
redis.call('ZREM', other, username)
if redis.call('TTL', target) < 0 then redis.call('EXPIRE', target, ttl) end""",
)

_RELABEL = Write(
    keys="ranks hidden",
    args="old_name new_name is_hidden",
    lua="""
local score, left
for _, key in ipairs({ranks, hidden}) do
  local found = redis.call('ZSCORE', key, old_name) or redis.call('ZSCORE', key, new_name)
  if found then
    score, left = found, redis.call('PTTL', key)
    redis.call('ZREM', key, old_name, new_name)
  end
end
if not score then return end
local target = is_hidden == '1' and hidden or ranks
redis.call('ZADD', target, score, new_name)
if left > redis.call('PTTL', target) then redis.call('PEXPIRE', target, left) end""",
)

_WITHDRAW = Write(
    keys="ranks hidden",
    args="username",
    lua="""
redis.call('ZREM', ranks, username)
redis.call('ZREM', hidden, username)""",
)

# Returns the score, and how many stand before it. For a hidden entry, that is how many would.
_ENTRY = Script(
    keys="ranks hidden",
    args="username even_hidden",
    lua="""
local score = redis.call('ZSCORE', ranks, username)
if score then return {score, redis.call('ZRANK', ranks, username)} end
score = even_hidden == '1' and redis.call('ZSCORE', hidden, username)
return score and {score, redis.call('ZCOUNT', ranks, '-inf', '(' .. score)}""",
)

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

_READ = Script(
    keys="deal par ranks",
    lua="return {redis.call('GET', deal), redis.call('GET', par), redis.call('ZCARD', ranks)}",
)

_HAS_DEAL = Script(keys="deal", lua="return redis.call('EXISTS', deal)")

_PAGE = Script(
    keys="ranks",
    args="first last",
    lua="""
return {redis.call('ZCARD', ranks), redis.call('ZRANGE', ranks, first, last, 'WITHSCORES')}""",
)


class Result(NamedTuple):
    """A win. Its fields are in the order that ranks it, and less is better."""

    assisted: bool
    moves: int
    milliseconds: int


class Label(NamedTuple):
    """How a player's entries are stored."""

    username: str
    hidden: bool = False


class Entry(NamedTuple):
    rank: int
    username: str
    result: Result


class StoredBoard(NamedTuple):
    deal: bytes | None
    par: bytes | None
    winners: int


def board_name(day: date, rules: str) -> str:
    return f"{day.isoformat()}:{rules}"


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def fix_deal(self, board: str, deal: bytes, ttl: int) -> None:
        """Stores the board's deal, unless it has one."""
        with self._database.commands() as redis:
            redis.set(self._key(board, "deal"), deal, nx=True, ex=ttl)

    def deal(self, board: str) -> bytes | None:
        with self._database.commands() as redis:
            deal: bytes | None = redis.get(self._key(board, "deal"))
        return deal

    def read(self, board: str) -> StoredBoard:
        deal, par, winners = self._database.run(_READ, f"d:{board}")
        return StoredBoard(deal, par, winners)

    def take_for_par(self, board: str, seconds: int) -> bytes | None:
        """The deal, if it needs a par. For so long, other workers are given an empty one."""
        deal: bytes | None = self._database.run(_TAKE_FOR_PAR, f"d:{board}", seconds=seconds)
        return deal

    def set_par(self, board: str, par: bytes) -> None:
        self._database.run(_SET_PAR, f"d:{board}", line=par)

    def has_deal(self, board: str) -> bool:
        return self.have_deals([board])[0]

    def have_deals(self, boards: Iterable[str]) -> list[bool]:
        calls = [self._database.call(_HAS_DEAL, f"d:{each}") for each in boards]
        return list(map(bool, self._database.run_all(calls)))

    def enter(self, board: str, label: Label, result: Result, ttl: int) -> None:
        self._database.run(
            _ENTER,
            f"d:{board}",
            username=label.username,
            is_hidden=int(label.hidden),
            score=_score(result),
            ttl=ttl,
        )

    def relabel(self, boards: Iterable[str], old_name: str, label: Label) -> None:
        """Gives the label to each entry under the old name or the label's own."""
        args = {"old_name": old_name, "new_name": label.username, "is_hidden": int(label.hidden)}
        self._database.run_all([self._database.call(_RELABEL, f"d:{b}", **args) for b in boards])

    def withdraw(self, boards: Iterable[str], username: str) -> None:
        calls = [self._database.call(_WITHDRAW, f"d:{each}", username=username) for each in boards]
        self._database.run_all(calls)

    def entry(self, board: str, username: str, *, even_hidden: bool = False) -> Entry | None:
        reply = self._database.run(
            _ENTRY, f"d:{board}", username=username, even_hidden=int(even_hidden)
        )
        if not reply:
            return None
        score, before = reply
        return Entry(before + 1, username, _result(float(score)))

    def page(self, board: str, offset: int, limit: int) -> tuple[int, list[Entry]]:
        """How many entries there are in all, and those of the page."""
        total, flat = self._database.run(_PAGE, f"d:{board}", first=offset, last=offset + limit - 1)
        pairs = enumerate(zip(flat[::2], flat[1::2], strict=True), start=offset + 1)
        return total, [Entry(n, name.decode(), _result(float(score))) for n, (name, score) in pairs]

    def _key(self, board: str, name: str) -> str:
        return self._database.key(f"d:{board}", name)


def _score(result: Result) -> int:
    milliseconds = min(result.milliseconds, 2**_CLOCK_BITS - 1)
    return (result.assisted << _MOVE_BITS | result.moves) << _CLOCK_BITS | milliseconds


def _result(score: float) -> Result:
    rest, milliseconds = divmod(int(score), 2**_CLOCK_BITS)
    assisted, moves = divmod(rest, 2**_MOVE_BITS)
    return Result(bool(assisted), moves, milliseconds)
