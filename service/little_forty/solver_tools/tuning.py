"""Tunes the kernel's weights with CMA-ES. Needs the `cma` package."""

import random
import warnings
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from little_forty.rules import Position, RuleSet
from little_forty.solver import native
from little_forty.solver.engines import engine_for
from little_forty.solver_tools import samples
from little_forty.solver_tools.objectives import OBJECTIVES

# Game lengths are noisy, and many candidates on few positions each average that out best.
POPULATION = 80


class Progress(NamedTuple):
    weights: dict[str, int]
    loss: float


def tuning_positions(rules: RuleSet, phase: str, count: int) -> list[Position]:
    numbers = range(samples.FIRST_TUNING_DEAL, samples.FIRST_TUNING_DEAL + count)
    return OBJECTIVES[engine_for(rules)].positions(rules, phase, numbers)


def tune(
    rules: RuleSet, phase: str, positions: Sequence[Position], batch_size: int, step: float
) -> Iterator[Progress]:
    """Improves one phase's weights without end, and yields them after each generation.

    Each generation is judged on a fresh batch of the positions.
    """
    with warnings.catch_warnings(action="ignore"):  # it warns that it cannot plot
        import cma  # type: ignore[import-untyped,import-not-found,unused-ignore]

    objective = OBJECTIVES[engine_for(rules)]
    names = objective.weight_names()
    weights = [native.tuned(rules)[phase][name] for name in names]
    options = {
        "popsize": POPULATION,
        "CMA_stds": list(map(objective.deviation, weights)),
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
            fmean(objective.loss(phase, _rounded(candidate), position) for position in batch)
            for candidate in candidates
        ]
        evolution.tell(candidates, losses)
        # The mean wanders with the noise, so its average over the latest third is a better answer.
        means.append(list(evolution.mean))
        latest = zip(*means[len(means) * 2 // 3 :], strict=True)
        averages = _rounded(list(map(fmean, latest)))
        yield Progress(dict(zip(names, averages, strict=True)), fmean(losses))


def _rounded(weights: Sequence[float]) -> tuple[int, ...]:
    return tuple(round(weight) for weight in weights)
