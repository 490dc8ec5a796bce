"""What nginx answers by itself."""

import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from little_forty.api.reading import MAX_BODY_BYTES
from tests.deploy.nginx import DEPLOY, Nginx
from tests.support.client import Client, over_http
from tests.support.processes import PATIENCE, free_port

GAME_ID = "A" * 22
MOVES = f"/v1/games/{GAME_ID}/moves"


@pytest.fixture
def start_nginx(tmp_path, cleanup):
    def start(api_url=None, changes=None):
        api_urls = [api_url or f"http://127.0.0.1:{free_port()}"]
        return cleanup.enter_context(closing(Nginx(tmp_path, api_urls, changes)))

    return start


def from_another_address(nginx):
    """A client whose requests come from its `address`, which is on loopback too."""

    def send(method, path, data, headers, address):
        with closing(HTTPConnection("127.0.0.1", nginx.port, PATIENCE, (address, 0))) as connection:
            connection.request(method, path, data, headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    return Client(send, address="127.0.0.2")


def check_problem(answer, status, code):
    assert answer.expect(status, code)["status"] == status
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in answer.headers["Access-Control-Expose-Headers"]
    assert answer.headers.get("Retry-After") == ("1" if status in (429, 503) else None)


@pytest.mark.parametrize("prefix", ["", "/games/forty"])
def test_with_no_api_the_answer_is_a_503_that_is_logged_without_the_id(start_nginx, prefix):
    nginx = start_nginx()
    answer = over_http(nginx.url + prefix).post(MOVES, headers={"X-Request-Id": "a1"})
    check_problem(answer, 503, "api_unavailable")
    line = nginx.logged("a1")
    assert (line["method"], line["route"]) == ("POST", f"{prefix}/v1/games/<id>/moves")
    assert GAME_ID not in nginx.printed


def test_with_no_api_or_in_a_flood_a_preflight_passes_so_that_the_refusal_can_be_read(start_nginx):
    nginx = start_nginx(changes={"rate=500r/s": "rate=1r/m", "burst=1000": "burst=1"})
    browser = from_another_address(nginx).but(checked=False)
    asked = "authorization,content-type,idempotency-key"
    headers = {"Origin": "https://cards.example", "Access-Control-Request-Headers": asked}
    for status in (503, 429):
        preflight = browser.request("OPTIONS", f"/v1/games/{GAME_ID}", headers=headers)
        preflight.expect(200)
        assert preflight.headers["Access-Control-Allow-Origin"] == "*"
        assert preflight.headers["Access-Control-Allow-Headers"] == asked
        assert "PATCH" in preflight.headers["Access-Control-Allow-Methods"]
        browser.request("PATCH", f"/v1/games/{GAME_ID}").expect(status)


def test_an_api_that_hangs_gives_a_503(start_nginx):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        nginx = start_nginx(url, {"proxy_read_timeout 30s": "proxy_read_timeout 100ms"})
        check_problem(over_http(nginx.url).post("/v1/games"), 503, "api_unavailable")


def test_nginx_refuses_just_the_bodies_that_the_api_would_in_the_same_words(start_nginx, api):
    public = over_http(start_nginx().url)
    public.post("/v1/games", data=" " * MAX_BODY_BYTES).expect(503)
    answer = public.post("/v1/games", data=" " * (MAX_BODY_BYTES + 1))
    check_problem(answer, 413, "body_too_large")
    own = api.post("/v1/games", data=" " * (MAX_BODY_BYTES + 1)).body
    assert answer.body["detail"] == own["detail"]


def test_a_flood_from_one_address_gets_429_and_others_do_not(start_nginx):
    nginx = start_nginx(changes={"rate=500r/s": "rate=1r/m", "burst=1000": "burst=1"})
    flooder = from_another_address(nginx)
    answers = [flooder.post("/v1/games") for _ in range(3)]
    check_problem(answers[-1], 429, "rate_limited")
    flooder.but(address="127.0.0.3").post("/v1/games").expect(503)


def test_an_ipv6_subscriber_counts_as_one_address(start_nginx, tmp_path):
    (tmp_path / "site").mkdir()
    balancer = "set_real_ip_from 127.0.0.1; real_ip_header X-Forwarded-For;"
    (tmp_path / "site/balancer.conf").write_text(balancer)
    nginx = start_nginx(changes={"rate=500r/s": "rate=1r/m", "burst=1000": "burst=1"})

    def status(address):
        return over_http(nginx.url).post("/v1/games", headers={"X-Forwarded-For": address}).status

    assert [status(f"2001:db8:a:a::{host}") for host in "9ab"] == [503, 503, 429]
    assert status("2001:db8:a:b::9") == 503
    assert [status(f"::ffff:192.0.2.{host}") for host in "123"] == [503] * 3


def test_an_app_s_backend_can_be_freed_of_the_limit_as_the_manual_says(start_nginx, tmp_path):
    manual = (DEPLOY.parent / "docs/operations.md").read_text()
    [line] = (line for line in manual.splitlines() if "set $limited_address" in line)
    (tmp_path / "site").mkdir()
    (tmp_path / "site/backend.conf").write_text(line.replace("192.0.2.7", "127.0.0.3"))
    nginx = start_nginx(changes={"rate=500r/s": "rate=1r/m", "burst=1000": "burst=1"})
    for address, last in {"127.0.0.2": 429, "127.0.0.3": 503}.items():
        client = from_another_address(nginx).but(address=address)
        assert [client.post("/v1/games").status for _ in range(3)] == [503, 503, last]


def test_the_upstream_for_kubernetes_passes_moves_on(start_nginx, cleanup):
    api = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
    api.settimeout(PATIENCE)
    upstream = (DEPLOY / "kubernetes/upstream.conf").read_text()
    changes = {"include upstream.conf;": upstream, "api:8000": f"127.0.0.1:{api.getsockname()[1]}"}
    client = HTTPConnection("127.0.0.1", start_nginx(changes=changes).port, PATIENCE)
    cleanup.enter_context(closing(client)).request("POST", f"{MOVES}?a=%2F")
    with api.accept()[0] as passed_on:
        assert passed_on.recv(1000).startswith(f"POST {MOVES}?a=%2F HTTP/1.1".encode())


@pytest.fixture
def hold_moves(start_nginx, cleanup):
    """An nginx, and a function that leaves moves from an address unanswered in its API."""
    api = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
    api.settimeout(PATIENCE)
    nginx = start_nginx(f"http://127.0.0.1:{api.getsockname()[1]}")

    def hold(address, count, path=MOVES):
        for _ in range(count):
            client = HTTPConnection("127.0.0.1", nginx.port, PATIENCE, (address, 0))
            cleanup.enter_context(closing(client)).request("POST", path, b"{}")
            assert cleanup.enter_context(api.accept()[0]).recv(4) == b"POST"

    return nginx, hold


def test_moves_that_an_api_has_no_room_for_are_refused_and_other_requests_are_not(hold_moves):
    nginx, hold = hold_moves
    hold("127.0.0.1", 64)
    check_problem(over_http(nginx.url).post(MOVES), 503, "api_unavailable")
    hold("127.0.0.1", 1, f"/v1/games/{GAME_ID}/hints")


def test_one_address_gets_only_an_eighth_of_the_room_for_moves(hold_moves):
    nginx, hold = hold_moves
    hold("127.0.0.2", 8)
    check_problem(from_another_address(nginx).post(MOVES), 429, "rate_limited")
    hold("127.0.0.2", 1, f"/v1/games/{GAME_ID}/hints")
    hold("127.0.0.3", 1)


@pytest.mark.parametrize(
    "path",
    ["/metrics", "/metrics/", "//metrics", "/%6detrics?a=b", "/solitaire/metrics", "/a/b/metrics/"],
)
def test_metrics_are_not_public(start_nginx, path):
    check_problem(from_another_address(start_nginx()).get(path), 404, "not_found")


def test_the_api_limits_by_the_address_that_nginx_saw(start_nginx, launch, start_redis):
    settings = {"redis_url": start_redis().url, "trusted_proxies": 1, "rate_games": "1/3600"}
    client = from_another_address(start_nginx(launch("api", "--port", 0, **settings).ready_url()))
    client.new_game()
    client.post("/v1/games", headers={"X-Forwarded-For": "192.0.2.9"}).expect(429)
    client.but(address="127.0.0.3").new_game()
