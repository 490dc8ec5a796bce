"""Gives each request an id, a log line and a place in the metrics."""

import logging
import random
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from little_forty.api.metrics import count_request
from little_forty.common.logs import REQUEST_ID

log = logging.getLogger("little_forty.access")

# The load shedder sets this key of the WSGI environment for a request that it refuses.
IS_SHED = "little_forty.is_shed"

_SAFE_ID = re.compile(r"[A-Za-z0-9._:=-]{1,128}")
_KNOWN_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def observed(app: WSGIApplication, *, access_log: bool) -> WSGIApplication:
    """Wraps the load shedder too, so that it sees refusals and the time spent in the queue."""

    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, given = time.monotonic(), environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _SAFE_ID.fullmatch(given) else random.randbytes(8).hex()
        REQUEST_ID.set(request_id)

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            _record(environ, int(status[:3]), time.monotonic() - started, access_log)
            headers += (("X-Request-Id", request_id), ("X-Content-Type-Options", "nosniff"))
            return start_response(status, headers, *failure)

        return app(environ, start)

    return observe


def _record(environ: WSGIEnvironment, status: int, seconds: float, access_log: bool) -> None:
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _KNOWN_METHODS else "OTHER"
    if IS_SHED in environ:
        # A line for each would add to the overload, so the shedder logs a count.
        return count_request(method, "shed", status, seconds)
    # The route and not the path: the id in a path is all it takes to play that game.
    rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
    route = rule.rule if rule else "unmatched"
    count_request(method, route, status, seconds)
    if access_log or status == 500:
        ms = round(seconds * 1000, 2)
        fields = {"method": method, "route": route, "status": status, "ms": ms}
        log.info("request", extra={"fields": fields})
    return None
