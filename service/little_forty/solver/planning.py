"""`plan`: what to play while cards are unseen, from what the player sees alone."""

import time
from typing import NamedTuple

from little_forty.rules import Verdict, View
from little_forty.solver.engines import engine_for
from little_forty.solver.search import DEFAULT_MAX_POSITIONS, check_position, checked_seconds, solve
from little_forty.solver.solution import Line, until_reveal


class Plan(NamedTuple):
    """What to play from a view.

    If `likely`, the last of `moves` is the first to turn up an unseen card. In a one-pass game an
    `unknown` plan has such moves too. `path` is the view before each move, as the rules engine
    replayed them.
    """

    verdict: Verdict
    moves: Line
    # How many the searches generated.
    positions: int
    seconds: float
    path: tuple[View, ...]


def plan(
    view: View, *, max_positions: int = DEFAULT_MAX_POSITIONS, max_seconds: float | None = None
) -> Plan:
    """Chooses the moves up to the next unseen card, such that some order of the stock then wins.

    The verdict is `likely`, or `unknown` if no guess at the stock was won within the limits. With
    no card unseen, the answer is that of `solve`. Each plan turns up a card, so plans that are
    followed to their end cannot go in circles. The limits and errors are those of `solve`.

    >>> from little_forty.rules import SAME_SUIT, Deal, Position
    >>> plan(View(Position.opening(SAME_SUIT, Deal.numbered(1)))).verdict
    <Verdict.LIKELY: 'likely'>
    """
    started = time.perf_counter()
    seconds, start = checked_seconds(max_positions, max_seconds), view.guess()
    check_position(start)
    if view.unseen:
        moves, is_won, positions = engine_for(view.rules).plan(view, max_positions, seconds)
        verdict = Verdict.LIKELY if is_won else Verdict.UNKNOWN
        path = [position for position, _ in until_reveal(start, moves)]
    else:
        found = solve(start, max_positions=max_positions, max_seconds=max_seconds)
        verdict, moves, positions = found.verdict, found.moves, found.positions
        path = list(found.path[:-1])
    return Plan(verdict, moves, positions, time.perf_counter() - started, tuple(map(View, path)))
