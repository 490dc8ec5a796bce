"""The part of a backup that is in SQL: archived games and results."""

import tempfile
import time
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from functools import cached_property
from itertools import starmap

from more_itertools import chunked

from little_forty.backup.file import BackupError, Rows
from little_forty.games.archive import ANOTHER_DATABASE, NO_DATABASE, ArchivedGame, put_back
from little_forty.games.record_format import decode_record
from little_forty.sql import games, results, tables, whole_tables
from little_forty.sql.database import Database
from little_forty.store import Store
from little_forty.store.archive_index import OwnedGame
from little_forty.store.archiving import Pairing
from little_forty.store.player_data import Listing

GAMES, RESULTS = tables.games.name, tables.results.name


def check_database(store: Store, database: Database | None) -> None:
    """Raises an error if a backup would lack the archived games."""
    paired = store.archiving.pairing()
    if paired.has_games and database is None:
        raise BackupError(NO_DATABASE)
    if paired.has_games and database and database.read(games.database_id) != paired.database_id:
        raise database.refusal(ANOTHER_DATABASE)


def all_rows(database: Database) -> Iterator[Rows]:
    yield from map(_game_rows, whole_tables.game_pages(database))
    yield from (Rows(RESULTS, page) for page in whole_tables.result_pages(database))


def rows_of_games(database: Database, game_ids: Iterable[str]) -> Iterator[Rows]:
    for some in chunked(game_ids, whole_tables.PAGE):
        with database.reading() as sql:
            if rows := games.find(sql, some, now=0):
                yield _game_rows(rows)


def _game_rows(rows: list[games.GameRow]) -> Rows:
    return Rows(GAMES, [row._asdict() | {"data": b64encode(row.data).decode()} for row in rows])


class HistoryRestore:
    """With no database, games go to Redis by way of a temporary one, and results nowhere."""

    def __init__(self, store: Store, database: Database | None, cleanup: ExitStack) -> None:
        self._store = store
        self._database = database
        self._cleanup = cleanup
        self._has_games = False

    def clear(self) -> None:
        if self._database:
            with self._database.writing() as sql:
                whole_tables.clear(sql)

    def write(self, line: Rows) -> None:
        if line.table == GAMES:
            self._has_games = True
            rows = [games.GameRow(**{**row, "data": b64decode(row["data"])}) for row in line.rows]
            with self._target.writing() as sql:
                games.put(sql, rows)
        elif self._database:
            with self._database.writing() as sql:
                results.add(sql, line.rows)

    def join_to_redis(self) -> None:
        """Call it once Redis is whole. The backup may have read it before or after a game left."""
        now, pairing = time.time(), Pairing()
        for page in whole_tables.game_pages(self._target) if self._has_games else ():
            rows = [row for row in page if row.expires_at > now]
            self._list_live_games(rows)
            if self._database:
                self._index(rows, now)
            else:
                self._put_in_redis(rows, now)
        if self._database:
            pairing = Pairing(self._database.read(games.database_id), self._has_games)
        self._store.archiving.pair(pairing)

    def _list_live_games(self, rows: list[games.GameRow]) -> None:
        """Those that are in Redis too. Their owners may have been read after they had left it."""
        archiving, game_ids = self._store.archiving, [row.id for row in rows]
        live = archiving.supersede(game_ids) if self._database else archiving.records(game_ids)
        for record in starmap(decode_record, live.items()):
            if record.owner:
                self._store.player_data.add_games(record.owner, {record.listing: record.stage})

    def _index(self, rows: list[games.GameRow], now: float) -> None:
        owned = (
            OwnedGame(row.owner, Listing(row.created_ms, row.id), row.expires_at)
            for row in rows
            if row.owner
        )
        self._store.archive_index.add(owned, now)

    def _put_in_redis(self, rows: list[games.GameRow], now: float) -> None:
        for row in rows:
            if ticket := self._store.archiving.issue_ticket(row.id):
                put_back(self._store, ArchivedGame.of(row), ticket, now, has_row=False)

    @cached_property
    def _target(self) -> Database:
        if self._database:
            return self._database
        folder = self._cleanup.enter_context(tempfile.TemporaryDirectory())
        return self._cleanup.enter_context(closing(Database(f"sqlite:///{folder}/games", "")))
