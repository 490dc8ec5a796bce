"""WSGI middleware for the limits on a connection that gunicorn has no setting for."""

import errno
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import RequestHeaderFieldsTooLarge
from werkzeug.wsgi import ClosingIterator

MAX_HEADER_BYTES = 64 * 1024
# How long one write may wait for the client to read.
WRITE_SECONDS = 30


def with_connection_limits(app: WSGIApplication) -> WSGIApplication:
    def limited(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        connection = environ["gunicorn.socket"]
        # Under the threaded worker this also ends a body that stalls.
        connection.settimeout(WRITE_SECONDS)
        size = sum(len(name) + len(value) for name, value in environ.items() if name[:5] == "HTTP_")
        answer = RequestHeaderFieldsTooLarge() if size > MAX_HEADER_BYTES else app
        return ClosingIterator(answer(environ, start_response), partial(_end_answer, connection))

    return limited


def _end_answer(connection: socket.socket) -> None:
    """gunicorn calls it once the answer is written, or while a failed write's error is raised."""
    if isinstance(sys.exception(), TimeoutError):
        # Else the threaded worker would wait, on its event loop, for the client to close.
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
        # gunicorn logs a traceback for a timeout, and none for a client that has gone.
        raise BrokenPipeError(errno.EPIPE, "The client does not read.")
    # An idle connection has gunicorn's own, longer limit.
    connection.settimeout(None)
