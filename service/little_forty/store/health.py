"""Whether Redis answers, and whether it is set up to keep games."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from redis import RedisCluster
from redis.exceptions import OutOfMemoryError, ResponseError

from little_forty.common.errors import Unavailable
from little_forty.settings import PREFIX
from little_forty.store.database import Database, primaries, server_of, store_unavailable
from little_forty.store.formats import FORMAT_KEY, is_migrated, migrating

log = logging.getLogger(__name__)

# It exists from the start of a restore to its end.
RESTORING_KEY = ("health", "restoring")
UNFINISHED_RESTORE = (
    "A restore has begun on this store and not finished. Wait for it, or if it was cut off, run "
    "`little-forty restore --replace FILE` again."
)

# A process that uses the store looks for that key, and at the store's format, this often.
CHECK_SECONDS = 2.0
NODE_OF_A_CLUSTER = f"Redis is a node of a cluster. Set {PREFIX}REDIS_CLUSTER=on."

_OLDEST_VERSION = (6, 2)
_PROBE_KEY = ("health", "probe")
_OVERRIDE = f"If the data does not matter, set {PREFIX}ALLOW_DATA_LOSS=on."


class Faults(NamedTuple):
    """Each with its remedy. The service must not run with a fatal one."""

    fatal: list[str]
    warnings: list[str]


def ping(database: Database) -> bool:
    """Sends a write that changes nothing, since a replica would answer a read."""
    with database.commands() as redis:
        if redis.exists(database.key(*RESTORING_KEY)):
            raise Unavailable("store_unavailable", "A backup is being restored. Try again.", 5)
        key = database.key(*_PROBE_KEY)
        if database.wait_replicas:
            server_of(redis, key).wait(0, 1)
        try:
            redis.set(key, "", xx=True)
        except OutOfMemoryError:
            return False
    return not database.refuses_writes


def faults(database: Database, allows_data_loss: bool) -> Faults:
    with database.commands() as redis:
        warnings = list(dict.fromkeys(_warnings(database, redis)))
        return Faults([] if allows_data_loss else _fatal_faults(redis), warnings)


class FitnessCheck:
    """Keeps a process from using a store that is unfit, half restored or in another format.

    `migrate` starts the migration, and waits a little for it.
    """

    def __init__(self, allows_data_loss: bool, migrate: Callable[[], None]) -> None:
        self._migrate = migrate
        self._checks_data_loss = not allows_data_loss
        self._due_at = 0.0

    def __call__(self, database: Database, redis: Any) -> None:
        if (now := time.monotonic()) < self._due_at:
            return
        found = _fatal_faults(redis) if self._checks_data_loss else []
        format_key = database.key(*FORMAT_KEY)
        restore, stored_format = redis.mget(database.key(*RESTORING_KEY), format_key)
        if found or restore is not None:
            log.error(" ".join(found) or UNFINISHED_RESTORE)
            raise store_unavailable()
        self._checks_data_loss = False
        if not is_migrated(stored_format):
            self._migrate()
            if not is_migrated(redis.get(format_key)):
                raise migrating()
        self._due_at = now + CHECK_SECONDS


def memory_ratio(database: Database) -> float:
    """How much of its `maxmemory` the fullest server uses; 0 if none has a limit."""
    with database.commands() as redis:
        infos = [_info(server, "memory") for server in primaries(redis)]
    limited = [info for info in infos if info.get("maxmemory")]
    return max((float(info["used_memory"] / info["maxmemory"]) for info in limited), default=0.0)


def layout(redis: Any) -> list[Any]:
    """Which processes hold which keys. A scan is whole only if this stays the same throughout."""
    found: list[Any] = [_info(server, "server").get("run_id") for server in primaries(redis)]
    for server in primaries(redis) if isinstance(redis, RedisCluster) else ():
        nodes = map(bytes.split, server.execute_command("CLUSTER", "NODES").splitlines())
        flags, slots = next((node[2], node[8:]) for node in nodes if b"myself" in node[2])
        if any(slot.startswith(b"[") for slot in slots):
            raise Unavailable("store_unavailable", "The cluster is moving slots.")
        found.append((flags, slots))
    return found


def _fatal_faults(redis: Any) -> list[str]:
    return list(dict.fromkeys(fault for each in primaries(redis) for fault in _data_loss(each)))


def _data_loss(server: Any) -> Iterator[str]:
    """It reads INFO where it can, since hosted services often disable CONFIG."""
    info = _info(server, "default")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield (
            f"Redis evicts keys ({policy}), so games and accounts would vanish when it is full. "
            f"Set `maxmemory-policy noeviction`, in its host's console if need be. {_OVERRIDE}"
        )
    is_alone = info.get("role") == "master" and not info.get("connected_slaves")
    if is_alone and not info.get("aof_enabled", 1) and _takes_no_snapshots(server):
        yield (
            "Redis has no append-only file, snapshot or replica, so a restart would lose every "
            f"game and account. Set `appendonly yes`. {_OVERRIDE}"
        )


def _warnings(database: Database, redis: Any) -> Iterator[str]:
    for info in (_info(server, "default") for server in primaries(redis)):
        version = str(info.get("redis_version", "7.0"))
        if tuple(map(int, version.split(".")[:2])) < _OLDEST_VERSION:
            yield f"Redis {version} is too old to run this service. Install 6.2 or later."
        if not info.get("aof_enabled", 1):
            yield (
                "Redis keeps no append-only file, so a crash can lose recent games. "
                "Set `appendonly yes`."
            )
        if info.get("role") == "slave":
            yield (
                f"Redis is a replica, which takes no writes. Point {PREFIX}REDIS_URL at the "
                f"primary, or set {PREFIX}REDIS_SENTINELS."
            )
        if info.get("cluster_enabled") and not isinstance(redis, RedisCluster):
            yield NODE_OF_A_CLUSTER
    try:
        if database.wait_replicas:
            # Waiting for no replica returns at once, unless the server does not allow it.
            server_of(redis, database.key(*_PROBE_KEY)).wait(0, 1)
    except ResponseError as error:
        yield (
            f"Redis refuses the WAIT command ({str(error).strip()}), so every write would get "
            f"503. Unset {PREFIX}REDIS_WAIT_REPLICAS, or use a Redis that allows WAIT."
        )


def _takes_no_snapshots(server: Any) -> bool:
    """False if Redis does not say."""
    with suppress(ResponseError):
        return bool(server.config_get("save").get("save") == "")
    return False


def _info(server: Any, section: str) -> dict[str, Any]:
    """Empty where INFO is not allowed."""
    with suppress(ResponseError):
        return dict(server.info(section))
    return {}
