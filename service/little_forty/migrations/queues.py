"""Empties the outbox and the solver's queue of formats 1 to 3."""

from little_forty.store import Store
from little_forty.store.outbox import Task
from little_forty.store.player_keys import player_tag


def take_over_outbox(store: Store) -> None:
    """Any work but a result shows in its player's profile, so converting that finds it again."""
    for name in ("due", "pending"):
        while entries := store.database.send("zrange", "chores", name, 0, 99):
            for kind, subject, *_ in (each.decode().split() for each in entries):
                if kind == "settle":
                    store.outbox.request(Task.RECORD_RESULT, subject)
                else:
                    store.outbox.request(Task.MIGRATE, player_tag(subject))
            store.database.send("zrem", "chores", name, *entries)


def drop_jobs(store: Store) -> None:
    """A job lasts minutes at most, and a client that misses one asks again."""
    with store.database.commands() as redis:
        for page in store.reader.scan_pages("queue"):
            if page:
                redis.delete(*(store.database.key(tag, name) for tag, name in page))
