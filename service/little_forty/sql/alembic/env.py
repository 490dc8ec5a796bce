"""Alembic runs this inside the transaction that `sql/schema.py` gives it."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
