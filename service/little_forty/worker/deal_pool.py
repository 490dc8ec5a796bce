"""Proves deals before anyone asks: the coming days' first, then the pool's."""

from collections.abc import Sequence
from datetime import timedelta

from little_forty.backend import Backend
from little_forty.boards.board import Board
from little_forty.common.days import day_of
from little_forty.deals.proved import ranked_grade
from little_forty.games.winnable import UNGRADED
from little_forty.rules import RuleSet
from little_forty.solver import GRADES, HAS_KERNEL
from little_forty.solver.engines import QUICK_RULE_SETS
from little_forty.solver.proving import prove_random_deal

DAYS_AHEAD = 7
_MAX_SECONDS = 3.0


def prove_next_deal(backend: Backend, rule_sets: Sequence[RuleSet] = QUICK_RULE_SETS) -> bool:
    """Tries to prove the deal that is needed soonest. False if none is needed."""
    prepared = [rules for rules in rule_sets if rules.name in backend.settings.prepared_rules]
    return _prove_daily_deal(backend, prepared) or _prove_pool_deal(backend, prepared)


def _prove_daily_deal(backend: Backend, rule_sets: Sequence[RuleSet]) -> bool:
    today = day_of(backend.clock())
    for ahead in range(DAYS_AHEAD + 1):
        for rules in rule_sets:
            board = Board.of_day(today + timedelta(days=ahead), rules)
            if not any(backend.store.boards.have_deals([board.name])):
                grade = ranked_grade(rules)
                if proved := prove_random_deal(rules, grade and {grade}, _MAX_SECONDS):
                    expires_at = board.closes_at + backend.settings.daily_ttl
                    backend.boards.create(board._replace(proved=proved, expires_at=expires_at))
                return True
    return False


def _prove_pool_deal(backend: Backend, rule_sets: Sequence[RuleSet]) -> bool:
    """Tries a deal for each rule set that lacks any, so that one rare grade holds up no other."""
    pool, limit = backend.store.deals, backend.settings.pool_size
    # Without the kernel no deal is graded.
    grades = GRADES if HAS_KERNEL else (None,)
    is_lacking = False
    for rules in rule_sets:
        sizes = pool.sizes(rules.name, [each or UNGRADED for each in grades])
        if wanted := {each for each, size in zip(grades, sizes, strict=True) if size < limit}:
            is_lacking = True
            if proved := prove_random_deal(rules, wanted, _MAX_SECONDS):
                pool.put(rules.name, proved.grade or UNGRADED, proved.encode(), limit)
    return is_lacking
