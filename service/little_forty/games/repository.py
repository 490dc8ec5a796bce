"""Reads stored games, as they are now or as they were, and amends them between versions."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from little_forty.common.days import Clock
from little_forty.common.errors import NotFound
from little_forty.common.pacing import paced
from little_forty.common.retries import retries
from little_forty.deals.lines import Line
from little_forty.games.archive import Archive
from little_forty.games.log import LogEntry
from little_forty.games.record import GameRecord
from little_forty.games.record_format import decode_record, encode_record
from little_forty.games.versions import Played, versions
from little_forty.store import Store
from little_forty.store.counters import Usage
from little_forty.store.games import EarlyRead, StoredGame
from little_forty.store.player_data import Listing

# A filtered page gives up after so many games, and leaves the rest to the next page.
_MAX_SCANNED = 500
_SCAN_SIZE = 50
# The stamp of a game that was read from SQL. No write in Redis takes it.
_ARCHIVED = b"in the archive"


class LoadedGame(NamedTuple):
    record: GameRecord
    # What a write must quote, to show that the game has not changed since this read.
    stamp: bytes
    lines: list[Line]
    # The version that an earlier request with the same idempotency key made.
    retried_version: int | None
    usage: Usage

    @property
    def is_archived(self) -> bool:
        return self.stamp == _ARCHIVED


class Page(NamedTuple):
    records: list[GameRecord]
    next: Listing | None


def game_not_found() -> NotFound:
    return NotFound("game_not_found", "There is no such game. It may have expired.")


class GameRepository:
    def __init__(self, store: Store, archive: Archive, ttl: int, clock: Clock) -> None:
        self._store = store
        self._archive = archive
        self._ttl = ttl
        self._clock = clock

    def find(
        self, game_id: str, window: int = 0, key_digest: bytes = b"", with_lines: bool = False
    ) -> LoadedGame | None:
        """It checks nobody's right to the game. For a request, use `GameAccess.load`."""
        stored = self._store.games.load(game_id, window, key_digest, with_lines)
        if stored:
            return self._with_present_close(_decoded(game_id, stored))
        return self._archived([game_id], window, key_digest).get(game_id)

    def found_by(self, read: EarlyRead, with_lines: bool) -> LoadedGame | None:
        """None unless the read was sent, and found the game in Redis."""
        stored = self._store.games.result_of(read)
        if stored is None:
            return None
        wanted = stored if with_lines else stored._replace(lines=[])
        return self._with_present_close(_decoded(read.game_id, wanted))

    def find_live(self, game_ids: Sequence[str]) -> list[LoadedGame | None]:
        """Looks only in Redis."""
        stored = zip(game_ids, self._store.games.load_many(game_ids), strict=True)
        return [each and self._with_present_close(_decoded(id, each)) for id, each in stored]

    def find_own(self, player_id: str, game_ids: Sequence[str]) -> list[LoadedGame | None]:
        """For ids that can only be this player's. It needs SQL only if one has been archived."""
        live = dict(zip(game_ids, self.find_live(game_ids), strict=True))
        missing = [game_id for game_id, found in live.items() if found is None]
        archived = self._archived(self._archive.may_hold(player_id, missing))
        return [live[game_id] or archived.get(game_id) for game_id in game_ids]

    def could_exist(self, player_id: str, game_id: str) -> bool:
        """False if the player's game is surely gone. It needs no SQL."""
        return any(self.find_live([game_id])) or bool(self._archive.may_hold(player_id, [game_id]))

    def revive(self, game_id: str) -> None:
        """Brings an archived game back to Redis, where it can change. Read it again afterwards."""
        self._archive.revive(game_id)

    def amend(self, loaded: LoadedGame, change: Callable[[GameRecord], GameRecord]) -> LoadedGame:
        """Applies `change` to the latest record, without making a new version."""
        game_id = loaded.record.setup.id
        for _ in retries():
            record = change(loaded.record)
            if record == loaded.record:
                break
            if loaded.is_archived:
                self.revive(game_id)
            else:
                stamps = self._store.games.amend({game_id: (loaded.stamp, encode_record(record))})
                if stamp := stamps[game_id]:
                    return loaded._replace(record=record, stamp=stamp)
            latest = self.find(game_id, with_lines=bool(loaded.lines))
            if latest is None:
                raise game_not_found()
            loaded = latest
        return loaded

    def keep_line(self, loaded: LoadedGame, line: Line, *, is_plan: bool) -> None:
        """Stores the line with the game, unless the game has moved on."""
        game_id, version, stored = loaded.record.setup.id, loaded.record.version, line.encode()
        for _ in retries():
            if loaded.is_archived:
                self.revive(game_id)
            elif self._store.games.keep_line(game_id, loaded.stamp, stored, is_plan=is_plan):
                return
            latest = self.find(game_id)
            if latest is None or latest.record.version != version:
                return
            loaded = latest

    def log(self, record: GameRecord, after: int = 0, up_to: int | None = None) -> list[LogEntry]:
        """The entries of a range of versions; by default, of all."""
        last = record.version if up_to is None else min(up_to, record.version)
        entries = self._store.games.log(record.setup.id, after, last)
        if len(entries) < last - after:
            for game, _usage in self._archive.find([record.setup.id]).values():
                entries = game.keys.log[after:last]
        if len(entries) < last - after:
            raise game_not_found()
        return [LogEntry.decode(entry) for entry in paced(entries)]

    def versions(self, record: GameRecord, up_to: int) -> Iterator[Played]:
        """Replays the game from its log."""
        return versions(record, self.log(record, up_to=up_to), self._ttl_in_play(record))

    def as_dealt(self, record: GameRecord) -> GameRecord:
        """The game at version 0."""
        return GameRecord.new(record.setup, record.owner, self._ttl_in_play(record))

    def page(
        self,
        player_id: str,
        before: Listing | None,
        limit: int,
        over: bool | None = None,
        *,
        with_evidence: bool = False,
    ) -> Page:
        """A player's games, newest first. With `over`, only the finished or the unfinished."""
        records: list[GameRecord] = []
        size, now = limit if over is None else max(limit, _SCAN_SIZE), self._clock()
        for _ in range(max(1, _MAX_SCANNED // size)):
            # Redis comes first, since a game is in SQL before it leaves Redis.
            live = self._store.player_data.games(player_id, before, size + 1)
            archived = self._archive.listings(player_id, before, size + 1, over)
            listings = sorted({*live, *archived}, reverse=True)
            batch = listings[:size]
            games = self.find_own(player_id, [listing.game_id for listing in batch])
            for listing, found in zip(batch, games, strict=True):
                if len(records) == limit:
                    return Page(records, before)
                before = listing
                if found is None:
                    self._store.player_data.forget_game(player_id, listing)
                    continue
                record = found.record
                # A client's id can come again after its game has expired, and is then listed anew.
                is_listed = (listing, player_id) == (record.listing, record.owner)
                is_shown = with_evidence or not record.is_only_evidence(now)
                if is_listed and is_shown and over in (None, record.game.is_over):
                    records.append(record)
            if len(listings) <= size:
                return Page(records, None)
            if len(records) == limit:
                break
        return Page(records, before)

    def _ttl_in_play(self, record: GameRecord) -> int:
        """A finished game has a lifetime of its own, which its earlier versions did not have."""
        return self._ttl if record.game.is_over else record.ttl

    def _archived(
        self, game_ids: Sequence[str], window: int = 0, key_digest: bytes = b""
    ) -> dict[str, LoadedGame]:
        found = {}
        for game_id, (game, usage) in self._archive.find(game_ids, window).items():
            lines = list(map(Line.decode, game.keys.known_lines()))
            retried = game.keys.retried_version(key_digest)
            loaded = LoadedGame(game.record, _ARCHIVED, lines, retried, usage)
            found[game_id] = self._with_present_close(loaded)
        return found

    def _with_present_close(self, loaded: LoadedGame) -> LoadedGame:
        """A challenge's close can move, and it decides both the rank and whether the deal shows."""
        record, board = loaded.record, loaded.record.setup.board
        if board is None or board.challenge_id is None:
            return loaded
        (closes_at,) = self._store.boards.closing_times([board.name])
        if closes_at is None:
            # A challenge that is gone before its time was cancelled, or ended early.
            is_early = self._clock() < board.closes_at
            closes_at = record.updated_ms // 1000 if is_early else board.closes_at
        setup = record.setup._replace(board=board._replace(closes_at=closes_at))
        return loaded._replace(record=record._replace(setup=setup))


def _decoded(game_id: str, stored: StoredGame) -> LoadedGame:
    record = decode_record(game_id, stored.record)
    lines = [Line.decode(line) for line in stored.lines]
    return LoadedGame(record, stored.stamp, lines, stored.retried_version, stored.usage)
