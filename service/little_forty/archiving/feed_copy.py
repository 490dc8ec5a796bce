"""Applies the feed's events to SQL: adds results, and moves or erases a player's rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

import orjson

from little_forty.games.archive import ANOTHER_DATABASE
from little_forty.sql import games, results
from little_forty.sql.database import Connection, Database
from little_forty.store import Store
from little_forty.store.events import Cursor

_EVENTS_PER_PAGE = 1000


class FeedCopy:
    """Redis notes how far it has come. Applying events again from an earlier point is safe."""

    def __init__(self, store: Store, database: Database) -> None:
        self._store = store
        self._database = database

    def copy_page(self) -> bool:
        """Returns whether there was anything to copy."""
        events = self._store.events
        if not events.uncopied(None, 1):
            return False
        with self.writing() as sql:
            cursor = self._apply_page(sql, None)
        if cursor:
            events.mark_copied(cursor)
        return True

    def catch_up(self, sql: Connection) -> None:
        """Applies every event so far, in a transaction that is about to write other rows."""
        cursor = self._apply_page(sql, None)
        while cursor:
            cursor = self._apply_page(sql, cursor)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, unless the games so far have gone to another database."""
        with self._database.writing() as sql:
            if self._store.archiving.database_id() not in (None, games.database_id(sql)):
                raise self._database.refusal(ANOTHER_DATABASE)
            yield sql

    def _apply_page(self, sql: Connection, after: Cursor | None) -> Cursor | None:
        page = self._store.events.uncopied(after, _EVENTS_PER_PAGE)
        events = map(orjson.loads, page.values())
        for kind, run in groupby(events, lambda event: event["type"]):
            if kind == "game_finished":
                results.add(sql, (event for event in run if not event.get("is_player_gone")))
            else:
                for event in run:
                    _follow_player(sql, event)
        return max(page, default=None)


def _follow_player(sql: Connection, event: results.Event) -> None:
    if event["type"] == "player_merged":
        games.change_owner(sql, event["guest_id"], event["player_id"])
        results.merge_player(sql, event)
    if event["type"] == "player_deleted" or event.get("is_player_gone"):
        games.remove_player(sql, event["player_id"])
        results.remove_player(sql, event["player_id"])
