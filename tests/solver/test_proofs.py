from collections import Counter
from functools import cache
from itertools import count, islice

import pytest

from little_forty.rules import (
    ANY_SUIT,
    PYSOL,
    RULE_SETS,
    SAME_SUIT,
    Position,
    Refill,
    parse_position,
    replay,
)
from little_forty.rules.rule_sets import REDEALS
from little_forty.solver import Verdict, analyse, multi_pass, reference, solve
from little_forty.solver_tools.samples import careless_game
from tests.solver.generators import EFFORT, endgames, laid_out, plain_search, reachable
from tests.solver.kernel_parts import Selection, explore
from tests.support.games import lost_games, opening

WINNABLE, UNWINNABLE = Verdict.WINNABLE, Verdict.UNWINNABLE
BUDGET = 100_000
OUTLINES = (Selection.OUTLINE, Selection.BORROWING)


@cache
def lost_endgames(rules):
    judged = endgames(rules, 4)
    return list(islice((each for each, verdict in judged if verdict == UNWINNABLE), 100 * EFFORT))


@cache
def careless_endings(rules):
    """Where careless games end unwon, with redeals given back: these have long talons."""
    ends = (replay(opening(number, rules), careless_game(rules, number)) for number in count(1))
    unwon = islice((end for end in ends if end.waste), 20 * EFFORT)
    return [end._replace(redeals_left=left) for end in unwon for left in range(REDEALS + 1)]


def weights_with(**named):
    return tuple(named.get(name, 0) for name in multi_pass.weight_names())


def most_redeals(talons):
    """The most redeals with which each talon occurs."""
    return {talon: redeals for talon, redeals, *_ in sorted(talons)}


def test_verdicts_are_those_of_plain_search_on_generated_endgames(rules):
    counts = Counter()
    for index, (position, verdict) in enumerate(islice(endgames(rules, 1), 300 * EFFORT)):
        assert solve(position, shorten=index % 10 == 0).verdict == verdict, position
        assert explore(position, Selection.SUFFICIENT, BUDGET).verdict == verdict, position
        for selection in OUTLINES if verdict == WINNABLE else ():
            assert explore(position, selection, BUDGET).verdict != UNWINNABLE, position
        if index % 20 == 0:
            assert reference.search(position, BUDGET, 60, shorten=False).verdict == verdict, (
                position
            )
        counts[verdict] += 1
    assert min(counts[WINNABLE], counts[UNWINNABLE]) > 30 * EFFORT


def test_a_proof_reaches_every_talon_that_the_engine_can(rules):
    for position in lost_endgames(rules):
        bits = {card: 1 << at for at, card in enumerate(position.waste + position.stock)}
        talons = (
            (sum(map(bits.get, each.waste + each.stock)), each.redeals_left)
            for each in reachable(position)
        )
        expected = most_redeals((talon, redeals if talon else 0) for talon, redeals in talons)
        real = explore(position, Selection.SUFFICIENT, BUDGET)
        assert most_redeals(real.reached) == expected, position


def test_in_any_order_a_proof_reaches_the_same_positions_and_outlines_cover_them(rules):
    """One order wastes the passes first, so it meets many positions again with more redeals."""
    thrifty, wasteful = weights_with(turn=100), weights_with(turn=-100)
    compared = 0
    for position in (*lost_endgames(rules), *careless_endings(rules)):
        real = explore(position, Selection.SUFFICIENT, 5_000, thrifty)
        if real.verdict != UNWINNABLE:
            continue
        again = explore(position, Selection.SUFFICIENT, BUDGET, wasteful)
        assert sorted(again.reached) == sorted(real.reached), position
        for selection in OUTLINES:
            outlines = explore(position, selection, BUDGET, wasteful)
            if outlines.verdict != UNWINNABLE:
                continue
            # In a plain last pass, borrowing forgets which stock cards have been played.
            is_plain = rules.refill == Refill.NOTHING and not position.redeals_left
            kept = 2 ** len(position.waste) - 1 if is_plain and selection != OUTLINES[0] else -1
            covered = most_redeals((each.talon & kept, each.redeals) for each in outlines.reached)
            assert all(covered.get(talon & kept, -1) >= left for talon, left, _ in real.reached)
            compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("rules", "selection", "proved", "outlines"),
    [
        (SAME_SUIT, Selection.OUTLINE, 109, 1184),
        (ANY_SUIT, Selection.OUTLINE, 119, 1835),
        (PYSOL, Selection.OUTLINE, 107, 965),
        (SAME_SUIT, Selection.BORROWING, 39, 450),
        (ANY_SUIT, Selection.BORROWING, 71, 795),
        (PYSOL, Selection.BORROWING, 41, 452),
    ],
)
def test_outlines_allow_no_more_and_no_less_than_they_did(rules, selection, proved, outlines):
    """A rule that allows too much gives no wrong verdict, only fewer proofs: so count them.

    Change these counts only along with docs/proofs.md.
    """
    positions = lost_endgames(rules)[:100] + careless_endings(rules)[:80]
    found = (explore(each, selection, 20_000, weights_with()) for each in positions)
    sizes = [len(each.reached) for each in found]
    assert (sum(map(bool, sizes)), sum(sizes)) == (proved, outlines)


def test_no_proof_denies_the_last_winnable_position_of_a_lost_game(rules):
    for number, moves in islice(lost_games(rules), 3 * EFFORT):
        start = opening(number, rules)
        analysis = analyse(start, moves, max_positions=20_000)
        position = replay(start, moves[: analysis.last_winnable])
        assert replay(position, analysis.line).is_won
        for selection in (Selection.SUFFICIENT, *OUTLINES):
            for later in analysis.path[:60:4]:
                assert explore(later, selection, 2_000).verdict != UNWINNABLE, later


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


def test_an_outline_forces_no_card_home_that_a_loose_one_may_cover(rules):
    piles = "QC KC JC TS / QC KC / QD KD / QD KD / QH KH / QH KH / JS QS KS / QS KS / TH JH / TH JH"
    found = explore(laid_out(rules, piles), Selection.OUTLINE, BUDGET)
    lower_clubs_and_spades = {(each.foundations[1], each.foundations[7]) for each in found.reached}
    assert lower_clubs_and_spades == {(10, 9), (10, 10), (11, 10)}


def test_with_borrowing_a_waste_card_needs_no_room_to_go_home_in_its_twins_place():
    piles = (
        "KH QD JD / KH / 9H 8S 7H 6H 5C 4H 3S / 9C 8C 7S / KD QC JC TH 9D 8D 7C 6H 5D 4D / "
        "KS QS JH TH 9S 8H 7D 6D 5H 4S / KC / JC / JS TD KS QC JD TS 9C 8C / KD QS JH TS 9D 8H"
    )
    waste = "5S 7C QH 3D QD 2S KC TC QH AS TD JS 3H 6S 6C 7H 6C 9H TC 5H"
    position = laid_out(ANY_SUIT, piles, waste)
    assert solve(position).verdict == WINNABLE
    assert explore(position, Selection.BORROWING, BUDGET).verdict != UNWINNABLE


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
