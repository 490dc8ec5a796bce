"""Grades an opening by how often a simple player wins it. `docs/grades.md` has the method."""

from typing import NamedTuple

from little_forty.deals import Grade
from little_forty.rules import Position
from little_forty.solver import native

GAMES = 100


class Scale(NamedTuple):
    """The per cent of turns on which the player draws blindly; the fewest wins for each grade."""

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
    return native.simple_wins(position, GAMES, SCALES[position.rules.name].haste)


def grade(position: Position) -> Grade | None:
    """None without the kernel, which holds the simple player."""
    if not native.HAS_KERNEL:
        return None
    wins, scale = score(position), SCALES[position.rules.name]
    return "easy" if wins >= scale.easy else "medium" if wins >= scale.medium else "hard"
