"""A deal with a line that wins it, and the two forms that it is kept in."""

import secrets
from typing import Literal, NamedTuple

import orjson

from little_forty.common.formats import encode_json
from little_forty.deals.lines import Line
from little_forty.rules import (
    DEFAULT_RULES,
    MAX_DEAL_NUMBER,
    Deal,
    Position,
    RuleSet,
    format_moves,
    parse_moves,
)

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
# The percentage of proved deals in each grade. In Little Forty, each holds about a third.
GRADE_SHARES = {"forty_thieves": (54, 4, 41), "diplomat": (91, 3, 6)}


def random_deal(rules: RuleSet = DEFAULT_RULES) -> Deal:
    return Deal.numbered(secrets.randbelow(MAX_DEAL_NUMBER) + 1, rules)


def ranked_grade(rules: RuleSet) -> Grade | None:
    """The grade of a board's deal, or None for any. In one pass, only an easy win needs no luck."""
    return "easy" if rules.is_one_pass else None


class ProvedDeal(NamedTuple):
    deal: Deal
    # None if it was proved without the C kernel, which grading needs.
    grade: str | None
    line: Line

    def format(self) -> str:
        """A row of a shipped list: the number, the grade, then the moves."""
        return f"{self.deal.number} {self.grade} {format_moves(self.line.moves())}"

    @classmethod
    def parse(cls, rules: RuleSet, row: str) -> "ProvedDeal":
        """Reads a row of a shipped list, and replays its line."""
        number, grade, moves = row.split(" ", 2)
        deal = Deal.numbered(int(number), rules)
        return cls(deal, grade, Line.of(Position.opening(rules, deal), parse_moves(moves)))

    def encode(self) -> bytes:
        """The form that Redis holds, which can be dealt without a replay."""
        cards, number = self.deal
        deal = {"cards": cards.hex(), "number": number and str(number)}
        return encode_json({**deal, "grade": self.grade, "solution": self.line.encode().hex()})

    @classmethod
    def decode(cls, stored: bytes) -> "ProvedDeal":
        fields = orjson.loads(stored)
        deal = Deal(bytes.fromhex(fields["cards"]), fields["number"] and int(fields["number"]))
        return cls(deal, fields["grade"], Line.decode(bytes.fromhex(fields["solution"])))
