import subprocess
import sys
from pathlib import Path

from tests.support.processes import require


def test_the_benchmark_reports_no_needless_wait_and_no_loss(tmp_path):
    require("node")
    require("redis-server")
    command = [sys.executable, "-m", "benchmarks", "--quick", "--reports", tmp_path, "batching"]
    report = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert "| 0.00 | 0 |\n| Bytes in Redis |" in report
    assert report.rstrip().endswith("| 0 |")


def test_the_device_s_benchmark_finds_the_native_verdicts(tmp_path):
    require("npm")
    require("chromium-headless-shell", "chromium")
    command = [sys.executable, "-m", "benchmarks", "--quick", "--reports", tmp_path, "device"]
    report = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert (report.count(" | 2 | 2 | "), report.count("| Hermes |")) == (5, 2)
