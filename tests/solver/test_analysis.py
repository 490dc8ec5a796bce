import pytest

from little_forty.rules import REDEAL, SAME_SUIT, IllegalMove, positions_along, replay
from little_forty.solver import Solution, Verdict, analyse, analysis, solve
from little_forty.solver_tools.samples import careless_game, opening
from tests.support.games import lost_game, lost_games


def test_the_losing_move_is_found_with_a_win_from_just_before_it(rules):
    number, moves = lost_game(rules)
    start = opening(rules, number)
    found = analyse(start, moves)
    assert found.verdict == Verdict.UNWINNABLE
    assert found.first_lost == found.last_winnable + 1
    assert replay(start, [*moves[: found.last_winnable], *found.line]).is_won
    last_winnable = replay(start, moves[: found.last_winnable])
    assert found.path == tuple(positions_along(last_winnable, found.line))
    assert solve(replay(start, moves[: found.first_lost])).verdict == Verdict.UNWINNABLE


@pytest.mark.parametrize("played", [0, 10])
def test_a_winnable_game_has_no_losing_move(played):
    start, moves = opening(SAME_SUIT, 1), careless_game(SAME_SUIT, 1)[:played]
    found = analyse(start, moves)
    assert (found.verdict, found.last_winnable, found.first_lost) == (
        Verdict.WINNABLE,
        played,
        None,
    )
    assert replay(start, [*moves, *found.line]).is_won


@pytest.mark.parametrize("limit", [{"max_positions": 1}, {"max_seconds": 0}])
def test_undecided_stays_unknown(limit):
    found = analyse(opening(SAME_SUIT, 1), careless_game(SAME_SUIT, 1)[:10], **limit)
    assert found[:4] == (Verdict.UNKNOWN, None, (), None)


def test_undecided_positions_leave_a_gap_between_the_last_win_and_the_first_loss(monkeypatch):
    number, moves = next(lost_games(SAME_SUIT))
    start = opening(SAME_SUIT, number)
    exact = analyse(start, moves)
    too_hard = [replay(start, moves[:count]) for count in (exact.last_winnable, exact.first_lost)]

    def solve_all_but_two(position, **limits):
        if position in too_hard:
            return Solution(Verdict.UNKNOWN, (), 1, 0)
        return solve(position, **limits)

    monkeypatch.setattr(analysis, "solve", solve_all_but_two)
    found = analyse(start, moves)
    assert found.last_winnable == exact.last_winnable - 1
    assert found.first_lost == exact.first_lost + 1


def test_an_illegal_game_is_refused():
    with pytest.raises(IllegalMove):
        analyse(opening(SAME_SUIT, 1), [REDEAL])
