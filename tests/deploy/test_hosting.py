"""One container and a hosted Redis, which limits connections and bills by the command."""

import re
import shlex
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from little_forty.settings import cores
from tests.deploy.nginx import DEPLOY
from tests.support.client import DRAW, over_http
from tests.support.processes import eventually, free_port


def test_the_manual_s_one_container_gives_hints_on_the_platform_s_port(launch, own_redis):
    manual = (DEPLOY.parent / "docs/operations.md").read_text()
    recipe = re.search(r"^docker run (?:.*\\\n)*.*", manual, re.MULTILINE)[0].replace("\\\n", "")
    options, _, command = recipe.rpartition(" little-forty ")
    port = free_port()
    given = {"PORT": port, "REDIS_URL": own_redis.url, "LITTLE_FORTY_SECRET_KEY": "k" * 32}
    variables = dict(each.partition("=")[::2] for each in re.findall(r"-e (\S+)", options))
    assert given.keys() <= variables.keys()
    env = ["env", *(f"{name}={value}" for name, value in (variables | given).items())]
    service = launch(*shlex.split(command), program=[*env, sys.executable, "-m", "little_forty"])
    assert service.ready_url() == f"http://127.0.0.1:{port}"
    api = over_http(service.ready_url())
    api.win_by_line(api.new_game(deal_number="1"))
    api.get("/metrics").expect(404)
    assert '"level":"warning"' not in service.printed


def test_an_idle_service_sends_few_commands(launch, own_redis):
    serve = launch("serve", "--port", 0, redis_url=own_redis.url, par_seconds=0.01, pool_size=1)
    api = over_http(serve.ready_url())
    api.hint(api.new_game(deal_number="1"))
    readings = []

    def is_quiet():
        """Redis's count includes the commands inside scripts, and this test's own."""
        sent = own_redis.client.info("stats")["total_commands_processed"] - len(readings)
        readings.append((time.monotonic(), sent))
        earlier = [count for at, count in readings if at <= readings[-1][0] - 10]
        return earlier and sent - earlier[-1] <= 30

    # The worker first proves its stock of deals.
    eventually(is_quiet, seconds=180)
    assert api.hint(api.new_game(deal_number="2"))["verdict"] == "winnable"


def test_requests_wait_their_turn_for_one_of_few_connections(launch, start_redis):
    server = start_redis("--maxclients", "20", "--appendonly", "yes", "--appendfsync", "always")
    settings = {"redis_url": server.url, "redis_timeout": 30, "rate_limits": "off", "pool_size": 0}
    serve = launch("serve", "--port", 0, api_processes=2, hint_positions=20_000, **settings)
    api = over_http(serve.ready_url()).but(checked=False)

    def play(number):
        # A busy test machine may shed load, which is not for want of a connection.
        def ask(path, body=None):
            answer = api.post(path, body)
            return answer.body.get("code") != "overloaded" and answer

        game = eventually(lambda: ask("/v1/games", {"deal_number": str(number)})).expect(201)
        eventually(lambda: ask(f"/v1/games/{game['id']}/hints?wait=20")).expect(200)
        eventually(lambda: ask(f"/v1/games/{game['id']}/moves", {"moves": [DRAW]})).expect(200)

    with ThreadPoolExecutor(64) as pool:
        list(pool.map(play, range(1, 65)))
    assert server.client.info("stats")["rejected_connections"] == 0


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "10000 100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3),
    ],
)
def test_a_container_s_cores_are_counted_and_not_the_host_s(tmp_path, monkeypatch, files, expected):
    monkeypatch.setattr(cores.os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(cores.os, "cpu_count", lambda: 64)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert cores.usable_cores(tmp_path) == expected
