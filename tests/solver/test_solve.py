import math
import signal
import threading
from itertools import pairwise
from statistics import median

import pytest

from little_forty.rules import (
    ANY_SUIT,
    FOUNDATION,
    PILES,
    RANK,
    SAME_SUIT,
    Move,
    Position,
    auto_complete_moves,
    can_auto_complete,
    parse_position,
    positions_along,
    replay,
)
from little_forty.solver import (
    MAX_POSITIONS,
    Solution,
    Verdict,
    multi_pass,
    native,
    shortest,
    solve,
)
from little_forty.solver.reference import wins
from little_forty.solver_tools.samples import late_position, opening
from tests.solver.generators import EFFORT
from tests.support.games import lost_game


def test_at_least_99_per_cent_of_the_first_deals_are_won(rules):
    numbers = range(1, 1 + 200 * EFFORT)
    found = (solve(opening(rules, number), shorten=False) for number in numbers)
    assert sum(each.verdict == Verdict.WINNABLE for each in found) >= 198 * EFFORT


def test_seven_of_the_eight_hard_deals_are_won(data_dir):
    lines = (data_dir / "hard-deals.txt").read_text().splitlines()
    found = (solve(Position.opening(SAME_SUIT, parse_position(line)[0])) for line in lines)
    assert sum(each.verdict == Verdict.WINNABLE for each in found) >= 7


@pytest.mark.parametrize(("rules", "longest"), [(SAME_SUIT, 170), (ANY_SUIT, 183)])
def test_lines_are_short(rules, longest):
    assert median(len(solve(opening(rules, number)).moves) for number in range(1, 41)) <= longest


@pytest.mark.parametrize("shorten", [True, False])
def test_no_move_can_be_dropped_and_none_goes_straight_back(rules, shorten):
    for start in (opening(rules, 1), *(late_position(rules, number) for number in range(1, 7))):
        line = solve(start, shorten=shorten).moves
        for index, before in enumerate(positions_along(start, line[:-1]) if line else ()):
            assert line[index].target == FOUNDATION or not wins(before, line[index + 1 :])
        for first, second in pairwise(line):
            assert first.source not in PILES or second != (first.target, first.source, first.count)


def test_a_card_that_a_good_player_would_send_home_first_goes_first(rules):
    for number in range(1, 11):
        found = solve(opening(rules, number))
        for position, move in zip(found.path, found.moves, strict=False):
            if any(len(pile) > 1 and RANK[pile[-1]] == 1 for pile in position.piles):
                assert move.target == FOUNDATION, (number, position)


@pytest.mark.parametrize("shorten", [True, False])
def test_a_solution_holds_its_path_and_ends_as_auto_complete_would(rules, shorten):
    start = opening(rules, 1)
    found = solve(start, shorten=shorten)
    moves = found.moves
    assert found.path == tuple(positions_along(start, moves))
    by_hand = list(map(can_auto_complete, found.path)).index(True)
    assert moves[by_hand:] == tuple(auto_complete_moves(found.path[by_hand]))


def test_shortest_finds_shorter_wins_within_its_limits(rules):
    saved = 0
    for start in (opening(rules, number) for number in range(1, 5)):
        found = shortest(start, max_seconds=60, max_positions=600_000)
        assert found.path == tuple(positions_along(start, found.moves))
        assert found.path[-1].is_won
        assert found.positions <= 600_000
        saved += len(solve(start).moves) - len(found.moves)
    assert saved > 4


def test_shortest_with_no_time_or_no_win_says_so():
    assert shortest(opening(SAME_SUIT, 1), max_seconds=0).verdict == Verdict.UNKNOWN
    number, moves = lost_game()
    lost = replay(opening(SAME_SUIT, number), moves)
    assert shortest(lost, max_seconds=60)[:2] == (Verdict.UNWINNABLE, ())


def test_the_same_request_gets_the_same_answer_even_from_several_threads(rules):
    position, answers = opening(rules, 2), []
    threads = [threading.Thread(target=lambda: answers.append(solve(position))) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [each._replace(seconds=0) for each in answers] == [answers[0]._replace(seconds=0)] * 3


@pytest.mark.parametrize("budget", [1, 2, 100, 3_000, 20_000])
def test_the_budget_covers_finding_and_shortening(rules, budget):
    position = opening(rules, 3)
    first, found = solve(position, shorten=False), solve(position, max_positions=budget)
    assert min(budget, first.positions) <= found.positions <= budget
    assert found.verdict == (Verdict.WINNABLE if budget >= first.positions else Verdict.UNKNOWN)
    assert len(found.moves) <= len(first.moves)


def test_no_time_gives_unknown():
    assert solve(opening(SAME_SUIT, 1), max_seconds=0)[:3] == (Verdict.UNKNOWN, (), 0)


def aimless_search(max_positions, max_seconds=math.inf):
    """A search that never wins, because it shuns the foundations and the stock."""
    weights = tuple(
        -1000 * name.startswith(("pile_card", "talon_")) for name in multi_pass.weight_names()
    )
    strategy = multi_pass.Strategy(weights, weights, weights, 0)
    return multi_pass.search_with(opening(SAME_SUIT, 1), strategy, max_positions, max_seconds)


def test_a_million_positions_take_under_100_megabytes():
    found = aimless_search(1_000_000)
    assert (found.verdict, found.positions) == (Verdict.UNKNOWN, 1_000_000)
    assert 0 < found.peak_bytes < 100e6


def test_memory_has_a_hard_cap(monkeypatch):
    monkeypatch.setattr(native, "MAX_BYTES", 300_000)
    found = aimless_search(MAX_POSITIONS)
    assert found.verdict == Verdict.UNKNOWN
    assert found.peak_bytes <= 300_000


def test_the_deadline_ends_a_search():
    assert 0 < aimless_search(MAX_POSITIONS, 0.05).positions < MAX_POSITIONS


def test_another_thread_runs_during_a_search_and_its_ctrl_c_ends_it():
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012
            timer.start()
            aimless_search(MAX_POSITIONS)
    finally:
        signal.signal(signal.SIGINT, previous)


def test_a_won_position_needs_no_moves(rules):
    start = opening(rules, 1)
    won = replay(start, solve(start, shorten=False).moves)
    assert solve(won)[:3] == (Verdict.WINNABLE, (), 0)


@pytest.mark.parametrize("line", [(), (Move(0, 0),)], ids=["unfinished", "illegal"])
def test_a_line_that_does_not_win_is_never_returned(monkeypatch, line):
    monkeypatch.setattr(
        multi_pass, "search_with", lambda *_: Solution(Verdict.WINNABLE, line, 1, 0)
    )
    with pytest.raises(RuntimeError, match="does not win"):
        solve(opening(SAME_SUIT, 1))


@pytest.mark.parametrize(
    "limits",
    [
        {"max_positions": 0},
        {"max_positions": 1.5},
        {"max_positions": MAX_POSITIONS + 1},
        {"max_seconds": -1},
        {"max_seconds": math.nan},
    ],
)
def test_limits_out_of_range_are_refused(limits):
    with pytest.raises(ValueError, match=next(iter(limits))):
        solve(opening(SAME_SUIT, 1), **limits)


def test_impossible_positions_are_refused():
    start = opening(SAME_SUIT, 1)
    for position, reason in [
        (start._replace(places=(b"", *start.places[1:])), "104 cards"),
        (start._replace(redeals_left=4), "redeals"),
        (start.shifted(0, FOUNDATION, 2), "foundation"),
        (start.shifted(0, 1, 4), "refilled"),
    ]:
        with pytest.raises(ValueError, match=reason):
            solve(position)
