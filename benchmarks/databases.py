"""A new database of each kind, and the room that its tables take."""

import tempfile
from collections.abc import Iterator
from contextlib import closing

from sqlalchemy import func, select, text

from benchmarks.servers.postgres_server import PostgresServer
from little_forty.sql.database import Database


def each_database() -> Iterator[tuple[str, str]]:
    """Yields each one's name and URL. It lasts until the next is asked for."""
    with closing(PostgresServer()) as server:
        yield "PostgreSQL", server.url
    with tempfile.TemporaryDirectory() as folder:
        yield "SQLite", f"sqlite:///{folder}/history.sqlite3"


def table_bytes(database: Database, name: str) -> int:
    """With its indexes."""
    with database.reading() as sql:
        if sql.dialect.name == "postgresql":
            return int(sql.execute(select(func.pg_total_relation_size(f"lf.{name}"))).scalar_one())
        pages = "SELECT sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name = :t"
        return int(sql.execute(text(pages), {"t": name}).scalar_one())
