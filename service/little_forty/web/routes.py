"""Serves the playable page at `/`, the client library, and the API reference at `/docs`."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, send_from_directory

_STATIC = Path(__file__).with_name("static")
_CLIENT = Path(str(files("little_forty_client")))
_SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"

_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "object-src 'none'"
)
# With Trusted Types and no policy to make them, the browser itself refuses to parse text as markup.
_PAGE_POLICY = f"{_POLICY}; require-trusted-types-for 'script'; trusted-types 'none'"
# Swagger UI's style sheet holds its icons as data URLs.
_DOCS_POLICY = f"{_POLICY}; img-src 'self' data:"

# The system's own table of types may call a script plain text, which no browser runs as a module.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

pages = Blueprint("page", __name__)


@pages.get("/")
def index() -> Response:
    return _send(_STATIC, "index.html", _PAGE_POLICY)


@pages.get("/assets/<path:name>")
def asset(name: str) -> Response:
    return _send(_STATIC, name, _PAGE_POLICY)


@pages.get("/assets/client/<path:name>")
def client_library(name: str) -> Response:
    return _send(_CLIENT, name, _PAGE_POLICY)


@pages.get("/docs")
def docs() -> Response:
    return _send(_STATIC, "docs.html", _DOCS_POLICY)


@pages.get("/docs/")
def docs_with_slash() -> Response:
    """Links are relative, to work under any prefix, and a slash would shift them."""
    return Response(status=308, headers={"Location": "../docs"})


@pages.get("/docs/<name>")
def docs_asset(name: str) -> Response:
    return _send(_SWAGGER_UI, name, _DOCS_POLICY)


def _send(folder: Path, name: str, policy: str) -> Response:
    """Browsers check each file's ETag before use, so a release never runs with stale modules."""
    response = send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
