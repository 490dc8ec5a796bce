"""What a player's keys say of their archived games, so that most requests need no SQL.

`archived` has four bytes for each such game: two of a digest of its id, and the day after it
expires. So it can say for sure that a game is *not* archived. `leaving` names the games whose
listings the archiver is about to remove.
"""

import struct
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from little_forty.common.days import DAY
from little_forty.store.database import StorePart
from little_forty.store.player_data import Listing
from little_forty.store.player_keys import IF_ACTIVE_LUA, player_tag
from little_forty.store.scripts import Script, Write

_ENTRY = struct.Struct(">2sH")
_LAST_DAY = 2**16 - 1
_LEAVING_SECONDS = 120

_ADD_LUA = """
local kept = (redis.call('GET', archived) or ''):gsub('....', function(entry)
  local day = entry:byte(3) * 256 + entry:byte(4)
  if day < tonumber(today) or entry == entries then return '' end
end)
-- A full Redis refuses SET only as a script's first write.
redis.call('DEL', archived)
redis.call('SET', archived, kept .. entries)
expire_with_profile(archived)
"""

_ADD = Write(
    keys="profile archived", args="entries today", lua=f"{IF_ACTIVE_LUA}{_ADD_LUA}return 1"
)

_BEGIN_LEAVING = Write(
    keys="profile archived leaving counted",
    args="entries today game_id nonce",
    lua=f"""{IF_ACTIVE_LUA}{_ADD_LUA}
redis.call('HSET', leaving, game_id, nonce)
redis.call('EXPIRE', leaving, {_LEAVING_SECONDS})
return redis.call('HGET', counted, game_id) or '0'""",
)

# Listing a game again, as reviving it does, takes it out of `leaving`.
_END_LEAVING = Script(
    keys="leaving games counted",
    args="listing game_id nonce",
    lua="""
if redis.call('HGET', leaving, game_id) ~= nonce then return end
redis.call('HDEL', leaving, game_id)
redis.call('ZREM', games, listing)
redis.call('HDEL', counted, game_id)""",
)


class OwnedGame(NamedTuple):
    owner: str
    listing: Listing
    expires_at: int


class ArchiveIndexStore(StorePart):
    def may_hold(self, player_id: str, game_ids: Iterable[str], now: float) -> list[str]:
        """Those of the games that may be this player's and archived."""
        digests = {digest for digest, _day in self._entries(player_id, now)}
        return [game_id for game_id in game_ids if _digest(game_id) in digests]

    def has_any(self, player_id: str, now: float) -> bool:
        return bool(self._entries(player_id, now))

    def add(self, games: Iterable[OwnedGame], now: float) -> None:
        calls = [
            self._database.call(_ADD, player_tag(game.owner), **_addition(game, now))
            for game in games
        ]
        self._database.run_all(calls)

    def add_guest(self, account_id: str, guest_id: str, now: float) -> None:
        if new := self._entries(guest_id, now) - self._entries(account_id, now):
            entries = b"".join(_ENTRY.pack(*entry) for entry in new)
            self._database.run(_ADD, player_tag(account_id), entries=entries, today=int(now // DAY))

    def begin_leaving(
        self, games: Mapping[str, OwnedGame], nonce: str, now: float
    ) -> dict[str, int]:
        """Adds games by id. Returns how far each is counted, unless its owner is being removed."""
        calls = [
            self._database.call(
                _BEGIN_LEAVING,
                player_tag(game.owner),
                game_id=id,
                nonce=nonce,
                **_addition(game, now),
            )
            for id, game in games.items()
        ]
        stages = zip(games, self._database.run_all(calls), strict=True)
        return {game_id: int(stage) for game_id, stage in stages if stage}

    def end_leaving(self, games: Sequence[OwnedGame], nonce: str) -> None:
        """Removes the listings of games that have left Redis, unless they are on their way back."""
        calls = [
            self._database.call(
                _END_LEAVING,
                player_tag(owner),
                listing=each.text,
                game_id=each.game_id,
                nonce=nonce,
            )
            for owner, each, _ in games
        ]
        self._database.run_all(calls)

    def _entries(self, player_id: str, now: float) -> set[tuple[bytes, int]]:
        stored = self._database.send("get", player_tag(player_id), "archived") or b""
        return {(digest, day) for digest, day in _ENTRY.iter_unpack(stored) if day >= now // DAY}


def _addition(game: OwnedGame, now: float) -> dict[str, bytes | int]:
    entry = _ENTRY.pack(_digest(game.listing.game_id), min(game.expires_at // DAY + 1, _LAST_DAY))
    return {"entries": entry, "today": int(now // DAY)}


def _digest(game_id: str) -> bytes:
    return blake2b(game_id.encode(), digest_size=2).digest()
