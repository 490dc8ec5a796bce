"""Solving, planning and grading in the one-pass games."""

import json
from dataclasses import replace
from statistics import median

import pytest
from click.testing import CliRunner

from little_forty.cli import main
from little_forty.deals import shipped_numbers
from little_forty.rules import (
    DIPLOMAT,
    DRAW,
    FORTY_THIEVES,
    STOCK,
    Deal,
    View,
    can_auto_complete,
    format_position,
    replay,
)
from little_forty.solver import Verdict, analyse, native, one_pass, plan, shortest, solve
from little_forty.solver_tools.studies import play_fairly
from tests.support.games import opening, wasted_passes, winnable_numbers, winning_line


def run(*arguments, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), **options)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize(
    ("rules", "wins", "length"), [(FORTY_THIEVES, 6, 244), (DIPLOMAT, 18, 290)]
)
def test_enough_deals_are_won_and_their_lines_are_short(rules, wins, length):
    found = [solve(opening(number, rules), max_positions=120_000) for number in range(1, 21)]
    lengths = [len(each.moves) for each in found if each.verdict == Verdict.WINNABLE]
    assert len(lengths) >= wins
    assert median(lengths) < length


@pytest.mark.parametrize(("rules", "wins"), [(FORTY_THIEVES, 5), (DIPLOMAT, 16)])
def test_fair_hints_win_enough_deals(rules, wins):
    assert [one_pass.grade(opening(number, rules)) for number in range(1, 21)].count("easy") >= wins


@pytest.mark.parametrize("budget", [1, 50, 3_000, 30_000])
def test_a_search_keeps_its_limits_and_repeats_itself(one_pass_rules, budget):
    first, again = (solve(opening(1, one_pass_rules), max_positions=budget) for _ in range(2))
    assert first[:3] == again[:3]
    assert first.positions <= budget
    assert 0 < first.peak_bytes <= native.memory_for(budget)
    assert solve(opening(1, one_pass_rules), max_seconds=0).verdict == Verdict.UNKNOWN


def test_a_line_ends_as_auto_complete_would_and_a_par_is_shorter(one_pass_rules):
    number = next(winnable_numbers(one_pass_rules))
    start, line = opening(number, one_pass_rules), winning_line(number, one_pass_rules)
    assert {move.count for move in line} == {1}
    assert can_auto_complete(replay(start, line[:-1]))
    assert len(shortest(start, max_seconds=60, max_positions=700_000).moves) < len(line)


def test_a_plan_ends_with_its_one_draw_whatever_the_stock_or_the_budget(one_pass_rules):
    position = opening(2, one_pass_rules)
    for _ in range(25):
        moves = plan(View(position), max_positions=1).moves
        assert moves.index(DRAW) == len(moves) - 1
        assert one_pass.guessed_moves(View(position).guess(5)) == moves
        assert one_pass.guessed_moves(position) == moves
        position = replay(position, moves)


def test_a_plan_is_likely_only_if_a_guess_is_won(one_pass_rules):
    start = opening(next(winnable_numbers(one_pass_rules)), one_pass_rules)
    assert plan(View(start)).verdict == Verdict.LIKELY
    hopeless = plan(View(replay(opening(1, one_pass_rules), wasted_passes(start)[:-1])))
    assert (hopeless.verdict, hopeless.moves[-1]) == (Verdict.UNKNOWN, DRAW)


def test_plans_win_an_easy_deal_and_no_other(one_pass_rules):
    for grade in ("easy", "medium"):
        start = opening(shipped_numbers(one_pass_rules, grade)[0], one_pass_rules)
        assert bool(play_fairly(start, 5_000 if grade == "medium" else 20_000).length) == (
            grade == "easy"
        )


def test_an_analysis_finds_a_win_even_where_it_can_prove_no_loss(one_pass_rules):
    start = opening(next(winnable_numbers(one_pass_rules)), one_pass_rules)
    moves = wasted_passes(start)
    found = analyse(start, moves, max_positions=20_000)
    assert found.last_winnable < len(moves)
    assert replay(start, (*moves[: found.last_winnable], *found.line)).is_won


def test_a_position_that_no_such_game_holds_is_refused():
    start = opening(1, DIPLOMAT)
    with pytest.raises(ValueError, match="only its first 8 piles"):
        solve(start.shifted(STOCK, 9, 1))
    with pytest.raises(ValueError, match="from 0 to 0 redeals"):
        solve(start._replace(redeals_left=1))


def test_a_rule_set_that_no_kernel_fits_goes_to_the_python_search():
    rules = replace(DIPLOMAT, name="mine", runs_move=True, redeals=1)
    line = winning_line(1, DIPLOMAT)
    late = replay(opening(1, rules), line[:-40])
    assert not native.can_search(rules)
    assert solve(late).verdict == Verdict.WINNABLE


def test_deal_prints_the_layout_that_solve_reads():
    cards = run("deal", "--rules", "Diplomat", 1)
    assert cards.strip() == format_position(Deal.numbered(1, DIPLOMAT)) != run("deal", 1).strip()
    printed = run("solve", "--rules", "diplomat", "--json", "--first", input=f"{cards}1\n")
    by_cards, by_number = (json.loads(line)["moves"] for line in printed.splitlines())
    assert by_cards == by_number != []


def test_a_survey_leaves_open_what_it_cannot_decide(tmp_path):
    options = ["--deals", "1-2", "--max-positions", 20_000, "--journal", tmp_path / "journal"]
    printed = run("survey", "--rules", "forty_thieves", "--jobs", 1, *options)
    assert "winnable: 1 (50" in printed
    assert "open: 1 (deals 1)" in printed


def test_tuning_changes_the_weights_of_its_own_game(tmp_path):
    options = ["--phase", "finding", "--generations", 1, "--deals", 1, tmp_path / "weights"]
    run("tune", "--rules", "forty_thieves", *options)
    tuned = json.loads((tmp_path / "weights").read_text())
    installed = json.loads(native.WEIGHTS_FILE.read_text())
    assert [key for key in tuned if tuned[key] != installed[key]] == ["one_pass_in_suit"]


def test_training_makes_a_network_that_plays_better_than_it_began(tmp_path):
    def cards_home(games):
        run("train", "--rules", "diplomat", "--games", games, tmp_path / "network")
        network = (tmp_path / "network").read_bytes()
        starts = (opening(number, DIPLOMAT) for number in range(1, 41))
        return sum(one_pass.practise(each, network, 20).cards_home for each in starts)

    assert cards_home(320) > cards_home(1) + 40


@pytest.mark.parametrize(
    "arguments", [["train"], ["tune", "--rules", "diplomat", "--phase", "planning"]]
)
def test_a_command_refuses_a_rule_set_that_it_has_nothing_for(arguments, tmp_path):
    result = CliRunner().invoke(main, [*arguments, str(tmp_path / "output")])
    assert (result.exit_code, " has " in result.output) == (2, True)
