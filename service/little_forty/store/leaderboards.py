"""A board's `winners` and `hidden_winners`: sorted sets of player ids, scored by the result."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from little_forty.store.boards import board_tag
from little_forty.store.database import StorePart
from little_forty.store.scripts import Script, Write, pairs

# A score is a double, which is exact to 53 bits: 1 for assisted, 20 for moves, 32 for the clock.
_MOVE_BITS, _CLOCK_BITS = 20, 32

# The player's entry belongs in `target`, and not in `other`.
_ENTER = Write(
    keys="deal target other",
    args="player_id score",
    lua="""
local left = redis.call('PTTL', deal)
if left < 0 or redis.call('ZSCORE', other, player_id) then return end
redis.call('ZADD', target, 'NX', score, player_id)
redis.call('PEXPIRE', target, left)""",
)

_MOVE = Write(
    keys="target other",
    args="player_id",
    lua="""
local score = redis.call('ZSCORE', other, player_id)
if not score then return end
redis.call('ZADD', target, score, player_id)
redis.call('PEXPIRE', target, redis.call('PTTL', other))
redis.call('ZREM', other, player_id)""",
)

_WITHDRAW = Write(
    keys="winners hidden_winners",
    args="player_id",
    lua="""
redis.call('ZREM', winners, player_id)
redis.call('ZREM', hidden_winners, player_id)""",
)

# Returns the score, and how many stand before it. For a hidden entry, that is how many would.
_ENTRY = Script(
    keys="winners hidden_winners",
    args="player_id",
    lua="""
local score = redis.call('ZSCORE', winners, player_id)
if score then return {score, redis.call('ZRANK', winners, player_id)} end
score = redis.call('ZSCORE', hidden_winners, player_id)
return score and {score, redis.call('ZCOUNT', winners, '-inf', '(' .. score)}""",
)

_PAGE = Script(
    keys="winners",
    args="first last",
    lua="""
return {redis.call('ZCARD', winners), redis.call('ZRANGE', winners, first, last, 'WITHSCORES')}""",
)


class Result(NamedTuple):
    """A win. Its fields are in the order that ranks it, and less is better."""

    assisted: bool
    moves: int
    milliseconds: int


class LeaderboardStore(StorePart):
    def enter(self, board: str, player_id: str, result: Result, *, is_hidden: bool) -> None:
        """Adds an entry, unless the player has one."""
        names, score = _key_names(is_hidden), _score(result)
        self._database.run(_ENTER, board_tag(board), names, player_id=player_id, score=score)

    def set_hidden(self, boards: Iterable[str], player_id: str, is_hidden: bool) -> None:
        tags, names = map(board_tag, boards), _key_names(is_hidden)
        self._database.run_each(_MOVE, tags, names, player_id=player_id)

    def withdraw(self, boards: Iterable[str], player_id: str) -> None:
        self._database.run_each(_WITHDRAW, map(board_tag, boards), player_id=player_id)

    def entries(self, boards: Sequence[str], player_id: str) -> dict[str, tuple[int, Result]]:
        """The player's rank and result on each board that has them."""
        replies = self._database.run_each(_ENTRY, map(board_tag, boards), player_id=player_id)
        found = {board: reply for board, reply in zip(boards, replies, strict=True) if reply}
        return {board: (before + 1, _result(score)) for board, (score, before) in found.items()}

    def page(self, board: str, offset: int, limit: int) -> tuple[int, dict[str, Result]]:
        """How many entries there are in all, and those of the page, by player id."""
        last = offset + limit - 1
        total, flat = self._database.run(_PAGE, board_tag(board), first=offset, last=last)
        return total, {player_id.decode(): _result(score) for player_id, score in pairs(flat)}


def _key_names(is_hidden: bool) -> dict[str, str]:
    target, other = ("hidden_winners", "winners") if is_hidden else ("winners", "hidden_winners")
    return {"target": target, "other": other}


def _score(result: Result) -> int:
    milliseconds = min(result.milliseconds, 2**_CLOCK_BITS - 1)
    return (result.assisted << _MOVE_BITS | result.moves) << _CLOCK_BITS | milliseconds


def _result(score: bytes) -> Result:
    rest, milliseconds = divmod(int(float(score)), 2**_CLOCK_BITS)
    assisted, moves = divmod(rest, 2**_MOVE_BITS)
    return Result(bool(assisted), moves, milliseconds)
