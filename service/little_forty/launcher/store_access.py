"""Opens the store that `serve` would use, for a backup or a restore."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import NamedTuple

import click

from little_forty.backup.embedded import EmbeddedStore
from little_forty.common.errors import Unavailable
from little_forty.launcher.checks import explain_outage
from little_forty.launcher.data_folder import DataFolder
from little_forty.launcher.private_store import find_server, on_socket, private_store
from little_forty.settings import PREFIX, Settings
from little_forty.store import Store
from little_forty.store.clients import url_fault
from little_forty.store.health import CHECK_SECONDS, NODE_OF_A_CLUSTER

# One command may read or delete a whole leaderboard.
_TIMEOUT_SECONDS = 60.0


class OpenStore(NamedTuple):
    store: Store
    description: str
    secret_key: str


@contextmanager
def store_to_back_up(settings: Settings, folder: DataFolder) -> Iterator[OpenStore]:
    """The service may be running."""
    if settings.redis_url:
        with _outside_redis(settings) as opened:
            yield opened
        return
    settings = folder.with_secret_key(settings)
    if saved := folder.saved_file:
        # It is only ever replaced whole, so it can be read while `serve` runs.
        yield OpenStore(EmbeddedStore(settings, saved).store, str(folder.path), settings.secret_key)
    elif not folder.has_redis_data:
        raise click.ClickException(
            f"{folder.path} holds no data. Give the --data-dir or {PREFIX}REDIS_URL that the "
            "service has."
        )
    elif folder.is_in_use():
        if not folder.socket_link.exists():
            raise click.ClickException(
                f"{folder.path} is in use by a service that is still starting, or that has no "
                "`backup` command of its own. Wait for it, or stop it, and try again."
            )
        with _redis(on_socket(settings, folder.socket_link.resolve())) as store:
            yield OpenStore(store, str(folder.path), settings.secret_key)
    else:
        with folder.locked() as lock, _private_redis(settings, folder, lock) as store:
            yield OpenStore(store, str(folder.path), settings.secret_key)


@contextmanager
def store_to_restore(settings: Settings, folder: DataFolder, replaces: bool) -> Iterator[OpenStore]:
    """Refuses a store that has data, unless it `replaces` it, and one that would not keep data."""
    if settings.redis_url:
        with _outside_redis(settings) as opened:
            if faults := opened.store.faults().fatal:
                raise click.ClickException(" ".join(faults))
            if opened.store.writer.has_data():
                _check_replacing(opened.description, replaces)
            # Gives any process that is still running the time to notice, and to end its writes.
            opened.store.writer.begin()
            time.sleep(CHECK_SECONDS + 1)
            yield opened
        return
    with folder.locked() as lock:
        settings = folder.with_secret_key(settings)
        if folder.saved_file:
            _check_replacing(str(folder.path), replaces)
        if find_server(folder):
            with _private_redis(settings, folder, lock) as store:
                if store.writer.has_data():
                    _check_replacing(str(folder.path), replaces)
                yield OpenStore(store, str(folder.path), settings.secret_key)
            folder.embedded_file.unlink(missing_ok=True)
        else:
            embedded = EmbeddedStore(settings, None)
            yield OpenStore(embedded.store, str(folder.path), settings.secret_key)
            embedded.save(folder.embedded_file)
        folder.moving_file.unlink(missing_ok=True)


def _check_replacing(place: str, replaces: bool) -> None:
    if not replaces:
        raise click.ClickException(
            f"{place} already holds this service's data, and nothing was changed. To delete that "
            "data and restore the backup in its place, add --replace."
        )
    if sys.stdin.isatty():
        click.confirm(f"Delete this service's data in {place}?", abort=True)


@contextmanager
def _outside_redis(settings: Settings) -> Iterator[OpenStore]:
    if fault := url_fault(settings):
        raise click.ClickException(fault)
    with closing(Store.configured(settings)) as store:
        try:
            # One node would hold only some of the keys.
            if NODE_OF_A_CLUSTER in store.faults().warnings:
                raise click.ClickException(NODE_OF_A_CLUSTER)
            store.events.newest()
        except Unavailable as outage:
            raise click.ClickException(explain_outage(settings, outage)) from None
    with _redis(settings) as store:
        description = f"Redis at {settings.redis_address} (prefix {settings.key_prefix})"
        yield OpenStore(store, description, settings.secret_key)


@contextmanager
def _private_redis(settings: Settings, folder: DataFolder, lock: int) -> Iterator[Store]:
    program = str(find_server(folder))
    with (
        private_store(program, folder, lock, settings) as private,
        _redis(private.settings) as store,
    ):
        yield store


def _redis(settings: Settings) -> closing[Store]:
    patient = replace(settings, redis_timeout=_TIMEOUT_SECONDS)
    return closing(Store.configured(patient))
