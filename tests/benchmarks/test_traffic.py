"""The load test as an operator sends it to a service of their own, and the soak's audit."""

import asyncio
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks import __main__ as command, crowd, mixed
from benchmarks.audit import audit
from benchmarks.browser import Browser, Refused
from benchmarks.client import bearing, new_identity
from benchmarks.report import Failed, Options
from benchmarks.stack import running_stack
from benchmarks.traffic import Traffic
from tests.support.client import ADMIN_KEY
from tests.support.processes import require

ROOT = Path(__file__).parents[2]


@pytest.fixture
def stack():
    require("redis-server")
    with running_stack(quick=True, admin_key=ADMIN_KEY, prepared_rules="same_suit") as stack:
        stack.start_worker()
        yield stack


def send_to(url, key, folder):
    arguments = ["mixed", "--quick", "--url", url, "--players", "10", "--reports", folder]
    return subprocess.run(
        [sys.executable, "-m", "benchmarks", *arguments],
        cwd=ROOT,
        env=os.environ | {"LITTLE_FORTY_ADMIN_KEY": key},
        capture_output=True,
        text=True,
    )


def test_a_service_elsewhere_is_loaded_and_left_with_none_of_the_players(stack, tmp_path):
    refused = send_to(stack.url, "x" * 32, tmp_path)
    assert refused.returncode == 1
    assert "This is not the admin key." in refused.stderr
    assert "Traceback" not in refused.stderr

    run = send_to(f" {stack.url}/v1/", ADMIN_KEY, tmp_path)
    assert run.returncode == 0, run.stderr
    assert "| a cup's close |" in run.stdout
    stack.client.identity = bearing(new_identity(), ADMIN_KEY)
    events = stack.client.get("/v1/admin/events?limit=1000").body["events"]
    assert sum(event["type"] == "player_deleted" for event in events) == 14
    assert stack.redis.keys("*:profile") == []


@pytest.mark.parametrize(
    ("arguments", "key", "error"),
    [
        ("mixed --url 127.0.0.1:1", ADMIN_KEY, "Write it as https://HOST"),
        ("mixed --url http://127.0.0.1:port", ADMIN_KEY, "Port could not be cast"),
        ("mixed --url http://127.0.0.1:1", "", "Put the service's admin key in"),
        ("soak --url http://127.0.0.1:1", ADMIN_KEY, "Only mixed"),
        ("mixed --players 50001", "", "10<=x<=50000"),
        ("mixed --seconds 3601", "", "1<=x<=3600"),
    ],
)
def test_a_wrong_or_unbounded_run_is_refused(arguments, key, error):
    result = CliRunner().invoke(command.main, arguments, env={"LITTLE_FORTY_ADMIN_KEY": key})
    assert (result.exit_code, error in result.output) == (2, True)


def test_a_step_that_stays_refused_ends_the_run_with_the_reason(monkeypatch):
    async def hang_up(_reader, writer):
        writer.close()

    async def ask():
        async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as server:
            browser = Browser(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", [])
            await crowd.retried(lambda: browser.call("probe", "GET /readyz"))

    monkeypatch.setattr(crowd, "_GIVE_UP_SECONDS", 0)
    with pytest.raises(Failed, match=r"GET http://127.0.0.1:\d+/readyz answered nothing"):
        asyncio.run(ask())


def test_a_run_that_is_cut_short_ends_its_cup_or_says_what_it_has_left(stack, monkeypatch, capsys):
    async def refused(*_):
        raise Refused("It is down.")

    async def cut_short():
        with closing(crowd.Crowd(None, stack.url)) as everyone:
            traffic = Traffic(everyone, 10, ADMIN_KEY, 0.01)
            await traffic.prepare()
            with monkeypatch.context() as patch:
                patch.setattr(crowd, "_GIVE_UP_SECONDS", 0)
                patch.setattr(Browser, "call", refused)
                await mixed._clean_up(traffic, Options(ROOT, quick=True))
            await mixed._clean_up(traffic, Options(ROOT, quick=True))

    asyncio.run(cut_short())
    assert capsys.readouterr().err == "10 players were not deleted. For 0 s, It is down.\n"
    stack.client.identity = bearing(new_identity(), ADMIN_KEY)
    assert stack.client.get("/v1/admin/challenges?status=open").body["challenges"] == []
    assert stack.redis.keys("*:profile") == []


def test_the_audit_finds_a_lost_game_a_lost_move_a_lost_result_and_lost_wins(stack):
    async def audits():
        with closing(crowd.Crowd(None, stack.url)) as everyone:
            traffic = Traffic(everyone, 10, ADMIN_KEY, 0.01)
            await traffic.prepare()
            await traffic.arrive()
            whole = await audit(traffic, lambda: traffic.results, 0)
            first, second = (player.games[0].id for player in traffic.players[:2])
            stack.redis.delete(f"lf:{{g:{first}}}:state", *stack.redis.keys("*:stats"))
            traffic.players[1].games[0].commands.append({"type": "draw"})
            return whole, await audit(traffic, lambda: {second: "won"}, 0)

    whole, damaged = asyncio.run(audits())
    assert (whole.games, whole.results, whole.faults) == (13, 2, {})
    assert damaged.faults == {
        "games whose log differs": 2,
        "results that SQL lacks": 2,
        "results in SQL that no player had": 1,
        "players whose wins differ": 1,
    }
