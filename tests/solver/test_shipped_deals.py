from collections import Counter
from importlib.resources import files

from click.testing import CliRunner

from little_forty.cli import main
from little_forty.rules import RULE_SETS, parse_moves, replay
from little_forty.solver import GRADES, grade
from little_forty.solver.samples import opening

SHIPPED = files("little_forty") / "deals" / "shipped"


def entries(folder, rules):
    for line in (folder / f"{rules.name}.txt").read_text().splitlines():
        number, graded, moves = line.split(" ", 2)
        yield int(number), graded, parse_moves(moves)


def test_every_shipped_line_wins(rules):
    shipped = list(entries(SHIPPED, rules))
    assert len({number for number, _, _ in shipped}) == len(shipped) == 500
    for number, _, moves in shipped:
        assert replay(opening(rules, number), moves).is_won, number


def test_each_grade_holds_about_a_third_of_the_shipped_deals(rules):
    counts = Counter(graded for _, graded, _ in entries(SHIPPED, rules))
    assert set(counts) == set(GRADES)
    assert min(counts.values()) > 120


def test_shipped_grades_are_those_that_the_player_gives_today(rules):
    for number, graded, _ in list(entries(SHIPPED, rules))[:30]:
        assert grade(opening(rules, number)) == graded


def test_prove_deals_writes_fresh_winning_lists(tmp_path):
    result = CliRunner().invoke(main, ["prove-deals", "--count", "2", str(tmp_path / "lists")])
    assert result.exit_code == 0, result.output
    numbers = set()
    for rules in RULE_SETS.values():
        for number, graded, moves in entries(tmp_path / "lists", rules):
            assert replay(opening(rules, number), moves).is_won
            assert graded == grade(opening(rules, number))
            numbers.add(number)
    assert len(numbers) == 6
