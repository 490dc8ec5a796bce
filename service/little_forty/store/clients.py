"""Opens the Redis client that the settings ask for: one server, a cluster, or through Sentinel."""

from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from little_forty.settings import DEFAULT_REDIS_URL, Settings

_SENTINEL_PORT = 26379


def open_client(settings: Settings) -> Any:
    url = settings.redis_url or DEFAULT_REDIS_URL
    options = _options(settings)
    if settings.redis_cluster:
        return redis.RedisCluster.from_url(url, **options)
    if settings.redis_sentinels:
        return _through_sentinels(url, settings)
    return redis.Redis.from_url(url, **options)


def open_memory_client() -> Any:
    """A store that lives and dies with this process."""
    import fakeredis

    return fakeredis.FakeRedis(server=fakeredis.FakeServer(), protocol=2, max_connections=10_000)


def _options(settings: Settings) -> dict[str, Any]:
    return {
        "protocol": 2,
        "socket_timeout": settings.redis_timeout,
        "socket_connect_timeout": settings.redis_timeout,
        # A write that timed out may have applied, so only the client, with its key, may retry.
        "retry": Retry(NoBackoff(), 0),
        # The default of 100 would fail requests that have a thread but find no connection.
        "max_connections": settings.api_threads + settings.worker_threads + 20,
    }


def _through_sentinels(url: str, settings: Settings) -> Any:
    """The URL's host is the name that the sentinels know the primary by."""
    sentinels: Any = redis.Sentinel([])
    sentinels.sentinels = [
        redis.Redis.from_url(each, port=_SENTINEL_PORT, **_options(settings))
        for each in settings.redis_sentinels
    ]
    primary = parse_url(url)  # type: ignore[no-untyped-call]
    name = primary.pop("host")
    primary.pop("port", None)
    if primary.pop("connection_class", None):
        primary["ssl"] = True
    return sentinels.master_for(name, **{**_options(settings), **primary})
