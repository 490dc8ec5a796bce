"""A board's entries: sorted sets that are scored by the result.

An entry is in one of `winners`, `hidden_winners` and `disqualified`, under its player's id. A guest
who logs in after the close can bring an account a second entry, which is under `PLAYER:GAME`.
`joined` holds those games' ids by player.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from little_forty.store.boards import board_tag
from little_forty.store.database import StorePart
from little_forty.store.scripts import Script, Write, pairs

WINNERS, HIDDEN, DISQUALIFIED = "winners", "hidden_winners", "disqualified"

# A score is a double, which is exact to 53 bits: 1 for assisted, 20 for moves, 32 for the clock.
_MOVE_BITS, _CLOCK_BITS = 20, 32

_SETS = f"{WINNERS} {HIDDEN} {DISQUALIFIED}"

_MEMBERS_LUA = """
local members = {player_id}
for game_id in (redis.call('HGET', joined, player_id) or ''):gmatch('%S+') do
  table.insert(members, player_id .. ':' .. game_id)
end"""

_ENTER = Write(
    keys=f"deal {_SETS} joined target",
    args="player_id joined_game_id score",
    lua="""
local left = redis.call('PTTL', deal)
if left < 0 then return end
local member = joined_game_id == '' and player_id or player_id .. ':' .. joined_game_id
for _, set in ipairs({winners, hidden_winners, disqualified}) do
  if redis.call('ZSCORE', set, member) then
    if target ~= disqualified then return end
    redis.call('ZREM', set, member)
  end
end
redis.call('ZADD', target, score, member)
redis.call('PEXPIRE', target, left)
local others = redis.call('HGET', joined, player_id) or ''
if joined_game_id ~= '' and not others:find(joined_game_id, 1, true) then
  redis.call('HSET', joined, player_id, others .. ' ' .. joined_game_id)
  redis.call('PEXPIRE', joined, left)
end""",
)

_MOVE = Write(
    keys="joined target *sources",
    args="player_id only",
    lua=f"""{_MEMBERS_LUA}
for _, member in ipairs(only == '' and members or {{only}}) do
  for _, source in ipairs(sources) do
    local score = redis.call('ZSCORE', source, member)
    if score then
      redis.call('ZADD', target, score, member)
      redis.call('PEXPIRE', target, redis.call('PTTL', source))
      redis.call('ZREM', source, member)
    end
  end
end""",
)

_WITHDRAW = Write(
    keys=f"{_SETS} joined",
    args="player_id",
    lua=f"""{_MEMBERS_LUA}
for _, set in ipairs({{winners, hidden_winners, disqualified}}) do
  if redis.call('ZREM', set, unpack(members)) == #members then break end
end
if #members > 1 then redis.call('HDEL', joined, player_id) end""",
)

# Returns each entry's member, its score, how many stand before it, and whether it is disqualified.
# For an entry that is not shown, that is how many would.
_ENTRIES = Script(
    keys=f"{_SETS} joined",
    args="player_id",
    lua=f"""{_MEMBERS_LUA}
local found = {{}}
for _, member in ipairs(members) do
  for _, set in ipairs({{winners, hidden_winners, disqualified}}) do
    local score = redis.call('ZSCORE', set, member)
    if score then
      local before = set == winners and redis.call('ZRANK', set, member)
        or redis.call('ZCOUNT', winners, '-inf', '(' .. score)
      table.insert(found, {{member, score, before, set == disqualified and 1 or 0}})
      break
    end
  end
end
return found""",
)

_PAGE = Script(
    keys="set",
    args="first last",
    lua="return {redis.call('ZCARD', set), redis.call('ZRANGE', set, first, last, 'WITHSCORES')}",
)


class Result(NamedTuple):
    """A win. Its fields are in the order that ranks it, and less is better."""

    assisted: bool
    moves: int
    milliseconds: int


class StoredEntry(NamedTuple):
    rank: int
    player_id: str
    # None if the game is the player's own attempt.
    game_id: str | None
    result: Result
    is_disqualified: bool


class LeaderboardStore(StorePart):
    def enter(
        self, board: str, player_id: str, joined_game_id: str | None, result: Result, target: str
    ) -> None:
        """Adds an entry to one of the sets. One that exists moves only to `DISQUALIFIED`."""
        args = {"player_id": player_id, "joined_game_id": joined_game_id or ""}
        self._database.run(
            _ENTER, board_tag(board), {"target": target}, score=_score(result), **args
        )

    def move(self, boards: Iterable[str], player_id: str, target: str, *sources: str) -> None:
        """Moves those of the player's entries that are in one of the `sources`."""
        names = {"target": target, "sources": sources}
        self._database.run_each(_MOVE, map(board_tag, boards), names, player_id=player_id, only="")

    def move_entry(self, board: str, entry: StoredEntry, target: str, *sources: str) -> None:
        member = ":".join(filter(None, (entry.player_id, entry.game_id)))
        names = {"target": target, "sources": sources}
        self._database.run(_MOVE, board_tag(board), names, player_id=entry.player_id, only=member)

    def withdraw(self, boards: Iterable[str], player_id: str) -> None:
        self._database.run_each(_WITHDRAW, map(board_tag, boards), player_id=player_id)

    def entries(self, boards: Sequence[str], player_id: str) -> dict[str, list[StoredEntry]]:
        """The player's entries on each board that has any, best first."""
        replies = self._database.run_each(_ENTRIES, map(board_tag, boards), player_id=player_id)
        return {
            board: sorted((_entry(*each) for each in found), key=lambda entry: entry.rank)
            for board, found in zip(boards, replies, strict=True)
            if found
        }

    def page(
        self, board: str, which: str, offset: int, limit: int
    ) -> tuple[int, list[StoredEntry]]:
        """How many entries the set has in all, and those of the page."""
        last = offset + limit - 1
        total, flat = self._database.run(
            _PAGE, board_tag(board), {"set": which}, first=offset, last=last
        )
        return total, [
            _entry(member, score, before, which == DISQUALIFIED)
            for before, (member, score) in enumerate(pairs(flat), start=offset)
        ]


def _entry(member: bytes, score: bytes, before: int, is_disqualified: int) -> StoredEntry:
    player_id, _, game_id = member.decode().partition(":")
    return StoredEntry(
        before + 1, player_id, game_id or None, _result(score), bool(is_disqualified)
    )


def _score(result: Result) -> int:
    milliseconds = min(result.milliseconds, 2**_CLOCK_BITS - 1)
    return (result.assisted << _MOVE_BITS | result.moves) << _CLOCK_BITS | milliseconds


def _result(score: bytes) -> Result:
    rest, milliseconds = divmod(int(float(score)), 2**_CLOCK_BITS)
    assisted, moves = divmod(rest, 2**_MOVE_BITS)
    return Result(bool(assisted), moves, milliseconds)
