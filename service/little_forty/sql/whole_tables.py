"""Reads and empties whole tables, for a backup and a restore."""

import secrets
from collections.abc import Iterator

from sqlalchemy import (
    Connection,
    RowMapping,
    Table,
    delete,
    exists,
    inspect,
    or_,
    select,
    tuple_,
    update,
)

from little_forty.sql import results, tables
from little_forty.sql.database import Database
from little_forty.sql.games import GameRow

PAGE = 100


def game_pages(database: Database) -> Iterator[list[GameRow]]:
    return ([GameRow(**row) for row in page] for page in _pages(database, tables.games))


def result_pages(database: Database) -> Iterator[list[results.Event]]:
    return (list(map(results.as_event, page)) for page in _pages(database, tables.results))


def has_rows(connection: Connection) -> bool:
    any_row = (exists(select(table)) for table in (tables.games, tables.results))
    return bool(connection.execute(select(or_(*any_row))).scalar_one())


def clear(connection: Connection) -> None:
    """The database gets a new id, so that no Redis takes it for the one that it was."""
    for table in (tables.games, tables.results):
        connection.execute(delete(table))
    connection.execute(update(tables.identity).values(id=secrets.token_hex(8)))


def _pages(database: Database, table: Table) -> Iterator[list[RowMapping]]:
    """Each page is a query of its own, so that a long backup holds no snapshot open."""
    key = tuple(table.primary_key)
    query = first = select(table).order_by(*key).limit(PAGE)
    with database.reading() as connection:
        if not inspect(connection).has_table(table.name, connection.schema_for_object(table)):
            return
        while page := list(connection.execute(query).mappings()):
            yield page
            query = first.where(tuple_(*key) > tuple(page[-1][column] for column in key))
