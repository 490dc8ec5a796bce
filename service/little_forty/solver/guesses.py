"""Guesses at the order of the stock, and the searches of them that one plan may make."""

import time
from collections.abc import Callable, Iterator

from little_forty.rules import Move, Position, Verdict, View, play, replay
from little_forty.solver.solution import Line, Solution

MAX_GUESSES = 200
# The positions for trying some moves on one guess, and for solving a guess.
TRIAL_POSITIONS = 10_000
GUESS_POSITIONS = 60_000

# An engine's `search`.
Search = Callable[[Position, int, float, bool], Solution]


class Guesses:
    """Iterating gives the guesses after `first`, until the plan's limits are spent."""

    def __init__(self, view: View, search: Search, max_positions: int, deadline: float) -> None:
        self.first = view.guess()
        self.spent = 0
        self._view = view
        self._search = search
        self._max_positions = max_positions
        self._deadline = deadline

    def __iter__(self) -> Iterator[Position]:
        for number in range(1, MAX_GUESSES + 1):
            if not all(self.limits(1)):
                return
            yield self._view.guess(number)

    def wins_after(self, guess: Position, moves: Line) -> bool:
        return self._solve(replay(guess, moves), TRIAL_POSITIONS).verdict == Verdict.WINNABLE

    def start_of_win(self, guess: Position) -> Line:
        """A line that wins the guess, up to its first unseen card. No moves if none is found."""
        line = self._solve(guess, GUESS_POSITIONS, shorten=True).moves
        return tuple(move for _, move in until_reveal(guess, line))

    def limits(self, positions: int) -> tuple[int, float]:
        """So many positions if they are left, and the seconds that are left."""
        seconds = max(0, self._deadline - time.perf_counter())
        return min(positions, self._max_positions - self.spent), seconds

    def spend(self, positions: int) -> None:
        self.spent = min(self.spent + positions, self._max_positions)

    def _solve(self, guess: Position, positions: int, *, shorten: bool = False) -> Solution:
        found = self._search(guess, *self.limits(positions), shorten)
        self.spend(found.positions)
        return found


def until_reveal(position: Position, moves: Line) -> Iterator[tuple[Position, Move]]:
    """Replays the moves until one takes from the stock. Yields each after its position."""
    unseen = len(position.stock)
    for move in moves:
        yield position, move
        position = play(position, move)
        if len(position.stock) < unseen:
            return
