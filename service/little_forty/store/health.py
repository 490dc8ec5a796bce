"""Whether Redis answers, and whether it is set up to keep games."""

from typing import Any

from redis import RedisCluster
from redis.exceptions import ResponseError

from little_forty.settings import PREFIX
from little_forty.store.database import Database

_OLDEST_VERSION = (6, 2)
_PROBE_KEY = ("health", "probe")


def ping(database: Database) -> None:
    """Sends a write that changes nothing, since a replica would answer a read."""
    with database.commands() as redis:
        redis.delete(key := database.key(*_PROBE_KEY))
        if database.wait_replicas:
            _try_wait(redis, key)


def configuration_faults(database: Database) -> list[str]:
    """Each fault with its remedy. It reads INFO, since hosted services often disable CONFIG."""
    with database.commands() as redis:
        infos = _infos(redis, "default")
        faults = [fault for info in infos for fault in _faults(info)]
        try:
            if database.wait_replicas:
                _try_wait(redis, database.key(*_PROBE_KEY))
        except ResponseError as error:
            faults.append(
                f"Redis refuses the WAIT command ({str(error).strip()}), so every write would get "
                f"503. Unset {PREFIX}REDIS_WAIT_REPLICAS, or use a Redis that allows WAIT."
            )
    if not isinstance(redis, RedisCluster) and any(info.get("cluster_enabled") for info in infos):
        faults.append(f"Redis is a node of a cluster. Set {PREFIX}REDIS_CLUSTER=on.")
    return list(dict.fromkeys(faults))


def memory_ratio(database: Database) -> float:
    """How much of its `maxmemory` the fullest server uses; 0 if none has a limit."""
    with database.commands() as redis:
        limited = [info for info in _infos(redis, "memory") if info.get("maxmemory")]
    return max((float(info["used_memory"] / info["maxmemory"]) for info in limited), default=0.0)


def _try_wait(redis: Any, key: str) -> None:
    """Waits for no replica, which returns at once unless the key's server does not allow it."""
    if isinstance(redis, RedisCluster):
        redis = redis.get_redis_connection(redis.get_node_from_key(key))  # type: ignore[no-untyped-call]
    redis.wait(0, 1)


def _infos(redis: Any, section: str) -> list[dict[str, Any]]:
    """One for each primary, or none where INFO is not allowed."""
    servers = [redis]
    if isinstance(redis, RedisCluster):
        servers = [redis.get_redis_connection(node) for node in redis.get_primaries()]  # type: ignore[no-untyped-call]
    try:
        return [server.info(section) for server in servers]
    except ResponseError:
        return []


def _faults(info: dict[str, Any]) -> list[str]:
    faults = []
    version = str(info.get("redis_version", "7.0"))
    if tuple(map(int, version.split(".")[:2])) < _OLDEST_VERSION:
        faults.append(f"Redis {version} is too old to run this service. Install 6.2 or later.")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        faults.append(
            f"Redis evicts keys ({policy}), so games and accounts can vanish when it is full. "
            "Set `maxmemory-policy noeviction`."
        )
    if not info.get("aof_enabled", 1):
        faults.append(
            "Redis keeps no append-only file, so a crash loses recent games. Set `appendonly yes`."
        )
    if info.get("role") == "slave":
        faults.append(
            f"Redis is a replica, which takes no writes. Point {PREFIX}REDIS_URL at the primary, "
            f"or set {PREFIX}REDIS_SENTINELS."
        )
    return faults
