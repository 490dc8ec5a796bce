"""Reads a file of positions, however it was saved: one a line, or as the API exports a game."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from little_forty.rules import (
    DEFAULT_RULES,
    IllegalMove,
    NotationError,
    Position,
    RuleSet,
    format_move,
    parse_position,
    parse_rule_set,
    replay,
    words,
)

MAX_LINE_LENGTH = 200_000
WANTED_FORM = (
    "Write each position on one line: a deal number, or the 104 cards (pile 0 from the bottom up, "
    "the other piles, then the stock as it is turned), followed by any moves."
)

_JSON_START = re.compile(r"\s*(\{|\[\s*$|\[\s*\{)")
# Other solvers write a board as a labelled stock and a line for each pile.
_BOARD_LABEL = re.compile(r"\s*(talon|stock|waste|foundations?|pile ?\d+)\s*:", re.IGNORECASE)
_BOARD_PILE = re.compile(r"[\s:]*(<?(10|[2-9ATJQK])[CDHS]>?[\s,]*){0,20}", re.IGNORECASE)
# `#12345` is a deal number.
_COMMENT = re.compile(r"(?:^|\s)#(?!(?:ms)?[0-9]).*", re.IGNORECASE)

Lines = Iterator[tuple[int, str]]


class Entry(NamedTuple):
    """A line's number, and its position or else what is wrong with it."""

    line_number: int
    content: Position | str


def read_positions(file: BinaryIO, rules: RuleSet | None) -> Iterator[Entry]:
    """Yields an entry for each position, and closes the file.

    With no `rules`, an export has its own and any other position the default. It does not read
    ahead, so that a program can write a line to a pipe and wait for the answer.
    """
    with _as_text(file) as text:
        for number, record in _records(_lines(text)):
            try:
                yield Entry(number, _position(record, rules))
            except NotationError as error:
                yield Entry(number, str(error))


def _as_text(file: BinaryIO) -> io.TextIOWrapper:
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    is_utf_16 = buffered.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(buffered, "utf-16" if is_utf_16 else "utf-8-sig", errors="replace")


def _lines(text: io.TextIOWrapper) -> Lines:
    """Numbered lines. One that is too long is cut off just past the limit."""
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), start=1):
        rest = line
        while len(line) > MAX_LINE_LENGTH and rest and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE_LENGTH)
        yield number, line.rstrip("\n")


def _records(lines: Lines) -> Lines:
    """Drops comments and blank lines, joins a JSON value's lines, and keeps a board's first."""
    is_in_board = False
    for number, written in lines:
        line = written if _JSON_START.match(written) else _without_comment(written)
        if is_in_board and (_BOARD_LABEL.match(line) or _BOARD_PILE.fullmatch(line)):
            continue
        is_in_board = bool(_BOARD_LABEL.match(line))
        if _JSON_START.match(line):
            yield number, _until_closed(line, lines)
        elif words(line):
            yield number, line


def _without_comment(line: str) -> str:
    """PySolFC shows a deal as `# 12345`, so a line that reads as such a position is no comment."""
    start = len(line) - len(line.lstrip(" \t#"))
    text = line[:start] + _COMMENT.sub("", line[start:])
    if _COMMENT.match(line.lstrip()):
        try:
            parse_position(text)
        except NotationError:
            return ""
    return text


def _until_closed(first: str, lines: Lines) -> str:
    """The first line, with as many more as it takes to close its brackets."""
    text, line, depth = "", first, 0
    while True:
        if len(text) <= MAX_LINE_LENGTH:
            text += line
        depth += sum(map(line.count, "{[")) - sum(map(line.count, "}]"))
        if depth <= 0 or (following := next(lines, None)) is None:
            return text
        line = " " + following[1]


def _position(record: str, rules: RuleSet | None) -> Position:
    if len(record) > MAX_LINE_LENGTH:
        raise NotationError(f"A position holds at most {MAX_LINE_LENGTH:,} characters.")
    if "\N{REPLACEMENT CHARACTER}" in record:
        raise NotationError("This is not text: save the file as UTF-8.")
    if _BOARD_LABEL.match(record):
        raise NotationError(f"A board with a line for each pile is not read. {WANTED_FORM}")
    if "{" in record and _JSON_START.match(record):
        record, rules = _from_export(record, rules)
    rules = rules or DEFAULT_RULES
    deal, moves = parse_position(record)
    try:
        return replay(Position.opening(rules, deal), moves)
    except IllegalMove as error:
        index = error.index or 0
        raise NotationError(
            f"Move {index + 1} ({format_move(moves[index])}) is illegal in {rules.name}: {error}"
        ) from None


def _from_export(record: str, rules: RuleSet | None) -> tuple[str, RuleSet | None]:
    """The position line and the rule set of an exported game."""
    try:
        export = json.loads(record)
    except json.JSONDecodeError as error:
        raise NotationError(f"This JSON is damaged: {error.msg}.") from None
    except (ValueError, RecursionError):
        export = None
    if not isinstance(export, dict) or not isinstance(export.get("position"), str):
        raise NotationError(
            f'The only JSON object that is read is a game\'s export, with "position". {WANTED_FORM}'
        )
    if not export.get("rules"):
        return export["position"], rules
    exported = parse_rule_set(str(export["rules"]))
    if rules not in (None, exported):
        raise NotationError(f"This game is under {exported.name}: leave out or change --rules.")
    return export["position"], exported
