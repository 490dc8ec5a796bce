"""Reads a file of positions, one a line, however it was saved."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from little_forty.rules import (
    IllegalMove,
    NotationError,
    Position,
    RuleSet,
    format_move,
    parse_position,
    replay,
    words,
)

MAX_LINE_LENGTH = 100_000


class Entry(NamedTuple):
    """A line's number, and its position or else what is wrong with it."""

    line_number: int
    content: Position | str


def read_positions(file: BinaryIO, rules: RuleSet) -> Iterator[Entry]:
    """Skips blank lines and closes the file. It does not read ahead, so a pipe can converse."""
    with _as_text(file) as text:
        yield from _entries(text, rules)


def _entries(text: io.TextIOWrapper, rules: RuleSet) -> Iterator[Entry]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), start=1):
        if len(line.rstrip("\n")) > MAX_LINE_LENGTH:
            while line and not line.endswith("\n"):
                line = text.readline(MAX_LINE_LENGTH)
            yield Entry(number, f"A line holds at most {MAX_LINE_LENGTH:,} characters.")
        elif "\N{REPLACEMENT CHARACTER}" in line:
            yield Entry(number, "This is not text: save the file as UTF-8.")
        elif words(line):
            yield Entry(number, _parsed(line, rules))


def _as_text(file: BinaryIO) -> io.TextIOWrapper:
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    is_utf_16 = buffered.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(buffered, "utf-16" if is_utf_16 else "utf-8-sig", errors="replace")


def _parsed(line: str, rules: RuleSet) -> Position | str:
    try:
        deal, moves = parse_position(line)
        return replay(Position.opening(rules, deal), moves)
    except NotationError as error:
        return str(error)
    except IllegalMove as error:
        index = error.index or 0
        return f"Move {index + 1} ({format_move(moves[index])}) is illegal in {rules.name}: {error}"
