import subprocess
import sys

from click.testing import CliRunner

from little_forty.cli import main
from little_forty.deals import ProvedDeal, shipped_deal, shipped_numbers
from little_forty.rules import replay
from little_forty.solver import GRADES, grade
from little_forty.solver_tools.samples import opening
from tests.solver.generators import EFFORT
from tests.support.games import LITTLE_FORTY


def is_proved(rules, proved):
    return replay(opening(rules, proved.deal.number), proved.line.moves()).is_won


def test_every_shipped_line_wins(any_rules):
    rules = any_rules
    shipped = [shipped_deal(rules, number) for number in shipped_numbers(rules)]
    assert (
        len({proved.deal for proved in shipped})
        == len(shipped)
        == (300 if rules.is_one_pass else 500)
    )
    assert [proved.deal.number for proved in shipped if not is_proved(rules, proved)] == []


def test_each_grade_holds_about_a_third_of_the_shipped_deals(any_rules):
    sizes = [len(shipped_numbers(any_rules, each)) for each in GRADES]
    assert min(sizes) > 0.24 * sum(sizes)


def test_shipped_grades_are_those_that_the_player_gives_today(any_rules):
    for each in GRADES:
        for number in shipped_numbers(any_rules, each)[: 4 * EFFORT]:
            assert grade(opening(any_rules, number)) == each


def test_reading_the_shipped_deals_does_not_import_the_solver():
    code = "import sys, little_forty.deals; print('little_forty.solver' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_prove_deals_writes_fresh_winning_lists(tmp_path):
    result = CliRunner().invoke(main, ["prove-deals", "--count", "2", str(tmp_path / "lists")])
    assert result.exit_code == 0, result.output
    numbers = set()
    for rules in LITTLE_FORTY.values():
        lines = (tmp_path / "lists" / f"{rules.name}.txt").read_text().splitlines()
        for proved in (ProvedDeal.parse(rules, line) for line in lines):
            assert is_proved(rules, proved)
            assert proved.grade == grade(opening(rules, proved.deal.number))
            numbers.add(proved.deal.number)
    assert len(numbers) == 6
