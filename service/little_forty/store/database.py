"""Runs commands and scripts, and turns every outage of Redis into a refusal."""

import logging
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from operator import methodcaller
from typing import Any

from redis import RedisCluster
from redis.exceptions import (
    AskError,
    DataError,
    NoScriptError,
    OutOfMemoryError,
    RedisClusterException,
    RedisError,
    ResponseError,
    TryAgainError,
)

from little_forty.common.errors import Unavailable
from little_forty.store.pipelines import Command, SharedPipelines, run_alone
from little_forty.store.scripts import Script, ScriptCall, Write

log = logging.getLogger(__name__)

_FAILURES = (RedisError, RedisClusterException, OSError)
# How a cluster's node says that a slot is moving, or has moved: `MovedError` is an `AskError`.
_REDIRECTS = (AskError, TryAgainError)
_FAULT_SIGNS = re.compile("WRONGTYPE|user_script")
# A sound script also fails on these. Redis 6.2 gives them no class of their own inside a script.
_OUTAGE_SIGNS = re.compile(
    r"\b(BUSY|LOADING|MASTERDOWN|MISCONF|NOREPLICAS|OOM|READONLY|ACL|cluster|user executing)\b"
)


class Database:
    """With `wait_replicas`, a `Write` returns only once that many replicas have it.

    `check` is given the client before each use, and raises to refuse it.
    """

    def __init__(
        self,
        connect: Callable[[], Any],
        prefix: str,
        wait_replicas: int = 0,
        wait_seconds: float = 1.0,
        check: Callable[["Database", Any], None] | None = None,
    ) -> None:
        self.prefix = prefix
        # For the embedded store, while it cannot be saved.
        self.refuses_writes = False
        self._check = check
        self.wait_replicas = wait_replicas
        self._wait_ms = int(wait_seconds * 1000)
        self._connect = connect
        self._client: Any = None
        self._is_cluster = False
        self._pipelines = SharedPipelines()
        self._connecting = threading.Lock()

    def key(self, tag: str, name: str) -> str:
        """A key's full name. Keys with one tag share a cluster slot, so a script can use all."""
        return f"{self.prefix}:{{{tag}}}:{name}"

    def send(self, command: str, tag: str, name: str, /, *args: Any, **options: Any) -> Any:
        """Calls the client's method of that name on one key."""
        with self.commands() as redis:
            return getattr(redis, command)(self.key(tag, name), *args, **options)

    def call(
        self, script: Script, tag: str, names: Mapping[str, Any] | None = None, /, **args: Any
    ) -> ScriptCall:
        """A call of a script on the keys of one tag. `names` renames keys, as in `Script.bind`."""
        if self.refuses_writes and isinstance(script, Write):
            raise _store_full()
        return script.bind(self.key(tag, ""), names, args)

    def run(
        self, script: Script, tag: str, names: Mapping[str, Any] | None = None, /, **args: Any
    ) -> Any:
        """Makes such a call, and runs it."""
        return self.run_all([self.call(script, tag, names, **args)])[0]

    def run_all(self, calls: Sequence[ScriptCall]) -> list[Any]:
        """Runs calls that do not depend on each other, in one pipeline to each server."""
        with self.commands() as redis:
            run = self._run_on_cluster if self._is_cluster else self._run_on_server
            return run(redis, calls)

    def run_each(
        self,
        script: Script,
        tags: Iterable[str],
        names: Mapping[str, Any] | None = None,
        /,
        **args: Any,
    ) -> list[Any]:
        """Runs one script on the keys of each tag."""
        return self.run_all([self.call(script, tag, names, **args) for tag in tags])

    @contextmanager
    def commands(self) -> Iterator[Any]:
        """Yields the client, for plain commands."""
        try:
            client = self._client or self._open()
            if self._check:
                self._check(self, client)
            yield client
        except _FAILURES as failure:
            if _is_fault(failure):
                raise
            raise self._refusal(failure) from failure

    def close(self) -> None:
        if self._client is not None:
            self._client.close()

    def _needs_replicas(self, call: ScriptCall) -> bool:
        return self.wait_replicas > 0 and isinstance(call.script, Write)

    def _run_on_server(self, server: Any, calls: Sequence[ScriptCall]) -> list[Any]:
        replies = self._pipeline(server, calls, [call.by_digest for call in calls])
        unknown = [index for index, reply in enumerate(replies) if isinstance(reply, NoScriptError)]
        if again := [calls[index] for index in unknown]:
            resent = self._pipeline(server, again, [call.by_source for call in again])
            for index, reply in zip(unknown, resent, strict=True):
                replies[index] = reply
        followed = _REDIRECTS if self._is_cluster else ()
        for reply in replies:
            if isinstance(reply, ResponseError) and not isinstance(reply, followed):
                raise reply
        return replies

    def _pipeline(
        self, server: Any, calls: Sequence[ScriptCall], commands: Sequence[Command]
    ) -> list[Any]:
        """Sends the calls' commands. Returns a reply or a `ResponseError` for each."""
        if not any(map(self._needs_replicas, calls)):
            return self._pipelines.run(server, commands)
        # WAIT covers only what its own connection has written. A retry may write nothing, so a
        # key that expires at once stands in for the earlier write that it repeats.
        mark = methodcaller("set", f"{calls[0].keys[0]}:marker", "", px=1)
        wait = methodcaller("wait", self.wait_replicas, self._wait_ms)
        *replies, _marked, replicas = run_alone(server, [*commands, mark, wait])
        if isinstance(replicas, ResponseError):
            raise replicas
        if replicas < self.wait_replicas:
            log.error("A write reached %d replicas of %d.", replicas, self.wait_replicas)
            raise _not_replicated()
        return replies

    def _run_on_cluster(self, cluster: Any, calls: Sequence[ScriptCall]) -> list[Any]:
        """Uses each node's own client, since a cluster's pipeline cannot send WAIT to one node."""
        replies: list[Any] = [None] * len(calls)
        by_server: dict[Any, list[int]] = {}
        key = ""
        try:
            for index, call in enumerate(calls):
                key = call.keys[0]
                server = server_of(cluster, key)
                by_server.setdefault(server, []).append(index)
            for server, indexes in by_server.items():
                key = calls[indexes[0]].keys[0]
                answered = self._run_on_server(server, [calls[index] for index in indexes])
                for index, reply in zip(indexes, answered, strict=True):
                    replies[index] = reply
        except (*_FAILURES, Unavailable):
            # The client learns of a new primary only from a command of its own that goes astray.
            with suppress(*_FAILURES):
                cluster.exists(key)
            raise
        for index, call in enumerate(calls):
            if isinstance(replies[index], _REDIRECTS):
                # The script has not run. The client follows the redirect, but cannot then WAIT.
                replies[index] = call.by_source(cluster)
                if self._needs_replicas(call):
                    raise _not_replicated()
        return replies

    def _open(self) -> Any:
        # A cluster client connects as it is made, so it is made late, and not under the lock.
        client = self._connect()
        with self._connecting:
            if self._client is None:
                self._is_cluster = isinstance(client, RedisCluster)
                self._client = client
        if client is not self._client:
            client.close()
        return self._client

    def _refusal(self, failure: Exception) -> Unavailable:
        log.error("Redis failed: %s: %s", type(failure).__name__, failure)
        if isinstance(failure, OutOfMemoryError) or "OOM command" in str(failure):
            return _store_full()
        # After a failover, open connections may lead to a dead server, or to what is now a replica.
        if self._client is not None and not self._is_cluster:
            self._client.connection_pool.disconnect(inuse_connections=False)
        return store_unavailable()


class StorePart:
    """The reads and writes of one kind of key."""

    def __init__(self, database: Database) -> None:
        self._database = database


def primaries(client: Any) -> list[Any]:
    """A client for each server that holds some of the keys."""
    if not isinstance(client, RedisCluster):
        return [client]
    return [client.get_redis_connection(node) for node in client.get_primaries()]  # type: ignore[no-untyped-call]


def server_of(client: Any, key: str) -> Any:
    if not isinstance(client, RedisCluster):
        return client
    return client.get_redis_connection(client.get_node_from_key(key))  # type: ignore[no-untyped-call]


def store_unavailable() -> Unavailable:
    return Unavailable("store_unavailable", "The service cannot reach its store. Try again.")


def _store_full() -> Unavailable:
    return Unavailable("store_full", "The service has run out of room. Try again later.", 5)


def _is_fault(failure: Exception) -> bool:
    """Whether the service's own code or data is wrong, so that a retry would not help."""
    if type(failure) is ResponseError:
        return bool(_FAULT_SIGNS.search(str(failure))) and not _OUTAGE_SIGNS.search(str(failure))
    return isinstance(failure, DataError)


def _not_replicated() -> Unavailable:
    return Unavailable("not_replicated", "The change is not safely stored yet. Try again.")
