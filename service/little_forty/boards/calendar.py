"""How a player did on each day's deals."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from little_forty.boards.board import daily_name
from little_forty.common.days import Clock, closes_at, day_of, days_from
from little_forty.games.record import GameRecord
from little_forty.rules import RULE_SETS, RuleSet, Status
from little_forty.store import Store
from little_forty.store.calendar import CalendarEntry


class CalendarDay(NamedTuple):
    day: date
    rules: RuleSet
    # None if the player has not played it.
    entry: CalendarEntry | None


def put_in_calendar(store: Store, record: GameRecord) -> None:
    """Keeps how a day's game or an attempt stands with its owner, since the game will expire."""
    setup = record.setup
    if setup.board and record.owner and (setup.board.day or setup.ranked):
        status = record.game.status() if record.game.is_over else Status.PLAYING
        entry = CalendarEntry(setup.id, status, record.counts_for_board)
        store.calendar.put(record.owner, setup.board.name, entry, is_attempt=setup.ranked)


class Calendar:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def days(
        self, player_id: str, first: date, last: date, rule_sets: Sequence[RuleSet]
    ) -> list[CalendarDay]:
        """Each deal of those days up to today that exists or that the player has played."""
        deals = list(product(days_from(first, min(last, day_of(self._clock()))), rule_sets))
        boards = [daily_name(day, rules) for day, rules in deals]
        entries = self._store.calendar.entries(player_id, boards)
        found = zip(deals, entries, self._store.boards.have_deals(boards), strict=True)
        return [CalendarDay(*deal, entry) for deal, entry, exists in found if entry or exists]

    def first_open_day(self, player_id: str) -> date:
        """Today, or yesterday while the player has an attempt at it that can still be ranked."""
        now = self._clock()
        today, yesterday = day_of(now), day_of(now) - timedelta(1)
        if now >= closes_at(yesterday):
            return today
        boards = [daily_name(yesterday, rules) for rules in RULE_SETS.values()]
        entries = filter(None, self._store.calendar.entries(player_id, boards))
        return yesterday if any(each.status == Status.PLAYING for each in entries) else today
