"""WSGI middleware that queues requests, and answers 503 to those that there is no time for."""

import logging
from collections.abc import Iterable
from contextlib import ExitStack
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from flask import Response
from gevent import monkey
from werkzeug.wsgi import get_content_length, get_input_stream

from little_forty.access import Caller
from little_forty.api.admission import ClientShares, CpuMeter, Overloaded, Priority, RequestQueue
from little_forty.api.authentication import bearer_token
from little_forty.api.observing import IS_SHED
from little_forty.api.reading import MAX_BODY_BYTES, RECEIVED_BODY, cut_short
from little_forty.api.render import RenderContext
from little_forty.api.replies import problem_for
from little_forty.backend import Backend
from little_forty.common.errors import Refusal, TooSlow, Unavailable
from little_forty.common.waiting import ON_WAIT

log = logging.getLogger(__name__)

BODY_SECONDS = 10

_PROBES = {"/healthz", "/readyz", "/metrics"}
_NEWCOMERS = ("/games", "/v1/players", "/v1/challenges")


def priority_of(method: str, path: str) -> Priority | None:
    """None for what is never refused. A browser whose preflight fails could not read a 503."""
    path = path.rstrip("/")
    if method == "POST" and path.endswith("/moves"):
        return Priority.MOVE
    if method == "POST" and path.endswith(_NEWCOMERS):
        return Priority.NEWCOMER
    return None if method == "OPTIONS" or path in _PROBES else Priority.OTHER


class LoadShedder:
    """Works only under gevent. Elsewhere a queued request would hold a thread that others need."""

    def __init__(self, app: WSGIApplication, backend: Backend) -> None:
        self._app = app
        self._backend = backend
        self._queue, self._shares, self._cpu = RequestQueue(), ClientShares(), CpuMeter()
        self._refusals = 0
        busy = Unavailable("overloaded", "The service is busy. Try again in 1 s.")
        self._busy = _prepared(_answer(busy))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not monkey.is_module_patched("socket"):
            return self._app(environ, start_response)
        try:
            _receive_body(environ)
            priority = priority_of(environ["REQUEST_METHOD"], environ["PATH_INFO"])
            if priority is not None:
                # Most refusals happen here, before anything is spent on who the client is.
                self._queue.check_room(priority)
            with ExitStack() as turn:
                self._wait_for_turn(turn, environ, priority)
                return self._app(environ, start_response)
        except Refusal as refusal:
            return _answer(refusal)(environ, start_response)
        except Overloaded:
            environ[IS_SHED] = True
            self._refusals += 1
            if self._refusals == 1:
                gevent.spawn_later(1, self._report_refusals)
            return self._busy(environ, start_response)

    def _wait_for_turn(
        self, turn: ExitStack, environ: WSGIEnvironment, priority: Priority | None
    ) -> None:
        """The turn lasts until `turn` is closed."""
        address, is_probe = self._address_to_limit(environ), priority is None
        if address is not None:
            try:
                turn.enter_context(self._shares.turn(address, is_playing=not is_probe))
            except Overloaded:
                if not is_probe:
                    raise
        if priority is not None:
            turn.enter_context(self._queue.turn(priority))

        def charge(cpu_seconds: float) -> None:
            if address is not None:
                self._shares.charge(address, cpu_seconds)

        def end_early(cpu_seconds: float) -> None:
            charge(cpu_seconds)
            turn.close()

        started = self._cpu.start()
        turn.callback(lambda: charge(self._cpu.stop(started)))
        ON_WAIT.set(end_early)

    def _address_to_limit(self, environ: WSGIEnvironment) -> str | None:
        """The address that the rate limits see. The admin speaks for many players, so has none."""
        caller = Caller(environ.get("REMOTE_ADDR", ""))
        token = bearer_token(environ) or ""
        if self._backend.limits.enabled and not self._backend.admin.identify(caller, token):
            return caller.network
        return None

    def _report_refusals(self) -> None:
        log.warning("Overloaded: refused %d requests in a second.", self._refusals)
        self._refusals = 0


def _receive_body(environ: WSGIEnvironment) -> None:
    """Reads the body before the request's turn, so that a slow sender holds up nobody."""
    if (length := get_content_length(environ) or 0) > MAX_BODY_BYTES:
        # The app refuses it unread.
        return
    try:
        with gevent.Timeout(BODY_SECONDS, TimeoutError):
            body = get_input_stream(environ).read(MAX_BODY_BYTES + 1)
    except TimeoutError:
        raise TooSlow("request_timeout", f"The body took over {BODY_SECONDS} s.") from None
    except Exception:
        # Each server has its own exceptions for a body that breaks off or is badly chunked.
        raise cut_short() from None
    environ["wsgi.input"] = BytesIO(body)
    if len(body) == length:
        environ[RECEIVED_BODY] = body


def _prepared(response: Response) -> WSGIApplication:
    """Sends the same answer each time, without the work that werkzeug does for each."""
    status, headers, body = response.status, response.headers.to_wsgi_list(), response.get_data()

    def send(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(status, headers.copy())
        return () if environ["REQUEST_METHOD"] == "HEAD" else (body,)

    return send


def _answer(refusal: Refusal) -> Response:
    """Any origin may read it, as with nginx's own refusals: it holds nothing of any player."""
    response = problem_for(refusal, RenderContext(0))
    response.access_control_allow_origin = "*"
    response.headers["Access-Control-Expose-Headers"] = "Retry-After, X-Request-Id"
    return response
