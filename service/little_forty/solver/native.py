"""What the two C kernels share: which rule sets they solve, their weights, and their encoding."""

import json
import time
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from little_forty.rules import (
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
from little_forty.solver.solution import Choice, Solution

try:
    import_module("little_forty.solver._kernel")
except ImportError:
    HAS_KERNEL = False
else:
    HAS_KERNEL = True

BASE_BYTES = 8 * 2**20
BYTES_PER_POSITION = 52
MAX_BYTES = 512 * 2**20
WEIGHTS_FILE = files("little_forty.solver") / "weights.json"

# Each of these is in the order of an enum of the kernel.
_PLACES = (*PILES, WASTE, FOUNDATION, STOCK)
_REFILLS = (Refill.NOTHING, Refill.WASTE_ELSE_STOCK, Refill.WASTE_ELSE_DRAW)
VERDICTS = (Verdict.UNKNOWN, Verdict.WINNABLE, Verdict.UNWINNABLE)


def can_search(rules: RuleSet) -> bool:
    """Whether the kernels are installed, and one of them solves the rule set."""
    is_little_forty = (rules.pile_count, rules.draw_size) == (len(PILES), DRAW_SIZE) and (
        rules.runs_move and not rules.builds_in_suit
    )
    return HAS_KERNEL and (is_little_forty or rules.is_one_pass)


def weights_key(rules: RuleSet) -> str:
    """The name of the weights, network and grades that rule sets like this one share."""
    if rules.is_one_pass:
        return "one_pass_in_suit" if rules.builds_in_suit else "one_pass_any_suit"
    return "same_suit" if rules.runs_need_one_suit else "any_suit"


@cache
def tuned(rules: RuleSet) -> Any:
    """The rule set's entry in weights.json."""
    return json.loads(WEIGHTS_FILE.read_text())[weights_key(rules)]


def memory_for(max_positions: int) -> int:
    """The most bytes that a search with this budget may hold."""
    return min(BASE_BYTES + BYTES_PER_POSITION * max_positions, MAX_BYTES)


def search(
    solve: Callable[[tuple[int, int, float]], tuple[int, bytes, int, int]],
    max_positions: int,
    max_seconds: float,
) -> Solution:
    """Runs a kernel's solver, which lacks only its limits."""
    started, limits = time.perf_counter(), (max_positions, memory_for(max_positions), max_seconds)
    verdict, line, positions, peak_bytes = solve(limits)
    moves = decode(line)
    return Solution(VERDICTS[verdict], moves, positions, time.perf_counter() - started, peak_bytes)


def plan(
    choose: Callable[[tuple[int, int, float]], tuple[bytes, bool, int]],
    max_positions: int,
    max_seconds: float,
) -> Choice:
    """Runs a kernel's planner, which lacks only its limits."""
    line, is_won, positions = choose((max_positions, memory_for(max_positions), max_seconds))
    return Choice(decode(line), is_won, positions)


def encode(position: Position) -> bytes:
    """The position as the kernel reads it. `kernel/common/layout.h` describes the bytes."""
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
