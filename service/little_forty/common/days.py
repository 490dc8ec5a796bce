"""Time as the service counts it: in UTC, whatever the machine's zone."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

DAY = 86_400

# Seconds since 1970. Tests pass their own.
Clock = Callable[[], float]

# How long after midnight a daily game that was begun before it can still be ranked.
GRACE_SECONDS = 2 * 3600

_EPOCH = date(1970, 1, 1)


def day_of(seconds: float) -> date:
    return _EPOCH + timedelta(days=seconds // DAY)


def days_from(first: date, last: date) -> list[date]:
    return [first + timedelta(ahead) for ahead in range((last - first).days + 1)]


def ends_at(day: date) -> int:
    return ((day - _EPOCH).days + 1) * DAY


def closes_at(day: date) -> int:
    """When the day's leaderboard is final and its deal stops being secret."""
    return ends_at(day) + GRACE_SECONDS


def written(seconds: int) -> str:
    """As the API writes a time."""
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"
