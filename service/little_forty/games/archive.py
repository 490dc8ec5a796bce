"""Reads the games that have left Redis for SQL, and brings one back to be changed."""

import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from little_forty.common.days import Clock
from little_forty.common.errors import ArchiveUnavailable
from little_forty.games.record import GameRecord
from little_forty.games.record_format import decode_record, encode_record
from little_forty.settings import PREFIX
from little_forty.sql import games as rows
from little_forty.sql.database import Connection, Database
from little_forty.store import Store
from little_forty.store.archiving import GameKeys
from little_forty.store.counters import Usage
from little_forty.store.player_data import Listing

log = logging.getLogger(__name__)

T = TypeVar("T")

NO_DATABASE = f"Some games are archived in a database. Set {PREFIX}DATABASE_URL to it."
ANOTHER_DATABASE = (
    "It is not the database that this Redis's games are archived in. Put that one back, correct "
    f"{PREFIX}DATABASE_URL, or restore a backup."
)


class ArchivedGame(NamedTuple):
    record: GameRecord
    keys: GameKeys
    expires_at: int

    @classmethod
    def of(cls, row: rows.GameRow) -> "ArchivedGame":
        keys = GameKeys.unpack(row.data)
        return cls(
            decode_record(row.id, keys.record)._replace(owner=row.owner), keys, row.expires_at
        )


class Archive:
    """With no database it is empty. It raises `ArchiveUnavailable` where it cannot be sure."""

    def __init__(self, store: Store, database: Database | None, clock: Clock) -> None:
        self._store = store
        self._database = database
        self._clock = clock

    def find(
        self, game_ids: Sequence[str], window: int = 0
    ) -> dict[str, tuple[ArchivedGame, Usage]]:
        """For games that are not in Redis. With a `window`, also counts a request against each."""
        found = self._rows(game_ids)
        usages = self._store.archiving.count_unless_gone([row.id for row in found], window)
        both = zip(found, usages, strict=True)
        return {row.id: (ArchivedGame.of(row), usage) for row, usage in both if usage}

    def may_hold(self, player_id: str, game_ids: Sequence[str]) -> list[str]:
        """Those of a player's games that could be here. It needs no SQL."""
        index = self._store.archive_index
        return index.may_hold(player_id, game_ids, self._clock()) if game_ids else []

    def listings(
        self, player_id: str, before: Listing | None, limit: int, over: bool | None
    ) -> list[Listing]:
        """A page of the player's games, newest first."""
        now = int(self._clock())
        if not self._store.archive_index.has_any(player_id, now):
            return []
        found = self._read(lambda sql: rows.newest_of(sql, player_id, before, limit, over, now), 1)
        return list(map(Listing._make, found))

    def revive(self, game_id: str) -> None:
        """Puts the game back in Redis, unless something has changed meanwhile. Read it again."""
        if ticket := self._store.archiving.issue_ticket(game_id):
            for row in self._rows([game_id]):
                if not put_back(self._store, ArchivedGame.of(row), ticket, self._clock()):
                    raise ArchiveUnavailable("The game's owner is being merged or deleted.")

    def merge_guest(self, guest_id: str, account_id: str) -> None:
        index, now = self._store.archive_index, self._clock()
        if not index.has_any(guest_id, now):
            return
        index.add_guest(account_id, guest_id, now)
        if database := self._database_in_use():

            def change_owner() -> None:
                with database.writing() as sql:
                    rows.change_owner(sql, guest_id, account_id)

            database.for_request(change_owner)
            self._check_database(database)

    def _rows(self, game_ids: Sequence[str]) -> list[rows.GameRow]:
        now = int(self._clock())
        return (
            self._read(lambda sql: rows.find(sql, game_ids, now), len(game_ids)) if game_ids else []
        )

    def _read(self, query: Callable[[Connection], list[T]], expected: int) -> list[T]:
        """An answer with fewer rows than expected counts only if it is from the right database."""
        database = self._database_in_use()
        if database is None:
            return []
        found = database.read(query)
        if len(found) < expected:
            self._check_database(database)
        return found

    def _database_in_use(self) -> Database | None:
        """None until a game has been archived, since the tables may not exist before."""
        if not self._store.archiving.pairing().has_games:
            return None
        if self._database is None:
            log.error(NO_DATABASE)
            raise ArchiveUnavailable(NO_DATABASE)
        return self._database

    def _check_database(self, database: Database) -> None:
        if database.read(rows.database_id) != self._store.archiving.pairing().database_id:
            raise database.refusal(ANOTHER_DATABASE)


def put_back(
    store: Store, game: ArchivedGame, ticket: str, now: float, *, has_row: bool = True
) -> bool:
    """Lists the game under its owner, and puts it in Redis. False if the owner is being removed."""
    record, stages = game.record, {game.record.listing: game.record.stage}
    if record.owner and not store.player_data.add_games(record.owner, stages):
        return False
    keys, ttl = game.keys._replace(record=encode_record(record)), game.expires_at - int(now)
    store.archiving.revive(record.setup.id, ticket, keys, max(1, ttl), has_row=has_row)
    return True
