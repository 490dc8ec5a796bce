"""Reads a whole store, in an order that keeps results and merges whole while people play."""

from collections import Counter
from collections.abc import Iterable, Iterator

import orjson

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

_COUNTED = {GAME: "game", PLAYER: "player", BOARD: "board"}
_GAMES_PER_PAGE = 1000


class Totals(Counter[str]):
    """How many games, players and boards a store has."""

    def counting(self, groups: Iterable[KeyGroup]) -> Iterator[KeyGroup]:
        for group in groups:
            self[group.kind] += _is_main(group)
            yield group

    def __str__(self) -> str:
        counts = (
            f"{self[kind]:,} {noun}{'s' * (self[kind] != 1)}" for kind, noun in _COUNTED.items()
        )
        return "{}, {} and {}".format(*counts)


def contents(store: Store, totals: Totals) -> Iterator[Chunk]:
    """A result goes from a game to its player and then to a board, so boards are read last.

    A result or a merge that falls between the readings of two groups is either still in the outbox,
    or has made an event, whose players are then read again.
    """
    reader, start = store.reader, store.events.newest()
    with unchanging_format(store.database):
        yield from reader.read(totals.counting(filter(_is_main, reader.scan(GAME + PLAYER))))
        yield from reader.read([OUTBOX])
        yield from reader.read(_named_by_events(store, start))
        yield from reader.read(totals.counting(filter(_is_read_last, reader.scan())))
        yield from reader.read([FEED])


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
