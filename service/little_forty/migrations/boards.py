"""Converts boards, and the pool of proved deals.

- Formats 1 and 2 have no `terms`, and key a leaderboard's entries by username.
- Format 3 has `terms` that say nothing for a day. An entry is a username, or `@` and an id.
"""

import sys
import time
from collections.abc import Sequence
from itertools import chain, product

import orjson

from little_forty.boards.board import Board, is_challenge_name, parse_daily_name
from little_forty.boards.repository import BoardRepository, encode_terms, schedule
from little_forty.common.formats import FORMAT
from little_forty.deals import GRADES, ProvedDeal
from little_forty.deals.lines import Line
from little_forty.games.winnable import UNGRADED
from little_forty.players.usernames import fold
from little_forty.rules import RULE_SETS, Deal
from little_forty.store import Store
from little_forty.store.boards import board_tag
from little_forty.store.scripts import Script, Write, pairs

_ENTRIES_PER_STEP = 500

# A leaderboard outlives its deal if DAILY_TTL was raised in between.
_READ = Script(
    keys="deal terms par ranks hidden",
    lua="""
return {
  redis.call('HGET', terms, 'format'), redis.call('GET', deal), redis.call('GET', par),
  math.max(redis.call('PTTL', deal), redis.call('PTTL', ranks), redis.call('PTTL', hidden)),
}""",
)

_WRITE = Write(
    keys="deal terms par par_line",
    args="proved moves left *names_and_values",
    lua=f"""
if redis.call('HGET', terms, 'format') == '{FORMAT}' then return end
redis.call('SET', deal, proved, 'PX', left)
redis.call('HSET', terms, 'format', {FORMAT}, unpack(names_and_values))
redis.call('PEXPIRE', terms, left)
if moves ~= '' then redis.call('SET', par_line, moves, 'PX', left) end
redis.call('DEL', par)""",
)

_READ_ENTRIES = Script(
    keys="old", args="last", lua="return redis.call('ZRANGE', old, 0, last, 'WITHSCORES')"
)

_MOVE_ENTRIES = Write(
    keys="deal old target other",
    args="*members_scores_and_ids",
    lua="""
for index = 1, #members_scores_and_ids, 3 do
  local member, score, player_id = unpack(members_scores_and_ids, index, index + 2)
  if player_id ~= '' and not redis.call('ZSCORE', other, player_id) then
    redis.call('ZADD', target, 'NX', score, player_id)
  end
  redis.call('ZREM', old, member)
end
redis.call('PEXPIRE', target, redis.call('PTTL', deal))""",
)

_MOVES = (
    {"old": "hidden", "target": "hidden_winners", "other": "winners"},
    {"old": "ranks", "target": "winners", "other": "hidden_winners"},
)


def convert_boards(store: Store, names: Sequence[str]) -> None:
    database, boards = store.database, BoardRepository(store, time.time)
    for name in names:
        tag = board_tag(name)
        number, deal, par, left_ms = database.run(_READ, tag)
        if int(number or 0) != FORMAT and left_ms > 0:
            database.run(
                _WRITE,
                tag,
                proved=_proved_deal(deal) if deal else "",
                moves=orjson.loads(par)["moves"] if par else "",
                left=left_ms,
                names_and_values=chain.from_iterable(_new_terms(name, left_ms).items()),
            )
        for keys in _MOVES:
            while flat := database.run(_READ_ENTRIES, tag, keys, last=_ENTRIES_PER_STEP - 1):
                entries = _with_ids(store, dict(pairs(flat)))
                database.run(_MOVE_ENTRIES, tag, keys, members_scores_and_ids=entries)
        if board := boards.find(name):
            # Nobody is told of a close that came before the upgrade.
            is_closed = board.is_closed(time.time())
            if board.challenge_id or not is_closed:
                schedule(store, board, board.expires_at if is_closed else None)


def move_pools(store: Store) -> None:
    """A kill may lose a deal, which a worker replaces. It must not leave one to be dealt twice."""
    for rules, grade in product(RULE_SETS, (*GRADES, UNGRADED)):
        while stored := store.database.send("lpop", f"pool:{rules}", grade):
            store.deals.put(rules, grade, _proved_deal(stored), sys.maxsize)


def _proved_deal(stored: bytes) -> bytes:
    """The cards were left out where the number gives them."""
    fields = orjson.loads(stored)
    number = int(fields.get("number", 0))
    if "cards" in fields:
        deal = Deal(bytes.fromhex(fields["cards"]), number or None)
    else:
        deal = Deal.numbered(number)
    return ProvedDeal(deal, fields["grade"], Line.decode(bytes.fromhex(fields["line"]))).encode()


def _new_terms(name: str, left_ms: int) -> dict[str, str]:
    if is_challenge_name(name):
        return {"challenge_id": name.partition(":")[2]}
    board = Board.of_day(*parse_daily_name(name))
    return encode_terms(board._replace(expires_at=int(time.time()) + left_ms // 1000))


def _with_ids(store: Store, scores: dict[bytes, bytes]) -> list[bytes | str]:
    """Each member, its score and its player. A name that nobody holds is a deleted player's."""
    names = [member for member in scores if not member.startswith(b"@")]
    holders = store.usernames.holders(fold(name.decode()) for name in names)
    ids = {name: held.holder_id if held else "" for name, held in zip(names, holders, strict=True)}
    return [
        part
        for member, score in scores.items()
        for part in (member, score, ids.get(member, member[1:]))
    ]
