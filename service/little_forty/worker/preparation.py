"""Decides when a worker proves deals and when it finds pars, so that they share one core.

A par's search cannot be interrupted, so each kind of work has a thread. The two search at once only
for an urgent deal.
"""

import threading
import time
from collections.abc import Generator

from little_forty.backend import Backend
from little_forty.boards.board import Board
from little_forty.solver.engines import QUICK_RULE_SETS, SLOW_RULE_SETS
from little_forty.worker.deal_pool import prove_next_deal
from little_forty.worker.par import find_pars

# How long a rule set may go on beginning proofs before the next has its turn.
_TURN_SECONDS = 1.0
# On a busy service the pool may never be full, so a par waits only this long for it.
_MAX_PAR_WAIT_SECONDS = 30.0
# Once an hour's pars have had this long, the others wait for the next hour or for a player.
_PAR_SECONDS_PER_HOUR = 5.0


class Preparation:
    def __init__(self, backend: Backend, stopping: threading.Event) -> None:
        self._backend = backend
        self._stopping = stopping
        self._has_all_deals = threading.Event()
        self._is_finding_par = False
        self._started = backend.clock()
        # The hours since it started, and the seconds that pars have had in the present one.
        self._hour = self._par_seconds = 0.0

    def prove_deals(self) -> bool:
        """Gives each rule set a turn. False if none needed a deal."""
        was_needed = False
        # A slow proof takes seconds, so the quick rule sets have a turn before each slow one's.
        with_slow = [rules for slow in SLOW_RULE_SETS for rules in (*QUICK_RULE_SETS, slow)]
        for rules in with_slow or QUICK_RULE_SETS:
            turn_ends = time.monotonic() + _TURN_SECONDS
            while not self._stopping.is_set() and prove_next_deal(
                self._backend, [rules], only_urgent=self._is_finding_par
            ):
                was_needed = True
                self._has_all_deals.clear()
                if time.monotonic() >= turn_ends:
                    break
        if not was_needed:
            self._has_all_deals.set()
        return was_needed

    def find_pars(self) -> Generator[bool, None, None]:
        """Like `par.find_pars`, for the pars that are due. Other deals are put off meanwhile."""
        try:
            for is_found in find_pars(self._backend, self._take_turn):
                self._par_seconds += is_found * self._backend.settings.par_seconds
                yield is_found
        finally:
            self._is_finding_par = False

    def _take_turn(self, board: Board) -> bool:
        """Waits until the board's par may be searched for. False if it is not due yet."""
        if (hour := (self._backend.clock() - self._started) // 3600) != self._hour:
            self._hour, self._par_seconds = hour, 0.0
        has_time = self._par_seconds < _PAR_SECONDS_PER_HOUR
        if not (has_time or self._backend.store.queue.was_asked_for(board.name)):
            return False
        self._has_all_deals.wait(_MAX_PAR_WAIT_SECONDS)
        self._is_finding_par = True
        return not self._stopping.is_set()
