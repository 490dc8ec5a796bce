"""Migrates on a thread, so that a process can answer its probes meanwhile."""

import logging
import time
from contextlib import closing

from little_forty.common.background import BackgroundWork
from little_forty.common.errors import Unavailable
from little_forty.migrations.runner import migrate
from little_forty.settings import Settings
from little_forty.store import Store
from little_forty.store.health import CHECK_SECONDS, FitnessCheck

log = logging.getLogger(__name__)


def service_store(settings: Settings) -> Store:
    """A store that refuses all use while it is unfit, and migrates itself when it has to."""
    check = FitnessCheck(settings.allow_data_loss, _BackgroundMigration(settings).start)
    return Store.configured(settings, check)


class _BackgroundMigration:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._work = BackgroundWork("migration", self._run)
        self._wait_until: float | None = None
        self._outage: Unavailable | None = None

    def start(self) -> None:
        """The first callers wait a little, so that a new or small store refuses nobody."""
        self._wait_until = wait_until = self._wait_until or time.monotonic() + CHECK_SECONDS
        self._work.start().join(max(0.0, wait_until - time.monotonic()))
        if outage := self._outage:
            raise Unavailable(outage.code, f"The migration has stalled. {outage.detail}", 5)

    def _run(self) -> None:
        self._outage = None
        try:
            with closing(Store.configured(self._settings)) as store:
                if migrate(store):
                    self._wait_until = None
        except Exception as failure:
            self._outage = failure if isinstance(failure, Unavailable) else None
            log.error("The migration has failed, and will start again.", exc_info=not self._outage)
            time.sleep(CHECK_SECONDS)
