"""Counts who plays, and the games that are begun and won: for each day, and as metrics."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from prometheus_client import Counter

from little_forty.common.days import day_of
from little_forty.common.errors import Unavailable
from little_forty.common.metrics import PROCESS_METRICS
from little_forty.games.record import GameRecord
from little_forty.rules import RULE_SETS
from little_forty.store.activity import NEW_PLAYERS, PLAYERS, ActivityStore

_METRICS = {
    step: Counter(f"little_forty_games_{step}", about, ["rules"], registry=PROCESS_METRICS)
    for step, about in (
        ("begun", "Games that had a first command."),
        ("won", "Games that were won."),
    )
}


class DayOfActivity(NamedTuple):
    date: date
    players: int
    new_players: int
    # Each by rule set.
    games_begun: dict[str, int]
    games_won: dict[str, int]


def count_version(store: ActivityStore, before: GameRecord, after: GameRecord) -> None:
    """Most moves change no count. One that cannot be stored is left out, since the move stands."""
    rules, day = after.setup.rules.name, day_of(after.updated_ms / 1000)
    steps = ["begun"] * (after.begun and not before.begun) + ["won"] * after.game.position.is_won
    for step in steps:
        _METRICS[step].labels(rules).inc()
    if steps or (after.begun and day != day_of(before.updated_ms / 1000)):
        with suppress(Unavailable):
            store.add(day, PLAYERS, after.owner, *(f"{step} {rules}" for step in steps))


def activity(store: ActivityStore, days: list[date]) -> list[DayOfActivity]:
    return [
        DayOfActivity(
            day,
            counts.get(PLAYERS, 0),
            counts.get(NEW_PLAYERS, 0),
            {rules: counts.get(f"begun {rules}", 0) for rules in RULE_SETS},
            {rules: counts.get(f"won {rules}", 0) for rules in RULE_SETS},
        )
        for day, counts in zip(days, store.counts(days), strict=True)
    ]
