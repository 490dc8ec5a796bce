import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.solver.fuzz import fuzz_parsers
from tests.solver.generators import EFFORT

ROOT = Path(__file__).parents[2]
SOURCES = sorted((ROOT / "service/little_forty/solver/kernel").rglob("*.c"))
FLAGS = ["-shared", "-fPIC", "-g1", "-O1", "-Wall", "-Wextra", "-Werror"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


@pytest.fixture
def asan_runtime():
    if shutil.which("gcc"):
        path = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
        if Path(path).is_absolute():
            return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up("The sanitizers need gcc and libasan.")


def test_the_kernel_survives_fuzzing_under_asan_and_ubsan(asan_runtime, tmp_path):
    kernel = tmp_path / "_kernel.so"
    include = sysconfig.get_path("include")
    subprocess.run(
        ["gcc", *FLAGS, *SANITIZERS, "-isystem", include, *SOURCES, "-o", kernel], check=True
    )
    # The interpreter leaks by design, and its own allocator would hide overruns.
    sanitized = {
        "LD_PRELOAD": asan_runtime,
        "ASAN_OPTIONS": "detect_leaks=0",
        "PYTHONMALLOC": "malloc",
    }
    result = subprocess.run(
        [sys.executable, "-m", "tests.solver.fuzz", kernel, str(50 * EFFORT)],
        cwd=ROOT,
        env=os.environ | sanitized,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    for outcome in ("'winnable'", "'unwinnable'", "'unknown'", "'accepted'", "'refused'"):
        assert result.stdout.count(outcome) == 2


def test_the_parsers_survive_fuzzing():
    outcomes = fuzz_parsers(2000 * EFFORT)
    assert min(outcomes["accepted"], outcomes["refused"]) > 100
