"""What a request that waits, such as for the solver, and its server tell each other."""

import threading
from collections.abc import Callable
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
