"""The service on loopback with its production settings: Redis, the API and a worker."""

import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import psutil

from little_forty.settings import Settings
from tests.support.processes import Command, RedisServer, clean_environment

ROOT = Path(__file__).parent.parent


class Stack:
    def __init__(self, folder: Path, cleanup: ExitStack, settings: dict[str, Any]) -> None:
        self.folder = folder
        self._cleanup = cleanup
        self._redis = RedisServer(folder, "--appendonly", "yes")
        cleanup.callback(self._redis.kill)
        self.redis = self._redis.client
        # Each simulated player has an address of their own, as if a proxy had named it.
        self._environment = clean_environment(
            redis_url=self._redis.url,
            secret_key=secrets.token_hex(32),
            trusted_proxies=1,
            **settings,
        ) | {"PYTHONPATH": str(ROOT)}
        self.settings = Settings.from_environment(self._environment)
        self.processes = {"Redis": psutil.Process(self._redis.process.pid)}
        self.url: str = self._start("API", "little_forty", "api", "--port", 0).ready_url()

    def start_worker(self) -> None:
        self._start("worker", "little_forty", "worker")

    def start_floor(self, body_bytes: int, state_bytes: int) -> str:
        url: str = self._start("floor", "benchmarks.floor", body_bytes, state_bytes).ready_url()
        return url

    def cpu_seconds(self, name: str) -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in self._family(name)))

    def resident_bytes(self, name: str) -> int:
        return int(sum(each.memory_info().rss for each in self._family(name)))

    def redis_bytes(self) -> int:
        """Without the buffers of clients and of the append-only file, which come and go."""
        memory = self.redis.info("memory")
        buffers = memory["mem_clients_normal"] + memory["mem_aof_buffer"]
        return int(memory["used_memory"] - buffers)

    def _family(self, name: str) -> list[Any]:
        process = self.processes[name]
        # Redis's children are the short-lived ones that rewrite its files.
        return [process] if name == "Redis" else [process, *process.children()]

    def _start(self, name: str, module: str, *arguments: object) -> Any:
        command = Command(
            self.folder / f"{name}.log",
            *arguments,
            environment=self._environment,
            program=[sys.executable, "-m", module],
        )
        self._cleanup.callback(command.stop)
        self.processes[name] = psutil.Process(command.process.pid)
        return command


@contextmanager
def running_stack(**settings: Any) -> Iterator[Stack]:
    with tempfile.TemporaryDirectory(prefix="little-forty-") as folder, ExitStack() as cleanup:
        yield Stack(Path(folder), cleanup, settings)
