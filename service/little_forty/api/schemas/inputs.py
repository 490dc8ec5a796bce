"""Fields for input: strict about types, and forgiving about how text is typed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from little_forty.rules import CARD_COUNT, RULE_SETS, NotationError, words


def described(text: str, *examples: Any, **spec: Any) -> dict[str, Any]:
    return {"description": text, **({"examples": list(examples)} if examples else {}), **spec}


class Body(Schema):
    error_messages: ClassVar = {"type": "Send a JSON object.", "unknown": "There is no such field."}  # type: ignore[misc]


class Query(Schema):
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


class DealNumber(Text):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        # A larger number may have been rounded on its way here, into another deal.
        is_exact = type(value) is int and abs(value) < 2**53
        return super()._deserialize(str(value) if is_exact else value, attr, data, **kwargs)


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


def choice(options: Mapping[str, Any] | Iterable[str], text: str, **more: Any) -> Text:
    """One of some names, in any letter case. The spec leaves it open, since such sets grow."""
    values = dict(options) if isinstance(options, Mapping) else {name: name for name in options}

    def parse(name: str) -> Any:
        try:
            return values[name.strip().lower()]
        except KeyError:
            raise ValidationError(f"Choose one of {', '.join(values)}.") from None

    listed = ", ".join(f"`{name}`" for name in values)
    return Text(parse, metadata=described(f"{text} One of {listed}.", *values), **more)


def rules_field(text: str = "The rule set.") -> Text:
    return choice(RULE_SETS, text)


def autoplay_field() -> Switch:
    return Switch(metadata=described("Whether a click moves a card."))


def auto_complete_field() -> Switch:
    return Switch(metadata=described("Whether a game that cannot be lost any more plays itself."))


def version_field() -> Whole:
    text = "The version that the client has. Any other is refused with 409."
    return Whole(0, 2**31 - 1, metadata=described(text))


def limit_field(default: int, most: int) -> fields.Integer:
    return fields.Integer(
        load_default=default, validate=validate.Range(1, most), metadata=described("Page size.")
    )


def at_most_one(data: Mapping[str, Any], *names: str) -> None:
    given = [name for name in names if data.get(name) not in (None, False)]
    if len(given) > 1:
        raise ValidationError(f"It cannot be combined with {given[0]}.", given[1])
