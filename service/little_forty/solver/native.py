"""Calls the C kernel, translating positions on the way in and moves on the way out."""

import json
import time
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from little_forty.rules import (
    DEFAULT_RULES,
    DRAW_SIZE,
    FOUNDATION,
    PILES,
    STOCK,
    WASTE,
    Move,
    Position,
    Refill,
    RuleSet,
    Verdict,
)
from little_forty.rules.position import TO_FACES
from little_forty.solver.solution import Solution

try:
    from little_forty.solver import _kernel
except ImportError:
    HAS_KERNEL = False
else:
    HAS_KERNEL = True

BASE_BYTES = 8 * 2**20
BYTES_PER_POSITION = 52
MAX_BYTES = 512 * 2**20
CHOOSING_POSITIONS = 800
WEIGHTS_FILE = files("little_forty.solver") / "weights.json"
PHASES = ("finding", "persisting", "shortening", "planning")

# Each of these is in the order of an enum of the kernel.
_PLACES = (*PILES, WASTE, FOUNDATION, STOCK)
_REFILLS = (Refill.NOTHING, Refill.WASTE_ELSE_STOCK, Refill.WASTE_ELSE_DRAW)
VERDICTS = (Verdict.UNKNOWN, Verdict.WINNABLE, Verdict.UNWINNABLE)


class Selection(IntEnum):
    """Which steps a search takes. `kernel/multi_pass/steps.h` says what each may conclude."""

    EVERY = 0
    SUFFICIENT = 1
    PROMISING = 2
    OUTLINE = 3
    BORROWING = 4


class Strategy(NamedTuple):
    """The evaluation's weights for each phase, and the width of the beam that shortens."""

    finding: tuple[int, ...]
    persisting: tuple[int, ...]
    shortening: tuple[int, ...]
    beam_width: int


def can_search(rules: RuleSet) -> bool:
    """Whether the kernel is installed, and has a solver for the rule set."""
    is_little_forty = (rules.pile_count, rules.draw_size) == (len(PILES), DRAW_SIZE) and (
        rules.runs_move and not rules.builds_in_suit
    )
    return HAS_KERNEL and (is_little_forty or rules.is_one_pass)


def weight_names(rules: RuleSet = DEFAULT_RULES) -> list[str]:
    return (_kernel.TERM_NAMES if rules.is_one_pass else _kernel.WEIGHT_NAMES).split()


def weights_key(rules: RuleSet) -> str:
    """The rule set's entry in weights.json. Those that build and move alike share one."""
    if rules.is_one_pass:
        return "one_pass_in_suit" if rules.builds_in_suit else "one_pass_any_suit"
    return "same_suit" if rules.runs_need_one_suit else "any_suit"


@cache
def tuned_weights(rules: RuleSet, phase: str) -> tuple[int, ...]:
    """The weights for one of the `PHASES`, in the kernel's order."""
    return tuple(tuned(rules)[phase][name] for name in weight_names(rules))


@cache
def tuned_strategy(rules: RuleSet, *, shorten: bool = True) -> Strategy:
    return Strategy(
        finding=tuned_weights(rules, "finding"),
        persisting=tuned_weights(rules, "persisting"),
        shortening=tuned_weights(rules, "shortening"),
        beam_width=tuned(rules)["beam_width"] if shorten else 0,
    )


def memory_for(max_positions: int) -> int:
    """The most bytes that a search with this budget may hold."""
    return min(BASE_BYTES + BYTES_PER_POSITION * max_positions, MAX_BYTES)


def search(
    position: Position,
    strategy: Strategy,
    max_positions: int,
    max_seconds: float,
) -> Solution:
    """Runs the kernel's solver. The caller must still replay the line."""
    started = time.perf_counter()
    verdict, line, positions, peak_bytes = _kernel.solve(
        encode(position), *strategy, max_positions, memory_for(max_positions), max_seconds
    )
    moves = decode(line)
    return Solution(VERDICTS[verdict], moves, positions, time.perf_counter() - started, peak_bytes)


class Reveal(NamedTuple):
    """Moves as far as the first that turns up a stock card, and whether a win was found after."""

    moves: tuple[Move, ...]
    is_won: bool
    positions: int


def reveal(
    position: Position, weights: tuple[int, ...], max_positions: int, max_seconds: float
) -> Reveal:
    """Chooses moves within `CHOOSING_POSITIONS`, and spends the rest on looking for a win."""
    finding = tuned_weights(position.rules, "finding")
    line, is_won, positions = _kernel.reveal(
        encode(position), weights, finding, CHOOSING_POSITIONS, max_positions, max_seconds
    )
    return Reveal(decode(line), is_won, positions)


class Reached(NamedTuple):
    """Part of a position that a search reached.

    `talon` has a bit for each card left of the first position's waste and stock. `foundations`
    has two heights for each suit, the higher first.
    """

    talon: int
    redeals: int
    foundations: bytes


class Exploration(NamedTuple):
    """A verdict and, if it is `unwinnable`, every distinct position that was reached."""

    verdict: Verdict
    reached: list[Reached]


def explore(
    position: Position,
    selection: Selection,
    max_positions: int,
    weights: tuple[int, ...] | None = None,
) -> Exploration:
    """Runs one search alone, for the tests. In `search`, a quick win would hide a faulty proof."""
    weights = weights or tuned_strategy(position.rules).persisting
    verdict, reached = _kernel.explore(encode(position), weights, selection, max_positions)
    return Exploration(VERDICTS[verdict], list(map(Reached._make, reached)))


def steps(position: Position) -> list[tuple[Move, ...]]:
    """The kernel's unpruned moves of cards, each after the draws and the redeal that it needs."""
    return [decode(step) for step in _kernel.steps(encode(position))]


def simple_wins(position: Position, games: int, haste: int) -> int:
    """How many of so many seeded games the simple player of `docs/solver.md` wins."""
    return _kernel.simple_wins(encode(position), games, haste)


def encode(position: Position) -> bytes:
    """The position as the kernel reads it. `kernel/shared/layout.h` describes the bytes."""
    rules, waste = position.rules, position.waste
    header = (rules.runs_need_one_suit, _REFILLS.index(rules.refill), position.redeals_left)
    groups = (*position.piles, waste + position.stock)
    return bytes([*header, len(waste)]) + b"".join(
        bytes([len(cards)]) + cards.translate(TO_FACES) for cards in groups
    )


def decode(line: bytes) -> tuple[Move, ...]:
    return tuple(map(_move, line[0::3], line[1::3], line[2::3]))


@cache
def _move(source: int, target: int, count: int) -> Move:
    return Move(_PLACES[source], _PLACES[target], count)


@cache
def tuned(rules: RuleSet) -> Any:
    return json.loads(WEIGHTS_FILE.read_text())[weights_key(rules)]
