"""Whether Redis answers, and whether it is set up to keep games."""

from typing import Any

from redis import RedisCluster
from redis.exceptions import ResponseError

from little_forty.store.database import Database

_OLDEST_VERSION = (6, 2)


def ping(database: Database) -> None:
    with database.commands() as redis:
        redis.exists(database.key("health", "probe"))


def configuration_faults(database: Database) -> list[str]:
    """Each fault with its remedy. It reads INFO, since hosted services often disable CONFIG."""
    with database.commands() as redis:
        servers = [redis]
        if isinstance(redis, RedisCluster):
            servers = [node.redis_connection for node in redis.get_primaries()]  # type: ignore[no-untyped-call]
        try:
            faults = [fault for server in servers for fault in _faults(server.info())]
        except ResponseError:
            return []
    return list(dict.fromkeys(faults))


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
    return faults
