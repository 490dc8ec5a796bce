"""The benchmarks of long games and of a first `serve` run to their end."""

from benchmarks import first_serve, long_games
from benchmarks.report import Options
from tests.support.processes import require


def rows(report):
    """The table's cells by heading, for each name in its first column."""
    lines = [line.strip("| ").split(" | ") for line in report.splitlines() if line.startswith("|")]
    return {cells[0]: dict(zip(lines[0], cells, strict=True)) for cells in lines[2:]}


def test_another_player_moves_beside_each_long_request(tmp_path):
    require("redis-server")
    measured = rows(long_games.measure(Options(tmp_path, quick=True)))
    assert {"History", "Export a player", "Deal a position"} < measured.keys()
    assert all(int(row["Others' moves"].replace(",", "")) > 0 for row in measured.values())


def test_a_first_serve_is_measured_until_it_has_its_par(tmp_path):
    measured = rows(first_serve.measure(Options(tmp_path, quick=True)))
    assert list(measured) == ["nothing", "same_suit"]
    before, after = (float(row["CPU s in all"]) for row in measured.values())
    assert 0 < before <= after
    assert measured["nothing"]["Today's pars"] == "1"
