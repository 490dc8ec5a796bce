"""The real API with more requests than it runs at once. test_admission.py has the rules."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from little_forty.api.admission import CLIENT_SHARE, MAX_RUNNING
from little_forty.players.passwords import HASH_CPU_SECONDS
from tests.deploy.retrying import Retrying
from tests.deploy.tour import metric
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD, over_http
from tests.support.processes import eventually, free_port


def test_the_excess_gets_a_503_that_any_origin_can_read(launch, own_redis, monkeypatch):
    # Under a path prefix, in which the probes must be known too.
    monkeypatch.setenv("SCRIPT_NAME", "/cards")
    port = free_port()
    command = launch("api", "--port", port, redis_url=own_redis.url, redis_timeout=60)
    Retrying(f"http://127.0.0.1:{port}").client.but(checked=False).get("/healthz").expect(200)
    api = over_http(f"http://127.0.0.1:{port}/cards")
    game = api.new_game()
    own_redis.process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor(MAX_RUNNING + 1) as pool:
        reads = [pool.submit(api.get, f"/v1/games/{game['id']}") for _ in range(MAX_RUNNING + 1)]
        try:
            refused = next(as_completed(reads)).result()
            path, named = f"/v1/games/{game['id']}/moves", {"X-Request-Id": "second"}
            move = api.post(path, {"moves": [DRAW]}, headers=named)
            move.expect(503, "overloaded")
            api.get("/healthz").expect(200)
        finally:
            own_redis.process.send_signal(signal.SIGCONT)
    assert sorted(read.result().status for read in reads) == [200] * MAX_RUNNING + [503]
    assert refused.headers["Content-Type"] == "application/problem+json"
    assert refused.headers["Retry-After"] == "1"
    assert move.headers["X-Request-Id"] == "second"
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in refused.headers["Access-Control-Expose-Headers"]
    assert api.play(game, DRAW)["version"] == 1
    assert metric(api, "little_forty_requests_total", route="shed", status="503") == 2
    eventually(lambda: "Overloaded: refused" in command.printed)


def test_requests_that_wait_for_a_hint_let_others_run(launch, own_redis):
    settings = {"redis_url": own_redis.url, "rate_limits": "off", "hint_deadline": 300}
    command = launch("api", "--port", 0, **settings)
    url = command.ready_url()
    api, patient = over_http(url), Retrying(url).client
    games = [api.new_game() for _ in range(3 * MAX_RUNNING)]
    with ThreadPoolExecutor(len(games)) as pool:
        hints = [pool.submit(patient.post, f"/v1/games/{g['id']}/hints?wait=20") for g in games]
        eventually(lambda: metric(api, "little_forty_queue_depth") == len(games))
        api.play(api.new_game(), DRAW)
        assert not any(hint.done() for hint in hints)
        command.process.terminate()
        for each in hints:
            each.result().expect(202)


def test_a_client_is_charged_for_its_password_hashes(launch, own_redis):
    url = launch("api", "--port", 0, redis_url=own_redis.url, trusted_proxies=1).ready_url()
    api, login = over_http(url), {"username": "someone", "password": PASSWORD}
    api.post("/v1/players", login, headers={"X-Forwarded-For": "192.0.2.1"}).expect(201)
    started = time.monotonic()
    for port in range(12):
        api.post("/v1/tokens", login, headers={"X-Forwarded-For": f"192.0.2.2:{port}"}).expect(201)
    # A lower bound, which no slow machine can break: the first second's share is free.
    assert time.monotonic() - started > 11 * HASH_CPU_SECONDS / CLIENT_SHARE - 1


WITH_A_COSTLY_ROUTE = """
from little_forty.api import admission
from little_forty.common.waiting import announce_wait
from little_forty.wsgi import app

admission.PLAYING_SECONDS = 600
app.add_url_rule("/costly", "costly", lambda: announce_wait(cpu_seconds=100) or "")
"""


@pytest.mark.parametrize("rate_limits", ["on", "off"])
def test_a_client_far_over_its_share_is_refused_alone(gunicorn, rate_limits):
    settings = {"trusted_proxies": 1, "admin_key": ADMIN_KEY, "rate_limits": rate_limits}
    api = over_http(gunicorn(source=WITH_A_COSTLY_ROUTE, **settings).url).but(checked=False)

    def status(path, address, token=None):
        headers = {"X-Forwarded-For": f"192.0.2.9, {address}"}
        return api.but(token=token).get(path, headers=headers).status

    assert status("/v1/rules", "192.0.2.1") == status("/costly", "2001:db8::1") == 200
    assert status("/v1/rules", "2001:db8::2") == (503 if rate_limits == "on" else 200)
    assert status("/v1/rules", "2001:db8::2", ADMIN_KEY) == 200
    assert status("/healthz", "2001:db8::2") == status("/v1/rules", "192.0.2.1") == 200


HASHES_THAT_HANG = """
from gevent.monkey import get_original
from little_forty.players import passwords
from little_forty.wsgi import app
from pathlib import Path


class Hanging:
    def hash(self, password):
        Path("hashing").touch()
        while Path("hashing").exists():
            get_original("time", "sleep")(0.01)
        return "a hash"


passwords._ARGON2 = Hanging()
"""


@pytest.mark.parametrize("options", [(), ("--preload",)], ids=["usual", "preloaded"])
def test_moves_go_on_while_logins_wait_for_a_hash(gunicorn, tmp_path, options):
    api = over_http(gunicorn(*options, source=HASHES_THAT_HANG, rate_limits="off").url)
    game, hashing = api.new_game(), tmp_path / "hashing"
    with ThreadPoolExecutor(2 * MAX_RUNNING) as pool:
        sign_ups = [pool.submit(api.register, f"player{n}") for n in range(2 * MAX_RUNNING)]
        eventually(hashing.exists)
        try:
            for _ in range(10):
                api.play(game, DRAW)
            assert not any(each.done() for each in sign_ups)
        finally:
            eventually(lambda: hashing.unlink(missing_ok=True) or all(s.done() for s in sign_ups))
    assert all(each.result().token for each in sign_ups)
