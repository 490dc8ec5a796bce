"""What a player has: games, statistics and the shipped deals already seen."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from little_forty.store.database import StorePart
from little_forty.store.formats import check_format
from little_forty.store.player_keys import IF_ACTIVE_LUA, player_tag
from little_forty.store.scripts import Script, Write

# Every score is 0, so members sort by their text, and a page can start after any member.
_ADD_GAMES = Write(
    keys="profile games counted leaving",
    args="*listings_ids_and_stages",
    lua=f"""{IF_ACTIVE_LUA}
local members, game_ids = {{}}, {{}}
for index = 1, #listings_ids_and_stages, 3 do
  local listing, game_id, stage = unpack(listings_ids_and_stages, index, index + 2)
  table.insert(members, 0)
  table.insert(members, listing)
  table.insert(game_ids, game_id)
  if stage ~= '0' then redis.call('HSETNX', counted, game_id, stage) end
end
redis.call('ZADD', games, unpack(members))
redis.call('HDEL', leaving, unpack(game_ids))
expire_with_profile(games)
expire_with_profile(counted)
return 1""",
)

_FORGET_GAME = Script(
    keys="games counted",
    args="listing game_id",
    lua="""
redis.call('ZREM', games, listing)
redis.call('HDEL', counted, game_id)""",
)

# A game that is not listed has been counted and then deleted or archived, and its stage dropped.
_IF_COUNTABLE_LUA = f"""{IF_ACTIVE_LUA}
if listing ~= '' and not redis.call('ZSCORE', games, listing) then return false end"""

_READ_STATS = Script(
    keys="profile stats counted games",
    args="item listing",
    lua=f"""{_IF_COUNTABLE_LUA}
return {{redis.call('GET', stats) or '', redis.call('HGET', counted, item) or '0'}}""",
)

_SWAP_STATS = Write(
    keys="profile stats counted games",
    args="item listing old_stats old_stage new_stats new_stage",
    lua=f"""{_IF_COUNTABLE_LUA}
if (redis.call('GET', stats) or '') ~= old_stats then return 0 end
if (redis.call('HGET', counted, item) or '0') ~= old_stage then return 0 end
redis.call('SET', stats, new_stats)
redis.call('HSET', counted, item, new_stage)
expire_with_profile(stats)
expire_with_profile(counted)
return 1""",
)

_ADD_SEEN = Write(
    keys="profile seen",
    args="*numbers",
    lua=f"""{IF_ACTIVE_LUA}
local added = redis.call('SADD', seen, unpack(numbers))
expire_with_profile(seen)
return added""",
)


class Listing(NamedTuple):
    """A game's place in its owner's list."""

    created_ms: int
    game_id: str

    @property
    def text(self) -> str:
        """The stored form, which sorts by time. It is also the cursor of a page."""
        return f"{self.created_ms:014d}.{self.game_id}"

    @classmethod
    def parse(cls, text: str) -> "Listing":
        created_ms, game_id = text.split(".")
        return cls(int(created_ms), game_id)


class Counted(NamedTuple):
    """The statistics, and how far one item (a game, or a merged guest) is counted in them."""

    stats: bytes
    stage: int


class PlayerDataStore(StorePart):
    def add_games(self, player_id: str, stages: Mapping[Listing, int]) -> bool:
        """Lists games, each counted as far as its stage. False if the player is gone."""
        flat = [
            part for each, stage in stages.items() for part in (each.text, each.game_id, int(stage))
        ]
        return bool(self._run(_ADD_GAMES, player_id, listings_ids_and_stages=flat))

    def unlist_games(self, player_id: str, listings: Sequence[Listing]) -> None:
        """Unlike `forget_game`, it keeps how far each is counted."""
        if listings:
            self._database.send(
                "zrem", player_tag(player_id), "games", *(each.text for each in listings)
            )

    def game_count(self, player_id: str) -> int:
        return int(self._database.send("zcard", player_tag(player_id), "games"))

    def forget_game(self, player_id: str, listing: Listing) -> None:
        self._run(_FORGET_GAME, player_id, listing=listing.text, game_id=listing.game_id)

    def games(self, player_id: str, before: Listing | None, limit: int) -> list[Listing]:
        """A page of the player's games, newest first."""
        start = f"({before.text}" if before else "+"
        members = self._database.send(
            "zrevrangebylex", player_tag(player_id), "games", start, "-", 0, limit
        )
        return [Listing.parse(member.decode()) for member in members]

    def sample_games(self, player_id: str, count: int) -> list[Listing]:
        members = self._database.send("zrandmember", player_tag(player_id), "games", count)
        return [Listing.parse(member.decode()) for member in members or ()]

    def stats(self, player_id: str) -> bytes:
        stats = self._database.send("get", player_tag(player_id), "stats")
        return self._checked(player_id, stats or b"")

    def stages(self, player_id: str, game_ids: Sequence[str]) -> list[int]:
        """How far each game is counted in the statistics."""
        stored = self._database.send("hmget", player_tag(player_id), "counted", game_ids)
        return [int(stage or 0) for stage in stored]

    def counted(self, player_id: str, item: Listing | str) -> Counted | None:
        """None if the player is gone, or the game is not listed."""
        reply = self._run(_READ_STATS, player_id, **_named(item))
        if not reply:
            return None
        stats, stage = reply
        return Counted(self._checked(player_id, stats), int(stage))

    def recount(self, player_id: str, item: Listing | str, old: Counted, new: Counted) -> bool:
        """Replaces the statistics and the item's stage together, if both are still `old`."""
        stats = {"old_stats": old.stats, "new_stats": new.stats}
        stages = {"old_stage": old.stage, "new_stage": new.stage}
        return bool(self._run(_SWAP_STATS, player_id, **_named(item), **stats, **stages))

    def seen_deals(self, player_id: str) -> set[int]:
        return set(map(int, self._database.send("smembers", player_tag(player_id), "seen")))

    def add_seen_deals(self, player_id: str, *numbers: int) -> bool:
        """Notes that the player has had these deals. Returns whether any was new to them."""
        return bool(numbers and self._run(_ADD_SEEN, player_id, numbers=numbers))

    def _checked(self, player_id: str, stats: bytes) -> bytes:
        if stats:
            check_format(self._database, player_tag(player_id), orjson.loads(stats)["format"])
        return stats

    def _run(self, script: Script, player_id: str, **args: Any) -> Any:
        return self._database.run(script, player_tag(player_id), **args)


def _named(item: Listing | str) -> dict[str, str]:
    if isinstance(item, Listing):
        return {"item": item.game_id, "listing": item.text}
    return {"item": item, "listing": ""}
