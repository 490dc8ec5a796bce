"""Reads stored games, as they are now or as they were, and amends them between versions."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from little_forty.common.errors import NotFound
from little_forty.common.retries import retries
from little_forty.deals.lines import Line
from little_forty.games.log import LogEntry
from little_forty.games.record import GameRecord
from little_forty.games.record_format import decode_record, encode_record
from little_forty.games.versions import Played, versions
from little_forty.store import Store
from little_forty.store.counters import Usage
from little_forty.store.games import StoredGame
from little_forty.store.player_data import Listing

# A filtered page gives up after so many games, and leaves the rest to the next page.
_MAX_SCANNED = 500
_SCAN_SIZE = 50


class LoadedGame(NamedTuple):
    record: GameRecord
    # What a write must quote, to show that the game has not changed since this read.
    stamp: bytes
    lines: list[Line]
    # The version that an earlier request with the same idempotency key made.
    retried_version: int | None
    usage: Usage


class Page(NamedTuple):
    records: list[GameRecord]
    next: Listing | None


def game_not_found() -> NotFound:
    return NotFound("game_not_found", "There is no such game. It may have expired.")


class GameRepository:
    def __init__(self, store: Store, ttl: int) -> None:
        self._store = store
        self._ttl = ttl

    def find(
        self, game_id: str, window: int = 0, key_digest: bytes = b"", with_lines: bool = False
    ) -> LoadedGame | None:
        """It checks nobody's right to the game. For a request, use `GameAccess.load`."""
        return _decoded(game_id, self._store.games.load(game_id, window, key_digest, with_lines))

    def find_many(self, game_ids: Sequence[str]) -> list[LoadedGame | None]:
        return list(map(_decoded, game_ids, self._store.games.load_many(game_ids)))

    def amend(self, loaded: LoadedGame, change: Callable[[GameRecord], GameRecord]) -> LoadedGame:
        """Applies `change` to the latest record, without making a new version."""
        game_id = loaded.record.setup.id
        for _ in retries():
            record = change(loaded.record)
            if record == loaded.record:
                break
            stamps = self._store.games.amend({game_id: (loaded.stamp, encode_record(record))})
            if stamp := stamps[game_id]:
                return loaded._replace(record=record, stamp=stamp)
            latest = self.find(game_id)
            if latest is None:
                raise game_not_found()
            loaded = latest
        return loaded

    def log(self, record: GameRecord, after: int = 0, up_to: int | None = None) -> list[LogEntry]:
        """The entries of a range of versions; by default, of all."""
        last = record.version if up_to is None else min(up_to, record.version)
        entries = self._store.games.log(record.setup.id, after, last)
        if len(entries) < last - after:
            raise game_not_found()
        return [LogEntry.decode(entry) for entry in entries]

    def versions(self, record: GameRecord, up_to: int) -> Iterator[Played]:
        """Replays the game from its log."""
        return versions(record, self.log(record, up_to=up_to), self._ttl_in_play(record))

    def as_dealt(self, record: GameRecord) -> GameRecord:
        """The game at version 0."""
        return GameRecord.new(record.setup, record.owner, self._ttl_in_play(record))

    def page(
        self, player_id: str, before: Listing | None, limit: int, over: bool | None = None
    ) -> Page:
        """A player's games, newest first. With `over`, only the finished or the unfinished."""
        records: list[GameRecord] = []
        size = limit if over is None else max(limit, _SCAN_SIZE)
        for _ in range(max(1, _MAX_SCANNED // size)):
            listings = self._store.player_data.games(player_id, before, size + 1)
            batch = listings[:size]
            games = self.find_many([listing.game_id for listing in batch])
            for listing, found in zip(batch, games, strict=True):
                if len(records) == limit:
                    return Page(records, before)
                before = listing
                if found is None:
                    self._store.player_data.forget_game(player_id, listing)
                    continue
                record = found.record
                # A client's id can come again after its game has expired, and is then listed anew.
                is_listed = listing.created_ms == record.setup.created_ms
                if is_listed and record.owner == player_id and over in (None, record.game.is_over):
                    records.append(record)
            if len(listings) <= size:
                return Page(records, None)
            if len(records) == limit:
                break
        return Page(records, before)

    def _ttl_in_play(self, record: GameRecord) -> int:
        """A finished game has a lifetime of its own, which its earlier versions did not have."""
        return self._ttl if record.game.is_over else record.ttl


def _decoded(game_id: str, stored: StoredGame | None) -> LoadedGame | None:
    if stored is None:
        return None
    record = decode_record(game_id, stored.record)
    lines = [Line.decode(line) for line in stored.lines]
    return LoadedGame(record, stored.stamp, lines, stored.retried_version, stored.usage)
