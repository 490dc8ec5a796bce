"""`serve`: the store, a worker and the API, started in that order and stopped in the other."""

import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import click
from more_itertools import consume

from little_forty.backup.file import BackupError, BackupFile
from little_forty.launcher.checks import check_store
from little_forty.launcher.children import Child
from little_forty.launcher.data_folder import DataFolder
from little_forty.launcher.listening import url_of
from little_forty.launcher.private_store import find_server, make_ready, private_store
from little_forty.launcher.secret_key import require_secret_key
from little_forty.launcher.stop_signal import StopSignal
from little_forty.settings import PREFIX, Settings


def supervise(settings: Settings, listener: socket.socket, folder: DataFolder) -> None:
    stopping = StopSignal()
    with ExitStack() as stack:
        servers: list[Child] = []
        environment: dict[str, str] = {}
        api, inherited = ["api", "--fd", str(listener.fileno())], [listener.fileno()]
        has_worker = True
        if settings.redis_url:
            require_secret_key(settings, [listener.getsockname()])
            check_store(settings, warns=False)
            store = f"Redis at {settings.redis_address}"
        else:
            lock = stack.enter_context(folder.locked())
            _check_saved_file(folder)
            own = folder.with_own_settings(settings)
            if not settings.secret_key:
                environment[f"{PREFIX}SECRET_KEY"] = own.secret_key
            if not settings.database_url:
                environment[f"{PREFIX}DATABASE_URL"] = str(own.database_url)
            if program := find_server(folder):
                private = stack.enter_context(
                    private_store(program, folder, lock, settings, stopping.wait)
                )
                if stopping.wait(0):
                    return
                make_ready(folder, private.settings)
                servers.append(private.server)
                environment[f"{PREFIX}REDIS_URL"] = str(private.settings.redis_url)
                store = f"a private {Path(program).name}, persistent in {folder.path}"
            else:
                api += ["--embedded", str(folder.embedded_file)]
                inherited.append(lock)
                has_worker = False
                store = (
                    f"embedded, saved in {folder.path}\nIt suits a few players. For more, install "
                    "redis-server, and the data will move over by itself."
                )

        ours = [_run("API", api, environment, *inherited)]
        if has_worker:
            ours.append(_run("worker", ["worker"], environment))
        for child in ours:
            stack.callback(child.stop)
        click.echo(f"Little Forty is listening on {url_of(listener)}\nStore: {store}")
        if settings.database_url:
            click.echo(f"Database: {settings.database_address}")
        while not stopping.wait(0.2):
            for child in servers + ours:
                child.restart_if_dead()
        for child in ours:
            child.ask_to_stop()


def _check_saved_file(folder: DataFolder) -> None:
    if folder.saved_file:
        try:
            with folder.saved_file.open("rb") as file:
                consume(BackupFile(file).chunks())
        except (BackupError, OSError) as error:
            raise click.ClickException(
                f"{error} To put a backup in its place, run `little-forty restore --replace FILE`. "
                "To start empty, move the file and history.sqlite3* elsewhere."
            ) from None


def _run(name: str, arguments: list[str], environment: dict[str, str], *inherits: int) -> Child:
    # -P keeps files in the current folder from being taken for modules.
    return Child(
        name, [sys.executable, "-P", "-m", "little_forty", *arguments], environment, inherits
    )
