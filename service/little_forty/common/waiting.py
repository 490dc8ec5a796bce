"""Lets a request that is about to wait stop counting as load. See api/shedding.py."""

from collections.abc import Callable
from contextvars import ContextVar

# The load shedder sets this for each request that it admits.
ON_WAIT: ContextVar[Callable[[float], None] | None] = ContextVar("on_wait", default=None)


def announce_wait(cpu_seconds: float = 0.0) -> None:
    """Lets the next request in the queue start. The caller must limit how many requests can wait.

    `cpu_seconds` is what the request is about to cost on another thread. Its client is charged.
    """
    if on_wait := ON_WAIT.get():
        on_wait(cpu_seconds)
