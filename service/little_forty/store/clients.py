"""Opens the Redis client that the settings ask for: one server, a cluster, or through Sentinel."""

from copy import copy
from typing import Any
from urllib.parse import unquote, urlsplit

import redis
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from little_forty.settings import DEFAULT_REDIS_URL, PREFIX, Settings

_SENTINEL_PORT = 26379


def open_client(settings: Settings) -> Any:
    url = settings.redis_url or DEFAULT_REDIS_URL
    options = _options(settings) | _pool_options(settings)
    if settings.redis_cluster:
        return redis.RedisCluster.from_url(
            url,
            # The URL's host is kept to start again from, in case every node moves.
            dynamic_startup_nodes=False,
            connection_pool_class=redis.BlockingConnectionPool,
            **options,
        )
    if settings.redis_sentinels:
        return _through_sentinels(url, settings)
    return redis.Redis.from_pool(redis.BlockingConnectionPool.from_url(url, **options))


def url_fault(settings: Settings) -> str | None:
    """Names an option of a URL that redis-py would fail on when it first connects."""
    urls = {settings.redis_url or DEFAULT_REDIS_URL: "REDIS_URL"}
    for url, name in (urls | dict.fromkeys(settings.redis_sentinels, "REDIS_SENTINELS")).items():
        try:
            redis.BlockingConnectionPool.from_url(url).make_connection()  # type: ignore[no-untyped-call]
        except (TypeError, ValueError, redis.RedisError) as error:
            return (
                f"{PREFIX}{name}: redis-py cannot use an option after the `?` ({error}). "
                "TLS and its options need rediss://."
            )
    return None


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
    }


def _pool_options(settings: Settings) -> dict[str, Any]:
    """When every connection is in use, a command waits for one as long as it would for a reply."""
    return {"max_connections": settings.redis_connections, "timeout": settings.redis_timeout}


class _SentinelPool(redis.SentinelConnectionPool, redis.BlockingConnectionPool):
    """Sentinel's own pool fails when it is used up. This one waits."""


class _Sentinels(redis.Sentinel):
    def discover_master(self, service_name: str) -> Any:
        # redis-py moves the sentinel that answered to the front of its list. Two threads that do
        # so at once drop another sentinel from it for good, so each works on a copy.
        own = copy(self)
        own.sentinels = list(self.sentinels)
        address = redis.Sentinel.discover_master(own, service_name)
        self.sentinels = own.sentinels
        return address


def _through_sentinels(url: str, settings: Settings) -> Any:
    """The URL's host is the name that the sentinels know the primary by."""
    sentinels: Any = _Sentinels([])
    sentinels.sentinels = [
        redis.Redis.from_url(each, port=_SENTINEL_PORT, **_options(settings))
        for each in settings.redis_sentinels
    ]
    primary = parse_url(url)  # type: ignore[no-untyped-call]
    # Not the parsed host, which is in lower case.
    name = unquote(urlsplit(url).netloc.rpartition("@")[2].partition(":")[0])
    primary.pop("host", None)
    primary.pop("port", None)
    if primary.pop("connection_class", None):
        primary["ssl"] = True
    options = _options(settings) | _pool_options(settings) | primary
    return sentinels.master_for(name, connection_pool_class=_SentinelPool, **options)
