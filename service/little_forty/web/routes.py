"""Serves the playable page at `/`, the client library, and the API reference at `/docs`."""

import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Response, abort, request

from little_forty.web.release import CLIENT, STATIC, Content, Release, content_of, files_in

_SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"

_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "object-src 'none'"
)
# The solver is WebAssembly. With Trusted Types the browser itself refuses to parse text as markup,
# and the one policy that is allowed gives only the addresses of workers.
_PAGE_POLICY = (
    f"{_POLICY}; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; "
    "trusted-types default"
)
# Swagger UI's style sheet holds its icons as data URLs.
_DOCS_POLICY = f"{_POLICY}; img-src 'self' data:"

# The system's own table of types may call a script plain text, which no browser runs as a module.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

# A chat app may escape a link's `#` and `=`, even twice.
_CHALLENGE_ID = re.compile(r"(?:=|%(?:25)*3[Dd])([A-Za-z0-9_-]*)")


def pages(features: Mapping[str, bool]) -> Blueprint:
    """`features` is the answer of `/v1/features`, which the page has without asking."""
    routes = Blueprint("page", __name__, template_folder="templates")
    release = Release(features)
    assets = release.app_files | files_in(STATIC, "docs.*")
    library, swagger_ui = files_in(CLIENT, "**/*.js"), files_in(_SWAGGER_UI, "*.js", "*.css")

    @routes.get("/")
    def index() -> Response:
        # Under a path prefix with no slash after it, relative links would lose the prefix.
        if request.script_root and not request.environ.get("PATH_INFO"):
            query = request.query_string.decode("latin-1")
            return _redirect(f"{quote(request.script_root)}/{query and '?'}{query}")
        return _send(release.page, ".html")

    @routes.get("/<string(minlength=0):before>challenge<path:after>")
    def mangled_link(before: str, after: str) -> Response:
        found = _CHALLENGE_ID.match(after) or abort(404)
        return _redirect(f"./{'../' * (request.path.count('/') - 1)}#challenge={found[1]}")

    @routes.get("/service-worker.js")
    def service_worker() -> Response:
        """Beside the page, since a worker controls only the addresses under its own folder."""
        return _send(release.service_worker, ".js")

    @routes.get("/assets/release-<release_id>/<path:name>")
    def code(release_id: str, name: str) -> Response:
        response = _send_file(release.code if release_id == release.id else {}, name)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    @routes.get("/assets/client/<path:name>")
    def client_library(name: str) -> Response:
        return _send_file(library, name)

    @routes.get("/assets/<path:name>")
    def asset(name: str) -> Response:
        return _send_file(assets, name)

    @routes.get("/docs")
    def docs() -> Response:
        return _send_file(assets, "docs.html", _DOCS_POLICY)

    @routes.get("/docs/")
    def docs_with_slash() -> Response:
        """Links are relative, to work under any prefix, and a slash would shift them."""
        return _redirect("../docs")

    @routes.get("/docs/<name>")
    def docs_asset(name: str) -> Response:
        return _send_file(swagger_ui, name, _DOCS_POLICY)

    return routes


def _redirect(location: str) -> Response:
    return Response(status=308, headers={"Location": location})


def _send_file(known: Mapping[str, Path], name: str, policy: str = _PAGE_POLICY) -> Response:
    file = known.get(name) or abort(404)
    return _send(content_of(file), file.suffix, policy)


def _send(content: Content, suffix: str, policy: str = _PAGE_POLICY) -> Response:
    """A browser checks the ETag before each use."""
    response = Response(content.plain, mimetype=_TYPES[suffix])
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding = content.compressed, "gzip"
    response.vary = "Accept-Encoding"
    response.set_etag(content.digest, weak=True)
    response.headers["Cache-Control"] = "no-cache"
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    response.make_conditional(request)
    return response
