"""The table `results`, whose rows are the feed's events of finished games."""

from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Connection, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from little_forty.sql.tables import results

Event = Mapping[str, Any]


def add(connection: Connection, events: Iterable[Event]) -> None:
    """A game that has a row keeps it."""
    if rows := list(map(_row, events)):
        insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
        connection.execute(insert(results).on_conflict_do_nothing(), rows)


def as_event(row: Mapping[Any, Any]) -> Event:
    """The reverse of `add`. SQLite keeps no time zone, and its times are in UTC."""
    at, day = row["at"], row["daily_date"]
    seconds = int(at.replace(tzinfo=at.tzinfo or UTC).timestamp())
    return {str(name): value for name, value in row.items()} | {
        "at": seconds,
        "daily_date": day and day.isoformat(),
    }


def finishes(connection: Connection, game_ids: Collection[str]) -> set[tuple[str, int]]:
    """The id and second of each row of these games."""
    rows = connection.execute(select(results).where(results.c.game_id.in_(game_ids))).mappings()
    return {(event["game_id"], event["at"]) for event in map(as_event, rows)}


def merge_player(connection: Connection, merged: Event) -> None:
    """Takes a `player_merged` event."""
    guest_id, row = merged["guest_id"], _row(merged)
    account = {name: row[name] for name in ("player_id", "issuer", "external_id")}
    connection.execute(update(results).where(results.c.player_id == guest_id).values(account))
    made = update(results).where(results.c.maker_id == guest_id)
    connection.execute(made.values(maker_id=row["player_id"]))


def remove_player(connection: Connection, player_id: str) -> None:
    connection.execute(delete(results).where(results.c.player_id == player_id))
    made = update(results).where(results.c.maker_id == player_id)
    connection.execute(made.values(maker_id=None, label=None))


def _row(event: Event) -> dict[str, Any]:
    row = {column.name: event.get(column.name) for column in results.columns}
    day, external_id = row["daily_date"], row["external_id"]
    return row | {
        "at": datetime.fromtimestamp(event["at"], UTC),
        "daily_date": day and date.fromisoformat(day),
        # The feed leaves out what it does not know.
        "already_won": bool(row["already_won"]),
        # PostgreSQL's text cannot hold this character.
        "external_id": external_id and external_id.replace("\0", "\N{REPLACEMENT CHARACTER}"),
    }
