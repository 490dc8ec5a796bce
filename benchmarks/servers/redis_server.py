"""A Redis that can be killed, and started again on the same port and data."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import redis

from benchmarks.servers.ports import free_port, listens_on
from benchmarks.servers.programs import find_program
from benchmarks.servers.waiting import eventually


class RedisServer:
    """With no config file, it keeps an append-only file but never waits for the disk."""

    def __init__(
        self,
        folder: Path,
        *options: str | Path,
        config: Path | None = None,
        password: str | None = None,
    ) -> None:
        self.port = free_port()
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}/0"
        self.command: list[str | Path] = [find_program("redis-server")]
        if config:
            # A copy, since Sentinel makes a server rewrite its file.
            self.command += [shutil.copy(config, folder)]
        else:
            self.command += ["--appendonly", "yes", "--appendfsync", "no"]
        self.command += ["--port", str(self.port), "--bind", "127.0.0.1"]
        self.command += ["--requirepass", password] if password else []
        self.command += ["--dir", str(folder), "--save", "", "--logfile", "redis.log", *options]
        self.client: Any = redis.Redis.from_url(self.url, protocol=2)
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(self.command)
        eventually(self._answers)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self.client.close()

    def _answers(self) -> bool:
        assert self.process.poll() is None, "redis-server did not start"
        with suppress(redis.RedisError, psutil.Error):
            return listens_on(self.process.pid, self.port) and bool(self.client.ping())
        return False
