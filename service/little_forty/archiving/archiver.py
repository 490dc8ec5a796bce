"""Moves the games that nobody has changed for a while from Redis to SQL."""

import logging
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from more_itertools import chunked

from little_forty.archiving.feed_copy import FeedCopy
from little_forty.common.days import Clock
from little_forty.common.errors import Unavailable
from little_forty.common.formats import FORMAT
from little_forty.games.record import GameRecord
from little_forty.games.record_format import decode_record
from little_forty.games.repository import GameRepository
from little_forty.games.results import Results
from little_forty.sql import games, results
from little_forty.sql.database import Connection
from little_forty.store import Store
from little_forty.store.archive_index import OwnedGame
from little_forty.store.archiving import GameCopy, Pairing
from little_forty.store.games import game_tag
from little_forty.store.key_groups import GAME
from little_forty.store.outbox import Task

log = logging.getLogger(__name__)

MAX_PAUSE_SECONDS = 900
_GAMES_PER_BATCH = 100
_EXPIRED_PER_BATCH = 1000


@dataclass(repr=False)
class Archiver:
    _store: Store
    feed: FeedCopy
    _games: GameRepository
    _results: Results
    _idle_seconds: int
    _clock: Clock
    _name: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def pause_seconds(self) -> float:
        """From the start of one sweep to the start of the next."""
        return min(self._idle_seconds / 8, MAX_PAUSE_SECONDS)

    def work(self) -> Iterator[None]:
        """Copies the feed, and sweeps if that is due. It yields after each step.

        Of several workers, one sweeps.
        """
        sweeps = self._store.sweeps
        # Asked first, so that the metrics count the lag even if the database has never answered.
        began_ms = sweeps.lease(self._name, self.pause_seconds)
        while self.feed.copy_page():
            yield
        if began_ms:
            for step in self.sweep():
                yield step
                if not sweeps.lease(self._name, 0):
                    return
            sweeps.finish(began_ms)

    def sweep(self) -> Iterator[None]:
        """Goes through Redis's keys, so that a move has no list of games to keep up to date."""
        is_full = True
        while is_full:
            with self.feed.writing() as sql:
                removed = games.remove_expired(sql, int(self._clock()), _EXPIRED_PER_BATCH)
            is_full = removed == _EXPIRED_PER_BATCH
            yield
        for page in self._store.reader.scan_pages(f"{GAME}:*"):
            ids = {tag.partition(":")[2] for tag, name in page if name in ("state", "superseded")}
            records = self._store.archiving.records(list(ids))
            self._remove_rows([game_id for game_id in ids if game_id not in records])
            for batch in chunked(self._idle(records), _GAMES_PER_BATCH):
                self._archive(batch)
                yield
            self.feed.copy_page()
            yield
        self.feed.database.checkpoint()

    def _idle(self, records: Mapping[str, bytes]) -> list[GameRecord]:
        idle, horizon_ms = [], (self._clock() - self._idle_seconds) * 1000
        for game_id, stored in records.items():
            if stored[0] != FORMAT:
                self._store.outbox.request(Task.MIGRATE, game_tag(game_id))
                continue
            try:
                if (record := decode_record(game_id, stored)).updated_ms <= horizon_ms:
                    idle.append(record)
            except Exception:
                log.exception("A game is damaged, and stays in Redis.")
        return idle

    def _remove_rows(self, game_ids: Sequence[str]) -> None:
        """For games that were deleted or expired while they had a row."""
        if game_ids:
            with self.feed.writing() as sql:
                usages = zip(
                    game_ids, self._store.archiving.count_unless_gone(game_ids), strict=True
                )
                gone = [game_id for game_id, usage in usages if usage is None]
                games.remove(sql, gone)
            self._store.archiving.forget(gone)

    def _archive(self, idle: Sequence[GameRecord]) -> None:
        store, nonce = self._store, secrets.token_hex(4)
        while self.feed.copy_page():
            pass
        with self.feed.writing() as sql:
            copies = store.archiving.copy(self._without_clashes(sql, idle))
            # Before the owners are checked, so that any later removal comes after these rows.
            self.feed.catch_up(sql)
            records = {id: decode_record(id, copy.keys.record) for id, copy in copies.items()}
            rows = [self._row(records[game_id], copy) for game_id, copy in copies.items()]
            owned = {
                row.id: OwnedGame(row.owner, records[row.id].listing, row.expires_at)
                for row in rows
                if row.owner
            }
            stages = store.archive_index.begin_leaving(owned, nonce, self._clock())
            rows = [
                row
                for row in rows
                if self._prepare_to_leave(records[row.id], copies[row.id], stages)
            ]
            games.put(sql, rows)
            self._add_missing_results(sql, [records[row.id] for row in rows if row.is_over])
            database_id = games.database_id(sql)
        if rows:
            store.archiving.pair(Pairing(database_id, has_games=True))
        evicted = store.archiving.evict({row.id: copies[row.id].stamp for row in rows})
        store.archive_index.end_leaving([owned[id] for id in evicted if id in owned], nonce)
        store.sweeps.count(len(evicted))

    def _without_clashes(self, sql: Connection, idle: Sequence[GameRecord]) -> list[str]:
        """While the database was down, an upload may have taken an archived game's id.

        The archived game keeps it. The uploader gets 404, and the library then sends a copy.
        """
        made = {record.setup.id: record.setup.created_ms for record in idle}
        for row in games.find(sql, list(made), int(self._clock())):
            if row.created_ms != made[row.id] and not self._store.archiving.is_superseded(row.id):
                self._results.record_and_delete([row.id])
                del made[row.id]
        return list(made)

    def _row(self, record: GameRecord, copy: GameCopy) -> games.GameRow:
        setup, expires_at = record.setup, record.expires_at
        if record.is_board_win:
            expires_at = max(expires_at, int(self._clock()) + copy.seconds_left)
        packed = copy.keys.pack()
        return games.GameRow(
            setup.id, record.owner, setup.created_ms, expires_at, record.game.is_over, packed
        )

    def _prepare_to_leave(
        self, record: GameRecord, copy: GameCopy, stages: Mapping[str, int]
    ) -> bool:
        """Returns whether it may leave now. One that was still unrecorded leaves next time."""
        game_id = record.setup.id
        if record.owner and game_id not in stages:
            self._delete_if_ownerless(game_id, record.owner)
            return False
        if (record.owner and stages[game_id] < record.stage) or copy.is_unrecorded:
            try:
                self._results.record_result(record)
            except Unavailable:
                raise
            except Exception:
                log.exception("A game cannot be recorded, and stays in Redis.")
                return False
        return not copy.is_unrecorded

    def _delete_if_ownerless(self, game_id: str, owner: str) -> None:
        """A guest can expire before their games do."""
        if not self._store.players.profile(owner):
            # Read after the profile, since a merge may have moved the game and then ended.
            (found,) = self._games.find_live([game_id])
            if found and found.record.owner == owner:
                self._results.record_and_delete([game_id])

    def _add_missing_results(self, sql: Connection, finished: Sequence[GameRecord]) -> None:
        """For games whose events had expired before the service had a database."""
        known = results.finishes(sql, [record.setup.id for record in finished])
        missing = (r for r in finished if (r.setup.id, r.updated_ms // 1000) not in known)
        results.add(sql, map(self._results.event, missing))
