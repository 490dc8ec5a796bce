import math

import pytest
from click.testing import CliRunner

from little_forty.cli import main
from little_forty.rules import SAME_SUIT
from little_forty.solver import shortest, solve
from little_forty.solver_tools import studies
from little_forty.solver_tools.samples import opening


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", "--rules", "same_suit", *map(str, arguments)])


def test_help_lists_the_solver_s_tools_apart_from_the_other_commands():
    others, tools = CliRunner().invoke(main, ["--help"]).output.split("working on the solver:\n")
    names = [line.split()[0] for line in tools.splitlines()]
    assert names == ["bench", "survey", "tune", "train", "prove-deals"]
    assert "\n  serve " in others
    assert "\n  bench " not in others


def test_the_signature_counts_the_kernels_positions_on_deals_and_files(tmp_path):
    (tmp_path / "more.txt").write_text("7\n")
    result = bench("--deals", "1-2", "--shortened", 1, "--reference", 0, tmp_path / "more.txt")
    searches = [(1, False), (2, False), (1, True), (7, False), (7, True)]
    total = sum(solve(opening(SAME_SUIT, n), shorten=shorten).positions for n, shorten in searches)
    assert result.stdout.splitlines()[-1] == f"Signature: {total}"


def test_the_reference_search_runs_beside_the_kernel():
    rows = bench("--deals", "1", "--max-positions", 100).stdout.splitlines()
    assert rows[-2].split()[:5] == ["reference", "0", "0", "1", "100"]


@pytest.mark.parametrize(("content", "reason"), [("1\nxx\n", "line 2"), ("\n", "no positions")])
def test_a_bad_file_is_refused(tmp_path, content, reason):
    (tmp_path / "bad.txt").write_text(content)
    result = bench(tmp_path / "bad.txt")
    assert result.exit_code == 1
    assert reason in result.stderr


def test_a_number_with_hyphens_is_no_range():
    assert bench("--deals", "12345678-90123456-7890", "--max-positions", 100).exit_code == 0


@pytest.mark.parametrize("deals", ["0-5", "5-1", "1-", "1-2-3", "a", "1-99999999999999999999"])
def test_a_bad_range_is_refused(deals):
    assert bench("--deals", deals).exit_code == 2


def test_each_study_reports_on_as_many_deals_as_it_is_given(monkeypatch):
    monkeypatch.setattr(studies, "PAR_POSITIONS", 200_000)
    sizes = ["--fair", 3, "--careless", 2, "--par", 1, "--late", 4, "--analysed", 2]
    rows = bench("--deals", "1-4", "--shortened", 0, "--reference", 0, *sizes).stdout.splitlines()
    par = shortest(opening(SAME_SUIT, 1), max_seconds=math.inf, max_positions=200_000)
    starts = [
        "fair, same_suit: won 3 of 3 (100.00%); median 1",
        "careless, same_suit: won 2 of 2",
        f"par, same_suit: mean {len(par.moves)}.0 moves over 1 deals",
        "late, same_suit: 3 won, 1 lost, 0 open",
        "analysed, same_suit: the losing move is named in 2 of 2",
    ]
    assert [row[: len(start)] for row, start in zip(rows[-6:-1], starts, strict=True)] == starts


def test_a_fair_game_that_runs_out_of_budget_counts_as_not_won():
    rows = bench("--deals", "1", "--reference", 0, "--fair", 1, "--max-positions", 100).stdout
    assert "fair, same_suit: won 0 of 1" in rows
