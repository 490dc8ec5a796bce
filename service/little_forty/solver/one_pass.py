"""The engine for Forty Thieves and Diplomat. Its kernel is in `kernel/one_pass`."""

import math
import struct
from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files
from itertools import islice
from typing import NamedTuple

from little_forty.deals import Grade
from little_forty.rules import CARD_COUNT, Position, RuleSet, Verdict, View, replay
from little_forty.solver import native
from little_forty.solver.guesses import Guesses
from little_forty.solver.solution import Line, Solution, auto_completed, checked_path

if native.HAS_KERNEL:
    from little_forty.solver import _kernel

PROVING_POSITIONS = 300_000
SHORTENING_POSITIONS = 60_000
# About what one core searches, so that `search_widely` ends in time.
POSITIONS_PER_SECOND = 500_000
# Guesses choose no moves here. A few are tried, only to tell `likely` from `unknown`.
PLAN_GUESSES = 8
# Far below a hint's budget, so that hints are sure to win the ending of an easy deal.
ENDING_POSITIONS = 20_000
# Ten fair players who weigh so few positions before each draw tell medium from hard.
HASTY_QUOTAS = range(20, 120, 10)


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


def plan(guesses: Guesses) -> tuple[Line, bool]:
    moves, positions = _choose(guesses.first)
    guesses.spend(positions)
    return moves, any(guesses.wins_after(each, moves) for each in islice(guesses, PLAN_GUESSES))


def guessed_moves(position: Position) -> Line:
    return _choose(position)[0] if position.stock else ()


def _choose(position: Position) -> tuple[Line, int]:
    """A fair hint's moves, ending in a draw, and the positions spent. It ignores the stock's order.

    It takes no limit, since an `easy` deal must be played the same way on every machine.
    """
    quota = native.tuned(position.rules)["choosing_positions"]
    line, positions = _kernel.one_pass_choose(encode(position), guide(position.rules), quota)
    return native.decode(line), positions


def grade(position: Position) -> Grade:
    if fair_hints_win(position):
        return "easy"
    wins = hasty_wins(position, HASTY_QUOTAS)
    return "medium" if wins >= native.tuned(position.rules)["medium_wins"] else "hard"


def fair_hints_win(position: Position) -> bool:
    """Makes the moves of `plan`, without the searches for its verdicts."""
    while position.stock:
        position = replay(position, guessed_moves(View(position).guess()))
    return bool(checked_path(position, search(position, ENDING_POSITIONS, math.inf, shorten=False)))


def hasty_wins(position: Position, quotas: Sequence[int]) -> int:
    """How many fair players win, if each weighs only its quota of positions before a draw."""
    network, _ = guide(position.rules)
    return sum(practise(position, network, quota).cards_home == CARD_COUNT for quota in quotas)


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
