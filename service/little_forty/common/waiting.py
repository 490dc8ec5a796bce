"""What a request that waits, such as for the solver, and its server tell each other."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# The load shedder sets this for each request that it admits.
ON_WAIT: ContextVar[Callable[[float], None] | None] = ContextVar("on_wait", default=None)
# Once this is set, a request that waits for the solver is answered as pending.
PROCESS_IS_STOPPING = threading.Event()


def announce_wait(cpu_seconds: float = 0.0) -> None:
    """Lets the next request in the queue start. The caller must limit how many requests can wait.

    `cpu_seconds` is what the request is about to cost on another thread. Its client is charged.
    """
    if on_wait := ON_WAIT.get():
        on_wait(cpu_seconds)


class WaitingRoom:
    """Limits how many requests wait for one thing, and lets others run meanwhile."""

    def __init__(self, places: int, refusal: Callable[[], Exception]) -> None:
        self._places = threading.BoundedSemaphore(places)
        self._refusal = refusal

    @contextmanager
    def place(self, cpu_seconds: float = 0.0) -> Iterator[None]:
        """Raises the refusal if the room is full."""
        if not self._places.acquire(blocking=False):
            raise self._refusal()
        try:
            announce_wait(cpu_seconds)
            yield
        finally:
            self._places.release()
