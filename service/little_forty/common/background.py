"""Work that many requests may start, but that runs on one thread at a time."""

import threading
from collections.abc import Callable


class BackgroundWork:
    def __init__(self, name: str, work: Callable[[], None]) -> None:
        self._name, self._work = name, work
        self._thread: threading.Thread | None = None
        # A Lock that was made before gevent patched the process would block its event loop.
        self._starting = threading.Semaphore()

    def start(self) -> threading.Thread:
        """Returns the thread that is running, or else a new one."""
        with self._starting:
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(None, self._work, self._name, daemon=True)
                self._thread.start()
            return self._thread
