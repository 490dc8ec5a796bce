"""Does the work that was set for a time, such as telling the feed that a board has closed."""

import logging
from collections.abc import Callable, Mapping

from little_forty.common.days import Clock
from little_forty.common.errors import Unavailable
from little_forty.store.timers import TimerStore

log = logging.getLogger(__name__)


class Timers:
    def __init__(
        self, store: TimerStore, handlers: Mapping[str, Callable[[str], float | None]], clock: Clock
    ) -> None:
        """A handler takes a subject, and is safe to repeat. It may return when to run again."""
        self._store = store
        self._handlers = handlers
        self._clock = clock

    def process(self, limit: int) -> int:
        """Returns how many were due."""
        timers = self._store.take(self._clock(), limit)
        for timer in timers:
            try:
                again_at = self._handlers[timer.task](timer.subject)
            except Unavailable as outage:
                log.warning("The timed task %s has to wait: %s", timer.task, outage.detail)
            except Exception:
                log.exception("The timed task %s failed, and will be tried again.", timer.task)
            else:
                self._store.finish(timer, again_at)
        return len(timers)
