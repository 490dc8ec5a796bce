"""Proves deals before anyone needs them: the daily deals, and the pool's."""

import math
from collections.abc import Sequence
from datetime import timedelta

from little_forty.backend import Backend
from little_forty.boards.board import Board
from little_forty.common.days import day_of
from little_forty.deals.proved import ranked_grade
from little_forty.games.winnable import UNGRADED, pool_name
from little_forty.rules import RuleSet
from little_forty.solver import GRADES, HAS_KERNEL
from little_forty.solver.engines import QUICK_RULE_SETS
from little_forty.solver.proving import prove_random_deal

DAYS_AHEAD = 7
_MAX_SECONDS = 3.0
# Most winnable games and every challenge take the ranked grade, so one such deal would be too few.
_RANKED_STOCK = 3


def prove_next_deal(
    backend: Backend, rule_sets: Sequence[RuleSet] = QUICK_RULE_SETS, *, only_urgent: bool = False
) -> bool:
    """For each rule set, tries to prove the deal that is needed soonest. False if none is needed.

    An urgent deal is one that the next players could be left without.
    """
    prepared = (rules for rules in rule_sets if rules.name in backend.settings.prepared_rules)
    return sum(_prove_one(backend, rules, only_urgent) for rules in prepared) > 0


def _prove_one(backend: Backend, rules: RuleSet, only_urgent: bool) -> bool:
    today = day_of(backend.clock())
    days = range(1 if only_urgent else DAYS_AHEAD + 1)
    boards = [Board.of_day(today + timedelta(ahead), rules) for ahead in days]
    have_deals = backend.store.boards.have_deals(board.name for board in boards)
    due = next((board for board, has in zip(boards, have_deals, strict=True) if not has), None)
    stock = _pool_stock(backend, rules)
    wanted = {each for each in stock if stock[each] < _target(backend, rules, each, only_urgent)}
    ranked = ranked_grade(rules)
    if due and due.day == today:
        _prove_daily_deal(backend, due)
    elif ranked in wanted and not stock[ranked]:
        # A challenge takes this grade, and has no public list to fall back on.
        _prove_pool_deal(backend, rules, {ranked})
    elif due:
        _prove_daily_deal(backend, due)
    elif wanted:
        _prove_pool_deal(backend, rules, wanted)
    return bool(due or wanted)


def _pool_stock(backend: Backend, rules: RuleSet) -> dict[str | None, int]:
    # Without the kernel no deal is graded.
    grades = GRADES if HAS_KERNEL else (None,)
    sizes = backend.store.deals.sizes(rules.name, [each or UNGRADED for each in grades])
    return dict(zip(grades, sizes, strict=True))


def _target(backend: Backend, rules: RuleSet, grade: str | None, only_urgent: bool) -> int:
    """How many such deals to keep. One-pass deals are costly, so they wait for a player."""
    full, queue = backend.settings.pool_size, backend.store.queue
    if rules.is_one_pass and (only_urgent or not queue.was_asked_for(pool_name(rules, grade))):
        return min(full, _RANKED_STOCK if grade == ranked_grade(rules) and not only_urgent else 1)
    return math.ceil(full / 2) if only_urgent else full


def _prove_daily_deal(backend: Backend, board: Board) -> None:
    grade = ranked_grade(board.rules)
    if proved := prove_random_deal(board.rules, grade and {grade}, _MAX_SECONDS):
        expires_at = board.closes_at + backend.settings.daily_ttl
        backend.boards.create(board._replace(proved=proved, expires_at=expires_at))


def _prove_pool_deal(backend: Backend, rules: RuleSet, grades: set[str | None]) -> None:
    if proved := prove_random_deal(rules, grades, _MAX_SECONDS):
        grade, limit = proved.grade or UNGRADED, backend.settings.pool_size
        backend.store.deals.put(rules.name, grade, proved.encode(), limit)
