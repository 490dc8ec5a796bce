"""The service inside the test's own process, on a clock that the test moves."""

import secrets
from datetime import UTC, datetime

from more_itertools import consume

from little_forty.api import create_app
from little_forty.backend import Backend
from little_forty.common.errors import Unavailable
from little_forty.settings import Settings
from little_forty.store import Store
from little_forty.worker import Worker
from tests.support.client import in_process
from tests.support.games import LITTLE_FORTY
from tests.support.processes import eventually


def fail(*_):
    """Stands in for a call to the store that does not get through."""
    raise Unavailable("store_unavailable", "Down.")


class Clock:
    def __init__(self):
        self.set("2027-03-10T12:00:00")

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()

    def advance(self, seconds):
        self.now += seconds


class Service:
    """Its keys have a prefix of their own, so that many can share one Redis."""

    def __init__(self, connect, **settings):
        defaults = {"rate_limits": False, "pool_size": 0, "par_seconds": 0, "access_log": False}
        defaults["prepared_rules"] = tuple(LITTLE_FORTY)
        self.settings = Settings(**defaults | {"key_prefix": secrets.token_hex(4)} | settings)
        self.clock = Clock()
        self.redis = connect(self.settings)
        self.store = Store(lambda: self.redis, self.settings)
        self.backend = Backend(self.settings, self.store, self.clock)
        self.client = in_process(create_app(self.backend))
        self._workers = []

    def start_worker(self):
        self._workers.append(Worker(self.backend))
        self._workers[-1].start()
        # Until its first heartbeat, the API waits for no deal.
        eventually(self.store.leases.live_workers)
        return self._workers[-1]

    def archive(self):
        """Lets every game lie idle for long enough, and does a worker's work on the database."""
        self.clock.advance(self.settings.archive_after)
        self.sweep()

    def sweep(self):
        consume(self.backend.archiver.sweep())
        while self.backend.archiver.feed.copy_page():
            pass

    def sql(self, query):
        """Rows as dictionaries, from a query as the operator would write it."""
        with self.backend.database.reading() as connection:
            if connection.dialect.name == "postgresql":
                connection.exec_driver_sql(f'SET search_path TO "{self.settings.key_prefix}"')
            return [dict(row) for row in connection.exec_driver_sql(query).mappings()]

    def live_games(self):
        return {key.split(":")[2].rstrip("}") for key in self.stored_keys("{g:*:state")}

    def stored_keys(self, pattern="*"):
        match = f"{self.settings.key_prefix}:{pattern}"
        return sorted(key.decode() for key in self.redis.scan_iter(match, count=10_000))

    def keys_with_no_expiry(self):
        """Their names, but for the days' counts, which name nobody and are kept for good."""
        lasting = (key for key in self.stored_keys() if self.redis.ttl(key) < 0)
        return [key.partition(":")[2] for key in lasting if not key.endswith(":counts")]

    def close(self):
        for worker in self._workers:
            worker.stop()
        self.backend.close()
