"""A command, as clients post it and as answers offer it."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

import orjson
from marshmallow import ValidationError, fields, post_load

from little_forty.api.names import SOURCES, TARGETS
from little_forty.api.schemas.inputs import (
    Body,
    Choice,
    Whole,
    auto_complete_field,
    autoplay_field,
    described,
)
from little_forty.games.changes import MAX_COMMANDS_PER_GAME, BackToWinnable
from little_forty.rules import CARD_COUNT, DRAW, REDEAL, STOCK, Action, Aids, Click, Move, Rewind

_PLAIN = {"draw": DRAW, "redeal": REDEAL, **{action.value: action for action in Action}}

# For each type, the fields that it needs and those that it may also have.
_FIELDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "move": (("source", "target"), ("count",)),
    "click": (("source",), ("count",)),
    **dict.fromkeys(_PLAIN, ((), ())),
    "rewind": ((), ("move_count",)),
    "settings": (("autoplay", "auto_complete"), ()),
}


def _choices(
    types: str | None = None, sources: str | None = None, targets: str | None = None
) -> tuple[Choice, Choice, Choice]:
    """The fields `type`, `source` and `target`, given the names of their enumerations, if any."""
    return (
        Choice(list(_FIELDS), "What to do.", types, required=True),
        Choice(SOURCES, "Where the cards lie; `stock` only for a click.", sources),
        Choice(TARGETS, "Where they go.", targets),
    )


class CommandSchema(Body):
    """`move` needs `source` and `target`, `click` needs `source`, and `settings` both switches.

    `hint` reports a hint or an analysis that the client gave by itself, and moves no card.
    """

    type, source, target = _choices()
    count = Whole(1, CARD_COUNT, metadata=described("How many cards, from the top; 1 if absent."))
    move_count = Whole(
        0,
        MAX_COMMANDS_PER_GAME,
        metadata=described(
            "For `rewind`: undo until this many moves are left. Without it, the game goes back "
            "to the last position that is known to be winnable."
        ),
    )
    autoplay = autoplay_field()
    auto_complete = auto_complete_field()

    @post_load
    def _to_command(self, data: dict[str, Any], **_: Any) -> Any:
        kind = data.pop("type")
        needed, optional = _FIELDS[kind]
        for name in needed:
            if name not in data:
                raise ValidationError(f"A {kind} command needs it.", name)
        for name in data:
            if name not in needed and name not in optional:
                raise ValidationError(f"A {kind} command does not take it.", name)
        if kind == "move":
            if data["source"] == STOCK:
                raise ValidationError("Cards leave the stock only by a draw.", "source")
            return Move(**data)
        if kind == "click":
            return Click(**data)
        if kind == "rewind":
            return Rewind(**data) if data else BackToWinnable()
        return Aids(**data) if kind == "settings" else _PLAIN[kind]


class NewCommandSchema(CommandSchema):
    """A Command that the client writes itself. No answer has one, so its sets can be closed."""

    type, source, target = _choices("CommandType", "CommandSource", "CommandTarget")


class CommandField(fields.Nested):
    """A command in a request. Nearly all are among a few hundred, so each is validated once."""

    def _deserialize(
        self, value: Any, attr: str | None, data: Any, partial: Any = None, **kwargs: Any
    ) -> Any:
        with suppress(orjson.JSONEncodeError):
            if len(written := orjson.dumps(value)) <= _LONGEST_CACHED:
                return _command(written)
        return super()._deserialize(value, attr, data, partial, **kwargs)


_LONGEST_CACHED = 100
_SCHEMA = CommandSchema()


@lru_cache(maxsize=4096)
def _command(written: bytes) -> Any:
    return _SCHEMA.load(orjson.loads(written))
