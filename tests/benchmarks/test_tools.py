"""The benchmarks run to their end, report no errors, and give figures that agree with each other.

No test asks for a speed.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.scale.sizes import SMALL
from benchmarks.soak import judge_growth
from tests.support.processes import PATIENCE, require

ROOT = Path(__file__).parents[2]


def report_of(name, folder):
    # CI has made them already, to try `make load` and `make bench`.
    if made := os.environ.get("LITTLE_FORTY_TEST_REPORTS"):
        shutil.copytree(made, folder, dirs_exist_ok=True)
    else:
        command = [sys.executable, "-m", "benchmarks", "--quick", "--reports", folder, name]
        run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
    return (folder / f"{name}.md").read_text()


def column(report, heading):
    """From the first table that has the heading."""
    table = next(block for block in report.split("\n\n") if f"| {heading} |" in block)
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    return [row[rows[0].index(heading)] for row in rows[2:]]


def figures(report, heading):
    """A column's numbers, without any range that follows them."""
    return [float(cell.split()[0].replace(",", "")) for cell in column(report, heading)]


def check_ratios(report, ratio, dividend, divisor):
    pairs = zip(figures(report, dividend), figures(report, divisor), strict=True)
    # The report rounds each figure.
    expected = pytest.approx([above / below for above, below in pairs], rel=0.05, abs=0.01)
    assert figures(report, ratio) == expected


@pytest.fixture(autouse=True)
def _programs():
    require("redis-server")


def test_wrk_plays_games_beside_the_floor(tmp_path):
    require("wrk")
    report = report_of("throughput", tmp_path)
    assert column(report, "Beside") == ["floor"]
    assert min(figures(report, "Moves/s") + figures(report, "Redis CPU µs")) > 0
    check_ratios(report, "Rate ratio", "Moves/s", "Its moves/s")
    check_ratios(report, "CPU ratio", "API CPU µs", "Its CPU µs")


def test_each_request_is_timed_and_one_game_s_bytes_are_counted(tmp_path):
    require("initdb")
    report = report_of("costs", tmp_path)
    for database in ("PostgreSQL", "SQLite"):
        sizes = dict(zip(column(report, "Bytes"), figures(report, database), strict=True))
        assert 1500 < sizes["A live game in Redis"] < 3000
        assert min(sizes.values()) > 0
    assert "A first hint" in column(report, "Request")
    assert min(figures(report, "Median ms, always") + figures(report, "Median ms, everysec")) > 0
    # tests/store/test_size.py has the exact limit. Counting no game, or two, falls outside these.
    anonymous, with_token = figures(report, "Redis bytes for a game won in 250 moves")
    assert 5000 < anonymous < 10_000
    assert 5000 < with_token < 10_000


def test_a_backup_a_restore_and_the_embedded_store_are_timed(tmp_path):
    report = report_of("backups", tmp_path)
    assert column(report, "Command") == ["backup", "restore"]
    assert min(figures(report, "Keys")) > SMALL.players + SMALL.games + SMALL.challenges
    assert figures(report, "Won games") == [100]
    of_commands = ("File MB", "Seconds", "Peak MB", "Median move ms", "Longest ms")
    for heading in (*of_commands, "Start s", "Memory MB", "Move ms"):
        assert min(figures(report, heading)) > 0, heading
    assert 0 <= figures(report, "Saved within s")[0] < PATIENCE


def test_every_operation_is_timed_on_two_sizes_of_store(tmp_path):
    spec = (ROOT / "openapi.yaml").read_text()
    require("initdb")
    report = report_of("scale", tmp_path)
    for database in ("PostgreSQL", "SQLite"):
        per_second, live, archived, ratio, revival = figures(report, database)
        assert min(per_second, revival) > 0
        assert ratio == pytest.approx(archived / live, rel=0.05)
    timed = {name.partition(",")[0] for name in column(report, "Operation")}
    assert timed == {*re.findall(r"operationId: (\w+)", spec), "/metrics"}
    check_ratios(report, "Ratio", "Large ms", "Small ms")
    # In a quick run both stores are small, so Redis must send each about as much.
    small, large = (sum(figures(report, f"{size} KB")) for size in ("Small", "Large"))
    assert small > 0
    assert large == pytest.approx(small, rel=0.1)


def test_each_kind_of_player_plays_through_nginx_and_is_plotted(tmp_path):
    require("nginx")
    report = report_of("players", tmp_path)
    assert column(report, "Deals") == ["secret, moves sent singly", "secret", "on the device"]
    assert column(report, "Errors") == ["0", "0", "0"]
    assert sum(figures(report, "Moves/s")) > 0
    assert (tmp_path / "latency.png").read_bytes().startswith(b"\x89PNG")


def test_the_mixed_traffic_goes_through_a_day_s_events(tmp_path):
    require("nginx")
    require("initdb")
    report = report_of("mixed", tmp_path)
    assert column(report, "During")[-2:] == ["archiving", "a backup"]
    assert "2,520 events" in report
    assert re.search(r"PostgreSQL 2,521 games and 2,5\d\d results", report)
    # 180 accounts and 100 games, with several keys each.
    assert int(re.search(r"held ([\d,]+) keys", report)[1].replace(",", "")) > 1000
    assert int(re.search(r"archived (\d+) games", report)[1]) > 1


def test_a_soak_kills_each_process_and_accounts_for_every_move(tmp_path):
    require("nginx")
    require("initdb")
    report = report_of("soak", tmp_path)
    assert "Kills: 1 API process, 1 worker, 1 Redis, 1 PostgreSQL." in report
    assert int(re.search(r"exactly the ([\d,]+) commands", report)[1].replace(",", "")) > 0
    assert min(figures(report, "API process MB") + figures(report, "Redis MB")) > 0


@pytest.mark.parametrize(
    ("late", "verdict", "growth"), [([105, 70], "is level", "5%"), ([90, 100], "NOT level", "25%")]
)
def test_a_soak_s_memory_is_judged_by_the_process_that_grew_most(late, verdict, growth):
    assert re.search(f"{verdict}:.* {growth}", judge_growth([100, 80], late))


@pytest.mark.parametrize(
    ("name", "errors"),
    [("overload", "Errors other than 503"), ("waiting", "Errors"), ("fairness", "Others' errors")],
)
def test_the_other_crowds_meet_no_errors(tmp_path, name, errors):
    require("nginx")
    assert set(column(report_of(name, tmp_path), errors)) == {"0"}


def test_another_player_moves_beside_each_long_request(tmp_path):
    report = report_of("long_games", tmp_path)
    assert {"History", "Export a player", "Deal a position"} < set(column(report, "Request"))
    assert min(figures(report, "Others' moves")) > 0


def test_a_first_serve_is_measured_until_it_has_its_par(tmp_path):
    report = report_of("first_serve", tmp_path)
    assert column(report, "Played so far") == ["nothing", "same_suit"]
    before, after = figures(report, "CPU s in all")
    assert 0 < before <= after
    assert column(report, "Today's pars")[0] == "1"


def test_a_first_visit_takes_at_most_ten_requests_and_120_kb(tmp_path):
    require("chromium-headless-shell", "chromium")
    report = report_of("first_visit", tmp_path)
    assert all(3 <= requests <= 10 for requests in figures(report, "Requests"))
    assert all(20 < size <= 120 for size in figures(report, "KB"))
