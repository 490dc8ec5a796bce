"""Fields for input: strict about types, and forgiving about how text is typed."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, ClassVar

from marshmallow import EXCLUDE, Schema, ValidationError, fields, pre_load, validate

from little_forty.rules import CARD_COUNT, RULE_SETS, NotationError, parse_rule_set, words


def described(text: str, *examples: Any, **spec: Any) -> dict[str, Any]:
    return {"description": text, **({"examples": list(examples)} if examples else {}), **spec}


class _Input(Schema):
    # Values that mean the same as leaving a field out. Generated clients send them for unset ones.
    absent: ClassVar[tuple[Any, ...]] = ()

    @pre_load
    def _drop_absent(self, data: Any, **_: Any) -> Any:
        return self._without_absent(data) if isinstance(data, dict) else data

    def _without_absent(self, data: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in data.items() if value not in self.absent}


class Body(_Input):
    error_messages: ClassVar = {"type": "Send a JSON object.", "unknown": "There is no such field."}  # type: ignore[misc]
    absent = (None, "", [], {})

    def _without_absent(self, data: dict[str, Any]) -> dict[str, Any]:
        """Empty text that is all that was sent is no unused value, but a form left blank."""
        blanks = {name: value for name, value in data.items() if value == ""}
        return super()._without_absent(data) or blanks


class Query(_Input):
    absent: ClassVar[tuple[Any, ...]] = ("", "null")

    class Meta:
        # Caches and trackers add parameters of their own.
        unknown = EXCLUDE


class Switch(fields.Boolean):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Send true or false.")
        return value


class Whole(fields.Integer):
    def __init__(self, low: int, high: int, **options: Any) -> None:
        super().__init__(strict=True, validate=validate.Range(low, high), **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        return super()._deserialize(_as_integer(value), attr, data, **kwargs)


class QueryWhole(Whole):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        with suppress(ValueError):
            value = float(value)
        return super()._deserialize(value, attr, data, **kwargs)


class Milliseconds(Whole):
    """A duration. Clocks give fractions of a millisecond, which are dropped."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        whole = int(value) if isinstance(value, float) else value
        return super()._deserialize(whole, attr, data, **kwargs)


def _as_integer(value: Any) -> Any:
    """Some languages write every number with a fraction, as in `3.0`."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


class Verbatim(fields.String):
    """Text that may come as a whole number, if that is too small to have been rounded."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        number = _as_integer(value)
        is_exact = type(number) is int and abs(number) < 2**53
        return super()._deserialize(str(number) if is_exact else value, attr, data, **kwargs)


class Text(fields.String):
    """A string, as `parse` reads it."""

    def __init__(self, parse: Callable[[str], Any], **options: Any) -> None:
        super().__init__(**options)
        self._parse = parse

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str):
            raise ValidationError("Send a string.")
        try:
            return self._parse(value)
        except NotationError as error:
            raise ValidationError(str(error)) from None


class DealNumber(Verbatim, Text):
    """A string, or a number that is small enough to be exact, as `parse` reads it."""


class Cards(fields.List[str]):
    """A deal's cards, as a list or as one line of text."""

    def __init__(self, **options: Any) -> None:
        super().__init__(fields.String(), **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        cards = words(value) if isinstance(value, str) else value
        if isinstance(cards, list) and len(cards) != CARD_COUNT:
            raise ValidationError(f"A deal has {CARD_COUNT} cards, not {len(cards)}.")
        return super()._deserialize(cards, attr, data, **kwargs)


class Items(fields.List[Any]):
    """A list whose length is checked before its items are."""

    def __init__(self, item: fields.Field[Any], most: int, **options: Any) -> None:
        self._length = validate.Length(1, most, error="Send from {min} to {max} items.")
        super().__init__(item, validate=self._length, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, list):
            self._length(value)
        return super()._deserialize(value, attr, data, **kwargs)


class Choice(Text):
    """One of some names, in any letter case or as `parse` reads it.

    With `enum`, the spec has the names as an enumeration of that name, so that a compiler catches
    a slip. A field that answers also have must go without: a new value would break old clients.
    """

    def __init__(
        self,
        options: Mapping[str, Any] | Iterable[str],
        text: str,
        enum: str | None = None,
        parse: Callable[[str], Any] | None = None,
        **more: Any,
    ) -> None:
        self.enum = enum
        self.options = options if isinstance(options, Mapping) else {name: name for name in options}
        listed = ", ".join(f"`{name}`" for name in self.options)
        metadata = described(f"{text} One of {listed}.", *self.options)
        super().__init__(parse or self._look_up, metadata=metadata, **more)

    def _look_up(self, name: str) -> Any:
        try:
            return self.options[name.strip().lower()]
        except KeyError:
            raise ValidationError(f"Choose one of {', '.join(self.options)}.") from None


def rules_field(text: str = "The rule set.") -> Choice:
    return Choice(RULE_SETS, text, "RuleSetName", parse_rule_set)


def autoplay_field() -> Switch:
    return Switch(metadata=described("Whether a click moves a card."))


def auto_complete_field() -> Switch:
    return Switch(metadata=described("Whether a game that cannot be lost any more plays itself."))


def version_field() -> Whole:
    text = "The version that the client has. Any other is refused with 409."
    return Whole(0, 2**31 - 1, metadata=described(text))


def limit_field(default: int, most: int) -> QueryWhole:
    return QueryWhole(1, most, load_default=default, metadata=described("Page size."))


def at_most_one(data: Mapping[str, Any], *names: str) -> None:
    given = [name for name in names if data.get(name) not in (None, False)]
    if len(given) > 1:
        raise ValidationError(f"It cannot be combined with {given[0]}.", given[1])
