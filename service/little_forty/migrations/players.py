"""Converts profiles and statistics.

- Format 1 has no calendar. Only its accounts could play the daily deal.
- Up to format 3, `closing` marks a removal, `dailies` holds the attempts, and a former name stays
  reserved while entries stand under it.
- Format 3 keeps what format 2 could not read apart: `later_rules`, and the statistics' `totals`.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

import orjson

from little_forty.boards.calendar import put_in_calendar
from little_forty.common.formats import FORMAT, encode_json
from little_forty.games.record_format import decode_record
from little_forty.migrations.damage import skipping_damaged
from little_forty.migrations.games import convert_games
from little_forty.players.usernames import fold
from little_forty.rules import Status
from little_forty.store import Store
from little_forty.store.boards import board_tag
from little_forty.store.calendar import CalendarEntry
from little_forty.store.key_groups import GAME
from little_forty.store.outbox import Task
from little_forty.store.player_data import Listing
from little_forty.store.player_keys import (
    DELETION,
    MERGE,
    MERGED_INTO_FIELD,
    REMOVAL_FIELD,
    player_tag,
)
from little_forty.store.scripts import Script, ScriptCall, Write, pairs
from little_forty.store.timers import TimedTask, Timer

_READ = Script(
    keys="profile stats",
    lua="return {redis.call('HGETALL', profile), redis.call('GET', stats) or ''}",
)

_WRITE = Write(
    keys="profile stats dailies attempts nameless",
    args="old_profile old_stats new_stats *names_and_values",
    lua="""
if table.concat(redis.call('HGETALL', profile), ' ') ~= old_profile then return 0 end
if (redis.call('GET', stats) or '') ~= old_stats then return 0 end
redis.call('HSET', profile, unpack(names_and_values))
redis.call('HDEL', profile, 'closing', 'former_username', 'later_rules')
if new_stats ~= '' then redis.call('SET', stats, new_stats, 'KEEPTTL') end
if redis.call('EXISTS', dailies) == 1 then redis.call('RENAMENX', dailies, attempts) end
redis.call('DEL', dailies, nameless)
return 1""",
)

_HAS_ENTRY = Script(
    keys="ranks hidden winners",
    args="*members",
    lua="""
for _, key in ipairs(KEYS) do
  for _, score in ipairs(redis.call('ZMSCORE', key, unpack(members))) do
    if score then return 1 end
  end
end""",
)


def convert_players(store: Store, player_ids: Sequence[str]) -> None:
    while player_ids:
        replies = store.database.run_each(_READ, map(player_tag, player_ids))
        calls = {
            player_id: call
            for player_id, (flat, stats) in zip(player_ids, replies, strict=True)
            if flat and (call := _prepare(store, player_id, flat, stats))
        }
        written = zip(calls, store.database.run_all(list(calls.values())), strict=True)
        player_ids = [player_id for player_id, is_written in written if not is_written]


def _prepare(store: Store, player_id: str, flat: list[bytes], stats: bytes) -> ScriptCall | None:
    """Does what has to come first, and returns the write that converts the player, if any."""
    profile = {name.decode(): value.decode() for name, value in pairs(flat)}
    new_stats = stats
    # Damaged statistics stay as they are, and must not cost the player their account.
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        new_stats = _convert_stats(stats)
    # A process of format 1 checks no format, so it can begin to remove a converted player.
    if (int(profile["format"]), stats) == (FORMAT, new_stats) and "closing" not in profile:
        return None
    if profile["format"] == "1" and "username" in profile:
        _make_calendar(store, player_id, profile)
    if "username" not in profile:
        # The timer finds the guest's real expiry for itself.
        store.timers.set(Timer(TimedTask.EXPIRE_GUEST, player_id), 1)
    fields = {"format": str(FORMAT)}
    if rules := profile.get("later_rules"):
        fields["rules"] = rules
    # The profile shows what work an old process may have left unfinished.
    if account_id := profile.get("closing"):
        fields |= {REMOVAL_FIELD: MERGE, MERGED_INTO_FIELD: account_id}
        store.outbox.request(Task.MERGE_GUEST, player_id)
    elif "closing" in profile:
        fields[REMOVAL_FIELD] = DELETION
        store.outbox.request(Task.DELETE_PLAYER, player_id)
    if "former_username" in profile:
        store.outbox.request(Task.FREE_USERNAME, fold(profile["former_username"]))
    if "hidden" in profile:
        store.outbox.request(Task.UPDATE_VISIBILITY, player_id)
    return store.database.call(
        _WRITE,
        player_tag(player_id),
        old_profile=b" ".join(flat),
        old_stats=stats,
        new_stats=new_stats,
        names_and_values=chain.from_iterable(fields.items()),
    )


def _convert_stats(stored: bytes) -> bytes:
    old = orjson.loads(stored)
    if old["format"] == FORMAT:
        return stored
    for kind in ("dealt", "chosen"):
        for rules, tally in old[kind].items():
            # Format 1 has no such count. Every unassisted win is one.
            tally.setdefault("won_without_help", tally["won_unassisted"])
            tally["open_games"] = (tally.pop("open_game") or "").split()
            tally |= old.get("totals", {}).get(f"{kind} {rules}", {})
    wins = {"entries": old.get("wins", {}).get("marks", [])}
    return encode_json({name: old[name] for name in ("dealt", "chosen", "daily")} | {"wins": wins})


def _make_calendar(store: Store, player_id: str, profile: dict[str, str]) -> None:
    """From the games and leaderboards that remain. A lost attempt that has expired is `playing`."""
    remaining = set()

    def add_games(game_ids: Sequence[str]) -> None:
        convert_games(store, game_ids)
        for game_id, game in zip(game_ids, store.games.load_many(game_ids), strict=True):
            if game:
                remaining.add(game_id)
                put_in_calendar(store, decode_record(game_id, game.record))

    last: Listing | None = None
    while listings := store.player_data.games(player_id, last, 100):
        skipping_damaged(add_games, GAME, [each.game_id for each in listings])
        last = listings[-1]
    stored = store.database.send("hgetall", player_tag(player_id), "dailies")
    attempts = {board.decode(): game_id.decode() for board, game_id in stored.items()}
    members = (player_id, f"@{player_id}", profile["username"], profile.get("former_username", ""))
    wins = store.database.run_each(_HAS_ENTRY, map(board_tag, attempts), members=members)
    for (board, game_id), has_won in zip(attempts.items(), wins, strict=True):
        if has_won or game_id not in remaining:
            status = Status.WON if has_won else Status.PLAYING
            store.calendar.put(player_id, board, CalendarEntry(game_id, status, ranked=True))
