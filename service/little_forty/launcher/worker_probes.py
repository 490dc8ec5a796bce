"""`/healthz` and `/readyz` for a worker, which has no other port to probe."""

import socket
import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from little_forty.store.leases import HEARTBEAT_SECONDS
from little_forty.worker import Worker

_LATE_SECONDS = HEARTBEAT_SECONDS + 3
# Connecting and then each command may take a whole timeout, before a heartbeat is tried again.
_TIMEOUTS_IN_A_TRY = 10


def serve_probes(listener: socket.socket, worker: Worker, redis_timeout: float) -> None:
    """The worker lives while it tries to send heartbeats, and is ready while Redis takes them."""

    def status(path: str) -> HTTPStatus:
        now = time.monotonic()
        checks = {
            "/healthz": now - worker.heartbeat_tried - _TIMEOUTS_IN_A_TRY * redis_timeout,
            "/readyz": now - worker.heartbeat_stored,
        }
        if path not in checks:
            return HTTPStatus.NOT_FOUND
        return HTTPStatus.OK if checks[path] < _LATE_SECONDS else HTTPStatus.SERVICE_UNAVAILABLE

    class Probe(BaseHTTPRequestHandler):
        timeout = 5

        def do_GET(self) -> None:
            self.send_response_only(status(self.path))
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, *_: object) -> None:
            """Its lines would not be JSON."""

    server = ThreadingHTTPServer(listener.getsockname(), Probe, bind_and_activate=False)
    server.socket.close()
    server.socket = listener
    threading.Thread(target=server.serve_forever, name="probes", daemon=True).start()
