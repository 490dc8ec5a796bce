import pytest
from click.testing import CliRunner

from little_forty.cli import main
from little_forty.rules import SAME_SUIT
from little_forty.solver import solve
from little_forty.solver.samples import opening


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", "--rules", "same_suit", *map(str, arguments)])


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


@pytest.mark.parametrize("deals", ["0-5", "5-1", "1-", "a", "1-99999999999999999999"])
def test_a_bad_range_is_refused(deals):
    assert bench("--deals", deals).exit_code == 2
