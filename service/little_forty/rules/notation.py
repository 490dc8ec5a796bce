"""Cards, moves, deals and positions as text. Parsing forgives how people type and save."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from little_forty.rules.cards import CARD_COUNT, FACE_COUNT, FACE_TEXT
from little_forty.rules.deals import FIRST_MERSENNE_NUMBER, MAX_DEAL_NUMBER, Deal
from little_forty.rules.errors import NotationError, quoted
from little_forty.rules.moves import DRAW, FOUNDATION, REDEAL, Move
from little_forty.rules.position import WASTE

Item = TypeVar("Item")

_FACES = {FACE_TEXT[face]: face for face in range(FACE_COUNT)}
# Suit symbols become letters, and dashes become hyphens. A byte order mark, a zero-width space or
# an emoji selector goes.
_PLAIN = str.maketrans(
    "♣♧♦♢♥♡♠♤\u2010\u2012\u2013\u2212", "CCDDHHSS----", "\ufeff\u200b\ufe0e\ufe0f"
)
_WORD = re.compile(r"""[^\s,;"'\[\]]+""")
_CARD = re.compile(r"(10|[2-9ATJQK])([CDHS])[12]?")
_MOVE = re.compile(r"([0-9w])([0-9f])(?:[x×]([1-9][0-9]?))?")
# Bare digits, groups of three, or nine digits or more with hyphens between them. A shorter number
# with hyphens is more likely a range or a date, such as `1-1000`.
_DIGITS = r"[0-9]+|[0-9]{1,3}(?:[,_. ][0-9]{3})+|[0-9](?:-?[0-9]){8,}"
_NUMBER = re.compile(rf"#? *(?P<ms>ms)? *(?P<minus>-)?(?P<digits>{_DIGITS})", re.IGNORECASE)
# A deal number at the start of a position's words. No move has three digits, so `12 345 67` can
# only be deal 12345 and the move 67.
_LEADING_NUMBER = re.compile(r"#? ?(?:ms ?)?-?[0-9][0-9_.-]*(?: [0-9]{3})*(?= |$)", re.IGNORECASE)


def _plain(text: str) -> str:
    return text.strip() if text.isascii() else _plain_unicode(text)


def _plain_unicode(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).strip()


def words(text: str) -> list[str]:
    """Splits at spaces and commas, dropping the quotes and brackets of a pasted list."""
    return _WORD.findall(_plain(text))


def parse_face(text: str) -> int:
    """A card's face. A twin's digit, as in `TS2`, is ignored.

    >>> parse_face("TS") == parse_face("10s") == parse_face("T♠")
    True
    """
    match = _CARD.fullmatch(_plain(text).upper())
    if not match:
        raise NotationError(
            f"{quoted(text)} is not a card: write a rank (A, 2 to 9, T, J, Q, K) "
            "and a suit (C, D, H, S)."
        )
    return _FACES[match[1].replace("10", "T") + match[2]]


def parse_each(parse: Callable[[str], Item], parts: Iterable[str], noun: str) -> list[Item]:
    """Parses each part. An error names the part at fault by `noun` and its number."""
    items = []
    for at, part in enumerate(parts, start=1):
        try:
            items.append(parse(part))
        except NotationError as error:
            raise NotationError(f"{noun} {at}: {error}") from None
    return items


def parse_cards(cards: Sequence[str]) -> Deal:
    return Deal.of_faces(parse_each(parse_face, cards, "Card"))


def parse_deal_number(text: str) -> int:
    """Reads a number as people write it or as PySolFC shows it.

    >>> [parse_deal_number(text) for text in ("12,345", "12 345", "# 12345", "ms12345")]
    [12345, 12345, 12345, 12345]
    >>> parse_deal_number("12345678-90123456-7890")
    12345678901234567890
    """
    match = _NUMBER.fullmatch(_plain(text))
    if not match:
        raise NotationError(
            f"{quoted(text)} is not a deal number: write digits, as in 12345, 12,345 "
            "or 12345678-90123456-7890."
        )
    digits = re.sub("[^0-9]", "", match["digits"]).lstrip("0")
    if match["minus"] or not 1 <= len(digits) <= len(str(MAX_DEAL_NUMBER)):
        raise NotationError(
            f"{quoted(text)} is not a deal number: they run from 1 to {MAX_DEAL_NUMBER}."
        )
    if match["ms"] and int(digits) >= FIRST_MERSENNE_NUMBER:
        raise NotationError(
            f"{quoted(text)} has no deal number here: from {FIRST_MERSENNE_NUMBER} up, PySolFC "
            "deals other cards with `ms` than without. Give the deal's 104 cards instead."
        )
    return int(digits)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Reads one move. Its legality is not checked.

    >>> parse_move("37x4")
    Move(source=3, target=7, count=4)
    """
    word = _plain(text).lower()
    if word in ("d", "r"):
        return DRAW if word == "d" else REDEAL
    match = _MOVE.fullmatch(word)
    if not match:
        raise NotationError(f"{quoted(text)} is not a move: write d, r, wf, w3, 3f, 37 or 37x4.")
    source, target, count = match.groups()
    return Move(
        WASTE if source == "w" else int(source),
        FOUNDATION if target == "f" else int(target),
        int(count or 1),
    )


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, words(text)))


def parse_position(line: str) -> tuple[Deal, tuple[Move, ...]]:
    """A deal, as 104 cards or a number, and the moves after it. Their legality is not checked."""
    parts = words(line)
    if not parts:
        raise NotationError("A position starts with 104 cards or a deal number; this is empty.")
    if number := _LEADING_NUMBER.match(" ".join(parts)):
        deal, rest = Deal.numbered(parse_deal_number(number[0])), parts[len(number[0].split()) :]
    else:
        deal, rest = parse_cards(parts[:CARD_COUNT]), parts[CARD_COUNT:]
    return deal, tuple(parse_each(parse_move, rest, "Move"))


@cache
def format_move(move: Move) -> str:
    if move in (DRAW, REDEAL):
        return "d" if move == DRAW else "r"
    source = "w" if move.source == WASTE else move.source
    target = "f" if move.target == FOUNDATION else move.target
    return f"{source}{target}" if move.count == 1 else f"{source}{target}x{move.count}"


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(format_move, moves))


def format_position(deal: Deal, moves: Iterable[Move] = ()) -> str:
    return " ".join([*deal.faces, *map(format_move, moves)])
