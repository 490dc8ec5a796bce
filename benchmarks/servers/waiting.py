"""Waits for a condition by polling it."""

import time
from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

# Generous, since it only bounds how long a broken run takes to fail.
PATIENCE = 60


def eventually(check: Callable[[], Value | None], seconds: float = PATIENCE) -> Value:
    """The first true value that `check` returns."""
    give_up = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < give_up, f"still not true after {seconds} s"
        time.sleep(0.02)
    return value
