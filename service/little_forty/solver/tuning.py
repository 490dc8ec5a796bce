"""Tunes the kernel's weights with CMA-ES. Needs the `tune` extra."""

import math
import random
import warnings
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from little_forty.rules import Position, RuleSet
from little_forty.solver import native, samples
from little_forty.solver.native import Strategy

# Far from the deals that the benchmark and the survey report on.
FIRST_TUNING_DEAL = 1_000_001

POPULATION = 24
FINDING_BUDGET = 10_000
TUNING_BEAM_WIDTH = 12


class Progress(NamedTuple):
    weights: tuple[int, ...]
    loss: float


def tuning_positions(rules: RuleSet, phase: str, count: int) -> list[Position]:
    """Openings, and a fifth as many late positions that are known to be winnable."""
    numbers = range(FIRST_TUNING_DEAL, FIRST_TUNING_DEAL + count)
    late = (samples.late_position(rules, number) for number in numbers[: count // 5])
    quick = native.tuned_strategy(rules)._replace(beam_width=0)
    return [
        *(samples.opening(rules, number) for number in numbers),
        *(each for each in late if native.search(each, quick, 10 * FINDING_BUDGET, math.inf).moves),
    ]


def tune(
    start: Strategy, phase: str, positions: Sequence[Position], batch_size: int, step: float
) -> Iterator[Progress]:
    """Yields after each generation, for ever. Each generation meets a fresh batch of positions."""
    with warnings.catch_warnings(action="ignore"):  # it warns that it cannot plot
        import cma  # type: ignore[import-untyped,import-not-found,unused-ignore]

    weights = getattr(start, phase)
    options = {
        "popsize": POPULATION,
        "CMA_stds": [max(25, abs(weight) / 3) for weight in weights],
        "seed": 1,
        "verbose": -9,
    }
    evolution = cma.CMAEvolutionStrategy(weights, step, options)
    chance = random.Random(1)
    while True:
        batch = chance.sample(positions, min(batch_size, len(positions)))
        candidates = evolution.ask()
        losses = [
            fmean(_loss(start, phase, _rounded(candidate), position) for position in batch)
            for candidate in candidates
        ]
        evolution.tell(candidates, losses)
        yield Progress(_rounded(evolution.mean), fmean(losses))


def _rounded(weights: Sequence[float]) -> tuple[int, ...]:
    return tuple(round(weight) for weight in weights)


def _loss(start: Strategy, phase: str, weights: tuple[int, ...], position: Position) -> float:
    if phase == "finding":
        strategy = start._replace(finding=weights, beam_width=0)
        found = native.search(position, strategy, FINDING_BUDGET, math.inf)
        return found.positions if found.moves else 1.5 * FINDING_BUDGET
    strategy = start._replace(shortening=weights, beam_width=TUNING_BEAM_WIDTH)
    found = native.search(position, strategy, 30 * FINDING_BUDGET, math.inf)
    return len(found.moves) + 3 * math.log(found.positions or 1)
