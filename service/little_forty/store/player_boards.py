"""The boards that a player has to do with: their ranked attempts, and the challenges they made."""

from collections.abc import Iterable, Sequence

from little_forty.store.database import StorePart
from little_forty.store.player_keys import IF_ACTIVE_LUA, player_tag
from little_forty.store.scripts import Script, Write

_RESERVE = Write(
    keys="profile attempts calendar",
    args="board game_id calendar_entry replaces",
    lua=f"""{IF_ACTIVE_LUA}
if redis.call('HGET', attempts, board) == replaces then redis.call('HDEL', attempts, board) end
if redis.call('HSETNX', attempts, board, game_id) == 1 and calendar_entry ~= '' then
  redis.call('HSET', calendar, board, calendar_entry)
  expire_with_profile(calendar)
end
expire_with_profile(attempts)
return redis.call('HGET', attempts, board)""",
)

_ATTEMPT = Script(keys="attempts", args="board", lua="return redis.call('HGET', attempts, board)")

_ADD_MADE = Write(
    keys="profile challenges",
    args="board expires_at now",
    lua=f"""{IF_ACTIVE_LUA}
redis.call('ZADD', challenges, expires_at, board)
redis.call('ZREMRANGEBYSCORE', challenges, '-inf', now)
expire_with_profile(challenges)
return 1""",
)

_FORGET = Script(
    keys="attempts challenges",
    args="*boards",
    lua="""
redis.call('HDEL', attempts, unpack(boards))
redis.call('ZREM', challenges, unpack(boards))""",
)


class PlayerBoardStore(StorePart):
    def reserve(
        self,
        player_id: str,
        board: str,
        game_id: str,
        *,
        guest_id: str | None = None,
        replaces: str | None = None,
    ) -> str | None:
        """Returns the id of the one ranked attempt: `game_id`, unless there was one already.

        The attempt that it `replaces` counts as none. None if the player is gone. An attempt that
        was a guest's brings its calendar entry, which shows that its game has been dealt, even once
        that is deleted.
        """
        entry = guest_id and self._database.send("hget", player_tag(guest_id), "calendar", board)
        args = {"board": board, "game_id": game_id, "calendar_entry": entry or ""}
        holder = self._database.run(
            _RESERVE, player_tag(player_id), replaces=replaces or "", **args
        )
        return holder.decode() if holder else None

    def attempt(self, player_id: str, board: str) -> str | None:
        """The id of the ranked game."""
        game_id = self._database.send("hget", player_tag(player_id), "attempts", board)
        return game_id.decode() if game_id else None

    def attempts_at(self, board: str, player_ids: Iterable[str]) -> list[str | None]:
        """The same for several players."""
        game_ids = self._database.run_each(_ATTEMPT, map(player_tag, player_ids), board=board)
        return [game_id and game_id.decode() for game_id in game_ids]

    def attempts(self, player_id: str) -> dict[str, str]:
        """The id of each board's ranked game, with the daily boards first and by date."""
        stored = self._database.send("hgetall", player_tag(player_id), "attempts")
        return {board.decode(): game_id.decode() for board, game_id in sorted(stored.items())}

    def sample_attempted(self, player_id: str, count: int) -> list[str]:
        boards = self._database.send("hrandfield", player_tag(player_id), "attempts", count)
        return [board.decode() for board in boards or ()]

    def add_made(self, player_id: str, board: str, expires_at: int, now: int) -> bool:
        """False if the player is gone."""
        args = {"board": board, "expires_at": expires_at, "now": now}
        return bool(self._database.run(_ADD_MADE, player_tag(player_id), **args))

    def made(self, player_id: str, now: int) -> dict[str, int]:
        """When each board that the player has made expires, unless it has."""
        unexpired = (player_tag(player_id), "challenges", f"({now}", "+inf")
        stored = self._database.send("zrangebyscore", *unexpired, withscores=True)
        return {board.decode(): int(expires_at) for board, expires_at in stored}

    def made_count(self, player_id: str, now: int) -> int:
        unexpired = (player_tag(player_id), "challenges", f"({now}", "+inf")
        return int(self._database.send("zcount", *unexpired))

    def forget_made(self, player_id: str, board: str) -> None:
        self._database.send("zrem", player_tag(player_id), "challenges", board)

    def forget(self, player_id: str, boards: Sequence[str]) -> None:
        if boards:
            self._database.run(_FORGET, player_tag(player_id), boards=boards)
