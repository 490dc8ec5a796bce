"""Breaks the database of a service in the test's own process, or interleaves work with it."""

from contextlib import contextmanager

import pytest
from sqlalchemy import Engine


@contextmanager
def database_down():
    def refuse(_engine):
        raise ConnectionRefusedError("Connection refused")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Engine, "connect", refuse)
        yield


@contextmanager
def before(part, name, act):
    """Acts once, just before the next call of that method. It fails if there is none."""
    method, pending = getattr(part, name), [act]

    def act_first(*arguments, **keywords):
        if pending:
            pending.pop()()
        return method(*arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(part, name, act_first)
        yield
    assert not pending
