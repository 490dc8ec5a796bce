"""What tuning minimises for each kernel's weights, and on which positions."""

import math
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from little_forty.rules import CARD_COUNT, Position, RuleSet, View, has_unseen_cards, replay
from little_forty.solver import multi_pass, native, one_pass
from little_forty.solver.engines import Engine
from little_forty.solver_tools import samples

if native.HAS_KERNEL:
    from little_forty.solver import _kernel

# The positions that each phase's candidates may spend on one answer.
BUDGETS = {"finding": 5_000, "persisting": 50_000, "shortening": 300_000, "planning": 100_000}
TUNING_BEAM_WIDTH = 12
# What a lost game counts for, in moves.
LOST_GAME_LENGTH = 260
# In a one-pass game: the positions for one beam, and what a loss's share of cards home is worth.
ONE_PASS_BUDGET = 20_000
CONSOLATION = 0.4


class Objective(NamedTuple):
    weight_names: Callable[[], list[str]]
    # From a rule set, a phase and deal numbers.
    positions: Callable[[RuleSet, str, range], list[Position]]
    # From a phase, a candidate's weights and a position.
    loss: Callable[[str, tuple[int, ...], Position], float]
    # The standard deviation of the first candidates around a weight.
    deviation: Callable[[int], float]


def _multi_pass_positions(rules: RuleSet, phase: str, numbers: range) -> list[Position]:
    """Winnable openings and late positions. For `persisting`, those that a first attempt misses."""
    is_persisting, count = phase == "persisting", len(numbers)
    late_numbers = numbers[: {"persisting": count, "planning": 0}.get(phase, count // 5)]
    positions = chain(
        (samples.opening(rules, number) for number in numbers),
        (samples.late_position(rules, number) for number in late_numbers),
    )
    least, most = (BUDGETS["finding"], 10 * BUDGETS[phase]) if is_persisting else (0, 20_000)
    found = ((each, multi_pass.search(each, most, math.inf, shorten=False)) for each in positions)
    return [each for each, solution in found if solution.moves and solution.positions > least]


def _multi_pass_loss(phase: str, weights: tuple[int, ...], position: Position) -> float:
    start, budget = multi_pass.tuned_strategy(position.rules), BUDGETS[phase]
    if phase == "planning":
        played = 0
        while has_unseen_cards(position):
            moves = native.decode(_kernel.reveal(native.encode(View(position).guess()), weights))
            position, played = replay(position, moves), played + len(moves)
        strategy = start._replace(beam_width=TUNING_BEAM_WIDTH)
        rest = multi_pass.search_with(position, strategy, budget, math.inf).moves
        return played + len(rest) if rest else LOST_GAME_LENGTH
    if phase == "shortening":
        strategy = start._replace(shortening=weights, beam_width=TUNING_BEAM_WIDTH)
        found = multi_pass.search_with(position, strategy, budget, math.inf)
        return len(found.moves) + 3 * math.log(found.positions or 1)
    strategy = start._replace(finding=weights, persisting=weights, beam_width=0)
    found = multi_pass.search_with(position, strategy, budget, math.inf)
    return found.positions if found.moves else 1.5 * budget


def _one_pass_positions(rules: RuleSet, _phase: str, numbers: range) -> list[Position]:
    return [samples.opening(rules, number) for number in numbers]


def _one_pass_loss(_phase: str, weights: tuple[int, ...], position: Position) -> float:
    """By how many cards one beam brings home."""
    guide = one_pass.guide(position.rules)[0], one_pass.packed(weights)
    home = _kernel.one_pass_beam(one_pass.encode(position), guide, ONE_PASS_BUDGET) / CARD_COUNT
    return 0 if home == 1 else 100 * (1 - CONSOLATION * home)


OBJECTIVES: dict[Engine, Objective] = {
    multi_pass: Objective(
        multi_pass.weight_names, _multi_pass_positions, _multi_pass_loss, lambda w: 40 + abs(w) / 10
    ),
    one_pass: Objective(
        one_pass.weight_names, _one_pass_positions, _one_pass_loss, lambda w: 3 + abs(w) / 3
    ),
}
