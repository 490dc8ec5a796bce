"""The service on loopback with its production settings: Redis, the API, a worker and nginx."""

import os
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil

from benchmarks.client import Client
from benchmarks.servers.command import Command, clean_environment
from benchmarks.servers.nginx import DEPLOY, Nginx
from benchmarks.servers.postgres_server import PostgresServer
from benchmarks.servers.redis_server import RedisServer
from benchmarks.servers.waiting import eventually
from little_forty.backend import Backend
from little_forty.hints.lanes import LANES
from little_forty.settings import Settings

ROOT = Path(__file__).parent.parent
# The first is that of deploy/redis.conf.
FSYNC_POLICIES = ("always", "everysec")

# About the quarter weight that `cpu_shares` gives a worker in deploy/compose.yaml.
_WORKER_NICENESS = 6
_BEHIND_A_BALANCER = "set_real_ip_from 127.0.0.1; real_ip_header X-Forwarded-For;"


class Stack:
    def __init__(
        self,
        folder: Path,
        cleanup: ExitStack,
        checkout: Path | None,
        database: PostgresServer | None,
        settings: dict[str, Any],
        *,
        quick: bool,
    ) -> None:
        self._database = database
        # A quick run shares the machine with tests, which would starve a worker that gives way.
        self._worker_niceness = 0 if quick else _WORKER_NICENESS
        settings |= {"database_url": database.url} if database else {}
        self._python = str(checkout / ".venv/bin/python") if checkout else sys.executable
        self.folder = folder
        self._cleanup = cleanup
        self._redis = RedisServer(folder, config=DEPLOY / "redis.conf")
        cleanup.callback(self._redis.kill)
        self.redis = self._redis.client
        self._servers = [self.redis]
        # Each simulated player has an address of their own, as if a proxy had named it.
        self._environment = clean_environment(
            redis_url=self._redis.url,
            secret_key=secrets.token_hex(32),
            trusted_proxies=1,
            **{"par_seconds": 0} | settings,
        )
        paths = [] if checkout else [str(ROOT), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
        self._environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self.settings = Settings.from_environment(self._environment)
        self.processes = {"Redis": psutil.Process(self._redis.process.pid)}
        if database:
            self.processes["PostgreSQL"] = psutil.Process(database.process.pid)
        self.url = self._start("API", "little_forty", "api", "--port", 0).ready_url()
        self.client = cleanup.enter_context(closing(Client(self.url)))

    def start_worker(self, name: str = "worker") -> None:
        """Returns once it has proved the deals that it keeps in stock."""
        self._start(name, "little_forty", "worker", niceness=self._worker_niceness)
        self.await_idle_worker()

    def start_backup(self) -> Command:
        """It runs as a worker does, and is stopped with the stack."""
        file = self.folder / "backup.jsonl.gz"
        return self._start("backup", "little_forty", "backup", file, niceness=self._worker_niceness)

    def api_processes(self) -> list[psutil.Process]:
        """Oldest first."""
        return sorted(self.processes["API"].children(), key=lambda each: each.create_time())

    def kill_newest_api_process(self) -> None:
        """gunicorn starts another. The other `kill` methods do so themselves."""
        self.api_processes()[-1].kill()

    def kill_worker(self, name: str) -> None:
        self.processes[name].kill()
        self._start(name, "little_forty", "worker", niceness=self._worker_niceness)

    def kill_redis(self) -> None:
        self._redis.kill()
        self._redis.start()

    def kill_database(self) -> None:
        assert self._database is not None
        self._database.kill()
        self._database.start()

    def set_last_sweep(self, began: float) -> None:
        """Puts the archive's next sweep off, or makes it due."""
        with closing(Backend(self.settings)) as backend:
            backend.store.sweeps.finish(int(began * 1000))

    def games_archived(self) -> int:
        with closing(Backend(self.settings)) as backend:
            return backend.store.sweeps.progress().games_archived

    def await_idle_worker(self) -> None:
        if self.settings.pool_size:
            eventually(lambda: self._is_idle("worker"), seconds=300)

    def start_nginx(self) -> str:
        (self.folder / "site").mkdir()
        (self.folder / "site" / "balancer.conf").write_text(_BEHIND_A_BALANCER)
        nginx = Nginx(self.folder, [self.url])
        self._cleanup.callback(nginx.close)
        self.processes["nginx"] = psutil.Process(nginx.process.pid)
        return nginx.url

    def start_replica(self) -> None:
        (folder := self.folder / "replica").mkdir()
        self.redis.config_set("repl-diskless-sync-delay", 0)
        primary = ("--replicaof", "127.0.0.1", str(self._redis.port))
        replica = RedisServer(folder, *primary, config=DEPLOY / "redis.conf")
        self._cleanup.callback(replica.kill)
        self._servers.append(replica.client)
        eventually(lambda: self.redis.set("probe", "", px=1) and self.redis.wait(1, 100))

    def set_fsync(self, policy: str) -> None:
        """Waits for any rewrite of the append-only file first."""

        def is_rewriting(server: Any) -> bool:
            state = server.info("persistence")
            return bool(state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"])

        eventually(lambda: not any(map(is_rewriting, self._servers)), seconds=300)
        for server in self._servers:
            server.config_set("appendfsync", policy)

    def queued_jobs(self) -> int:
        return int(sum(self.redis.xlen(f"lf:{{jobs}}:{lane}") for lane in LANES))

    def start_floor(self, body_bytes: int, state_bytes: int) -> str:
        return self._start("floor", "benchmarks.floor", body_bytes, state_bytes).ready_url()

    def cpu_seconds(self, name: str) -> float:
        return total_cpu_seconds(self.processes[name])

    def redis_bytes(self) -> int:
        """Without the buffers of clients and of the append-only file, which come and go."""
        memory = self.redis.info("memory")
        buffers = memory["mem_clients_normal"] + memory["mem_aof_buffer"]
        return int(memory["used_memory"] - buffers)

    def _is_idle(self, name: str) -> bool:
        before = self.cpu_seconds(name)
        time.sleep(1)
        return self.cpu_seconds(name) - before < 0.05

    def _start(self, name: str, module: str, *arguments: object, niceness: int = 0) -> Command:
        command = Command(
            self.folder / f"{name}.log",
            *arguments,
            environment=self._environment,
            program=["nice", "-n", str(niceness), self._python, "-m", module],
        )
        self._cleanup.callback(command.stop)
        self.processes[name] = psutil.Process(command.process.pid)
        return command


def total_cpu_seconds(process: psutil.Process) -> float:
    """With that of its descendants, which count as their parent's once they have ended."""
    seconds = 0.0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(each.cpu_times()[:4])
    return seconds


@contextmanager
def running_stack(
    *,
    quick: bool = False,
    checkout: Path | None = None,
    database: PostgresServer | None = None,
    **settings: Any,
) -> Iterator[Stack]:
    """A quick one proves no deals ahead, and searches little."""
    if quick:
        settings = {"pool_size": 0, "hint_positions": 20_000, "api_processes": 1} | settings
    with tempfile.TemporaryDirectory(prefix="little-forty-") as folder, ExitStack() as cleanup:
        yield Stack(Path(folder), cleanup, checkout, database, settings, quick=quick)
