"""Lets other requests run during a long loop. gevent switches only when a request waits."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# A move needs several turns of the event loop, and waits this long for each.
SLICE_SECONDS = 0.003
# After a sleep of zero, gevent may come back without having polled its sockets.
_PAUSE_SECONDS = 1e-6


def paced(items: Iterable[T]) -> Iterator[T]:
    """Yields the items, and gives the event loop a turn between them every few milliseconds.

    Use it for any loop that grows with a game's length. A short loop never pauses.
    """
    pause_at = None
    for item in items:
        if pause_at is None:
            pause_at = time.monotonic() + SLICE_SECONDS
        elif time.monotonic() >= pause_at:
            time.sleep(_PAUSE_SECONDS)
            pause_at = time.monotonic() + SLICE_SECONDS
        yield item
