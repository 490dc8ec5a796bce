"""Which format the store is in, and the check that each game, player and board is in it too."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from little_forty.common.errors import Unavailable
from little_forty.common.formats import FORMAT
from little_forty.store.database import Database
from little_forty.store.outbox import OutboxStore, Task

# Holds the format's number. While a migration to that format runs, a space and a word follow.
FORMAT_KEY = ("health", "format")


def is_migrated(stored_format: bytes | None) -> bool:
    """Raises `Unavailable` if a later release has begun to migrate the store."""
    number, _, unfinished = (stored_format or b"0").partition(b" ")
    if int(number) > FORMAT:
        detail = f"The store is in format {int(number)}, and this server knows only {FORMAT}."
        raise Unavailable("newer_format", f"{detail} It needs an upgrade.", 5)
    return int(number) == FORMAT and not unfinished


@contextmanager
def unchanging_format(database: Database) -> Iterator[None]:
    """Raises `Unavailable` if a migration, which renames keys, is under way during the block."""
    read = partial(database.send, "get", *FORMAT_KEY)
    if (before := read()) and not before.isdigit():
        raise migrating()
    yield
    if read() != before:
        raise migrating()


def migrating() -> Unavailable:
    return Unavailable("migrating", "Stored data is being upgraded. Try again shortly.", 5)


def check_format(database: Database, tag: str, number: int) -> None:
    """Refuses data that an old process wrote after the migration, and has a worker convert it."""
    if number != FORMAT:
        OutboxStore(database).request(Task.MIGRATE, tag)
        raise migrating()


def checked_fields(
    database: Database, tag: str, items: Iterable[tuple[bytes, bytes]]
) -> dict[str, str]:
    """A hash that holds its format's number, or an empty one."""
    fields = {name.decode(): value.decode() for name, value in items}
    check_format(database, tag, int(fields.get("format", FORMAT)))
    return fields
