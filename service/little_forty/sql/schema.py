"""Makes the tables, or brings them up to date."""

import logging
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.schema import CreateSchema

# Not Alembic's usual name, which the operator's own migrations may use.
VERSION_TABLE = "little_forty_version"


class UnknownRevision(Exception):
    pass


def upgrade(connection: Connection, schema: str | None) -> None:
    """The connection is in a transaction that no other writer shares."""
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # Imported late, since it is slow to load and most API processes never write.
    from alembic import command, config, util

    if schema:
        # `IF NOT EXISTS` would need the right to make schemas, even where this one exists.
        if not inspect(connection).has_schema(schema):
            connection.execute(CreateSchema(schema))
        quoted = connection.dialect.identifier_preparer.quote_identifier(schema)
        connection.execute(select(func.set_config("search_path", quoted, True)))
    options = config.Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    folder = Path(__file__).with_name("alembic")
    options.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        command.upgrade(options, "head")
    except util.CommandError as error:
        raise UnknownRevision(f"A later release has changed the tables. {error}") from None
