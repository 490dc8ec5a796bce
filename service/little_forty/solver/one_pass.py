"""The engine for Forty Thieves and Diplomat. Its kernel is in `kernel/one_pass`."""

import math
import struct
from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files
from typing import NamedTuple

from little_forty.deals import GRADES, Grade
from little_forty.rules import Position, RuleSet, Verdict, View
from little_forty.solver import native
from little_forty.solver.solution import Choice, Line, Solution, auto_completed

if native.HAS_KERNEL:
    from little_forty.solver import _kernel

PROVING_POSITIONS = 300_000
SHORTENING_POSITIONS = 60_000
# About what one core searches, so that `search_widely` ends in time.
POSITIONS_PER_SECOND = 500_000


class Episode(NamedTuple):
    """A game to learn from. `kernel/one_pass/player.h` describes it."""

    cards_home: int
    numbers: bytes
    sizes: bytes


def search(position: Position, max_positions: int, max_seconds: float, shorten: bool) -> Solution:
    return search_with(position, SHORTENING_POSITIONS if shorten else 0, max_positions, max_seconds)


def search_widely(position: Position, max_positions: int, max_seconds: float) -> Solution:
    shortening = int(min(max_positions, max_seconds * POSITIONS_PER_SECOND))
    return search_with(position, shortening, max_positions, max_seconds)


def search_with(
    position: Position, shortening: int, max_positions: int, max_seconds: float
) -> Solution:
    """Spends up to `shortening` positions on a shorter win."""
    solve = partial(_kernel.one_pass_solve, encode(position), guide(position.rules), shortening)
    found = native.search(solve, max_positions, max_seconds)
    is_won = found.verdict == Verdict.WINNABLE
    return found._replace(moves=auto_completed(position, found.moves)) if is_won else found


def plan(view: View, max_positions: int, max_seconds: float) -> Choice:
    choose = partial(_kernel.one_pass_plan, encode(view.guess()), *_fair_player(view.rules))
    return native.plan(choose, max_positions, max_seconds)


def guessed_moves(position: Position) -> Line:
    """A fair hint's moves. With no budget, no guess at the stock is searched."""
    return plan(View(position), 0, math.inf).moves if position.stock else ()


def grade(position: Position) -> Grade:
    player, medium_wins = _fair_player(position.rules), native.tuned(position.rules)["medium_wins"]
    return GRADES[_kernel.one_pass_grade(encode(position), *player, medium_wins)]


def _fair_player(rules: RuleSet) -> tuple[tuple[bytes, bytes], int]:
    return guide(rules), native.tuned(rules)["choosing_positions"]


def practise(position: Position, network: bytes, quota: int) -> Episode:
    _, weights = guide(position.rules)
    return Episode(*_kernel.one_pass_practise(encode(position), (network, weights), quota))


def encode(position: Position) -> tuple[bytes, int, bool]:
    return native.encode(position), position.rules.pile_count, position.rules.builds_in_suit


def weight_names() -> list[str]:
    return _kernel.TERM_NAMES.split()


@cache
def guide(rules: RuleSet) -> tuple[bytes, bytes]:
    """The rule set's network and weights, as the kernel reads them. The file is little-endian."""
    file = files("little_forty.solver") / "networks" / f"{native.weights_key(rules)}.bin"
    network = [number for (number,) in struct.iter_unpack("<h", file.read_bytes())]
    weights = [native.tuned(rules)["finding"][name] for name in weight_names()]
    return packed(network), packed(weights)


def packed(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"{len(numbers)}h", *numbers)
