"""Runs one part of a kernel alone. In a whole search, a quick win would hide a faulty proof."""

from enum import IntEnum
from typing import NamedTuple

from little_forty.rules import Verdict
from little_forty.solver import _kernel, multi_pass, native, one_pass


class Selection(IntEnum):
    """Which steps a search takes. `kernel/multi_pass/steps.h` says what each may conclude."""

    EVERY = 0
    SUFFICIENT = 1
    PROMISING = 2
    OUTLINE = 3
    BORROWING = 4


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


def explore(position, selection, max_positions, weights=None):
    weights = weights or multi_pass.tuned_strategy(position.rules).persisting
    verdict, reached = _kernel.explore(native.encode(position), weights, selection, max_positions)
    return Exploration(native.VERDICTS[verdict], list(map(Reached._make, reached)))


def kernel_steps(position):
    """The kernel's unpruned moves of cards, each after the draws and the redeal that it needs."""
    return [native.decode(step) for step in _kernel.steps(native.encode(position))]


def prove_one_pass(position, max_positions):
    deal, guide = one_pass.encode(position), one_pass.guide(position.rules)
    return native.VERDICTS[_kernel.one_pass_prove(deal, guide, max_positions)]


def search_one_pass_outlines(position, max_positions):
    """Its `winnable` says only that an outline is won."""
    return native.VERDICTS[_kernel.one_pass_outlines(one_pass.encode(position), max_positions)]
