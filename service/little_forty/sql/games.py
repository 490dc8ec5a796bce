"""The rows of archived games."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, tuple_, update

from little_forty.sql.tables import games, identity

_UNEXPIRED = games.c.expires_at > bindparam("now")
_FIND = select(games).where(games.c.id.in_(bindparam("ids", expanding=True)), _UNEXPIRED)


class GameRow(NamedTuple):
    id: str
    owner: str | None
    created_ms: int
    expires_at: int
    is_over: bool
    data: bytes


def database_id(connection: Connection) -> str:
    return str(connection.execute(select(identity.c.id)).scalar_one())


def find(connection: Connection, game_ids: Sequence[str], now: int) -> list[GameRow]:
    return list(map(GameRow._make, connection.execute(_FIND, {"ids": game_ids, "now": now})))


def newest_of(
    connection: Connection,
    owner: str,
    before: tuple[int, str] | None,
    limit: int,
    is_over: bool | None,
    now: int,
) -> list[tuple[int, str]]:
    """The time and id of a page of a player's games."""
    query = select(games.c.created_ms, games.c.id).where(games.c.owner == owner, _UNEXPIRED)
    if before:
        query = query.where(tuple_(games.c.created_ms, games.c.id) < tuple(before))
    if is_over is not None:
        query = query.where(games.c.is_over == is_over)
    query = query.order_by(games.c.created_ms.desc(), games.c.id.desc()).limit(limit)
    return [(created_ms, id) for created_ms, id in connection.execute(query, {"now": now})]


def put(connection: Connection, rows: Sequence[GameRow]) -> None:
    if rows:
        remove(connection, [row.id for row in rows])
        connection.execute(insert(games), [row._asdict() for row in rows])


def remove(connection: Connection, game_ids: Collection[str]) -> None:
    if game_ids:
        connection.execute(delete(games).where(games.c.id.in_(game_ids)))


def remove_expired(connection: Connection, now: int, limit: int) -> int:
    """Returns how many it has removed."""
    expired = select(games.c.id).where(games.c.expires_at <= now).limit(limit)
    return connection.execute(delete(games).where(games.c.id.in_(expired))).rowcount


def remove_player(connection: Connection, player_id: str) -> None:
    connection.execute(delete(games).where(games.c.owner == player_id))


def change_owner(connection: Connection, old_id: str, new_id: str) -> None:
    connection.execute(update(games).where(games.c.owner == old_id).values(owner=new_id))
