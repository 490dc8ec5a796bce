"""Every SQL table and query. Nothing else in the package imports SQLAlchemy or Alembic."""
