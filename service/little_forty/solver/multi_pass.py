"""The engine for Little Forty and games like it. Its kernel is in `kernel/multi_pass`."""

from functools import cache, partial
from typing import NamedTuple

from little_forty.deals import GRADES, Grade
from little_forty.rules import Position, RuleSet, View
from little_forty.solver import native
from little_forty.solver.solution import Choice, Line, Solution

if native.HAS_KERNEL:
    from little_forty.solver import _kernel

PROVING_POSITIONS = 1_000_000

# `search_widely` sizes its beam by these, which are about what a deal takes on one core.
POSITIONS_PER_SECOND = 6_000_000
POSITIONS_PER_WIDTH = 2_000
MAX_WIDTH = 100_000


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
    solve = partial(_kernel.solve, native.encode(position), strategy)
    return native.search(solve, max_positions, max_seconds)


def plan(view: View, max_positions: int, max_seconds: float) -> Choice:
    strategy, weights = tuned_strategy(view.rules), tuned_weights(view.rules, "planning")
    choose = partial(_kernel.plan, native.encode(view.guess()), strategy, weights)
    return native.plan(choose, max_positions, max_seconds)


def guessed_moves(position: Position) -> Line:
    return ()


def grade(position: Position) -> Grade:
    """`kernel/multi_pass/player.h` explains the scale. Each grade holds about a third of deals."""
    scale = native.tuned(position.rules)["scale"]
    encoded = native.encode(position)
    return GRADES[_kernel.grade(encoded, scale["haste"], scale["easy"], scale["medium"])]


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
