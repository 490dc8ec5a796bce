"""Opens the store that `serve` would use, for a backup or a restore."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

import click

from little_forty.backup.embedded import EmbeddedStore
from little_forty.common.errors import ArchiveUnavailable, Unavailable
from little_forty.launcher.checks import explain_outage
from little_forty.launcher.data_folder import DataFolder
from little_forty.launcher.private_store import find_server, on_socket, private_store
from little_forty.settings import PREFIX, Settings
from little_forty.sql.database import Database, open_database
from little_forty.sql.games import database_id
from little_forty.sql.whole_tables import has_rows
from little_forty.store import Store
from little_forty.store.clients import url_fault
from little_forty.store.health import CHECK_SECONDS, NODE_OF_A_CLUSTER

# One command may read or delete a whole leaderboard.
_TIMEOUT_SECONDS = 60.0


def describe(settings: Settings, folder: DataFolder) -> str:
    redis = f"Redis at {settings.redis_address} (prefix {settings.key_prefix})"
    place = redis if settings.redis_url else str(folder.path)
    return f"{place} with {settings.database_address}" if settings.database_url else place


def store_to_back_up(settings: Settings, folder: DataFolder, stack: ExitStack) -> Store:
    """The service may be running. The store is open until `stack` closes."""
    if settings.redis_url:
        return _outside_redis(settings, stack)
    if saved := folder.saved_file:
        # It is only ever replaced whole, so it can be read while `serve` runs.
        return EmbeddedStore(settings, saved).store
    if not folder.has_redis_data:
        raise click.ClickException(
            f"{folder.path} holds no data. Give the --data-dir or {PREFIX}REDIS_URL that the "
            "service has."
        )
    if not folder.is_in_use():
        return _private_redis(settings, folder, stack.enter_context(folder.locked()), stack)
    if not folder.socket_link.exists():
        raise click.ClickException(
            f"{folder.path} is in use by a service that is still starting, or that has no "
            "`backup` command of its own. Wait for it, or stop it, and try again."
        )
    return _redis(on_socket(settings, folder.socket_link.resolve()), stack)


def database_of(settings: Settings, folder: DataFolder, stack: ExitStack) -> Database | None:
    database = open_database(folder.with_own_settings(settings))
    return database and stack.enter_context(closing(database))


@contextmanager
def store_to_restore(
    settings: Settings, folder: DataFolder, replaces: bool, takes_database: bool
) -> Iterator[tuple[Store, Database | None]]:
    """Refuses a store that has data, unless it `replaces` it, and one that would not keep data."""
    with ExitStack() as stack:
        database = database_of(settings, folder, stack)
        if settings.redis_url:
            store = _outside_redis(settings, stack)
            if faults := store.faults().fatal:
                raise click.ClickException(" ".join(faults))
            if _has_rows(database, settings, store, takes_database) or store.writer.has_data():
                _check_replacing(describe(settings, folder), replaces)
            # Gives any process that is still running the time to notice, and to end its writes.
            store.writer.begin()
            time.sleep(CHECK_SECONDS + 1)
            yield store, database
            return
        lock = stack.enter_context(folder.locked())
        embedded = (
            None if find_server(folder) else EmbeddedStore(folder.with_own_settings(settings), None)
        )
        store = embedded.store if embedded else _private_redis(settings, folder, lock, stack)
        if (
            _has_rows(database, settings, store, takes_database)
            or folder.saved_file
            or store.writer.has_data()
        ):
            _check_replacing(describe(settings, folder), replaces)
        yield store, database
        if embedded:
            embedded.save(folder.embedded_file)
        else:
            folder.embedded_file.unlink(missing_ok=True)
        folder.moving_file.unlink(missing_ok=True)


def _has_rows(database: Database | None, settings: Settings, store: Store, takes_any: bool) -> bool:
    """Asked first, so that a database that is down, unwritable or another's changes nothing."""
    if database is None:
        return False
    try:
        with database.writing() as sql:
            is_used, its_id = has_rows(sql), database_id(sql)
    except ArchiveUnavailable as outage:
        detail = f"The database failed: {outage.reason.rstrip('. ')}. Nothing was changed."
        raise click.ClickException(detail) from None
    is_ours = store.archiving.pairing().database_id == its_id or store.writer.is_unfinished()
    if is_used and settings.database_url and not (is_ours or takes_any):
        raise click.ClickException(
            f"{settings.database_address} holds the games of another Redis, and nothing was "
            "changed. For a trial, give another database. If that Redis is gone for good, add "
            "--replace --take-database, which deletes those games."
        )
    return is_used


def _check_replacing(place: str, replaces: bool) -> None:
    if not replaces:
        raise click.ClickException(
            f"{place} already holds this service's data, and nothing was changed. To delete that "
            "data and restore the backup in its place, add --replace."
        )
    if sys.stdin.isatty():
        click.confirm(f"Delete this service's data in {place}?", abort=True)


def _outside_redis(settings: Settings, stack: ExitStack) -> Store:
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
    return _redis(settings, stack)


def _private_redis(settings: Settings, folder: DataFolder, lock: int, stack: ExitStack) -> Store:
    private = stack.enter_context(private_store(str(find_server(folder)), folder, lock, settings))
    return _redis(private.settings, stack)


def _redis(settings: Settings, stack: ExitStack) -> Store:
    patient = replace(settings, redis_timeout=_TIMEOUT_SECONDS)
    return stack.enter_context(closing(Store.configured(patient)))
