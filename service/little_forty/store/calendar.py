"""For each board that a player has played, the game that stands for it, and how that went."""

from collections.abc import Sequence
from typing import NamedTuple

from little_forty.store.database import StorePart
from little_forty.store.player_keys import IF_ACTIVE_LUA, player_tag
from little_forty.store.scripts import Write

# An entry is its precedence, its game's id, its status and whether it is ranked, with spaces.
# A game's own entry is replaced only while it says `playing`, since a result is final.
_PUT = Write(
    keys="profile calendar attempts",
    args="board precedence game_id status ranked is_attempt",
    lua=f"""{IF_ACTIVE_LUA}
if is_attempt == '1' and (redis.call('HGET', attempts, board) or game_id) ~= game_id then return end
local old = redis.call('HGET', calendar, board)
if old then
  local old_precedence, old_id, old_status = old:match('(%S+) (%S+) (%S+)')
  if old_id == game_id then
    if old_status ~= 'playing' then return end
  elseif tonumber(old_precedence) > tonumber(precedence) then
    return
  end
end
redis.call('HSET', calendar, board, table.concat({{precedence, game_id, status, ranked}}, ' '))
expire_with_profile(calendar)""",
)


class CalendarEntry(NamedTuple):
    game_id: str
    # `playing`, `won` or `resigned`.
    status: str
    ranked: bool


class CalendarStore(StorePart):
    def put(
        self, player_id: str, board: str, entry: CalendarEntry, *, is_attempt: bool = False
    ) -> None:
        """Of a board's games, a win takes precedence, then the ranked game, then the latest.

        An attempt that a guest has brought along never replaces the account's own.
        """
        precedence = 2 * (entry.status == "won") + entry.ranked
        args = entry._asdict() | {"ranked": int(entry.ranked), "precedence": precedence}
        self._database.run(
            _PUT, player_tag(player_id), board=board, is_attempt=int(is_attempt), **args
        )

    def entries(self, player_id: str, boards: Sequence[str]) -> list[CalendarEntry | None]:
        if not boards:
            return []
        stored = self._database.send("hmget", player_tag(player_id), "calendar", boards)
        return [_entry(each) if each else None for each in stored]

    def forget(self, player_id: str, boards: Sequence[str]) -> None:
        if boards:
            self._database.send("hdel", player_tag(player_id), "calendar", *boards)


def _entry(stored: bytes) -> CalendarEntry:
    _precedence, game_id, status, ranked = stored.decode().split()
    return CalendarEntry(game_id, status, ranked == "1")
