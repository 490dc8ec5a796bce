"""The tables as they are today. A change here needs a revision in `alembic/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

# Ids sort by their bytes, as they do in Redis.
_ID = Text().with_variant(Text(collation="C"), "postgresql")

# One row. Redis holds the same id once a game has left it, which shows up a wrong database.
identity = Table("archive_identity", metadata, Column("id", Text, primary_key=True))

games = Table(
    "archived_games",
    metadata,
    Column("id", _ID, primary_key=True),
    # A merge changes only this, so it overrides the owner that is packed in `data`.
    Column("owner", _ID),
    Column("created_ms", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("data", LargeBinary, nullable=False),
    Index("archived_games_by_owner", "owner", "created_ms"),
    Index("archived_games_by_expiry", "expires_at"),
)

results = Table(
    "results",
    metadata,
    Column("game_id", _ID, primary_key=True),
    Column("at", DateTime(timezone=True), primary_key=True),
    Column("id", Text, nullable=False),
    Column("player_id", _ID),
    Column("issuer", Text),
    Column("external_id", Text),
    Column("rules", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("elapsed_ms", BigInteger, nullable=False),
    Column("server_elapsed_ms", BigInteger),
    Column("hints_used", Integer, nullable=False),
    Column("undos_used", Integer, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("grade", Text),
    Column("daily_date", Date),
    Column("challenge_id", _ID),
    Column("label", Text),
    # Whose words the label is, so that it is erased with them.
    Column("maker_id", _ID),
    Column("position", Integer),
    Column("deal_source", Text, nullable=False),
    Column("deal_known", Boolean, nullable=False),
    Column("already_won", Boolean, nullable=False),
    Index("results_by_player", "player_id"),
    Index("results_by_time", "at"),
    Index(
        "results_by_maker",
        "maker_id",
        postgresql_where=text("maker_id IS NOT NULL"),
        sqlite_where=text("maker_id IS NOT NULL"),
    ),
)
