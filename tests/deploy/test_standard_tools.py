"""Sentry, OpenTelemetry, statsd and other middleware, set up as the manual shows."""

import gzip
import json
import re
import socket
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from uuid import uuid4

import pytest
import requests
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.deploy.nginx import DEPLOY
from tests.deploy.tour import metric
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD, over_http
from tests.support.processes import PATIENCE, eventually
from tests.support.provider import AUDIENCE

MANUAL = (DEPLOY.parent / "docs/monitoring.md").read_text()
(APP,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)

WITH_A_FAULT = """
app.extensions["little_forty"].play.submit = lambda *_: 1 / 0
"""
# The last step of most routes fails, with a message that quotes the request's path and token.
WITH_FAULTS = """
import flask
from little_forty.api import render, render_players

def fail(*_):
    raise KeyError(flask.request.view_args, flask.request.authorization)

@app.before_request
def break_answers():
    if "Fail" in flask.request.headers:
        render.game = render_players.player = fail
"""
IN_OTHER_MIDDLEWARE = """
from werkzeug.middleware.proxy_fix import ProxyFix
from little_forty.wsgi import app

app = ProxyFix(app)
"""


class Receiver(BaseHTTPRequestHandler):
    """Stands in for Sentry, and for a collector of OpenTelemetry's."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        body = gzip.decompress(body) if self.headers["Content-Encoding"] else body
        self.server.received.append(body)
        if self.path == "/v1/traces":
            for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
                self.server.spans += [
                    span for scope in resource.scope_spans for span in scope.spans
                ]
        else:
            _, *lines = map(json.loads, body.splitlines())
            for header, item in zip(lines[::2], lines[1::2], strict=True):
                self.server.items[header["type"]].append(item)
        self.send_response_only(200)
        self.end_headers()


@pytest.fixture
def receiver(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.received, server.spans, server.items = [], [], defaultdict(list)
        monkeypatch.setenv("SENTRY_DSN", f"http://key@127.0.0.1:{server.server_port}/1")
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        server.shutdown()


def test_sentry_gets_one_event_for_an_error_and_none_for_a_refusal(receiver, gunicorn):
    server = gunicorn(source=APP + WITH_A_FAULT)
    api = over_http(server.url).but(checked=False)
    api.post("/v1/games", {"rules": "none"}).expect(422)
    api.get("/nowhere").expect(404)
    game = api.new_game()
    answer = api.try_moves(game, DRAW)
    answer.expect(500, "internal_error")
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    eventually(lambda: receiver.items["event"])
    assert server.stop() == 0
    (event,) = receiver.items["event"]
    (error,) = event["exception"]["values"]
    assert (error["type"], error["mechanism"]["type"]) == ("ZeroDivisionError", "flask")
    assert server.printed.count("ZeroDivisionError") == 1
    assert game["id"] not in server.printed


def test_opentelemetry_shows_a_move_with_its_redis_calls(receiver, gunicorn):
    server = gunicorn(source=APP)
    api = over_http(server.url).guest()
    api.play(api.play(api.new_game(), DRAW), DRAW)
    assert server.stop() == 0
    _, move = (span for span in receiver.spans if span.name == "POST /v1/games/<id>/moves")
    calls = [span.name for span in receiver.spans if span.parent_span_id == move.span_id]
    assert calls == ["EVALSHA EVALSHA", "EVALSHA"]


@pytest.mark.parametrize("more", ["", ", traces_sample_rate=1"], ids=["errors", "traces too"])
def test_no_password_token_or_id_is_sent(receiver, gunicorn, provider, monkeypatch, more):
    # Both the old and the new names of attributes.
    monkeypatch.setenv("OTEL_SEMCONV_STABILITY_OPT_IN", "http/dup,database/dup")
    source = APP.replace("**SENTRY_OPTIONS", f"**SENTRY_OPTIONS{more}") + WITH_FAULTS
    settings = {"admin_key": ADMIN_KEY, "oidc_providers": f"{provider.issuer}={AUDIENCE}"}
    server = gunicorn(source=source, **settings)
    api, key, id_token = over_http(server.url).but(checked=False), str(uuid4()), provider.id_token()
    player, guest, admin = api.register("quintessa"), api.guest(), api.but(token=ADMIN_KEY)
    game = player.play(player.new_game(deal_number="1"), DRAW)
    own_id = player.new_game(deal_number="1", id="a" * 21 + "_")["id"]
    hint = player.post(f"/v1/games/{game['id']}/hints?wait=0").expect(202)
    player.get(f"/v1/hints/{hint['id']}?wait=0").expect(200)
    api.get(f"/no/route/{game['id']}").expect(404)
    page = f"{server.url}/?challenge={game['id']}"
    headers = {
        "Fail": "1",
        "Content-Type": "application/json",
        "Referer": page,
        "Cookie": f"a={key}",
    }
    failing = [
        (api, "POST", "/v1/tokens", {"username": "quintessa", "password": PASSWORD}),
        (api, "POST", "/v1/tokens", {"id_token": id_token}),
        (admin, "POST", "/v1/admin/tokens", {"external_id": "1", "guest_token": guest.token}),
        (admin, "GET", "/v1/admin/players?username=quintessa", None),
        (player, "POST", f"/v1/games/{game['id']}/moves", {"moves": [DRAW]}),
        (player, "GET", f"/v1/games/{own_id}", None),
        (player, "GET", "/v1/me/export", None),
    ]
    for client, *request in failing:
        client.request(*request, key=key, headers=headers).expect(500)
    eventually(lambda: len(receiver.items["event"]) == len(failing))
    assert server.stop() == 0

    sent = b"".join(receiver.received)
    secrets = [PASSWORD, "$argon2", "quintessa", ADMIN_KEY, key, game["id"], own_id]
    for token in (player.token, guest.token, id_token):
        secrets += token.split(".")
    assert [secret for secret in secrets if secret.encode() in sent] == []

    move = receiver.items["event"][4]
    for own in (move["event_id"], move["contexts"]["trace"]["trace_id"]):
        assert re.fullmatch("[0-9a-f]{32}", own)
    assert move["request"]["url"] == f"{server.url}/v1/games/<id>/moves"
    assert move["exception"]["values"][0]["stacktrace"]["frames"][-1]["function"] == "fail"
    assert any(crumb["category"] == "redis" for crumb in move["breadcrumbs"]["values"])
    assert bool(receiver.items["span"]) == bool(more)
    assert sum(bool(span.events) for span in receiver.spans if not span.parent_span_id) == len(
        failing
    )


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
