"""A PostgreSQL that can be killed, and started again on the same port and data."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from benchmarks.servers.ports import free_port
from benchmarks.servers.programs import find_program
from benchmarks.servers.waiting import eventually

USER = "little_forty"


class PostgresServer:
    """It trusts whoever connects on loopback."""

    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"postgresql://{USER}@127.0.0.1:{self.port}/{USER}"
        # PostgreSQL refuses to run as root, and another user may not reach a test's own folder.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="little-forty-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        initdb = Path(find_program("initdb")).resolve()
        self._program = initdb.with_name("postgres")
        options = ["--username", USER, "--auth", "trust", "--encoding", "UTF8", "--no-locale"]
        subprocess.run(
            [initdb, *options, "--no-sync", "data"],
            cwd=self._folder,
            user=self._user,
            check=True,
            capture_output=True,
        )
        self.start()
        with self._connect() as connection:
            connection.execute(f"CREATE DATABASE {USER}")

    def start(self) -> None:
        options = ["-D", "data", "-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        with (self._folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [self._program, *options], cwd=self._folder, user=self._user, stderr=log
            )
        eventually(self._answers)

    def processes(self) -> list[psutil.Process]:
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def kill(self) -> None:
        if self.process.poll() is None:
            # Stopped first, so that it cannot start another child meanwhile.
            psutil.Process(self.process.pid).suspend()
            family = self.processes()
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
            # It does not start again while any of them holds its shared memory.
            eventually(lambda: not any(map(_is_alive, family)))

    def close(self) -> None:
        self.kill()
        shutil.rmtree(self._folder)

    def _connect(self) -> psycopg.Connection[tuple[object, ...]]:
        return psycopg.connect(self.url, dbname="postgres", autocommit=True)

    def _answers(self) -> bool:
        assert self.process.poll() is None, (self._folder / "log").read_text()
        with suppress(psycopg.OperationalError), self._connect():
            return True
        return False


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return bool(process.status() != psutil.STATUS_ZOMBIE)
    return False
