"""A line of moves that can tell whether a position lies on it.

It is a winning line, or a fair hint's plan, which holds views in place of positions and is followed
until it turns up a card. A view never matches a position, so neither kind is taken for the other.
In a one-pass game it can also be a guess, of either kind, which ends with the next draw.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from little_forty.rules import Move, Position, View, can_auto_complete, positions_along

_COUNT_BYTES = 2
# The top bit of those bytes.
_GUESS_FLAG = 0x8000
_MOVE_BYTES = 3
_FINGERPRINT_BYTES = 8


def pack_moves(moves: Iterable[Move]) -> bytes:
    return b"".join(bytes((move.source, move.target, move.count)) for move in moves)


class Continuation(NamedTuple):
    """The moves that are left of a line. They stay packed, as most hints need only a few."""

    packed: bytes
    is_guess: bool = False

    @property
    def length(self) -> int:
        return len(self.packed) // _MOVE_BYTES

    def moves(self, limit: int | None = None) -> list[Move]:
        packed = self.packed[: limit and limit * _MOVE_BYTES]
        sources, targets, counts = (packed[at::_MOVE_BYTES] for at in range(_MOVE_BYTES))
        return list(map(Move, sources, targets, counts))


class Line(NamedTuple):
    packed_moves: bytes
    # The fingerprint of the position before each move.
    fingerprints: bytes
    # How many moves come before Auto complete can take over.
    by_hand: int
    is_guess: bool = False

    @classmethod
    def of(cls, position: Position, moves: Sequence[Move]) -> "Line":
        """Replays the moves. Raises `IllegalMove`, or `ValueError` unless they win."""
        path = list(positions_along(position, moves))
        if not path[-1].is_won:
            raise ValueError("These moves do not win.")
        return cls.along(moves, path)

    @classmethod
    def along(cls, moves: Sequence[Move], path: Sequence[Position | View]) -> "Line":
        """The line of moves that have been replayed already. `path` has what lay before each."""
        before = path[: len(moves)]
        completes = (isinstance(each, Position) and can_auto_complete(each) for each in before)
        return cls(
            packed_moves=pack_moves(moves),
            fingerprints=b"".join(each.fingerprint(_FINGERPRINT_BYTES) for each in before),
            by_hand=next((index for index, can in enumerate(completes) if can), len(moves)),
        )

    @classmethod
    def decode(cls, stored: bytes) -> "Line":
        head, rest = int.from_bytes(stored[:_COUNT_BYTES]), stored[_COUNT_BYTES:]
        split = len(rest) // (_MOVE_BYTES + _FINGERPRINT_BYTES) * _MOVE_BYTES
        return cls(rest[:split], rest[split:], head & ~_GUESS_FLAG, head >= _GUESS_FLAG)

    def encode(self) -> bytes:
        head = self.by_hand | _GUESS_FLAG * self.is_guess
        return head.to_bytes(_COUNT_BYTES) + self.packed_moves + self.fingerprints

    def moves(self) -> list[Move]:
        return Continuation(self.packed_moves).moves()


def continuation_from(
    position: Position | View, lines: Iterable[Line], auto_complete: bool
) -> Continuation | None:
    """The rest of the first line that passes through the position, as the player must play it.

    Following it cannot loop: the same line answers until an earlier one in the list takes over.
    """
    fingerprint = position.fingerprint(_FINGERPRINT_BYTES)
    for line in lines:
        if (offset := line.fingerprints.rfind(fingerprint)) >= 0:
            index = offset // _FINGERPRINT_BYTES
            stop = line.by_hand * _MOVE_BYTES if auto_complete and index < line.by_hand else None
            return Continuation(line.packed_moves[index * _MOVE_BYTES : stop], line.is_guess)
    return None
