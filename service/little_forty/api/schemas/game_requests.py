"""Requests that start, play and read games."""

import re
from typing import Any

from marshmallow import ValidationError, fields, post_load, validates_schema

from little_forty.access import ID_PATTERN
from little_forty.api.schemas.commands import CommandField, CommandSchema, NewCommandSchema
from little_forty.api.schemas.inputs import (
    Body,
    Cards,
    Choice,
    DealNumber,
    Items,
    Milliseconds,
    Query,
    QueryWhole,
    Switch,
    Text,
    Whole,
    at_most_one,
    auto_complete_field,
    autoplay_field,
    described,
    limit_field,
    rules_field,
    version_field,
)
from little_forty.deals import GRADES
from little_forty.export import ExportCursor
from little_forty.games.changes import (
    MAX_COMMANDS_PER_REQUEST,
    MAX_MOVES_PER_POSITION,
    BackToWinnable,
    Batch,
)
from little_forty.rules import (
    Deal,
    LoggedCommand,
    Move,
    NotationError,
    parse_cards,
    parse_command,
    parse_deal_number,
    parse_position,
    words,
)
from little_forty.rules.notation import parse_each
from little_forty.store.player_data import Listing

DEAL_FIELDS = ("deal_number", "cards", "position")
# With the commands that a game can take, this still fits a stored counter.
MAX_EARLIER_HELP = 10_000
# An id that the service makes is 16 bytes in base64url, so it ends with A, Q, g or w. A client's
# ends otherwise, and so cannot take over an id that a hint or an attempt still refers to.
_CLIENT_ID = re.compile(r"[A-Za-z0-9_-]{21}[0-9_-]")
_BAD_CURSOR = "Send the `next` of the page before, as it is."


def _position(line: str) -> tuple[Deal, tuple[Move, ...]]:
    deal, moves = parse_position(line)
    if len(moves) > MAX_MOVES_PER_POSITION:
        raise NotationError(f"A position has at most {MAX_MOVES_PER_POSITION} moves.")
    return deal, moves


def _client_id(text: str) -> str:
    if not _CLIENT_ID.fullmatch(text):
        raise ValidationError("Send 21 characters of base64url, and then a digit, _ or -.")
    return text


def _log(text: str) -> list[LoggedCommand]:
    parts = words(text)
    if len(parts) > MAX_COMMANDS_PER_REQUEST:
        raise NotationError(f"One request takes at most {MAX_COMMANDS_PER_REQUEST} moves.")
    if not parts:
        raise NotationError("It holds no moves.")
    return parse_each(parse_command, parts, "Move")


def _export_cursor(text: str) -> ExportCursor:
    games, has_boards, boards = text.partition("~")
    if has_boards and not re.fullmatch("[0-9]{1,9}", boards):
        raise ValidationError(_BAD_CURSOR)
    return ExportCursor(_cursor(games) if games else None, int(boards) if has_boards else None)


def _cursor(text: str) -> Listing:
    if not re.fullmatch(rf"[0-9]{{14}}\.{ID_PATTERN}", text):
        raise ValidationError(_BAD_CURSOR)
    return Listing.parse(text)


