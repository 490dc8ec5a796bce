"""A thread for work that would stop gevent's event loop."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gevent import monkey, threadpool

T = TypeVar("T")


class NativeThread:
    """A real thread, even where gevent has patched `threading`. It runs one call at a time."""

    def __init__(self, name: str) -> None:
        is_gevent = monkey.is_module_patched("threading")
        self._pool = threadpool.ThreadPoolExecutor(1) if is_gevent else ThreadPoolExecutor(1, name)

    def run(self, work: Callable[[], T]) -> T:
        def outcome() -> T | Exception:
            # gevent prints whatever its threads raise.
            try:
                return work()
            except Exception as failure:
                return failure

        result = self._pool.submit(outcome).result()
        if isinstance(result, Exception):
            raise result
        return result
