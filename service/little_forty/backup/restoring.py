"""Replaces all that a store holds with the chunks of a backup."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack

from more_itertools import chunked

from little_forty.backup.contents import Totals
from little_forty.backup.file import Rows
from little_forty.backup.history import GAMES, HistoryRestore
from little_forty.migrations import migrate
from little_forty.players.player import identity_of
from little_forty.players.usernames import fold
from little_forty.sql.database import Database
from little_forty.store import Store
from little_forty.store.key_groups import BOARD, GAME, PLAYER, Chunk, KeyGroup
from little_forty.store.player_keys import REMOVAL_FIELD
from little_forty.store.reservations import Reservation, ReservationStore
from little_forty.store.scripts import pairs


def restore(
    store: Store, lines: Iterable[Chunk | Rows], database: Database | None = None
) -> Totals:
    """Returns what the store then holds, which leaves out keys that have expired since."""
    totals = Totals()
    with ExitStack() as cleanup:
        history = HistoryRestore(store, database, cleanup)

        def chunks() -> Iterator[Chunk]:
            history.clear()
            for line in totals.counting_rows(lines):
                if isinstance(line, Rows):
                    history.write(line)
                else:
                    yield line

        _replace_keys(store, chunks())
        history.join_to_redis()
    if database is None:
        del totals[GAMES]
    totals.update(complete(store))
    return totals


def move_in(store: Store, chunks: Iterable[Chunk]) -> Totals:
    """Takes over the keys of another store, whose database stays as it is."""
    _replace_keys(store, chunks)
    return complete(store)


def _replace_keys(store: Store, chunks: Iterable[Chunk]) -> None:
    store.writer.begin()
    store.writer.clear()
    store.writer.write(chunks)


def complete(store: Store) -> Totals:
    """Makes what has been written ready for use."""
    while not migrate(store):
        pass
    totals = Totals()
    groups = totals.counting(store.reader.scan(GAME + PLAYER + BOARD))
    profiles = (KeyGroup(group.tag, ("profile",)) for group in groups if "profile" in group.names)
    for batch in chunked(store.reader.read(profiles), 500):
        _reserve_logins(store, batch)
    store.writer.finish()
    return totals


def _reserve_logins(store: Store, profiles: list[Chunk]) -> None:
    """Gives each player their name and identity.

    The backup may have read a profile before a rename or a deletion, and its reservations after.
    """
    names, identities = {}, {}
    for chunk in profiles:
        stored, player_id = chunk.keys["profile"], chunk.tag.partition(":")[2]
        profile = {k.decode(): v.decode() for k, v in pairs(stored.items if stored else ())}
        if "username" in profile and REMOVAL_FIELD not in profile:
            names[fold(profile["username"])] = player_id
            if identity := identity_of(profile):
                identities[identity.reservation_name] = player_id
    _reserve(store.usernames, names)
    _reserve(store.identities, identities)


def _reserve(reservations: ReservationStore, holders: Mapping[str, str]) -> None:
    for (name, player_id), held in zip(holders.items(), reservations.holders(holders), strict=True):
        if held is None or held.holder_id != player_id:
            reservations.swap(name, held, Reservation.new(player_id, int(time.time())))
