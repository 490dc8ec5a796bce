"""How the API treats connections under gunicorn, with no proxy in front."""

import json
import resource
import socket
import subprocess
from http.client import HTTPResponse

import psutil
import pytest
import requests

from little_forty.api.reading import MAX_BODY_BYTES
from tests.deploy.nginx import DEPLOY
from tests.support.client import DRAW, over_http
from tests.support.processes import PATIENCE, eventually, require

POST = b"POST /v1/games HTTP/1.1\r\nHost: a\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
HALF_BODIES = (POST + b"Content-Length: 9\r\n\r\n{", CHUNKED + b"9\r\n{")
IMPATIENT = """
from little_forty.api import shedding
from little_forty.wsgi import app

shedding.BODY_SECONDS = 1
"""
DROPPING = """
from little_forty.launcher import connection_limits
from little_forty.wsgi import app

connection_limits.WRITE_SECONDS = 1
"""


def get(path, *headers):
    return "\r\n".join([f"GET {path} HTTP/1.1", "Host: a", *headers, "", ""]).encode()


def answer_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.read()


@pytest.fixture
def send(cleanup):
    """Opens a connection to a server, and sends some bytes on it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))

    def open_and_send(server, data):
        connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
        cleanup.enter_context(connection).sendall(data)
        return connection

    return open_and_send


def test_clients_that_are_slow_to_send_to_read_or_to_close_hold_up_nobody(gunicorn, send):
    server = gunicorn()
    api, halves = over_http(server.url), (POST, *HALF_BODIES)
    for _ in range(20):
        assert answer_on(send(server, get("/healthz", "Connection: close")))[0] == 200
    unread = [send(server, get("/docs/swagger-ui-bundle.js") * 8) for _ in range(10)]
    stalled = [send(server, halves[number % 3]) for number in range(1200)]
    assert api.play(api.new_game(), DRAW)["version"] == 1
    stalled[-3].sendall(b"\r\n")
    stalled[-2].sendall(b"       }")
    assert answer_on(stalled[-3])[0] == answer_on(stalled[-2])[0] == 201
    assert unread[0].recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize("worker", ["gevent", "gthread"])
def test_a_body_that_is_broken_or_too_large_is_refused(gunicorn, send, worker):
    server, large = gunicorn("--worker-class", worker), MAX_BODY_BYTES + 1
    for request, status in {
        CHUNKED + b"2\r\n{}\r\n0\r\n\r\n": 201,
        CHUNKED + b"-1\r\n": 400,
        **dict.fromkeys(HALF_BODIES, 400),
        POST + b"Content-Length: 9\r\n\r\n{}": 400,
        POST + b"Content-Length: %d\r\n\r\n" % (2 * large): 413,
        POST + b"Content-Length: %d\r\n\r\n" % large + b" " * large: 413,
        CHUNKED + b"%x\r\n%b\r\n0\r\n\r\n" % (large, b" " * large): 413,
        CHUNKED + b"%x\r\n%b\r\n0\r\n\r\n" % (large - 1, b" " * (large - 1)): 201,
    }.items():
        connection = send(server, request)
        connection.shutdown(socket.SHUT_WR)
        answered, body = answer_on(connection)
        assert (answered, body[:1]) == (status, b"{"), request[:100]
    assert "Traceback" not in server.printed


def test_a_body_that_stalls_gets_408_and_its_connection_is_closed(gunicorn, send):
    server = gunicorn(source=IMPATIENT)
    for connection in [send(server, half) for half in HALF_BODIES]:
        status, body = answer_on(connection)
        assert (status, json.loads(body)["code"]) == (408, "request_timeout")
        assert connection.recv(1) == b""


@pytest.mark.parametrize("worker", ["gevent", "gthread"])
def test_headers_are_limited_in_number_and_in_total(gunicorn, send, worker):
    server = gunicorn("--worker-class", worker)
    for (count, size), status in {
        (49, 1000): 200,
        (8, 8000): 200,
        (50, 1): 431,
        (9, 8000): 431,
    }.items():
        headers = (f"X-{number}: {'a' * size}" for number in range(count))
        assert answer_on(send(server, get("/healthz", *headers)))[0] == status
    # Refused as they arrive, although they never end.
    endless = send(
        server, b"GET /healthz HTTP/1.1\r\n" + b"X: %b\r\n" % (b"a" * 8187) * 50 + b"X: ab"
    )
    assert answer_on(endless)[0] == 431


@pytest.mark.parametrize("worker", ["gevent", "gthread"])
@pytest.mark.parametrize("path", ["/docs/swagger-ui-bundle.js", "/openapi.yaml"])
def test_a_client_that_never_reads_is_dropped_and_an_idle_one_is_not(gunicorn, send, worker, path):
    server = gunicorn("--worker-class", worker, source=DROPPING)
    idle = send(server, get("/healthz"))
    assert answer_on(idle)[0] == 200
    (process,) = psutil.Process(server.process.pid).children()

    def is_open(connection):
        return connection.getsockname() in [each.raddr for each in process.net_connections()]

    unread = send(server, get(path) * 200)
    assert unread.recv(12) == b"HTTP/1.1 200"
    eventually(lambda: not is_open(unread))
    assert is_open(idle)
    idle.sendall(get("/healthz"))
    assert answer_on(idle)[0] == 200
    assert "Traceback" not in server.printed


def test_under_a_prefix_the_probes_answer_at_the_root_too(gunicorn, send, monkeypatch):
    monkeypatch.setenv("SCRIPT_NAME", "/solitaire")
    server = gunicorn()
    for path in ("/healthz", "/readyz", "/metrics"):
        for prefix in ("", "/solitaire"):
            assert answer_on(send(server, get(prefix + path)))[0] == 200
        assert answer_on(send(server, get(f"/other{path}")))[0] == 404
    assert answer_on(send(server, get("/metrics", "X-Forwarded-For: 192.0.2.1")))[0] == 403
    assert [answer_on(send(server, get(path)))[0] for path in ("/", "/v1/rules")] == [404, 404]
    page = requests.get(f"{server.url}/solitaire?a=b", timeout=PATIENCE)
    assert (page.status_code, page.url) == (200, f"{server.url}/solitaire/?a=b")


def test_an_operator_s_file_may_set_any_hook(gunicorn, tmp_path):
    own = "on_starting = post_worker_init = lambda a: None\n"
    own += "pre_fork = post_fork = child_exit = pre_request = lambda a, b: None\n"
    (tmp_path / "own.py").write_text((DEPLOY / "gunicorn.conf.py").read_text() + own)
    over_http(gunicorn(config=tmp_path / "own.py").url).new_game()


def test_gunicorn_serves_the_app_with_no_file_of_settings(gunicorn):
    api = over_http(gunicorn(config=None).url).register("someone")
    assert api.play(api.new_game(), DRAW)["version"] == 1


def test_gunicorn_can_end_tls_itself(gunicorn, tmp_path):
    certificate, key = tmp_path / "api.crt", tmp_path / "api.key"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=api"
    extras = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([require("openssl"), *request.split(), *extras], check=True, capture_output=True)
    server = gunicorn("--certfile", certificate, "--keyfile", key)
    url = f"https://127.0.0.1:{server.port}/v1/games"
    assert requests.post(url, json={}, verify=str(certificate), timeout=PATIENCE).status_code == 201
