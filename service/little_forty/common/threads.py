"""A thread for work that would stop gevent's event loop."""

from concurrent.futures import Executor, ThreadPoolExecutor

from gevent import monkey, threadpool


def native_executor(name: str) -> Executor:
    """Runs one call at a time on a real thread, even where gevent has patched `threading`."""
    is_gevent = monkey.is_module_patched("threading")
    return threadpool.ThreadPoolExecutor(1) if is_gevent else ThreadPoolExecutor(1, name)
