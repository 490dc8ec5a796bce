"""Runs the conversions over a whole store: once, under a lock, with progress in the log."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from little_forty.common.formats import FORMAT
from little_forty.migrations.boards import convert_boards, move_pools
from little_forty.migrations.damage import skipping_damaged
from little_forty.migrations.games import convert_games
from little_forty.migrations.players import convert_players
from little_forty.migrations.queues import drop_jobs, take_over_outbox
from little_forty.store import Store
from little_forty.store.formats import FORMAT_KEY, is_migrated
from little_forty.store.games import game_tag
from little_forty.store.health import CHECK_SECONDS
from little_forty.store.key_groups import BOARD, GAME, PLAYER
from little_forty.store.outbox import Task

log = logging.getLogger(__name__)

_LOCK_KEY = ("health", "migration_lock")
# After a kill, another process takes over within this time.
LOCK_SECONDS = 10
_PROGRESS_SECONDS = 5


class Step(NamedTuple):
    noun: str
    # The first word of the tags, and the names of the keys that show such a tag to be there.
    kind: str
    names: tuple[str, ...]
    # Takes what follows the first word of each tag, such as games' ids.
    convert: Callable[[Store, Sequence[str]], None]


# Boards come last. By then an old process refuses every game and player, so it cannot go looking
# for an entry that has moved.
STEPS = (
    Step("games", GAME, ("state",), convert_games),
    Step("players", PLAYER, ("profile",), convert_players),
    Step("boards", BOARD, ("deal", "ranks", "hidden"), convert_boards),
)


def migrate(store: Store) -> bool:
    """Brings the store to today's format. False if another process is doing so."""
    database, started = store.database, time.monotonic()
    with database.commands() as redis, _locked(redis, database.key(*_LOCK_KEY)) as lock:
        if (is_done := is_migrated(redis.get(database.key(*FORMAT_KEY)))) or lock is None:
            return is_done
        redis.set(database.key(*FORMAT_KEY), f"{FORMAT} unfinished")
        take_over_outbox(store)
        counts = [_run_step(store, step, lock) for step in STEPS]
        move_pools(store)
        drop_jobs(store)
        lock.reacquire()
        redis.set(database.key(*FORMAT_KEY), FORMAT)
    if any(counts):
        log.info("The store is in format %d, after %.0f s.", FORMAT, time.monotonic() - started)
    return True


def migrate_tag(store: Store, tag: str) -> None:
    """Converts one game, player or board that an old process wrote after the migration."""
    kind, _, name = tag.partition(":")
    next(step for step in STEPS if step.kind == kind).convert(store, [name])
    if kind == GAME:
        store.outbox.request(Task.RECORD_RESULT, name)
    elif kind == PLAYER:
        for listing in store.player_data.games(name, None, limit=1000):
            store.outbox.request(Task.MIGRATE, game_tag(listing.game_id))


@contextmanager
def _locked(redis: Any, key: str) -> Iterator[Any]:
    """Yields the lock and keeps renewing it, or None if another process has it.

    Its `reacquire` raises once it is lost, as when a restore has emptied the store.
    """
    lock = redis.lock(key, LOCK_SECONDS, blocking_timeout=CHECK_SECONDS, thread_local=False)
    ended = threading.Event()

    def renew() -> None:
        while not ended.wait(LOCK_SECONDS / 5):
            with suppress(Exception):
                lock.reacquire()

    if not lock.acquire():
        yield None
        return
    threading.Thread(target=renew, name="migration lock", daemon=True).start()
    try:
        yield lock
    finally:
        ended.set()
        lock.release()


def _run_step(store: Store, step: Step, lock: Any) -> int:
    count, logged_at = 0, time.monotonic()
    for page in store.reader.scan_pages(f"{step.kind}:*"):
        lock.reacquire()
        names = list({tag.partition(":")[2] for tag, name in page if name in step.names})
        skipping_damaged(partial(step.convert, store), step.kind, names)
        count += len(names)
        if time.monotonic() - logged_at > _PROGRESS_SECONDS:
            log.info("Migrating to format %d: %s %s so far.", FORMAT, f"{count:,}", step.noun)
            logged_at = time.monotonic()
    if count:
        log.info("Migrating to format %d: the %s are done.", FORMAT, step.noun)
    return count
