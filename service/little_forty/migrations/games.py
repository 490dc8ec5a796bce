"""Converts games' records and logs.

- Format 1 has a record in JSON, and no counters in the log.
- Format 2 has today's record, with a daily deal's date in the head.
- Format 3 adds a zero and a JSON object for a challenge.
"""

import struct
from collections.abc import Sequence
from datetime import date

import orjson

from little_forty.boards.board import Board, challenge_name
from little_forty.common.formats import FORMAT
from little_forty.games.log import Counters, LogEntry
from little_forty.games.record import BoardRef, GameRecord, Setup
from little_forty.games.record_format import decode_record, encode_record
from little_forty.rules import RULE_SETS, Aids, Deal, Game, History, Position
from little_forty.store import Store
from little_forty.store.games import STAMP_BYTES, game_tag
from little_forty.store.scripts import Script, ScriptCall, Write

# Where the date's ordinal lies in the head of formats 2 and 3, and where that head ends.
_DAY_AT, _HEAD_SIZE = 273, 306
_DAY = struct.Struct(">I")
# In a log's entry, the time and a digest come before the text.
_ENTRY_HEAD_SIZE = 8

_READ = Script(
    keys="state log", lua="return {redis.call('GET', state), redis.call('LINDEX', log, 0)}"
)

_SET_LOG_ENTRY = Write(
    keys="log",
    args="index entry",
    lua="""
if redis.call('LLEN', log) > tonumber(index) then redis.call('LSET', log, index, entry) end""",
)


def convert_games(store: Store, game_ids: Sequence[str]) -> None:
    while game_ids:
        changes, log_changes = {}, []
        replies = store.database.run_each(_READ, map(game_tag, game_ids))
        for game_id, (state, first_entry) in zip(game_ids, replies, strict=True):
            if state and state[STAMP_BYTES] != FORMAT:
                stamp, stored = state[:STAMP_BYTES], state[STAMP_BYTES:]
                record = _decode(game_id, stored)
                if stored.startswith(b"[") or (first_entry and _lacks_counters(first_entry)):
                    log_changes += _adding_counters(store, record)
                changes[game_id] = (stamp, encode_record(record))
        store.database.run_all(log_changes)
        new_stamps = store.games.amend(changes)
        game_ids = [game_id for game_id in changes if not new_stamps[game_id]]


def _decode(game_id: str, stored: bytes) -> GameRecord:
    if stored.startswith(b"["):
        return _decode_format_1(game_id, stored)
    if stored[0] not in (2, 3):
        raise ValueError(f"There is no format {stored[0]}.")
    (ordinal,) = _DAY.unpack_from(stored, _DAY_AT)
    text, _, extras = stored[_HEAD_SIZE:].partition(b"\0")
    head = stored[:_DAY_AT] + stored[_DAY_AT + _DAY.size : _HEAD_SIZE]
    record = decode_record(game_id, head + text)
    if not extras:
        return _on_day(record, date.fromordinal(ordinal) if ordinal else None)
    challenge_id, closes_at, is_from_game = orjson.loads(extras)["challenge"].values()
    board = BoardRef(challenge_name(challenge_id), closes_at, None, challenge_id, is_from_game)
    return record._replace(setup=record.setup._replace(board=board))


def _on_day(record: GameRecord, day: date | None) -> GameRecord:
    if day is None:
        return record
    setup = record.setup
    board = Board.of_day(day, setup.rules).ref._replace(is_deal_known=not setup.ranked)
    return record._replace(setup=setup._replace(board=board))


def _decode_format_1(game_id: str, stored: bytes) -> GameRecord:
    """It says only whether a game had hints or undos, so each counts as 0 or 1."""
    _format, dealt, origin, table, (autoplay, auto_complete), progress = orjson.loads(stored)
    rules_name, cards, deal_number, first_autoplay, first_auto_complete = dealt
    created_ms, salt, _commitment, chosen, winnable, grade, day, ranked = origin
    packed_position, cursor, history_end, resigned = table
    owner, updated_ms, ttl, version, command_count, begun, took_back, helped_at = progress
    rules = RULE_SETS[rules_name]
    position = Position.unpack(rules, bytes.fromhex(packed_position))
    setup = Setup(
        id=game_id,
        rules=rules,
        deal=Deal(bytes.fromhex(cards), deal_number and int(deal_number)),
        aids=Aids(first_autoplay, first_auto_complete),
        created_ms=created_ms,
        salt=salt,
        chosen=chosen,
        is_open=salt is None and not chosen,
        winnable=winnable,
        grade=grade,
        ranked=ranked,
    )
    history = History(first=cursor, cursor=cursor, end=history_end)
    record = GameRecord(
        setup=setup,
        game=Game(position, history, Aids(autoplay, auto_complete), resigned),
        owner=owner,
        updated_ms=updated_ms,
        ttl=ttl,
        version=version,
        command_count=command_count,
        begun=begun,
        has_redealt=position.redeals_left < rules.redeals,
        elapsed_ms=abs(updated_ms - created_ms),
        undos_used=int(took_back),
        hints_used=int(helped_at is not None),
        helped_at=helped_at,
        last_asked=None if helped_at is None else version,
    )
    return _on_day(record, day and date.fromisoformat(day))


def _lacks_counters(entry: bytes) -> bool:
    return b"\0" not in entry[_ENTRY_HEAD_SIZE:]


def _adding_counters(store: Store, record: GameRecord) -> list[ScriptCall]:
    """Works out the time played and the undos after each version that format 1 logged."""
    calls, last_ms, elapsed_ms, undos = [], record.setup.created_ms, 0, 0
    for index, stored in enumerate(store.games.log(record.setup.id, 0, record.version)):
        entry = LogEntry.decode(stored)
        now_ms = record.updated_ms if index + 1 == record.version else entry.seconds * 1000
        elapsed_ms, last_ms = elapsed_ms + abs(now_ms - last_ms), now_ms
        undos += sum(map(entry.text.count, ("undo", "restart", "rewind")))
        if _lacks_counters(stored):
            counted = entry._replace(counters=Counters(elapsed_ms, 0, undos)).encode()
            tag = game_tag(record.setup.id)
            calls.append(store.database.call(_SET_LOG_ENTRY, tag, index=index, entry=counted))
    # The first entry goes last, since it shows whether this work is still to be done.
    return calls[::-1]
