from collections import Counter
from itertools import islice

import pytest

from little_forty.rules import (
    ANY_SUIT,
    RULE_SETS,
    SAME_SUIT,
    Position,
    parse_position,
    replay,
)
from little_forty.solver import Verdict, analyse, native, reference, solve
from little_forty.solver.native import Selection
from tests.solver.generators import EFFORT, endgames, laid_out, lost_games, plain_search

WINNABLE, UNWINNABLE = Verdict.WINNABLE, Verdict.UNWINNABLE
BUDGET = 100_000


def test_verdicts_are_those_of_plain_search_on_generated_endgames(rules):
    counts = Counter()
    for index, (position, verdict) in enumerate(islice(endgames(rules, 1), 2000 * EFFORT)):
        assert solve(position, shorten=index % 10 == 0).verdict == verdict, position
        assert native.explore(position, Selection.SUFFICIENT, BUDGET) == verdict, position
        if verdict == WINNABLE:
            assert native.explore(position, Selection.OUTLINE, BUDGET) != UNWINNABLE, position
        if index % 40 == 0:
            assert reference.search(position, BUDGET, 60).verdict == verdict, position
        counts[verdict] += 1
    assert min(counts[WINNABLE], counts[UNWINNABLE]) > 200 * EFFORT


def test_no_proof_denies_the_last_winnable_position_of_a_lost_game(rules):
    for start, moves in islice(lost_games(rules), 8 * EFFORT):
        analysis = analyse(start, moves, max_positions=20_000)
        position = replay(start, moves[: analysis.last_winnable])
        assert replay(position, analysis.line).is_won
        for selection in (Selection.SUFFICIENT, Selection.OUTLINE):
            assert native.explore(position, selection, 10_000) != UNWINNABLE, position


# Eight Kings cover every Queen, so the last two piles and the talon decide these games.
@pytest.mark.parametrize(
    ("last_piles", "verdict"),
    [("TH JH / TH JH", UNWINNABLE), ("JH TH / TH JH", WINNABLE)],
    ids=["twins block each other", "one twin is free"],
)
def test_twins(rules, last_piles, verdict):
    kings = " / ".join(f"Q{suit} K{suit}" for suit in "CCDDHHSS")
    position = laid_out(rules, f"{kings} / {last_piles}")
    assert solve(position).verdict == plain_search(position, BUDGET)[0] == verdict


@pytest.mark.parametrize(("rules", "verdict"), [(SAME_SUIT, UNWINNABLE), (ANY_SUIT, WINNABLE)])
def test_a_refill_can_take_the_only_room(rules, verdict):
    piles = "QC KC / QC KC / QD KD / QD KD / QS KS / QS KS / 9H QH KH / 9H QH KH / TH TH JH / JC"
    position = laid_out(rules, piles, waste="JH")
    assert solve(position).verdict == plain_search(position, BUDGET)[0] == verdict


def test_a_budget_that_ends_a_proof_early_gives_unknown():
    position = next(
        position
        for position, verdict in endgames(SAME_SUIT, 2)
        if verdict == UNWINNABLE and solve(position).positions > 10
    )
    assert solve(position, max_positions=2).verdict == Verdict.UNKNOWN


def test_late_positions_are_decided(data_dir):
    lines = (data_dir / "late-positions.txt").read_text().splitlines()
    verdicts = Counter(
        solve(replay(Position.opening(SAME_SUIT, deal), moves), shorten=False).verdict
        for deal, moves in map(parse_position, lines)
    )
    assert verdicts[UNWINNABLE] >= 10
    assert verdicts[Verdict.UNKNOWN] <= len(lines) // 100


def test_stuck_positions_are_unwinnable(data_dir):
    for line in (data_dir / "stuck-positions.txt").read_text().splitlines():
        name, text = line.split(" ", 1)
        deal, moves = parse_position(text)
        assert solve(replay(Position.opening(RULE_SETS[name], deal), moves)).verdict == UNWINNABLE
