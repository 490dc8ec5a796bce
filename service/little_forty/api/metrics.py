"""Prometheus metrics. Request counts come from the processes, and the rest from Redis."""

import os
from collections.abc import Iterator
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from little_forty.backend import Backend
from little_forty.common.errors import Unavailable
from little_forty.common.metrics import PROCESS_METRICS
from little_forty.hints.lanes import LANES
from little_forty.store import Store
from little_forty.store.health import memory_ratio

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25)

_REQUESTS = Counter(
    "little_forty_requests", "Answers.", ("method", "route", "status"), registry=PROCESS_METRICS
)
_LATENCY = Histogram(
    "little_forty_request_seconds",
    "Time to answer, waiting for the solver included.",
    ("method", "route"),
    buckets=_BUCKETS,
    registry=PROCESS_METRICS,
)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    requests, latency = _series(method, route, status)
    requests.inc()
    latency.observe(seconds)


def exposition(backend: Backend) -> bytes:
    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(PROCESS_METRICS)
    registry.register(_StoreCollector(backend.store, backend.database is not None))
    return generate_latest(registry)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _LATENCY.labels(method, route)


class _StoreCollector(Collector):
    """Every API reports the same values for these, so take their maximum, not their sum."""

    def __init__(self, store: Store, has_database: bool) -> None:
        self._store = store
        self._has_database = has_database

    def collect(self) -> Iterator[Metric]:
        try:
            families = list(self._read())
        except Unavailable:
            families = []
        yield GaugeMetricFamily("little_forty_store_up", "1 if Redis answers.", bool(families))
        yield from families

    def _read(self) -> Iterator[Metric]:
        leases = self._store.leases
        yield GaugeMetricFamily("little_forty_workers", "Live workers.", leases.live_workers())
        yield GaugeMetricFamily(
            "little_forty_outbox_entries", "Unfinished updates.", self._store.outbox.count()
        )
        yield GaugeMetricFamily(
            "little_forty_store_memory_ratio",
            "The share of maxmemory that the fullest Redis uses; 0 with no limit.",
            memory_ratio(self._store.database),
        )
        depth = GaugeMetricFamily("little_forty_queue_depth", "Unfinished jobs.", labels=["lane"])
        age = GaugeMetricFamily(
            "little_forty_queue_age_seconds", "The oldest unfinished job's age.", labels=["lane"]
        )
        for lane in LANES:
            backlog = leases.backlog(lane)
            depth.add_metric([lane], backlog.jobs)
            age.add_metric([lane], backlog.oldest_seconds)
        verdicts = CounterMetricFamily(
            "little_forty_verdicts", "Finished jobs.", labels=["kind", "verdict"]
        )
        for outcome, count in leases.outcomes().items():
            verdicts.add_metric(outcome.split(), count)
        yield from (depth, age, verdicts)
        if self._has_database:
            yield from self._archiving()

    def _archiving(self) -> Iterator[Metric]:
        """These are read from Redis, so that a scrape never waits for SQL."""
        progress = self._store.sweeps.progress()
        yield GaugeMetricFamily(
            "little_forty_archive_lag_seconds",
            "Since the start of the last sweep that archived every idle game.",
            progress.lag_seconds,
        )
        yield GaugeMetricFamily(
            "little_forty_results_lag_seconds",
            "The age of the oldest event that has not reached SQL.",
            self._store.events.copy_lag(),
        )
        yield CounterMetricFamily(
            "little_forty_games_archived", "Games that have left Redis.", progress.games_archived
        )
