"""Connects to PostgreSQL or SQLite, and turns every failure into a refusal."""

import logging
import math
import operator
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection as SqliteConnection
from typing import Any, TypeVar

from sqlalchemy import (
    URL,
    Connection as Connection,
    Engine,
    create_engine,
    event,
    func,
    make_url,
    select,
)
from sqlalchemy.exc import SQLAlchemyError

from little_forty.common.errors import ArchiveUnavailable
from little_forty.common.threads import NativeThread
from little_forty.common.urls import without_password
from little_forty.common.waiting import WaitingRoom
from little_forty.settings import PREFIX, Settings
from little_forty.sql.schema import UnknownRevision, upgrade

log = logging.getLogger(__name__)

T = TypeVar("T")

# How many of a process's requests can use the database at once, how many more can wait, and how
# long each waits for its answer.
CONNECTIONS, MAX_WAITING, REQUEST_SECONDS = 4, 100, 3.0
# A writer waits this long for its turn. PostgreSQL ends one that stalls for as long.
_WRITER_SECONDS = 30
_LOG_SECONDS = 10

_SQLITE_PRAGMAS = (
    # Only a new file takes this. The usual page would hold two games, and be a third empty.
    "page_size = 16384",
    # With a write-ahead log, readers and the writer do not wait for each other.
    "journal_mode = WAL",
    "synchronous = FULL",
    # Overwrites what a deleted player leaves.
    "secure_delete = ON",
)


class Database:
    """In PostgreSQL, the tables are in the schema that `prefix` names."""

    def __init__(self, url: str, prefix: str) -> None:
        address = make_url(url)
        self._name = without_password(url)
        self._is_sqlite = address.drivername == "sqlite"
        self._schema = None if self._is_sqlite else prefix
        self._lock_id = int.from_bytes(sha256(f"little-forty {prefix}".encode()).digest()[:7])
        engine = _sqlite(address) if self._is_sqlite else _postgresql(address)
        self._engine = engine.execution_options(schema_translate_map={None: self._schema})
        # Under gevent these threads are greenlets. psycopg lets others run while it waits, but
        # sqlite3 does not.
        self._executor = ThreadPoolExecutor(1 if self._is_sqlite else CONNECTIONS, "sql")
        self._run: Callable[[Callable[[], Any]], Any]
        self._run = NativeThread("sqlite").run if self._is_sqlite else operator.call
        self._waiting = WaitingRoom(MAX_WAITING, ArchiveUnavailable)
        self._has_tables = False
        self._logged_at = -math.inf

    def for_request(self, work: Callable[[], T]) -> T:
        """Runs work that uses the database, so that it holds up no other request."""
        with self._waiting.place():
            future: Future[T] = self._executor.submit(self._run, work)
            try:
                return future.result(REQUEST_SECONDS)
            except TimeoutError:
                future.cancel()
                raise self.refusal(f"It gave no answer within {REQUEST_SECONDS:g} s.") from None

    def read(self, query: Callable[[Connection], T]) -> T:
        def work() -> T:
            with self.reading() as connection:
                return query(connection)

        return self.for_request(work)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except (SQLAlchemyError, UnknownRevision, OSError) as failure:
            # The database may come back empty.
            self._has_tables = False
            # Only the driver's first line, since the rest can quote a row.
            reason = str(getattr(failure, "orig", failure)).partition("\n")[0]
            raise self.refusal(reason) from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that has the tables to itself, among all the service's processes.

        So what a writer reads from Redis inside it is never older than what the tables hold.
        """
        with self.reading() as connection:
            if self._is_sqlite:
                connection.execution_options(isolation_level="SERIALIZABLE")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execution_options(isolation_level="READ COMMITTED")
                connection.execute(_WRITER_SETTINGS)
                connection.execute(select(func.pg_advisory_xact_lock(self._lock_id)))
            if not self._has_tables:
                upgrade(connection, self._schema)
            yield connection
            connection.commit()
        if not self._has_tables:
            log.info("The database is ready: %s", self._name)
        self._has_tables = True

    def checkpoint(self) -> None:
        """Empties SQLite's write-ahead log into the file, since the log keeps what was erased."""
        if self._is_sqlite:
            with self.reading() as connection:
                # It gives up at once behind a long query, and the next one makes up for that.
                connection.exec_driver_sql("PRAGMA busy_timeout = 100")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WRITER_SECONDS * 1000}")

    def refusal(self, reason: str) -> ArchiveUnavailable:
        if time.monotonic() - self._logged_at > _LOG_SECONDS:
            self._logged_at = time.monotonic()
            log.error("The database failed: %s (%s)", reason, self._name)
        return ArchiveUnavailable(reason)

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._engine.dispose()


def open_database(settings: Settings) -> Database | None:
    """It connects at the first use."""
    return Database(settings.database_url, settings.key_prefix) if settings.database_url else None


def database_url_fault(settings: Settings) -> str | None:
    """Names an option of the URL that PostgreSQL's client would refuse at every connection."""
    url = make_url(settings.database_url or "sqlite://")
    if url.drivername == "sqlite":
        return None
    # Imported late, since psycopg looks at its import whether gevent has patched the process.
    from psycopg.pq import Conninfo

    known = {option.keyword.decode() for option in Conninfo.get_defaults()}
    if unknown := sorted(url.query.keys() - known):
        return f"{PREFIX}DATABASE_URL: PostgreSQL's client has no option `{unknown[0]}`. Remove it."
    return None


_WRITER_SETTINGS = select(
    func.set_config("lock_timeout", f"{_WRITER_SECONDS}s", True),
    func.set_config("idle_in_transaction_session_timeout", f"{_WRITER_SECONDS}s", True),
    # A game leaves Redis once its row is committed, so the commit has to be on disk.
    func.set_config("synchronous_commit", "on", True),
)


def _postgresql(address: URL) -> Engine:
    timeouts = {"connect_timeout": "5", "tcp_user_timeout": "30000", "keepalives_idle": "30"}
    return create_engine(
        address.set(drivername="postgresql+psycopg", query=timeouts | address.query),
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=CONNECTIONS,
        max_overflow=1,
        pool_pre_ping=True,
        # Prepared statements fail behind some connection poolers.
        connect_args={"prepare_threshold": None},
    )


def _sqlite(address: URL) -> Engine:
    path = Path(address.database or "").expanduser()
    engine = create_engine(
        address.set(database=str(path)),
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        connect_args={"timeout": _WRITER_SECONDS},
    )

    @event.listens_for(engine, "do_connect")
    def make_private_file(*_: object) -> None:
        if not path.exists():
            path.touch(mode=0o600)

    @event.listens_for(engine, "connect")
    def set_up(connection: SqliteConnection, _: object) -> None:
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}").close()

    return engine
