"""The solver under rule sets that the package does not ship."""

from itertools import islice, product

import pytest

from little_forty.rules import ANY_SUIT, SAME_SUIT, Refill, RuleSet, Verdict, replay
from little_forty.solver import GRADES, grade, solve
from little_forty.solver_tools import survey
from little_forty.solver_tools.samples import opening
from tests.solver.generators import EFFORT, endgames

# A refill is given as its text, as it would come from a settings file.
OWN_RULES = [
    RuleSet(f"own_{one_suit}_{refill}", "", one_suit, refill.value, opening_draw=not one_suit)
    for one_suit, refill in product([True, False], Refill)
]


@pytest.mark.parametrize("rules", OWN_RULES, ids=lambda rules: rules.name)
def test_deals_are_won_and_graded_and_endgames_judged(rules):
    start = opening(rules, 1)
    assert replay(start, solve(start).moves).is_won
    assert grade(start) in GRADES
    for position, verdict in islice(endgames(rules, 1), 40 * EFFORT):
        assert solve(position, shorten=False).verdict == verdict, position


@pytest.mark.parametrize("shipped", [SAME_SUIT, ANY_SUIT])
def test_a_renamed_rule_set_gives_the_same_grades(shipped):
    renamed = RuleSet("mine", "", shipped.runs_need_one_suit, shipped.refill, shipped.opening_draw)
    for number in range(1, 11):
        assert grade(opening(renamed, number)) == grade(opening(shipped, number))


def test_a_survey_runs(tmp_path):
    rules = OWN_RULES[0]
    (block,) = survey.blocks_of(rules, range(1, 2))
    done = survey.run([(rules, block)], {}, tmp_path / "journal", max_positions=1, jobs=1)
    assert list(done) == [(block, [(1, Verdict.UNKNOWN, 1)])]
