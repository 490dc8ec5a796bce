"""Tunes the kernel's weights with CMA-ES. Needs the `cma` package."""

import math
import random
import warnings
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from little_forty.rules import CARD_COUNT, Position, RuleSet, View, has_unseen_cards, replay
from little_forty.solver import native, one_pass
from little_forty.solver_tools import samples

# Game lengths are noisy, and many candidates on few positions each average that out best.
POPULATION = 80
# The positions that each phase's candidates may spend on one answer.
BUDGETS = {"finding": 5_000, "persisting": 50_000, "shortening": 300_000, "planning": 100_000}
TUNING_BEAM_WIDTH = 12
# What a lost game counts for, in moves.
LOST_GAME_LENGTH = 260
# In a one-pass game: the positions for one beam, and what a loss's share of cards home is worth.
ONE_PASS_BUDGET = 20_000
CONSOLATION = 0.4


class Progress(NamedTuple):
    weights: tuple[int, ...]
    loss: float


def tuning_positions(rules: RuleSet, phase: str, count: int) -> list[Position]:
    """Winnable openings and late positions. For `persisting`, those that a first attempt misses."""
    numbers = range(samples.FIRST_TUNING_DEAL, samples.FIRST_TUNING_DEAL + count)
    if rules.is_one_pass:
        return [samples.opening(rules, number) for number in numbers]
    is_persisting = phase == "persisting"
    late_numbers = numbers[: {"persisting": count, "planning": 0}.get(phase, count // 5)]
    positions = chain(
        (samples.opening(rules, number) for number in numbers),
        (samples.late_position(rules, number) for number in late_numbers),
    )
    quick = native.tuned_strategy(rules, shorten=False)
    least, most = (BUDGETS["finding"], 10 * BUDGETS[phase]) if is_persisting else (0, 20_000)
    found = ((each, native.search(each, quick, most, math.inf)) for each in positions)
    return [each for each, solution in found if solution.moves and solution.positions > least]


def tune(
    rules: RuleSet, phase: str, positions: Sequence[Position], batch_size: int, step: float
) -> Iterator[Progress]:
    """Improves one phase's weights without end, and yields them after each generation.

    Each generation is judged on a fresh batch of the positions.
    """
    with warnings.catch_warnings(action="ignore"):  # it warns that it cannot plot
        import cma  # type: ignore[import-untyped,import-not-found,unused-ignore]

    weights = native.tuned_weights(rules, phase)
    spread, parts = (3, 3) if rules.is_one_pass else (40, 10)
    options = {
        "popsize": POPULATION,
        "CMA_stds": [spread + abs(weight) / parts for weight in weights],
        "seed": 1,
        "verbose": -9,
    }
    evolution = cma.CMAEvolutionStrategy(weights, step, options)
    chance = random.Random(1)
    means = []
    while True:
        batch = chance.sample(positions, min(batch_size, len(positions)))
        candidates = evolution.ask()
        losses = [
            fmean(_loss(phase, _rounded(candidate), position) for position in batch)
            for candidate in candidates
        ]
        evolution.tell(candidates, losses)
        # The mean wanders with the noise, so its average over the latest third is a better answer.
        means.append(list(evolution.mean))
        latest = zip(*means[len(means) * 2 // 3 :], strict=True)
        yield Progress(_rounded(list(map(fmean, latest))), fmean(losses))


def _rounded(weights: Sequence[float]) -> tuple[int, ...]:
    return tuple(round(weight) for weight in weights)


def _loss(phase: str, weights: tuple[int, ...], position: Position) -> float:
    if position.rules.is_one_pass:
        home = one_pass.beam_cards_home(position, weights, ONE_PASS_BUDGET) / CARD_COUNT
        return 0 if home == 1 else 100 * (1 - CONSOLATION * home)
    start, budget = native.tuned_strategy(position.rules), BUDGETS[phase]
    if phase == "planning":
        played = 0
        while has_unseen_cards(position):
            guess = View(position).guess()
            moves = native.reveal(guess, weights, native.CHOOSING_POSITIONS, math.inf).moves
            position, played = replay(position, moves), played + len(moves)
        strategy = start._replace(beam_width=TUNING_BEAM_WIDTH)
        rest = native.search(position, strategy, budget, math.inf).moves
        return played + len(rest) if rest else LOST_GAME_LENGTH
    if phase == "shortening":
        strategy = start._replace(shortening=weights, beam_width=TUNING_BEAM_WIDTH)
        found = native.search(position, strategy, budget, math.inf)
        return len(found.moves) + 3 * math.log(found.positions or 1)
    strategy = start._replace(finding=weights, persisting=weights, beam_width=0)
    found = native.search(position, strategy, budget, math.inf)
    return found.positions if found.moves else 1.5 * budget
