import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from little_forty.api.reading import MAX_BODY_BYTES
from tests.support.client import DRAW, over_http
from tests.support.processes import PATIENCE, eventually, require


def descendants(pid):
    found = []
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, task.read_text().split()):
            found += [child, *descendants(child)]
    return found


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def is_ignoring(pid, number):
    mask = Path(f"/proc/{pid}/status").read_text().partition("SigIgn:")[2].split()[0]
    return bool(int(mask, 16) & 1 << (number - 1))


def stop_and_check(serve, number):
    started = descendants(serve.process.pid)
    assert started or not Path("/proc").exists()
    serve.process.send_signal(number)
    assert serve.process.wait(PATIENCE) == 0
    assert not any(map(is_running, started))


def test_serve_keeps_games_in_a_private_redis_and_leaves_nothing_running(launch, tmp_path):
    require("redis-server")
    arguments = ("serve", "--port", 0, "--data-dir", tmp_path / "my data")
    serve = launch(*arguments)
    api = over_http(serve.ready_url())
    assert "private redis-server" in serve.printed
    game = api.play(api.new_game(deal_number="1"), DRAW)

    rival = launch(*arguments)
    assert rival.process.wait(PATIENCE) == 1
    assert "another --data-dir" in rival.printed
    stop_and_check(serve, signal.SIGINT)

    api = over_http(launch(*arguments).ready_url())
    assert api.game(game) == game
    assert api.hint(game)["verdict"] == "winnable"


def test_without_redis_serve_has_an_embedded_store_and_says_so(launch):
    serve = launch("serve", "--port", 0, path="")
    url = serve.ready_url()
    assert "Store: embedded, saved in" in serve.printed
    api = over_http(url)
    api.win_by_line(api.new_game(deal_number="1"))

    def in_chunks(padding):
        chunks = iter([b'{"rules":', b" " * padding, b'"pysol"}'])
        return requests.post(f"{url}/v1/games", data=chunks, timeout=PATIENCE)

    assert in_chunks(50_000).json()["rules"] == "pysol"
    assert in_chunks(MAX_BODY_BYTES).status_code == 413
    stop_and_check(serve, signal.SIGTERM)


@pytest.mark.skipif(not Path("/proc").exists(), reason="needs /proc")
def test_under_nohup_serve_outlives_a_hang_up(launch):
    program = [require("nohup"), sys.executable, "-m", "little_forty"]
    serve = launch("serve", "--port", 0, path="", program=program)
    api = over_http(serve.ready_url())
    # The kernel discards an ignored signal, so no stop can follow later.
    assert is_ignoring(serve.process.pid, signal.SIGHUP)
    serve.process.send_signal(signal.SIGHUP)
    api.new_game()


@pytest.mark.parametrize("missing", ["fcntl resource pwd grp", "gunicorn"])
def test_off_unix_the_tools_work_and_the_servers_say_what_they_need(missing):
    script = f"""
import sys
sys.modules.update(dict.fromkeys({missing.split()}))
from click.testing import CliRunner
from little_forty.cli import main

for command in ("--help", "deal 1", "solve --first", "serve", "api", "worker"):
    result = CliRunner().invoke(main, command, input="1", catch_exceptions=False)
    print(result.exit_code, "need Unix" in result.output)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout.splitlines() == ["0 False"] * 3 + ["1 True"] * 3, run.stderr


def test_a_port_in_use_is_a_plain_error(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        serve = launch("serve", "--port", taken.getsockname()[1])
        assert serve.process.wait(PATIENCE) == 1
    assert "Choose another --host or --port" in serve.printed


def test_with_redis_down_the_api_answers_503_and_then_recovers(launch, own_redis):
    serve = launch("serve", "--port", 0, redis_url=own_redis.url)
    api = over_http(serve.ready_url())
    game = api.new_game(deal_number="1")
    own_redis.kill()
    api.get("/healthz").expect(200)
    for answer in (api.get("/readyz"), api.post("/v1/games"), api.try_moves(game, DRAW)):
        answer.expect(503, "store_unavailable")
    own_redis.start()
    eventually(lambda: api.get("/readyz").status == 200)
    assert api.hint(api.play(game, DRAW, version=0))["verdict"] == "winnable"


def test_workers_that_race_to_fix_the_day_s_deal_give_everyone_the_same(launch, own_redis):
    zones = ("LINT-14", "AOE+12")
    with pytest.MonkeyPatch.context() as patch:
        apis = []
        for zone in zones:
            patch.setenv("TZ", zone)
            apis.append(launch("api", "--port", 0, redis_url=own_redis.url))
            launch("worker", redis_url=own_redis.url)
    clients = [over_http(api.ready_url()) for api in apis]
    eventually(lambda: own_redis.client.zcard("lf:{jobs}:workers") == 2)
    players = [clients[number % 2].register(f"player{number}") for number in range(6)]
    own_redis.client.delete(*own_redis.client.keys("lf:{d:*"), "none")
    with ThreadPoolExecutor(6) as pool:
        games = list(pool.map(lambda p: p.post("/v1/daily/games").expect(201), players))
    deals = {(game["daily"]["date"], str(game["piles"])) for game in games}
    assert len(deals) == len({date for date, _ in deals})


def test_a_stop_is_noticed_at_whichever_line_its_signals_arrive():
    code = """if True:
        import signal, sys
        from little_forty.launcher.stop_signal import StopSignal

        def interrupt(*_):
            signal.raise_signal(signal.SIGTERM)
            return interrupt

        stopping = StopSignal()
        print(stopping.wait(0))
        sys.settrace(interrupt)
        print(stopping.wait(60), stopping.wait())
    """
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=PATIENCE)
    assert printed.split() == ["False", "True", "True"]
