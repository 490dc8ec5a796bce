"""The benchmarks run to their end and report no errors. No timing is asserted."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import require

ROOT = Path(__file__).parents[2]


def report_of(name, folder):
    command = [sys.executable, "-m", "benchmarks", "--quick", "--reports", folder, name]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return (folder / f"{name}.md").read_text()


def column(report, heading):
    table = next(block for block in report.split("\n\n") if block.startswith("|"))
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    return [row[rows[0].index(heading)] for row in rows[2:]]


@pytest.fixture(autouse=True)
def _programs():
    require("redis-server")


def test_wrk_plays_games_beside_the_floor(tmp_path):
    require("wrk")
    assert column(report_of("throughput", tmp_path), "Beside") == ["floor"]


def test_costs_are_reported(tmp_path):
    assert "A first hint" in report_of("costs", tmp_path)


def test_a_backup_a_restore_and_the_embedded_store_are_timed(tmp_path):
    report = report_of("backups", tmp_path)
    assert (column(report, "Command"), "Saved within" in report) == (["backup", "restore"], True)


def test_every_operation_is_timed_on_two_sizes_of_store(tmp_path):
    spec = (ROOT / "openapi.yaml").read_text()
    timed = {name.partition(",")[0] for name in column(report_of("scale", tmp_path), "Operation")}
    assert timed == {*re.findall(r"operationId: (\w+)", spec), "/metrics"}


def test_players_play_through_nginx_singly_and_in_batches_and_are_plotted(tmp_path):
    require("nginx")
    report = report_of("players", tmp_path)
    assert column(report, "Sending") == ["singly", "batched"]
    assert column(report, "Errors") == ["0", "0"]
    assert "0" not in column(report, "Moves/s")
    assert (tmp_path / "latency.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("name", "errors"),
    [("overload", "Errors other than 503"), ("waiting", "Errors"), ("fairness", "Others' errors")],
)
def test_the_other_crowds_meet_no_errors(tmp_path, name, errors):
    require("nginx")
    assert set(column(report_of(name, tmp_path), errors)) == {"0"}
