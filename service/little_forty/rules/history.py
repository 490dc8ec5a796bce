"""The turns that undo and redo walk along."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from little_forty.rules.moves import Move
from little_forty.rules.turns import Turn

TURN_BYTES = len(Turn._fields)

# Wraps each loop that grows with a game's length, so that a server can do other work between items.
Pace = Callable[[Iterable[Any]], Iterable[Any]]


class History(NamedTuple):
    """Turns before `cursor` can be undone; those from there to `end` can be redone.

    `turns` may be a window that starts at turn number `first`. That lets a store load only the
    turns that a request can reach, so that a long game costs no more than a short one.
    """

    turns: bytes = b""
    first: int = 0
    cursor: int = 0
    end: int = 0

    def turn(self, number: int) -> Turn:
        start = (number - self.first) * TURN_BYTES
        if not 0 <= start < len(self.turns):
            raise IndexError(f"turn {number} is outside the loaded window")
        return Turn(*self.turns[start : start + TURN_BYTES])

    def pushed(self, turn: Turn) -> "History":
        """A new turn replaces all that could be redone."""
        kept = self.turns[: (self.cursor - self.first) * TURN_BYTES]
        return History(kept + bytes(turn), self.first, self.cursor + 1, self.cursor + 1)

    def moves(self, pace: Pace = iter) -> tuple[Move, ...]:
        """The moves from the opening to the cursor."""
        return tuple(self.turn(number).move for number in pace(range(self.cursor)))

    def passes_through(self, earlier: "History") -> bool:
        """Whether undoing alone leads back to the earlier history's position. Both are whole."""
        size = earlier.cursor * TURN_BYTES
        return earlier.cursor <= self.cursor and self.turns[:size] == earlier.turns[:size]
