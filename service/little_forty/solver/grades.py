"""Grades an opening by how often a simple player wins it. `docs/grades.md` has the method."""

from typing import Literal

from little_forty.rules import Position
from little_forty.solver import native

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")

GAMES = 100
# The fewest wins that make a deal easy, and medium: about a third of all deals each.
CUT_OFFS = {"same_suit": (10, 2), "any_suit": (10, 2), "pysol": (10, 2)}


def grade(position: Position) -> Grade | None:
    """None without the kernel, which holds the simple player."""
    if not native.HAS_KERNEL:
        return None
    wins = native.simple_wins(position, GAMES)
    easy, medium = CUT_OFFS[position.rules.name]
    return "easy" if wins >= easy else "medium" if wins >= medium else "hard"
