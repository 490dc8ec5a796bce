"""Finishes the work that a process left in the outbox, by design or because it died."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress

from little_forty.common.days import Clock
from little_forty.common.errors import Unavailable
from little_forty.store.outbox import OutboxEntry, OutboxStore, Task

log = logging.getLogger(__name__)


class Outbox:
    def __init__(
        self, store: OutboxStore, handlers: Mapping[str, Callable[[str], bool | None]], clock: Clock
    ) -> None:
        """A handler takes a subject, and is safe to repeat. It returns False if more is left."""
        self._store = store
        self._handlers = handlers
        self._clock = clock

    def record_overdue_results(self) -> None:
        """Records a few results, so that a read is right even if no worker runs."""
        with suppress(Unavailable):
            self.process(limit=5, task=Task.RECORD_RESULT)

    def process(self, limit: int, task: Task | None = None) -> int:
        """Returns how many entries were due."""
        entries = self._store.take(self._clock(), limit, task)
        for entry in entries:
            if self._handle(entry):
                self._store.finish(entry, self._clock())
            else:
                self._store.back_off(entry, self._clock())
        return len(entries)

    def _handle(self, entry: OutboxEntry) -> bool:
        """Whether the entry's work is done. A failure is only logged, so that it stops no other."""
        try:
            while self._handlers[entry.task](entry.subject) is False:
                pass
        except Unavailable as outage:
            log.warning("The outbox task %s has to wait: %s", entry.task, outage.detail)
        except Exception:
            log.exception("The outbox task %s failed, and will be tried again.", entry.task)
        else:
            return True
        return False
