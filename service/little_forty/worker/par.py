"""Finds each daily deal's par: the shortest win that a long search comes to."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from little_forty.backend import Backend
from little_forty.boards.board import Board
from little_forty.common.days import DAY, day_of
from little_forty.rules import RULE_SETS, Position, format_moves
from little_forty.solver import shortest

# How long after its search should have ended a board is left to the worker that took it.
_SPARE_SECONDS = 60


def find_pars(backend: Backend, is_due: Callable[[Board], bool] = lambda _: True) -> Iterator[bool]:
    """For each par that is missing and due, finds it and yields True.

    It yields False for one that another worker has taken.
    """
    store, seconds = backend.store.boards, backend.settings.par_seconds
    today = day_of(backend.clock())
    yesterday, done = today - timedelta(1), store.pars_found_through()
    # Deals are picked a week ahead, so days can pass with no worker to find their pars.
    kept_days = backend.settings.daily_ttl // DAY + 2
    missed = min((yesterday - done).days, kept_days) if done else kept_days
    found_through = yesterday
    for ahead in (0, 1, *range(-1, -missed - 1, -1)):
        for rules in RULE_SETS.values():
            board = backend.boards.of_day(today + timedelta(ahead), rules)
            if board.par or not board.proved:
                continue
            is_wanted = is_due(board)
            if is_mine := is_wanted and store.lease_par(board.name, int(seconds) + _SPARE_SECONDS):
                found = shortest(Position.opening(rules, board.proved.deal), max_seconds=seconds)
                best = min(filter(None, (found.moves, board.proved.line.moves())), key=len)
                store.set_par(board.name, format_moves(best))
            else:
                found_through = min(found_through, today + timedelta(ahead - 1))
            if is_wanted:
                yield is_mine
    if done != found_through:
        store.note_pars_found_through(found_through)
