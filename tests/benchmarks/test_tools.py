"""The benchmarks run to their end and report no errors. No timing is asserted."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.processes import require

ROOT = Path(__file__).parents[2]

needs_locust = pytest.mark.skipif(not find_spec("locust"), reason="the load extra is not installed")


def report_of(name, folder):
    command = [sys.executable, "-m", "benchmarks", "--quick", "--reports", folder, name]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return (folder / f"{name}.md").read_text()


def column(report, heading):
    rows = [line.strip("| ").split(" | ") for line in report.splitlines() if line.startswith("|")]
    return [row[rows[0].index(heading)] for row in rows[2:]]


@pytest.fixture(autouse=True)
def _programs():
    require("redis-server")


def test_wrk_plays_games_beside_the_floor(tmp_path):
    require("wrk")
    assert column(report_of("throughput", tmp_path), "Player") == ["anonymous", "token"]


def test_costs_are_reported(tmp_path):
    assert "A first hint" in report_of("costs", tmp_path)


def test_two_sizes_of_store_are_compared(tmp_path):
    assert "Leaderboard, around me" in report_of("scale", tmp_path)


@needs_locust
def test_locust_plays_through_nginx_and_the_latency_is_plotted(tmp_path):
    require("nginx")
    report = report_of("players", tmp_path)
    assert column(report, "Errors") == ["0"]
    assert column(report, "Moves/s") != ["0"]
    assert (tmp_path / "latency.png").read_bytes().startswith(b"\x89PNG")
