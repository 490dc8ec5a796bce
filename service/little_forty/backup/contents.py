"""Reads a whole store, in an order that keeps results and merges whole while people play."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

import orjson
from more_itertools import chunked

from little_forty.backup import history
from little_forty.backup.file import Rows
from little_forty.sql.database import Database
from little_forty.store import Store
from little_forty.store.events import Cursor
from little_forty.store.formats import unchanging_format
from little_forty.store.key_groups import (
    BOARD,
    FEED,
    GAME,
    OUTBOX,
    PLAYER,
    Chunk,
    KeyGroup,
    main_group,
)
from little_forty.store.player_data import Listing

T = TypeVar("T")

_COUNTED = {GAME: "game", PLAYER: "player", BOARD: "board"}
_NOUNS = _COUNTED | {history.GAMES: "archived game", history.RESULTS: "result"}
_GAMES_PER_PAGE = 1000


class Totals(Counter[str]):
    """How many games, players, boards and rows a store has."""

    def counting(self, groups: Iterable[KeyGroup]) -> Iterator[KeyGroup]:
        for group in groups:
            self[group.kind] += _is_main(group)
            yield group

    def counting_rows(self, lines: Iterable[T]) -> Iterator[T]:
        for line in lines:
            if isinstance(line, Rows):
                self[line.table] += len(line.rows)
            yield line

    def __str__(self) -> str:
        text = "{}, {} and {}".format(*map(self._count, (GAME, PLAYER, BOARD)))
        if self[history.GAMES] or self[history.RESULTS]:
            text += f" (and {self._count(history.GAMES)} and {self._count(history.RESULTS)})"
        return text

    def _count(self, kind: str) -> str:
        return f"{self[kind]:,} {_NOUNS[kind]}{'s' * (self[kind] != 1)}"


def contents(
    store: Store, totals: Totals, database: Database | None = None
) -> Iterator[Chunk | Rows]:
    """A result goes from a game to its player and then to a board, so boards are read last.

    A result or a merge that falls between the readings of two groups is either still in the outbox,
    or has made an event, whose players are then read again. A game is in SQL before it leaves
    Redis, so its row is read after its keys.
    """
    reader, start = store.reader, store.events.newest()
    history.check_database(store, database)
    with unchanging_format(store.database):
        yield from reader.read(totals.counting(filter(_is_main, reader.scan(GAME + PLAYER))))
        if database:
            yield from reader.read(_superseded_games(store))
            yield from totals.counting_rows(history.all_rows(database))
        yield from reader.read([OUTBOX])
        for named in chunked(_named_by_events(store, start), _GAMES_PER_PAGE):
            yield from reader.read(named)
            if database and store.archiving.pairing().has_games:
                ids = (group.tag.partition(":")[2] for group in named if group.kind == GAME)
                yield from history.rows_of_games(database, ids)
        yield from reader.read(totals.counting(filter(_is_read_last, reader.scan())))
        yield from reader.read([FEED])


def _superseded_games(store: Store) -> Iterator[KeyGroup]:
    """They include deleted games that still have a row, which must not come back."""
    for tag, name in chain.from_iterable(store.reader.scan_pages(f"{GAME}:*")):
        if name == "superseded":
            yield main_group(GAME, tag.partition(":")[2])


def _is_main(group: KeyGroup) -> bool:
    """Whether it is a game, a player or a board, and not a lone key beside one."""
    return group.kind in _COUNTED and len(group.names) > 1


def _is_read_last(group: KeyGroup) -> bool:
    return group not in (OUTBOX, FEED) and (group.kind == BOARD or not _is_main(group))


def _named_by_events(store: Store, after: Cursor) -> Iterator[KeyGroup]:
    for event in map(orjson.loads, store.events.between(after, store.events.newest())):
        kinds = {"player_id": PLAYER, "guest_id": PLAYER, "game_id": GAME}
        yield from (main_group(kind, event[name]) for name, kind in kinds.items() if name in event)
        if "guest_id" in event:
            yield from _games_of(store, event["player_id"])


def _games_of(store: Store, player_id: str) -> Iterator[KeyGroup]:
    last: Listing | None = None
    while listings := store.player_data.games(player_id, last, _GAMES_PER_PAGE):
        yield from (main_group(GAME, listing.game_id) for listing in listings)
        last = listings[-1]
