"""Serves the service at an origin of its own, where a browser has nothing stored."""

from threading import Thread

from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

# WebDriver has no command for a page's errors, and WebKit logs none while it is automated.
WATCH = """if (!window.faults) {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    // The page's own listener, which comes later, may handle it.
    addEventListener("unhandledrejection", (event) =>
        setTimeout(() => event.defaultPrevented || faults.push(`${event.reason}`)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""


class Site:
    def __init__(self, app):
        self._server = make_server("127.0.0.1", 0, _watched(app), threaded=True)
        self.url = f"http://127.0.0.1:{self._server.port}"
        Thread(target=self._server.serve_forever, args=[0.02]).start()

    def close(self):
        """From now on, connections are refused."""
        self._server.shutdown()
        self._server.server_close()


def _watched(app):
    """Runs WATCH before the page's own scripts. The service worker gets the page as it is."""

    @Request.application
    def serve(request):
        if request.path == "/watch.js":
            return Response(WATCH, mimetype="text/javascript")
        is_visit = request.path == "/" and "text/html" in request.headers.get("Accept", "")
        plain = {"HTTP_ACCEPT_ENCODING": "identity"} if is_visit else {}
        # Unless buffered, a file stays open if the browser gives up on it.
        response = Response.from_app(app, request.environ | plain, buffered=True)
        if is_visit:
            response.data = response.data.replace(
                b"<head>", b'<head><script src="watch.js"></script>'
            )
            response.headers["Cache-Control"] = "no-store"
        return response

    return serve
