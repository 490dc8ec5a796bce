"""The bytes that a game's record is stored as. Any change here is a new stored format.

A head of fixed size comes first. Words of text follow, and for a board's game a zero and its JSON.
"""

import struct
from datetime import date
from typing import NamedTuple

import orjson

from little_forty.common.formats import FORMAT
from little_forty.games.record import BoardRef, GameRecord, Setup
from little_forty.rules import RULE_SETS, Aids, Deal, Game, History, Position

_END_OF_TEXT = b"\0"
_NO_VERSION = -1


class _Head(NamedTuple):
    """The fields of fixed size, in the order of `_HEAD`."""

    format: int
    cards: bytes
    position: bytes
    salt: bytes

    created_ms: int
    updated_ms: int
    elapsed_ms: int
    ttl: int

    version: int
    command_count: int
    cursor: int
    history_end: int
    undos_used: int
    hints_used: int
    helped_at: int
    last_asked: int

    is_secret: bool
    chosen: bool
    is_open: bool
    winnable: bool
    ranked: bool
    first_autoplay: bool
    first_auto_complete: bool
    autoplay: bool
    auto_complete: bool
    resigned: bool
    begun: bool
    has_redealt: bool
    is_timed_by_client: bool


_HEAD = struct.Struct(">B 104s 124s 16s  3q I  8h  13?")


def encode_record(record: GameRecord) -> bytes:
    setup, game = record.setup, record.game
    head = _Head(
        format=FORMAT,
        updated_ms=record.updated_ms,
        elapsed_ms=record.elapsed_ms,
        ttl=record.ttl,
        version=record.version,
        command_count=record.command_count,
        undos_used=record.undos_used,
        hints_used=record.hints_used,
        begun=record.begun,
        has_redealt=record.has_redealt,
        is_timed_by_client=record.is_timed_by_client,
        created_ms=setup.created_ms,
        chosen=setup.chosen,
        is_open=setup.is_open,
        winnable=setup.winnable,
        ranked=setup.ranked,
        cards=setup.deal.cards,
        position=game.position.pack(),
        salt=bytes.fromhex(setup.salt or ""),
        cursor=game.history.cursor,
        history_end=game.history.end,
        helped_at=_NO_VERSION if record.helped_at is None else record.helped_at,
        last_asked=_NO_VERSION if record.last_asked is None else record.last_asked,
        is_secret=setup.salt is not None,
        first_autoplay=setup.aids.autoplay,
        first_auto_complete=setup.aids.auto_complete,
        autoplay=game.aids.autoplay,
        auto_complete=game.aids.auto_complete,
        resigned=game.resigned,
    )
    text = f"{setup.rules.name} {setup.deal.number or ''} {setup.grade or ''} {record.owner or ''}"
    board = _END_OF_TEXT + orjson.dumps(tuple(setup.board)) if setup.board else b""
    return _HEAD.pack(*head) + text.encode() + board


def decode_record(game_id: str, stored: bytes) -> GameRecord:
    head = _Head._make(_HEAD.unpack_from(stored))
    text, _, board = stored[_HEAD.size :].partition(_END_OF_TEXT)
    rules_name, number, grade, owner = text.decode().split(" ")
    rules = RULE_SETS[rules_name]
    setup = Setup(
        created_ms=head.created_ms,
        chosen=head.chosen,
        is_open=head.is_open,
        winnable=head.winnable,
        ranked=head.ranked,
        id=game_id,
        rules=rules,
        deal=Deal(head.cards, int(number) if number else None),
        aids=Aids(head.first_autoplay, head.first_auto_complete),
        salt=head.salt.hex() if head.is_secret else None,
        grade=grade or None,
        board=_decode_board(board) if board else None,
    )
    game = Game(
        position=Position.unpack(rules, head.position),
        history=History(first=head.cursor, cursor=head.cursor, end=head.history_end),
        aids=Aids(head.autoplay, head.auto_complete),
        resigned=head.resigned,
    )
    return GameRecord(
        updated_ms=head.updated_ms,
        elapsed_ms=head.elapsed_ms,
        ttl=head.ttl,
        version=head.version,
        command_count=head.command_count,
        undos_used=head.undos_used,
        hints_used=head.hints_used,
        begun=head.begun,
        has_redealt=head.has_redealt,
        is_timed_by_client=head.is_timed_by_client,
        setup=setup,
        game=game,
        owner=owner or None,
        helped_at=None if head.helped_at == _NO_VERSION else head.helped_at,
        last_asked=None if head.last_asked == _NO_VERSION else head.last_asked,
    )


def _decode_board(stored: bytes) -> BoardRef:
    name, closes_at, day, *rest = orjson.loads(stored)
    return BoardRef(name, closes_at, day and date.fromisoformat(day), *rest)
