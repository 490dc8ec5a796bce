"""Upgrades from real releases, which are taken from the repository's history."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.test_migrations import as_then
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD, RESIGN, over_http
from tests.support.processes import eventually, require

# The last commits that stored formats 1, 2 and 3.
RELEASES = ["3861b3a", "600b26e", "8d08071"]
SETTINGS = {"secret_key": "k" * 32, "admin_key": ADMIN_KEY, "rate_limits": "off"}

pytestmark = pytest.mark.usefixtures("short_tmpdir")


@pytest.fixture(params=RELEASES)
def old_program(request, tmp_path):
    """It runs on today's libraries, with the solver's Python loop."""
    command = [require("git"), "archive", request.param, "service"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout lacks commit {request.param}")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive.stdout, check=True)
    return ["env", f"PYTHONPATH={tmp_path / 'service'}", sys.executable, "-m", "little_forty"]


def client_of(command):
    return over_http(command.ready_url()).but(checked=False)


def play(api):
    """Returns an account that has won today's deal, a game in play, and what it can read."""
    account = api.register("keeper")
    daily = eventually(lambda: (each := account.post("/v1/daily/games")).status < 300 and each.body)
    while daily["status"] == "playing":
        daily = account.play(daily, account.hint(daily)["move"])
    playing = account.play(account.new_game(), DRAW)
    board = f"/v1/daily/{daily['daily']['date']}/leaderboard"
    paths = ("/v1/me", "/v1/me/stats", "/v1/me/games", f"/v1/games/{daily['id']}/log", board)
    return account, playing, {path: account.get(path).expect(200) for path in paths}


def check(account, answers):
    for path, then in answers.items():
        assert as_then(account.get(path).expect(200), then) == then, path


def test_a_data_folder_opens_whole(launch, old_program):
    require("redis-server")
    old = launch("serve", "--port", 0, program=old_program, **SETTINGS)
    account, playing, answers = play(client_of(old))
    old.stop()
    new = over_http(launch("serve", "--port", 0, **SETTINGS).ready_url())
    check(new.but(token=account.token), answers)
    assert new.log_in("keeper").play(playing, DRAW)["version"] == 2


def test_an_old_process_that_is_left_running_harms_nothing(launch, start_redis, old_program):
    settings = {"redis_url": start_redis("--appendonly", "yes").url, **SETTINGS}
    old = client_of(launch("api", "--port", 0, program=old_program, **settings))
    launch("worker", program=old_program, **settings)
    account, playing, answers = play(old)
    new = over_http(launch("api", "--port", 0, **settings).ready_url())
    launch("worker", **settings)

    # It refuses what has been converted, with a status that makes a client retry.
    assert account.try_moves(playing, RESIGN).status >= 500
    assert account.get("/v1/me/stats").status >= 500
    late = old.register("late")
    assert late.post("/v1/daily/games").status >= 500
    check(account.but(send=new.send), answers)

    # What it makes is converted when the new release meets it.
    game = late.play(late.new_game(deal_number="1"), DRAW)
    late = late.but(send=new.send)
    eventually(lambda: late.get(f"/v1/games/{game['id']}").status == 200)
    late.win_by_line(game)
    assert (late.stats()["chosen"]["played"], late.stats()["chosen"]["won"]) == (1, 1)


def test_a_guest_who_logs_in_through_an_old_process_keeps_their_game(
    launch, start_redis, old_program
):
    settings = {"redis_url": start_redis("--appendonly", "yes").url, **SETTINGS}
    old = client_of(launch("api", "--port", 0, program=old_program, **settings))
    old.register("keeper")
    guest = old.guest()
    game = guest.play(guest.new_game(), DRAW)
    new = over_http(launch("api", "--port", 0, **settings).ready_url())
    assert guest.post("/v1/tokens", {"username": "keeper", "password": PASSWORD}).status >= 500
    launch("worker", **settings)
    account = guest.but(send=new.send).log_in("keeper")
    eventually(lambda: account.get("/v1/me/games").body["games"])
    assert (account.play(game, DRAW)["version"], account.stats()["played"]) == (2, 1)
