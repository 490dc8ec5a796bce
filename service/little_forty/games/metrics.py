"""Counts the games that are begun and won."""

from prometheus_client import Counter

from little_forty.common.metrics import PROCESS_METRICS
from little_forty.games.record import GameRecord

_BEGUN = Counter(
    "little_forty_games_begun", "Games that had a first move.", ["rules"], registry=PROCESS_METRICS
)
_WON = Counter(
    "little_forty_games_won", "Games that were won.", ["rules"], registry=PROCESS_METRICS
)


def count_version(before: GameRecord, after: GameRecord) -> None:
    if after.begun and not before.begun:
        _BEGUN.labels(after.setup.rules.name).inc()
    if after.game.position.is_won:
        _WON.labels(after.setup.rules.name).inc()
