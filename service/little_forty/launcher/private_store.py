"""A Redis of the service's own, on a Unix socket, with its files in the data folder."""

import logging
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import click

from little_forty.backup.file import BackupFile
from little_forty.backup.restoring import move_in
from little_forty.common.errors import Unavailable
from little_forty.launcher.children import Child
from little_forty.launcher.data_folder import DataFolder
from little_forty.launcher.store_faults import explain_exit
from little_forty.settings import PREFIX, Settings
from little_forty.store import Store
from little_forty.store.health import UNFINISHED_RESTORE

log = logging.getLogger(__name__)


class PrivateStore(NamedTuple):
    server: Child
    # Those that were given, with this Redis in place of any other.
    settings: Settings


def find_server(folder: DataFolder) -> str | None:
    """None stands for the embedded store, which must never hide what a Redis has stored."""
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if (folder.path / "dump.rdb").exists() and not folder.has_redis_data:
        raise click.ClickException(
            f"{folder.path} holds dump.rdb, which the service's Redis would ignore. To use that "
            "data, rename the file to appendonly.aof. Otherwise give another --data-dir."
        )
    if folder.has_redis_data and not program:
        raise click.ClickException(
            f"{folder.path} holds Redis's data, but neither redis-server nor valkey-server is on "
            "PATH. Install one (`apt install redis-server`, `brew install redis`) or mend PATH. "
            f"To use another store, give another --data-dir or set {PREFIX}REDIS_URL."
        )
    return program


def on_socket(settings: Settings, socket: Path) -> Settings:
    url = f"unix://{quote(str(socket))}"
    return replace(settings, redis_url=url, redis_cluster=False, redis_sentinels=())


@contextmanager
def private_store(
    program: str,
    folder: DataFolder,
    lock: int,
    settings: Settings,
    pause: Callable[[float], object] = time.sleep,
) -> Iterator[PrivateStore]:
    """Yields once Redis has loaded its data, or `pause` has returned true."""
    with ExitStack() as stack:
        # A socket's path must be short, which the data folder's need not be.
        socket = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="lf-"))) / "redis"
        log_file = folder.path / "redis.log"
        options = {
            "port": 0,
            "unixsocket": socket,
            "dir": folder.path,
            "logfile": log_file,
            "save": "",
            "appendonly": "yes",
            # With `everysec`, Redis may answer before it has written, while a sync is under way.
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
            "lazyfree-lazy-expire": "yes",
        }
        arguments = [str(word) for name, value in options.items() for word in (f"--{name}", value)]
        server = Child(
            "store",
            [program, *arguments],
            inherits=[lock],
            explain_exit=lambda: explain_exit(program, log_file),
        )
        stack.callback(server.stop)
        private = PrivateStore(server, on_socket(settings, socket))
        _await_loading(private, pause)
        folder.socket_link.unlink(missing_ok=True)
        folder.socket_link.symlink_to(socket)
        stack.callback(folder.socket_link.unlink, missing_ok=True)
        yield private


def make_ready(folder: DataFolder, settings: Settings) -> None:
    """Moves what the embedded store has saved to the private Redis. Safe to repeat after a kill."""
    with closing(Store.configured(settings)) as store:
        if folder.embedded_file.exists():
            if store.writer.has_data():
                raise click.ClickException(
                    f"{folder.path} holds both Redis's data and {folder.embedded_file.name}. Move "
                    "that file elsewhere to keep Redis's. To keep the file's, then run "
                    "`little-forty restore --replace FILE`."
                )
            folder.embedded_file.rename(folder.moving_file)
        if folder.moving_file.exists():
            with folder.moving_file.open("rb") as file:
                totals = move_in(store, BackupFile(file).chunks())
            folder.moving_file.unlink()
            log.info("Moved %s from the embedded store to Redis.", totals)
        if store.writer.is_unfinished():
            raise click.ClickException(UNFINISHED_RESTORE)


def _await_loading(private: PrivateStore, pause: Callable[[float], object]) -> None:
    logging.disable(logging.ERROR)
    try:
        with closing(Store.configured(private.settings)) as store:
            while not pause(0.05):
                if private.server.has_exited:
                    reason = private.server.explain_exit()
                    raise click.ClickException(f"Redis did not start. {reason}")
                with suppress(Unavailable):
                    store.events.newest()
                    return
    finally:
        logging.disable(logging.NOTSET)
