"""Gives each request an id, a log line and a place in the metrics."""

import logging
import os
import re
import time

from flask import Flask, Response, request

from little_forty.api.metrics import count_request

log = logging.getLogger("little_forty.access")

_STARTED = "little_forty.started"
_SAFE_ID = re.compile(r"[A-Za-z0-9._:=-]{1,128}")
_KNOWN_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def observe_requests(app: Flask, *, access_log: bool) -> None:
    @app.before_request
    def start_clock() -> None:
        request.environ[_STARTED] = time.perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        environ, rule = request.environ, request.url_rule
        seconds = time.perf_counter() - environ[_STARTED]
        given_id = environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given_id if _SAFE_ID.fullmatch(given_id) else os.urandom(8).hex()
        response.headers.add("X-Request-Id", request_id)
        response.headers.add("X-Content-Type-Options", "nosniff")
        # The route and not the path: the id in a path is all it takes to play that game.
        route = rule.rule if rule else "unmatched"
        method = environ["REQUEST_METHOD"]
        method = method if method in _KNOWN_METHODS else "OTHER"
        count_request(method, route, response.status_code, seconds)
        if access_log or response.status_code == 500:
            fields = {
                "request_id": request_id,
                "method": method,
                "route": route,
                "status": response.status_code,
                "ms": round(seconds * 1000, 2),
            }
            log.info("request", extra={"fields": fields})
        return response
