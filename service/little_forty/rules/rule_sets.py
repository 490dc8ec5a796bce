"""Three readings of Little Forty, and two older games. A released rule set never changes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType

from little_forty.rules.cards import RANK, SUITED_RANK
from little_forty.rules.errors import NotationError, quoted

# Little Forty's numbers. No rule set has more.
PILE_COUNT = 10
DRAW_SIZE = 3
REDEALS = 3


class Refill(StrEnum):
    """What an emptied pile takes at once."""

    NOTHING = "nothing"
    WASTE_ELSE_STOCK = "waste_else_stock"
    WASTE_ELSE_DRAW = "waste_else_draw"


@dataclass(frozen=True, slots=True)
class RuleSet:
    name: str
    description: str
    runs_need_one_suit: bool
    refill: Refill
    opening_draw: bool
    pile_count: int = PILE_COUNT
    builds_in_suit: bool = False
    runs_move: bool = True
    draw_size: int = DRAW_SIZE
    redeals: int = REDEALS

    def __post_init__(self) -> None:
        for name, least, most in (
            ("pile_count", 1, PILE_COUNT),
            ("draw_size", 1, DRAW_SIZE),
            ("redeals", 0, REDEALS),
        ):
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"A rule set's {name} is from {least} to {most}.")

    @property
    def build_order(self) -> bytes:
        """The rule for building, as a number for each card. A card goes on one that is 1 higher."""
        return SUITED_RANK if self.builds_in_suit else RANK

    def is_parent(self, parent: int, card: int) -> bool:
        order = self.build_order
        return order[parent] == order[card] + 1

    def moves_with(self, parent: int, card: int) -> bool:
        """Whether the card, lying on the other, can move together with it."""
        order = SUITED_RANK if self.runs_need_one_suit else self.build_order
        return self.runs_move and order[parent] == order[card] + 1

    @property
    def is_one_pass(self) -> bool:
        """Whether cards are drawn and moved singly, with no redeal or refill, so luck rules."""
        has_help = self.runs_move or self.redeals or self.refill != Refill.NOTHING
        return self.draw_size == 1 and not has_help


SAME_SUIT = RuleSet(
    name="same_suit",
    description="Runs move in one suit. An emptied pile refills from the waste, else the stock.",
    runs_need_one_suit=True,
    refill=Refill.WASTE_ELSE_STOCK,
    opening_draw=False,
)
ANY_SUIT = RuleSet(
    name="any_suit",
    description="Runs move in any suits. An emptied pile stays empty and takes any card or run.",
    runs_need_one_suit=False,
    refill=Refill.NOTHING,
    opening_draw=False,
)
PYSOL = RuleSet(
    name="pysol",
    description="As PySolFC plays it: runs move in one suit, the first draw is made for you, "
    "and an emptied pile refills from the waste, with a draw first if the waste is empty.",
    runs_need_one_suit=True,
    refill=Refill.WASTE_ELSE_DRAW,
    opening_draw=True,
)
FORTY_THIEVES = RuleSet(
    name="forty_thieves",
    description="Piles build down in suit. Cards move one at a time, and the stock is turned "
    "once, card by card.",
    runs_need_one_suit=True,
    refill=Refill.NOTHING,
    opening_draw=True,
    builds_in_suit=True,
    runs_move=False,
    draw_size=1,
    redeals=0,
)
DIPLOMAT = RuleSet(
    name="diplomat",
    description="Eight piles build down, whatever the suit. Cards move one at a time, and the "
    "stock is turned once, card by card.",
    runs_need_one_suit=False,
    refill=Refill.NOTHING,
    opening_draw=True,
    pile_count=8,
    runs_move=False,
    draw_size=1,
    redeals=0,
)

DEFAULT_RULES = SAME_SUIT
RULE_SETS: Mapping[str, RuleSet] = MappingProxyType(
    {rules.name: rules for rules in (SAME_SUIT, ANY_SUIT, PYSOL, FORTY_THIEVES, DIPLOMAT)}
)

# Spaces, underscores, hyphens and the dashes that editors make of them.
_SEPARATORS = re.compile(r"[\s_\u2010-\u2015-]")


def parse_rule_set(name: str) -> RuleSet:
    """The rule set of that name, in any letter case and however its words are joined.

    >>> {parse_rule_set(name).name for name in ("Forty Thieves", "forty-thieves", "FortyThieves")}
    {'forty_thieves'}
    """
    letters = _SEPARATORS.sub("", name).casefold()
    for rules in RULE_SETS.values():
        if letters == _SEPARATORS.sub("", rules.name):
            return rules
    raise NotationError(f"{quoted(name)} is not a rule set: choose one of {', '.join(RULE_SETS)}.")
