"""The app factory."""

import logging
from collections.abc import Callable
from typing import Any

from flask import Flask, Response, after_this_request, request
from prometheus_client import CONTENT_TYPE_LATEST
from werkzeug.exceptions import HTTPException

from little_forty.access import Caller
from little_forty.access.admin import log_use
from little_forty.api.authentication import bearer_token
from little_forty.api.cors import QUOTA_HEADERS, allow_origins, fixed_headers
from little_forty.api.metrics import exposition
from little_forty.api.observing import observed
from little_forty.api.operations import Operation, render_context
from little_forty.api.proxies import behind_proxies, is_from_private_network
from little_forty.api.replies import problem_for
from little_forty.api.routes import ALL_ROUTES
from little_forty.api.shedding import LoadShedder
from little_forty.api.spec import openapi_yaml
from little_forty.backend import Backend
from little_forty.common.errors import Forbidden, Refusal
from little_forty.rules import IllegalMove
from little_forty.settings import Settings
from little_forty.web import pages

log = logging.getLogger(__name__)


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Flask's own message quotes the path, and the id in a path is enough to play that game."""
        log.error("A request failed.", exc_info=exc_info)


def create_app(backend: Backend | None = None) -> Flask:
    """Without a backend, makes one from the environment's settings."""
    backend = backend or Backend(Settings.from_environment())
    settings = backend.settings
    app = _App("little_forty", static_folder=None)
    # A fault is answered as problem+json, even when the host program is in debug mode.
    app.config["PROPAGATE_EXCEPTIONS"] = False
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    app.extensions["little_forty"] = backend

    for routes in ALL_ROUTES:
        for operation in routes.operations:
            name, view = operation.view.__name__, _view(backend, operation)
            app.add_url_rule(operation.path, name, view, methods=[operation.method])

    @app.get("/openapi.yaml")
    def openapi() -> Response:
        return Response(
            openapi_yaml(request.script_root),
            # It names the prefix, which a header may have set.
            headers=[*fixed_headers(settings.cors_origins), ("Cache-Control", "no-cache")],
            content_type="application/yaml",
        )

    if settings.metrics:

        @app.get("/metrics")
        def metrics() -> Response:
            if not is_from_private_network(request.environ):
                _check_admin_reads_metrics(backend)
            headers = {"Cache-Control": "no-store"}
            return Response(exposition(backend), 200, headers, content_type=CONTENT_TYPE_LATEST)

    if settings.page:
        app.register_blueprint(pages(settings.features))
    # Any other exception is a fault. Flask reports it to error trackers, and raises a 500.
    for expected in (Refusal, IllegalMove, HTTPException):
        app.register_error_handler(
            expected, lambda error: problem_for(error, render_context(backend))
        )
    allow_origins(app, settings.cors_origins)

    served = observed(LoadShedder(app.wsgi_app, backend), access_log=settings.access_log)
    app.wsgi_app = behind_proxies(served, settings.trusted_proxies)  # type: ignore[method-assign,assignment]
    return app


def _check_admin_reads_metrics(backend: Backend) -> None:
    caller = Caller(request.remote_addr or "")
    if not backend.admin.identify(caller, bearer_token(request.environ) or ""):
        raise Forbidden("admin_required", "From a public address, this needs the admin key.")
    log_use(caller.require_admin(), "GET /metrics", 200)


def _view(backend: Backend, operation: Operation) -> Callable[..., Response]:
    cors_headers = fixed_headers(backend.settings.cors_origins)

    def view(**arguments: str) -> Response:
        caller = Caller(request.remote_addr or "")

        @after_this_request
        def finish(response: Response) -> Response:
            if caller.admin:
                log_use(caller.admin, f"{operation.method} {operation.path}", response.status_code)
            response.headers.extend(cors_headers)
            if caller.quota:
                response.headers.extend(zip(QUOTA_HEADERS, map(str, caller.quota), strict=True))
            return response

        return operation.handle(backend, request, caller, arguments)

    return view
