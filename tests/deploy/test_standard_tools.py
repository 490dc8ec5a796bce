"""Sentry, OpenTelemetry, statsd and other middleware, set up as the manual shows."""

import gzip
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
import requests

from tests.deploy.nginx import DEPLOY
from tests.deploy.tour import metric
from tests.support.client import DRAW, over_http
from tests.support.processes import PATIENCE, eventually

MANUAL = (DEPLOY.parent / "docs/monitoring.md").read_text()
(APP,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)

WITH_A_FAULT = """
app.extensions["little_forty"].play.submit = lambda *_: 1 / 0
"""
SPANS_TO_A_FILE = """
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider, export

exporter = export.ConsoleSpanExporter(
    out=open("spans.jsonl", "w"), formatter=lambda span: span.to_json(indent=None) + "\\n"
)
trace.set_tracer_provider(provider := TracerProvider())
provider.add_span_processor(export.SimpleSpanProcessor(exporter))
"""
IN_OTHER_MIDDLEWARE = """
from werkzeug.middleware.proxy_fix import ProxyFix
from little_forty.wsgi import app

app = ProxyFix(app)
"""


class SentryServer(BaseHTTPRequestHandler):
    def do_POST(self):
        envelope = gzip.decompress(self.rfile.read(int(self.headers["Content-Length"])))
        _, *lines = map(json.loads, envelope.splitlines())
        items = zip(lines[::2], lines[1::2], strict=True)
        self.server.events += [item for header, item in items if header["type"] == "event"]
        self.send_response_only(200)
        self.end_headers()


@pytest.fixture
def sentry_events(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), SentryServer) as server:
        server.events = []
        monkeypatch.setenv("SENTRY_DSN", f"http://key@127.0.0.1:{server.server_port}/1")
        Thread(target=server.serve_forever, args=[0.02]).start()
        yield server.events
        server.shutdown()


def test_sentry_gets_one_event_for_an_error_and_none_for_a_refusal(sentry_events, gunicorn):
    server = gunicorn(source=APP + WITH_A_FAULT)
    api = over_http(server.url).but(checked=False)
    api.post("/v1/games", {"rules": "none"}).expect(422)
    api.get("/nowhere").expect(404)
    game = api.new_game()
    answer = api.try_moves(game, DRAW)
    answer.expect(500, "internal_error")
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    eventually(lambda: sentry_events)
    assert server.stop() == 0
    (event,) = sentry_events
    (error,) = event["exception"]["values"]
    assert (error["type"], error["mechanism"]["type"]) == ("ZeroDivisionError", "flask")
    assert server.printed.count("ZeroDivisionError") == 1
    assert game["id"] not in server.printed


def test_opentelemetry_shows_a_move_with_its_redis_calls(sentry_events, gunicorn, tmp_path):
    server = gunicorn(source=SPANS_TO_A_FILE + APP)
    api = over_http(server.url).guest()
    api.play(api.play(api.new_game(), DRAW), DRAW)
    assert server.stop() == 0
    spans = [json.loads(line) for line in (tmp_path / "spans.jsonl").read_text().splitlines()]
    _, move = (span for span in spans if span["name"] == "POST /v1/games/<id>/moves")
    calls = [span["name"] for span in spans if span["parent_id"] == move["context"]["span_id"]]
    assert calls == ["EVALSHA"] * 3


def test_statsd_counts_requests(gunicorn, cleanup):
    statsd = cleanup.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    statsd.bind(("127.0.0.1", 0))
    server = gunicorn("--statsd-host", f"127.0.0.1:{statsd.getsockname()[1]}")
    api = over_http(server.url)
    api.play(api.new_game(), DRAW, DRAW)
    assert server.stop() == 0
    statsd.sendto(b"end", statsd.getsockname())
    names = [packet.partition(b":")[0] for packet in iter(lambda: statsd.recv(1000), b"end")]
    assert names.count(b"gunicorn.requests") == 2
    assert names.count(b"gunicorn.request.status.201") == 1


def test_an_app_in_other_middleware_stops_cleanly(gunicorn, cleanup):
    # It would outlast the test's patience, if the idle connection or the hint used it up.
    grace = ("--graceful-timeout", 10 * PATIENCE)
    server = gunicorn(*grace, source=IN_OTHER_MIDDLEWARE, hint_deadline=300, secret_key="k" * 32)
    api, idle = over_http(server.url), cleanup.enter_context(requests.Session())
    assert idle.get(f"{server.url}/healthz", timeout=PATIENCE).ok
    with ThreadPoolExecutor(1) as pool:
        hint = pool.submit(api.post, f"/v1/games/{api.new_game()['id']}/hints?wait=20")
        eventually(lambda: metric(api, "little_forty_queue_depth") == 1)
        assert server.stop() == 0
        hint.result().expect(202)
    lines = [json.loads(line) for line in server.printed.splitlines()]
    assert "error" not in {line["level"] for line in lines}
    (waited,) = (line["ms"] for line in lines if line.get("status") == 202)
    assert waited < 20_000
