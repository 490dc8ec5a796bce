"""The three published readings of the game. A released rule set never changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType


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

DEFAULT_RULES = SAME_SUIT
RULE_SETS: Mapping[str, RuleSet] = MappingProxyType(
    {rules.name: rules for rules in (SAME_SUIT, ANY_SUIT, PYSOL)}
)
