"""Deals that are known to be winnable, and the lists of them that ship with the package.

>>> from little_forty.rules import SAME_SUIT, Position, replay
>>> proved = shipped_deals(SAME_SUIT)[0]
>>> replay(Position.opening(SAME_SUIT, proved.deal), proved.moves).is_won
True
"""

import secrets
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from little_forty.rules import MAX_DEAL_NUMBER, Deal, Move, RuleSet, parse_moves

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")


class ProvedDeal(NamedTuple):
    """`line` is a win in move notation. It stays text until needed, so that a list loads fast."""

    number: int
    grade: Grade
    line: str

    @classmethod
    def parse(cls, text: str) -> "ProvedDeal":
        number, grade, line = text.split(" ", 2)
        return cls(int(number), GRADES[GRADES.index(grade)], line)

    def format(self) -> str:
        return f"{self.number} {self.grade} {self.line}"

    @property
    def deal(self) -> Deal:
        return Deal.numbered(self.number)

    @property
    def moves(self) -> tuple[Move, ...]:
        return parse_moves(self.line)


def random_deal_number() -> int:
    return secrets.randbelow(MAX_DEAL_NUMBER) + 1


@cache
def shipped_deals(rules: RuleSet) -> tuple[ProvedDeal, ...]:
    """The list that `little-forty prove-deals` wrote. Anyone with the package can read it."""
    text = (files(__name__) / "shipped" / f"{rules.name}.txt").read_text(encoding="ascii")
    return tuple(map(ProvedDeal.parse, text.splitlines()))
