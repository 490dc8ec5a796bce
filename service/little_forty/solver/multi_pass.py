"""The engine for Little Forty and games like it. Its kernel is in `kernel/multi_pass`."""

from collections import Counter
from functools import cache, partial
from typing import NamedTuple

from little_forty.deals import Grade
from little_forty.rules import Position, RuleSet
from little_forty.solver import native
from little_forty.solver.guesses import Guesses
from little_forty.solver.solution import Line, Solution

if native.HAS_KERNEL:
    from little_forty.solver import _kernel

PROVING_POSITIONS = 1_000_000

# `search_widely` sizes its beam by these, which are about what a deal takes on one core.
POSITIONS_PER_SECOND = 6_000_000
POSITIONS_PER_WIDTH = 2_000
MAX_WIDTH = 100_000

# The positions for choosing a plan's moves, and for that together with winning the first guess.
CHOOSING_POSITIONS = 800
QUICK_POSITIONS = 5_000
# A vote between plans ends once so many guesses have been won.
ENOUGH_WINS = 6

GRADING_GAMES = 100


class Scale(NamedTuple):
    """How a rule set is graded.

    `haste` is the per cent of turns on which the bot draws without looking for a move. `easy`
    and `medium` are the fewest wins for those grades.
    """

    haste: int
    easy: int
    medium: int


# Each grade holds about a third of all deals. Without haste the bot wins nearly all of `any_suit`.
SCALES = {
    "same_suit": Scale(haste=0, easy=31, medium=11),
    "any_suit": Scale(haste=65, easy=73, medium=39),
}


class Strategy(NamedTuple):
    """The evaluation's weights for each phase, and the width of the beam that shortens."""

    finding: tuple[int, ...]
    persisting: tuple[int, ...]
    shortening: tuple[int, ...]
    beam_width: int


def search(position: Position, max_positions: int, max_seconds: float, shorten: bool) -> Solution:
    strategy = tuned_strategy(position.rules, shorten=shorten)
    return search_with(position, strategy, max_positions, max_seconds)


def search_widely(position: Position, max_positions: int, max_seconds: float) -> Solution:
    width = int(min(max_positions, max_seconds * POSITIONS_PER_SECOND) / POSITIONS_PER_WIDTH)
    strategy = tuned_strategy(position.rules)._replace(beam_width=min(width, MAX_WIDTH))
    return search_with(position, strategy, max_positions, max_seconds)


def search_with(
    position: Position, strategy: Strategy, max_positions: int, max_seconds: float
) -> Solution:
    solve = partial(_kernel.solve, native.encode(position), *strategy)
    return native.search(solve, max_positions, max_seconds)


def plan(guesses: Guesses) -> tuple[Line, bool]:
    """Takes a quick choice of moves if the first guess is won after it, and otherwise votes."""
    weights = tuned_weights(guesses.first.rules, "planning")
    moves, is_won, positions = reveal(guesses.first, weights, *guesses.limits(QUICK_POSITIONS))
    guesses.spend(positions)
    if not is_won:
        moves = _vote(guesses, moves)
    return moves, bool(moves)


def reveal(
    position: Position, weights: tuple[int, ...], max_positions: int, max_seconds: float
) -> tuple[Line, bool, int]:
    """Moves up to the next stock card, whether a win was found after them, and positions spent."""
    finding = tuned_weights(position.rules, "finding")
    line, is_won, positions = _kernel.reveal(
        native.encode(position), weights, finding, CHOOSING_POSITIONS, max_positions, max_seconds
    )
    return native.decode(line), is_won, positions


def _vote(guesses: Guesses, first_candidate: Line) -> Line:
    """The candidate that wins most guesses. A guess that none wins may give a new one."""
    wins = Counter({first_candidate: 0})
    won_guesses: list[Position] = []
    for guess in guesses:
        winners = [moves for moves in wins if guesses.wins_after(guess, moves)]
        if not winners and (moves := guesses.start_of_win(guess)):
            if moves not in wins:
                wins[moves] = sum(guesses.wins_after(each, moves) for each in won_guesses)
            winners = [moves]
        wins.update(winners)
        if winners:
            won_guesses.append(guess)
        if len(won_guesses) == ENOUGH_WINS:
            break
    return max(wins, key=wins.__getitem__) if won_guesses else ()


def guessed_moves(position: Position) -> Line:
    return ()


def grade(position: Position) -> Grade:
    scale = SCALES[native.weights_key(position.rules)]
    wins = native.simple_wins(position, GRADING_GAMES, scale.haste)
    return "easy" if wins >= scale.easy else "medium" if wins >= scale.medium else "hard"


def weight_names() -> list[str]:
    return _kernel.WEIGHT_NAMES.split()


@cache
def tuned_weights(rules: RuleSet, phase: str) -> tuple[int, ...]:
    return tuple(native.tuned(rules)[phase][name] for name in weight_names())


@cache
def tuned_strategy(rules: RuleSet, *, shorten: bool = True) -> Strategy:
    return Strategy(
        finding=tuned_weights(rules, "finding"),
        persisting=tuned_weights(rules, "persisting"),
        shortening=tuned_weights(rules, "shortening"),
        beam_width=native.tuned(rules)["beam_width"] if shorten else 0,
    )
