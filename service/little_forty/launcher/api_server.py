"""The API under gunicorn, with the settings that it needs."""

import gc
import logging
import os
import resource
import shutil
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from gunicorn.app.base import BaseApplication
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from little_forty.common.logs import JsonFormatter
from little_forty.launcher.connection_limits import with_connection_limits
from little_forty.launcher.draining import count_end, count_start, drain_on_stop
from little_forty.settings import Settings

_CONNECTIONS = 10_000
# A health check or a scraper knows no path prefix.
_ALSO_AT_ROOT = ("/healthz", "/readyz", "/metrics")


def gunicorn_options(settings: Settings) -> dict[str, Any]:
    return {
        "workers": settings.api_processes,
        "worker_class": "gevent",
        # Only for those who choose the threaded worker.
        "threads": settings.api_threads,
        "worker_connections": _CONNECTIONS,
        # Longer than a proxy's own, so that it never reuses a connection that is being closed.
        "keepalive": 75,
        # gunicorn reads up to this many times 8,190 bytes of headers, at a cost that grows with the
        # square of that. A browser sends about 20, and proxies add as many.
        "limit_request_fields": 50,
        "graceful_timeout": 10,
        "backlog": 4096,
        "control_socket_disable": True,
        "loglevel": "warning",
    }


def prepare_gunicorn(settings: Settings) -> dict[str, Any]:
    """Readies this process to be gunicorn's master, and returns the options with their hooks."""
    _raise_file_limit()
    # A new folder each time, since these files outlive the processes that wrote them.
    metrics_folder = tempfile.mkdtemp(prefix="little-forty-metrics-")
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_folder
    return gunicorn_options(settings) | {
        "on_starting": _log_as_json,
        "post_worker_init": _set_up_worker,
        "pre_request": count_start,
        "post_request": count_end,
        "on_exit": lambda _: shutil.rmtree(metrics_folder, ignore_errors=True),
    }


class Gunicorn(BaseApplication):  # type: ignore[misc]
    """Each process calls `make_app` after the fork, once gevent has patched Python's library."""

    def __init__(self, options: dict[str, Any], make_app: Callable[[], WSGIApplication]) -> None:
        self._options = options
        self._make_app = make_app
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._make_app()


def _log_as_json(_arbiter: Any) -> None:
    for handler in logging.getLogger("gunicorn.error").handlers:
        handler.setFormatter(JsonFormatter())


def _set_up_worker(worker: Any) -> None:
    # Left to itself, gunicorn answers 500 to a path outside the prefix.
    if prefix := os.environ.pop("SCRIPT_NAME", "").rstrip("/"):
        worker.wsgi = _under_prefix(worker.wsgi, prefix)
    worker.wsgi = with_connection_limits(worker.wsgi)
    # A full collection stops every request, so it is spared what was made at start-up.
    gc.freeze()
    drain_on_stop(worker)


def _under_prefix(app: WSGIApplication, prefix: str) -> WSGIApplication:
    def outside(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_served = environ["PATH_INFO"].rstrip("/") in _ALSO_AT_ROOT
        return (app if is_served else NotFound())(environ, start_response)

    return DispatcherMiddleware(outside, {prefix: app})


def _raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * _CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * _CONNECTIONS, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
