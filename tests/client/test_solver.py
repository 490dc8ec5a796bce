"""The solver on the device gives the service's answers, and is built from today's source."""

import json
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import pytest

from little_forty.api import render
from little_forty.deals import GRADES, shipped_numbers
from little_forty.deals.proved import GRADE_SHARES
from little_forty.hints.guess import best_guess
from little_forty.hints.reasons import reason_for_guess
from little_forty.rules import CARD_ID, RULE_SETS, is_stuck
from little_forty.solver import DEFAULT_MAX_POSITIONS
from little_forty.solver_tools.samples import careless_game
from little_forty.store.clients import open_memory_client
from little_forty.worker import searches
from tests.support.games import blunder, lost_game, opening, random_walk
from tests.support.service import Service

ROOT = Path(__file__).parents[2]
CHECKER = ROOT / "tests/client/support/check_solver.js"
# The device has its own ids and versions.
OF_THE_SERVER = ("id", "game_id", "version", "last_winnable_version")

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


@pytest.fixture
def api(monkeypatch):
    """A service whose every search has the device's budget, which shapes the lines it finds."""
    monkeypatch.setattr(searches, "SHORT_POSITIONS", DEFAULT_MAX_POSITIONS)
    settings = {"hint_positions": DEFAULT_MAX_POSITIONS, "prepared_rules": ()}
    settings |= {"hint_deadline": 120, "solve_deadline": 120}
    with closing(Service(lambda _: open_memory_client(), **settings)) as service:
        service.start_worker()
        yield service.client.but(checked=False)


class Script:
    """Plays a game on the service, and keeps each step for the device to repeat."""

    def __init__(self, api, rules, number, **settings):
        self.api, self.steps = api, []
        self.deal = {"rules": rules.name, "deal_number": str(number), **settings}
        self.game = api.new_game(**self.deal)

    def play(self, *commands):
        self.game = self.api.play(self.game, *commands)
        self.steps.append({"play": commands})

    def hint(self, peek):
        answer = self.api.hint(self.game, "&line=true", peek=peek)
        return self._keep(answer, hint={"peek": peek, "line": True})

    def follow_hints(self, peek, most=1000):
        for _ in range(most):
            if self.game["status"] == "won" or not (move := self.hint(peek)["move"]):
                return
            self.play(move)

    def analyse(self):
        return self._keep(
            self.api.post(f"/v1/games/{self.game['id']}/analyses?wait=20").expect(200)
        )

    def _keep(self, answer, **question):
        shared = {name: value for name, value in answer.items() if name not in OF_THE_SERVER}
        self.steps.append({**question, "answer": shared})
        return answer


@pytest.fixture
def check(run):
    def check(scripts, *arguments):
        sent = json.dumps([{"deal": each.deal, "steps": each.steps} for each in scripts])
        assert int(run("node", CHECKER, *arguments, stdin=sent)) == sent.count('"answer"') > 0

    return check


@each_rule_set
def test_hints_of_both_kinds_are_the_service_s(api, check, rules):
    first, second = shipped_numbers(rules, "easy")[:2]
    peeking, fair = Script(api, rules, first, auto_complete=False), Script(api, rules, second)
    peeking.follow_hints(peek=True)
    fair.follow_hints(peek=False, most=80 if rules.is_one_pass else 1000)
    assert peeking.game["status"] == "won"
    check([peeking, fair])


@pytest.mark.parametrize(
    ("name", "number", "length"), [("diplomat", 3, 40), ("pysol", 1, 60), ("forty_thieves", 3, 4)]
)
def test_hints_in_turn_are_the_service_s_and_never_come_back(api, check, name, number, length):
    """No win is found for the last deal, so its hints are guesses."""
    script, seen = Script(api, RULE_SETS[name], number), set()
    for peek in islice(cycle((False, True)), length):
        script.play(script.hint(peek)["move"])
        seen.add(str((script.game["piles"], script.game["waste"], script.game["stock_count"])))
    assert len(seen) == length
    check([script])


def test_a_peek_that_is_ignored_leaves_the_service_s_fair_hints(api, check):
    scripts = [Script(api, RULE_SETS["same_suit"], number) for number in range(1, 11)]
    for script in scripts:
        for _ in range(4):
            script.play(script.hint(peek=False)["move"])
            script.hint(peek=True)
    check(scripts)


def test_the_kernel_as_javascript_gives_the_same_hints(api, check):
    scripts = [Script(api, rules, 1) for rules in RULE_SETS.values()]
    for script in scripts:
        script.follow_hints(peek=False, most=10)
    check(scripts, "js")


@each_rule_set
def test_a_lost_game_gets_the_service_s_hints_and_analyses(api, check, rules):
    number, moves = (blunder if rules.is_one_pass else lost_game)(rules)
    script = Script(api, rules, number)
    script.play(*map(render.move, moves))
    assert script.hint(peek=True)["verdict"] == "unwinnable"
    analysis = script.analyse()
    assert analysis["losing_move"]
    script.play(analysis["rewind"])
    script.follow_hints(peek=True, most=3)
    script.analyse()
    check([script])


def test_a_position_that_stays_open_gets_the_service_s_guesses(api, check):
    rules = RULE_SETS["forty_thieves"]
    script = Script(api, rules, 3)
    script.follow_hints(peek=True, most=2)
    assert script.steps[0]["answer"]["guess"]
    late = Script(api, rules, 1)
    late.play(*map(render.move, careless_game(rules, 1)))
    late.hint(peek=True)
    check([script, late])


@each_rule_set
def test_without_the_kernel_a_guess_is_the_service_s(run, rules):
    steps = []
    for position, move in random_walk(opening(1, rules), 1, 150):
        guess = None if is_stuck(position) else best_guess(position)
        answer = {"move": guess and render.move(guess)}
        if guess:
            code, text, card = reason_for_guess(position, [guess])
            answer["reason"] = {
                "code": code,
                "text": text,
                "card": None if card is None else CARD_ID[card],
            }
        steps += [{"hint": {}, "answer": answer}]
        steps += [{"play": render.move(move)}]
    sent = json.dumps([{"deal": {"rules": rules.name, "deal_number": "1"}, "steps": steps}])
    assert int(run("node", CHECKER, "missing", stdin=sent)) == len(steps) // 2 > 50


def test_deals_get_the_service_s_grades(run):
    deals = [
        {
            "deal": {"rules": name, "deal_number": str(shipped_numbers(rules, grade)[0])},
            "graded": grade,
        }
        for name, rules in RULE_SETS.items()
        for grade in GRADES
    ]
    assert int(run("node", CHECKER, stdin=json.dumps(deals))) == 15


@pytest.mark.parametrize("name", GRADE_SHARES)
def test_listed_deals_fall_by_the_service_s_shares(run, name):
    total = sum(GRADE_SHARES[name])
    script = f"""
        import {{ listedDeal }} from "./client/src/solver/deals.js";
        const byGrade = {{ easy: [[]], medium: [[]], hard: [[]] }};
        for (let step = 0.5; step < {total}; step++) {{
          Math.random = () => step / {total};
          console.log(listedDeal(byGrade, "{name}", null).grade);
        }}"""
    grades = run("node", "--input-type=module", stdin=script).split()
    assert tuple(map(grades.count, GRADES)) == GRADE_SHARES[name]


def test_the_checker_finds_a_wrong_answer(run):
    steps = [{"hint": {}, "answer": {"verdict": "unwinnable"}}]
    with pytest.raises(AssertionError, match="verdict"):
        run("node", CHECKER, stdin=json.dumps([{"deal": {"deal_number": "1"}, "steps": steps}]))
