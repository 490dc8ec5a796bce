"""Makes the archive of games, and the table of results."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_ID = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    identity = op.create_table("archive_identity", sa.Column("id", sa.Text, primary_key=True))
    op.bulk_insert(identity, [{"id": secrets.token_hex(8)}])

    op.create_table(
        "archived_games",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("owner", _ID),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_index("archived_games_by_owner", "archived_games", ["owner", "created_ms"])
    op.create_index("archived_games_by_expiry", "archived_games", ["expires_at"])

    op.create_table(
        "results",
        sa.Column("game_id", _ID, primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True), primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player_id", _ID),
        sa.Column("issuer", sa.Text),
        sa.Column("external_id", sa.Text),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("move_count", sa.Integer, nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger, nullable=False),
        sa.Column("server_elapsed_ms", sa.BigInteger),
        sa.Column("hints_used", sa.Integer, nullable=False),
        sa.Column("undos_used", sa.Integer, nullable=False),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("grade", sa.Text),
        sa.Column("daily_date", sa.Date),
        sa.Column("challenge_id", _ID),
        sa.Column("label", sa.Text),
        sa.Column("maker_id", _ID),
        sa.Column("position", sa.Integer),
        sa.Column("deal_source", sa.Text, nullable=False),
        sa.Column("deal_known", sa.Boolean, nullable=False),
        sa.Column("already_won", sa.Boolean, nullable=False),
    )
    op.create_index("results_by_player", "results", ["player_id"])
    op.create_index("results_by_time", "results", ["at"])
    made = sa.text("maker_id IS NOT NULL")
    op.create_index(
        "results_by_maker", "results", ["maker_id"], postgresql_where=made, sqlite_where=made
    )
