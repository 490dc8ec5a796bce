"""Picks a winnable deal: from the workers' pool, or else from the shipped list."""

import random

from little_forty.common.errors import Unavailable
from little_forty.deals import GRADES, ProvedDeal, shipped_deal, shipped_numbers
from little_forty.deals.proved import GRADE_SHARES
from little_forty.rules import RuleSet
from little_forty.store import Store

# The pool's list for deals that have no grade.
UNGRADED = "ungraded"


def pool_name(rules: RuleSet, grade: str | None) -> str:
    """What workers are asked to fill."""
    return f"{rules.name}:{grade or UNGRADED}"


def take_secret_deal(store: Store, rules: RuleSet, grade: str | None) -> ProvedDeal | None:
    """A deal from the pool, which nobody has seen."""
    grades = [grade] if grade else [*random.sample(GRADES, len(GRADES)), UNGRADED]
    fresh = store.deals.take(rules.name, grades)
    store.queue.ask_for(pool_name(rules, grade))
    return ProvedDeal.decode(fresh) if fresh else None


def take_proved_deal(
    store: Store, rules: RuleSet, grade: str | None, player_id: str | None
) -> ProvedDeal:
    """A player never gets the same deal twice. Unless one is asked for, a grade falls by chance."""
    grades = [grade]
    if grade is None and (shares := GRADE_SHARES.get(rules.name)):
        # The pool and the lists hold as many of each grade, which is not how deals fall.
        grades = [*random.choices(GRADES, shares), None]
    for each in grades:
        proved = take_secret_deal(store, rules, each) or _take_shipped(
            store, rules, each, player_id
        )
        if proved:
            return proved
    raise no_winnable_deal()


def _take_shipped(
    store: Store, rules: RuleSet, grade: str | None, player_id: str | None
) -> ProvedDeal | None:
    seen = store.player_data.seen_deals(player_id) if player_id else set()
    unseen = [number for number in shipped_numbers(rules, grade) if number not in seen]
    # Several are tried, since a racing request of the same player may take the first choice.
    for number in random.sample(unseen, min(len(unseen), 10)):
        if player_id is None or store.player_data.add_seen_deals(player_id, number):
            return shipped_deal(rules, number)
    return None


def no_winnable_deal() -> Unavailable:
    return Unavailable("no_winnable_deal", "No new winnable deal is ready. Try again shortly.", 5)
