"""Picks the engine that solves a rule set. Each engine is a module that fits `Engine`."""

from typing import Protocol

from little_forty.deals import Grade
from little_forty.rules import RULE_SETS, Position, RuleSet, View
from little_forty.solver import multi_pass, native, one_pass, reference
from little_forty.solver.solution import Choice, Line, Solution


class Engine(Protocol):
    """An engine neither checks its input nor replays its lines. Its callers do both."""

    # The budget for proving a random deal, after which it is quicker to try the next deal.
    PROVING_POSITIONS: int

    def search(
        self, position: Position, max_positions: int, max_seconds: float, shorten: bool
    ) -> Solution:
        """Looks for a win or a proof that there is none, with the stock known."""

    def search_widely(self, position: Position, max_positions: int, max_seconds: float) -> Solution:
        """Spends its limits on as short a win as it can find."""

    def plan(self, view: View, max_positions: int, max_seconds: float) -> Choice:
        """Chooses the moves up to the next unseen card."""

    def guessed_moves(self, position: Position) -> Line:
        """What to play where no win is known. No moves if the engine has no opinion."""

    def grade(self, position: Position) -> Grade | None: ...


def engine_for(rules: RuleSet) -> Engine:
    if not native.can_search(rules):
        return reference
    if rules.is_one_pass:
        return one_pass
    return multi_pass


# A one-pass deal takes about a thousand times as long to win. The Python search seldom wins one,
# so without the kernel those rule sets are in neither list.
QUICK_RULE_SETS = [rules for rules in RULE_SETS.values() if not rules.is_one_pass]
SLOW_RULE_SETS = [rules for rules in RULE_SETS.values() if engine_for(rules) is one_pass]
