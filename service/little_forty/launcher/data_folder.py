"""The folder in which `serve` keeps its own store."""

import fcntl
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO
from urllib.parse import quote

import click

from little_forty.settings import Settings

# The store of a `serve` that was killed a moment ago may still be writing its last bytes.
_LOCK_WAIT_SECONDS = 5


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.embedded_file = path / "embedded.jsonl.gz"
        # The embedded file has this name while its data is being moved to Redis.
        self.moving_file = path / "moving.jsonl.gz"
        # A link to the private Redis's socket, for a backup. It may be left over from a kill.
        self.socket_link = path / "redis.sock"
        self.database_file = path / "history.sqlite3"
        self._key_file = path / "secret-key"

    @property
    def has_redis_data(self) -> bool:
        """Redis 7 keeps a folder of append-only files, and Redis 6 has one file."""
        return any(self.path.glob("appendonly*"))

    @property
    def saved_file(self) -> Path | None:
        """What the embedded store has saved, unless it has all moved to Redis."""
        return next(
            (file for file in (self.embedded_file, self.moving_file) if file.exists()), None
        )

    def with_own_settings(self, settings: Settings) -> Settings:
        """For a store in this folder, its own key and database stand in where none is set."""
        if settings.redis_url:
            return settings
        return replace(
            settings,
            secret_key=settings.secret_key or self._secret_key(),
            database_url=settings.database_url or f"sqlite:///{quote(str(self.database_file))}",
        )

    def is_in_use(self) -> bool:
        with (self.path / "lock").open("a") as lock:
            return not _try_to_take(lock)

    @contextmanager
    def locked(self) -> Iterator[int]:
        """Makes the folder and its secret key, and yields the lock's descriptor.

        A child that writes to the folder inherits it, so that the lock lasts while it can write.
        """
        with ExitStack() as stack:
            try:
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                lock = stack.enter_context((self.path / "lock").open("a"))
                self._take(lock)
                self._key_file.touch(mode=0o600)
                if not self._secret_key():
                    self._key_file.write_text(secrets.token_hex(32) + "\n")
            except OSError as error:
                raise click.ClickException(f"Cannot use the data folder: {error}") from None
            yield lock.fileno()

    def _secret_key(self) -> str:
        return self._key_file.read_text().strip() if self._key_file.exists() else ""

    def _take(self, lock: IO[str]) -> None:
        give_up = time.monotonic() + _LOCK_WAIT_SECONDS
        while not _try_to_take(lock):
            if time.monotonic() > give_up:
                raise click.ClickException(
                    f"Another little-forty is using {self.path}. Stop it, or choose another "
                    "--data-dir."
                )
            time.sleep(0.1)


def _try_to_take(lock: IO[str]) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
