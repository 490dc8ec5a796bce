"""The retry loop of a compare-and-set."""

import random
import time
from collections.abc import Iterator

from little_forty.common.errors import Unavailable

_MAX_TRIES = 100


def retries() -> Iterator[int]:
    """Yields once for each try of a compare-and-set, with a growing random pause between them.

    Raises `Unavailable` after the last try.
    """
    for number in range(_MAX_TRIES):
        yield number
        time.sleep(random.uniform(0, min(number, 20) / 1000))
    raise Unavailable("game_busy", "Too many requests are changing this game at once.")
