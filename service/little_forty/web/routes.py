"""Serves the playable page at `/`, the client library, and the API reference at `/docs`."""

from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Response, request, send_from_directory

from little_forty.web import release

_SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"

_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "object-src 'none'"
)
# With Trusted Types the browser itself refuses to parse text as markup. The one policy that is
# allowed gives only the service worker's address.
_PAGE_POLICY = f"{_POLICY}; require-trusted-types-for 'script'; trusted-types service-worker"
# Swagger UI's style sheet holds its icons as data URLs.
_DOCS_POLICY = f"{_POLICY}; img-src 'self' data:"

# The system's own table of types may call a script plain text, which no browser runs as a module.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
}

pages = Blueprint("page", __name__, template_folder="templates")


@pages.get("/")
def index() -> Response:
    # Under a path prefix with no slash after it, the page's relative links would lose the prefix.
    if request.script_root and not request.environ.get("PATH_INFO"):
        query = request.query_string.decode("latin-1")
        location = f"{quote(request.script_root)}/{query and '?'}{query}"
        return Response(status=308, headers={"Location": location})
    return _send_text(release.page(), ".html")


@pages.get("/service-worker.js")
def service_worker() -> Response:
    """Beside the page, since a worker controls only the addresses under its own folder."""
    return _send_text(release.service_worker(), ".js")


@pages.get("/assets/<path:name>")
def asset(name: str) -> Response:
    return _send(release.STATIC, name, _PAGE_POLICY)


@pages.get("/assets/client/<path:name>")
def client_library(name: str) -> Response:
    return _send(release.CLIENT, name, _PAGE_POLICY)


@pages.get("/docs")
def docs() -> Response:
    return _send(release.STATIC, "docs.html", _DOCS_POLICY)


@pages.get("/docs/")
def docs_with_slash() -> Response:
    """Links are relative, to work under any prefix, and a slash would shift them."""
    return Response(status=308, headers={"Location": "../docs"})


@pages.get("/docs/<name>")
def docs_asset(name: str) -> Response:
    return _send(_SWAGGER_UI, name, _DOCS_POLICY)


def _send(folder: Path, name: str, policy: str) -> Response:
    response = send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))
    return _under(policy, response)


def _send_text(text: str, suffix: str) -> Response:
    response = Response(text, mimetype=_TYPES[suffix])
    response.add_etag()
    response.make_conditional(request)
    return _under(_PAGE_POLICY, response)


def _under(policy: str, response: Response) -> Response:
    """Browsers check each file's ETag before use, so a release never runs with stale modules."""
    response.headers["Cache-Control"] = "no-cache"
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