class NamesADeal(Body):
    """Loads whichever of its fields names a deal as `deal`, with the `moves` played from it."""

    deal_number = DealNumber(
        parse_deal_number,
        metadata=described("From 1 to 10^20 - 1: the same cards as PySolFC's game.", "1234"),
    )
    cards = Cards(
        metadata=described("The 104 cards: pile 0 bottom to top, the other piles, then the stock.")
    )
    position = Text(
        _position,
        metadata=described("104 cards or a deal number, then the moves played.", "1234 d d"),
    )

    @post_load
    def _to_deal(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        if "deal_number" in data:
            data["deal"] = Deal.numbered(data.pop("deal_number"))
        elif "position" in data:
            data["deal"], data["moves"] = data.pop("position")
        elif "cards" in data:
            try:
                data["deal"] = parse_cards(data.pop("cards"))
            except NotationError as error:
                raise ValidationError(str(error), "cards") from None
        return data


class GameSettingsSchema(Body):
    """The settings to change. The others stay."""

    version = version_field()
    autoplay = autoplay_field()
    auto_complete = auto_complete_field()

    @validates_schema
    def _changes_something(self, data: dict[str, Any], **_: Any) -> None:
        if not data.keys() - {"version"}:
            raise ValidationError("Send autoplay, auto_complete or both.", "autoplay")


class NewGameSchema(NamesADeal):
    """Give at most one of `winnable` or `grade`, `deal_number`, `cards` and `position`.

    Where a setting is absent, the player's saved one applies.
    """

    rules = rules_field()
    autoplay = autoplay_field()
    auto_complete = auto_complete_field()
    winnable = Switch(metadata=described("Deal one whose winning line is known."))
    grade = Choice(GRADES, "Deal a winnable one of this grade.", "Grade")
    is_open = Switch(
        data_key="open",
        metadata=described("Show the whole deal from the start, for play without a network."),
    )

    id = Text(
        _client_id,
        metadata=described(
            "For a game that was played on a device: 21 random characters of base64url, and then "
            "a digit, `_` or `-`. Sent again, it finds the same game. It needs a token and a deal. "
            "An id that differs from another only in its last character makes a copy of that "
            "game, and of a game and its copies only one win counts."
        ),
    )
    hints_used = Whole(0, MAX_EARLIER_HELP, metadata=described("For a copy: the original's."))
    undos_used = Whole(0, MAX_EARLIER_HELP, metadata=described("For a copy: the original's."))

    @validates_schema
    def _upload_has_deal(self, data: dict[str, Any], **_: Any) -> None:
        for name in ("id", "hints_used", "undos_used"):
            if data.get(name) and not data.keys() & DEAL_FIELDS:
                raise ValidationError("Send it with deal_number, cards or position.", name)

    @validates_schema
    def _one_source(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "winnable", *DEAL_FIELDS)
        at_most_one(data, "grade", *DEAL_FIELDS)
        if "grade" in data and data.get("winnable") is False:
            raise ValidationError("Only winnable deals have a grade.", "grade")


class MovesSchema(Body):
    """Give one of `moves`, `commands` and `log`. All of it applies, or none."""

    version = version_field()
    moves = Items(
        CommandField(CommandSchema),
        MAX_COMMANDS_PER_REQUEST,
        metadata=described("The commands, in order. One from an answer fits here as it is."),
    )
    commands = Items(
        CommandField(NewCommandSchema),
        MAX_COMMANDS_PER_REQUEST,
        metadata=described("The same as `moves`, typed so that a compiler catches a wrong name."),
    )
    log = Text(
        _log,
        metadata=described(
            "A game played offline, in move notation. Auto complete waits until its end.",
            "d d undo",
        ),
    )

    elapsed_ms = Milliseconds(
        0,
        2**31 - 1,
        metadata=described(
            "The whole time spent playing this game so far. Statistics use it in place of the "
            "server's clock, except for a ranked game. For a secret deal, it is cut down to the "
            "time since the deal."
        ),
    )

    @post_load
    def _to_change(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        at_most_one(data, "moves", "commands", "log")
        name = "commands" if "commands" in data else "moves"
        if "log" in data:
            data["change"] = Batch(data["log"], is_upload=True)
        elif name not in data:
            raise ValidationError("Send a list of commands.", "moves")
        elif BackToWinnable not in map(type, data[name]):
            data["change"] = Batch(data[name])
        elif len(data[name]) == 1:
            data["change"] = BackToWinnable()
        else:
            raise ValidationError("A rewind without move_count must come alone.", name)
        return data


class LogQuery(Query):
    since = QueryWhole(
        0,
        2**31 - 1,
        load_default=0,
        metadata=described("The version that the client has; entries start with the next."),
    )
    limit = limit_field(500, 1000)


class HistoryQuery(Query):
    version = QueryWhole(
        0, 2**31 - 1, load_default=None, metadata=described("An earlier version to read it at.")
    )


class ExportQuery(Query):
    cursor = Text(_export_cursor, load_default=None, metadata=described("The last page's `next`."))


class GameListQuery(Query):
    cursor = Text(_cursor, load_default=None, metadata=described("The last page's `next`."))
    limit = limit_field(20, 100)
    finished = fields.Boolean(
        load_default=None,
        metadata=described("Only the games that are over, or only those that can be resumed."),
    )
