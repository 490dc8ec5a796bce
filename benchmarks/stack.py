"""The service on loopback with its production settings: Redis, the API, a worker and nginx."""

import os
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import psutil

from benchmarks.client import Client
from benchmarks.servers.command import Command, clean_environment
from benchmarks.servers.nginx import DEPLOY, Nginx
from benchmarks.servers.redis_server import RedisServer
from benchmarks.servers.waiting import eventually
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
        self, folder: Path, cleanup: ExitStack, checkout: Path | None, settings: dict[str, Any]
    ) -> None:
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
            par_seconds=0,
            **settings,
        )
        paths = [] if checkout else [str(ROOT), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
        self._environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self.settings = Settings.from_environment(self._environment)
        self.processes = {"Redis": psutil.Process(self._redis.process.pid)}
        self.url = self._start("API", "little_forty", "api", "--port", 0).ready_url()
        self.client = cleanup.enter_context(closing(Client(self.url)))

    def start_worker(self) -> None:
        """Returns once it has proved the deals that it keeps in stock."""
        self._start("worker", "little_forty", "worker")
        self.await_idle_worker()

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
        eventually(
            lambda: not any(s.info("persistence")["aof_rewrite_in_progress"] for s in self._servers)
        )
        for server in self._servers:
            server.config_set("appendfsync", policy)

    def queued_jobs(self) -> int:
        return int(sum(self.redis.xlen(f"lf:{{jobs}}:{lane}") for lane in LANES))

    def start_floor(self, body_bytes: int, state_bytes: int) -> str:
        return self._start("floor", "benchmarks.floor", body_bytes, state_bytes).ready_url()

    def cpu_seconds(self, name: str) -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in self._family(name)))

    def resident_bytes(self, name: str) -> int:
        return int(sum(each.memory_info().rss for each in self._family(name)))

    def redis_bytes(self) -> int:
        """Without the buffers of clients and of the append-only file, which come and go."""
        memory = self.redis.info("memory")
        buffers = memory["mem_clients_normal"] + memory["mem_aof_buffer"]
        return int(memory["used_memory"] - buffers)

    def _is_idle(self, name: str) -> bool:
        before = self.cpu_seconds(name)
        time.sleep(1)
        return self.cpu_seconds(name) - before < 0.05

    def _family(self, name: str) -> list[Any]:
        process = self.processes[name]
        # Redis's children are the short-lived ones that rewrite its files.
        return [process] if name == "Redis" else [process, *process.children()]

    def _start(self, name: str, module: str, *arguments: object) -> Command:
        launcher = ["nice", "-n", str(_WORKER_NICENESS)] if name == "worker" else []
        command = Command(
            self.folder / f"{name}.log",
            *arguments,
            environment=self._environment,
            program=[*launcher, self._python, "-m", module],
        )
        self._cleanup.callback(command.stop)
        self.processes[name] = psutil.Process(command.process.pid)
        return command


@contextmanager
def running_stack(
    *, quick: bool = False, checkout: Path | None = None, **settings: Any
) -> Iterator[Stack]:
    """A quick one proves no deals ahead, and searches little."""
    if quick:
        settings = {"pool_size": 0, "hint_positions": 20_000, "api_processes": 1} | settings
    with tempfile.TemporaryDirectory(prefix="little-forty-") as folder, ExitStack() as cleanup:
        yield Stack(Path(folder), cleanup, checkout, settings)
