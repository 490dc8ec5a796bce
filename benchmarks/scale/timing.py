"""Times a piece of work, and notes what it asked of Redis."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

_SLOWLOG_LENGTH = 100_000
_SLOWLOG_MICROSECONDS = 20
_OWN = (b"SLOWLOG", b"INFO stats")


class Sample(NamedTuple):
    ms: float
    # What Redis sent. Unlike a time, it does not depend on what else the machine is doing.
    kilobytes: float
    # The longest that one command or script held Redis, by SLOWLOG.
    slowest_ms: float


class Timer:
    def __init__(self, redis: Any) -> None:
        self._redis = redis
        self.samples: dict[str, list[Sample]] = defaultdict(list)
        redis.config_set("slowlog-max-len", _SLOWLOG_LENGTH)
        redis.config_set("slowlog-log-slower-than", _SLOWLOG_MICROSECONDS)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        self._redis.config_resetstat()
        self._redis.slowlog_reset()
        started = time.perf_counter()
        yield
        ms = (time.perf_counter() - started) * 1000
        sent = self._redis.info("stats")["total_net_output_bytes"]
        logged = self._redis.slowlog_get(_SLOWLOG_LENGTH)
        durations = (each["duration"] for each in logged if not each["command"].startswith(_OWN))
        self.samples[name].append(Sample(ms, sent / 1000, max(durations, default=0) / 1000))
