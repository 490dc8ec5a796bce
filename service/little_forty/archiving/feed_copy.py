"""Applies the feed's events to SQL: adds results, and moves or erases a player's rows."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

import orjson

from little_forty.games.archive import ANOTHER_DATABASE
from little_forty.settings import PREFIX
from little_forty.sql import games, results, whole_tables
from little_forty.sql.database import Connection, Database
from little_forty.store import Store
from little_forty.store.archiving import Pairing
from little_forty.store.events import Cursor

ANOTHER_REDIS = (
    "It holds the games of another Redis, or this one has lost its data. Give this service its own "
    f"database or {PREFIX}KEY_PREFIX, or restore a backup."
)

_EVENTS_PER_PAGE = 1000
_STALL_SECONDS = 30


class FeedCopy:
    """Redis notes how far it has come. Applying events again from an earlier point is safe."""

    def __init__(self, store: Store, database: Database) -> None:
        self._store = store
        self.database = database

    def copy_page(self) -> bool:
        """Returns whether the page was full. On a busy feed there is always some next event."""
        events = self._store.events
        if not events.uncopied(None, 1):
            return False
        with self.writing() as sql:
            applied = self._apply_page(sql, None)
        if applied:
            events.mark_copied(applied[-1])
        self.database.checkpoint()
        return len(applied) == _EVENTS_PER_PAGE

    def catch_up(self, sql: Connection) -> None:
        """Applies every event so far, in a transaction that is about to write other rows."""
        applied = self._apply_page(sql, None)
        while len(applied) == _EVENTS_PER_PAGE:
            applied = self._apply_page(sql, applied[-1])

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, unless Redis or the database belongs with another."""
        # A write has no deadline, since only this thread waits for it. But it must show in the log.
        reason = f"A write has taken over {_STALL_SECONDS} s."
        alarm = threading.Timer(_STALL_SECONDS, self.database.refusal, [reason])
        alarm.daemon = True
        alarm.start()
        try:
            with self.database.writing() as sql:
                self._pair(sql)
                yield sql
        finally:
            alarm.cancel()

    def _pair(self, sql: Connection) -> None:
        paired, database_id = self._store.archiving.pairing(), games.database_id(sql)
        if paired.database_id == database_id:
            return
        if paired.has_games:
            raise self.database.refusal(ANOTHER_DATABASE)
        if whole_tables.has_rows(sql):
            raise self.database.refusal(ANOTHER_REDIS)
        self._store.events.mark_copied(Cursor())
        self._store.archiving.pair(Pairing(database_id))

    def _apply_page(self, sql: Connection, after: Cursor | None) -> list[Cursor]:
        page = self._store.events.uncopied(after, _EVENTS_PER_PAGE)
        events = map(orjson.loads, page.values())
        for kind, run in groupby(events, lambda event: event["type"]):
            if kind == "game_finished":
                results.add(sql, run)
            else:
                for event in run:
                    _follow_player(sql, event)
        return list(page)


def _follow_player(sql: Connection, event: results.Event) -> None:
    if event["type"] == "player_merged":
        games.change_owner(sql, event["guest_id"], event["player_id"])
        results.merge_player(sql, event)
    elif event["type"] == "player_deleted":
        games.remove_player(sql, event["player_id"])
        results.remove_player(sql, event["player_id"])
