"""Grades an opening by how often a simple player wins it. `docs/solver.md` has the method."""

from typing import NamedTuple

from little_forty.deals import Grade
from little_forty.rules import Position, RuleSet
from little_forty.solver import native

GAMES = 100


class Scale(NamedTuple):
    """How a rule set is graded.

    `haste` is the per cent of turns on which the player draws without looking for a move. `easy`
    and `medium` are the fewest wins for those grades.
    """

    haste: int
    easy: int
    medium: int


# Each grade holds about a third of all deals. Without haste the player wins all of `any_suit`.
SCALES = {
    "same_suit": Scale(haste=0, easy=31, medium=11),
    "any_suit": Scale(haste=65, easy=73, medium=39),
    "pysol": Scale(haste=0, easy=31, medium=11),
}


def score(position: Position) -> int:
    """How many of its games the simple player wins. Needs the kernel."""
    return native.simple_wins(position, GAMES, _scale(position.rules).haste)


def grade(position: Position) -> Grade | None:
    """Easy, medium or hard; None without the kernel, which holds the simple player."""
    if not native.HAS_KERNEL:
        return None
    wins, scale = score(position), _scale(position.rules)
    return "easy" if wins >= scale.easy else "medium" if wins >= scale.medium else "hard"


def _scale(rules: RuleSet) -> Scale:
    """A rule set with no scale of its own takes that of the one whose runs move the same way."""
    return SCALES.get(rules.name) or SCALES[native.weights_key(rules)]
