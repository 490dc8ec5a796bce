import json
import math
import subprocess
import sys

import pytest

from little_forty.rules import SAME_SUIT, parse_moves, replay
from little_forty.solver import NO_KERNEL_NOTICE, Verdict, grade, native, reference, shortest, solve
from little_forty.solver_tools.samples import opening

# A None in `sys.modules` makes the import fail, as it does after an install with no compiler.
WITHOUT_KERNEL = """
import sys
sys.modules["little_forty.solver._kernel"] = None
from little_forty.cli import main
main()
"""


def run_without_kernel(*arguments, text=""):
    command = [sys.executable, "-c", WITHOUT_KERNEL, *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def test_the_reference_search_stands_in_for_the_kernel(rules, monkeypatch):
    monkeypatch.setattr(native, "HAS_KERNEL", False)
    position = opening(rules, 1)
    found = solve(position)
    assert replay(position, found.moves).is_won
    assert found.peak_bytes == 0
    assert grade(position) is None
    assert shortest(position, max_seconds=60).moves == found.moves


@pytest.mark.parametrize(("positions", "seconds", "spent"), [(50, math.inf, 50), (50, 0, 0)])
def test_the_reference_search_keeps_its_limits(positions, seconds, spent):
    found = reference.search(opening(SAME_SUIT, 1), positions, seconds, shorten=False)
    assert found[:3] == (Verdict.UNKNOWN, (), spent)


def test_solve_works_without_the_kernel_and_says_so():
    result = run_without_kernel("solve", "--json", text="1\n")
    assert (result.returncode, result.stderr.strip()) == (0, NO_KERNEL_NOTICE)
    moves = parse_moves(" ".join(json.loads(result.stdout)["moves"]))
    assert replay(opening(SAME_SUIT, 1), moves).is_won


def test_a_command_that_needs_the_kernel_names_the_remedy():
    result = run_without_kernel("bench")
    assert result.returncode == 1
    assert "install a C compiler" in result.stderr
