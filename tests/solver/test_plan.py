import math
from itertools import takewhile
from statistics import median

import pytest

from little_forty.rules import (
    FOUNDATION,
    RANK,
    SAME_SUIT,
    STOCK,
    Position,
    Verdict,
    View,
    has_unseen_cards,
    legal_moves,
    positions_along,
    replay,
)
from little_forty.solver import _kernel, multi_pass, native, plan, solve
from little_forty.solver_tools.samples import careless_game, opening
from little_forty.solver_tools.studies import play_fairly
from tests.support.games import barren_deal, wasted_passes


def plans_of_a_game(position):
    """Yields each plan of the first pass with the true positions along it."""
    while has_unseen_cards(position):
        found = plan(View(position))
        assert found.verdict == Verdict.LIKELY
        path = list(positions_along(position, found.moves))
        yield found, path
        position = path[-1]


def test_plans_end_at_the_first_reveal_and_lead_to_a_win(rules):
    for number in range(1, 11):
        for found, path in plans_of_a_game(opening(rules, number)):
            *before, after = (len(position.stock) for position in path)
            assert min(before) == max(before) > after
            assert found.path == tuple(map(View, path[:-1]))
        assert solve(path[-1], shorten=False).verdict == Verdict.WINNABLE


def test_fairly_played_games_are_short():
    games = (play_fairly(opening(SAME_SUIT, number), 100_000) for number in range(1, 31))
    assert median(game.length for game in games) <= 175


def test_a_plan_does_not_depend_on_the_order_of_the_stock(rules):
    for found, (position, *_) in plans_of_a_game(opening(rules, 1)):
        reversed_stock = position._replace(places=(*position.places[:STOCK], position.stock))
        assert plan(View(reversed_stock))._replace(seconds=0) == found._replace(seconds=0)


def test_a_plan_never_draws_with_an_ace_in_sight(rules):
    for number in range(1, 6):
        for found, (*_, last, _) in plans_of_a_game(opening(rules, number)):
            if found.moves[-1].source == STOCK:
                homeward = (move for move in legal_moves(last) if move.target == FOUNDATION)
                tops = [last.places[move.source] for move in homeward]
                # A pile's last card is no free move: it takes a refill.
                assert not [cards for cards in tops if len(cards) > 1 and RANK[cards[-1]] == 1]


def test_with_no_card_unseen_the_plan_is_the_exact_line(rules):
    start = opening(rules, 1)
    position = replay(start, wasted_passes(start)[:24])
    found, exact = plan(View(position)), solve(position)
    assert (found.verdict, found.moves) == (Verdict.WINNABLE, exact.moves)
    assert found.path == tuple(map(View, exact.path[:-1]))


def test_a_quick_choice_that_wins_no_guess_gives_way_to_moves_that_do(rules):
    """One card is unseen in these careless games, so every guess is the true position."""
    number = {"same_suit": 60, "any_suit": 87, "pysol": 22}[rules.name]
    game = positions_along(opening(rules, number), careless_game(rules, number))
    *_, position = takewhile(has_unseen_cards, game)
    weights = multi_pass.tuned_weights(rules, "planning")
    quick = native.decode(_kernel.reveal(native.encode(position), weights))
    found = plan(View(position))
    *before, after = positions_along(position, found.moves)
    assert (found.verdict, found.moves != quick) == (Verdict.LIKELY, True)
    assert (len(before[-1].stock), after.stock) == (1, b"")
    assert solve(after, shorten=False).verdict == Verdict.WINNABLE


def test_where_no_order_of_the_stock_wins_the_verdict_is_unknown():
    start = Position.opening(SAME_SUIT, barren_deal(ace_at=0))
    found = plan(View(replay(start, wasted_passes(start)[:21])), max_positions=20_000)
    assert (found.verdict, found.moves, found.path) == (Verdict.UNKNOWN, (), ())


@pytest.mark.parametrize(
    "limit", [{"max_positions": 1}, {"max_positions": 600}, {"max_seconds": 0}]
)
def test_a_plan_keeps_its_limits(limit):
    found = plan(View(opening(SAME_SUIT, 1)), **limit)
    assert found.verdict == Verdict.UNKNOWN
    assert found.positions <= limit.get("max_positions", 0)


@pytest.mark.parametrize("limit", [{"max_positions": 0}, {"max_seconds": math.nan}])
def test_limits_out_of_range_are_refused(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        plan(View(opening(SAME_SUIT, 1)), **limit)


def test_a_plan_is_made_without_the_kernel(monkeypatch):
    monkeypatch.setattr(native, "HAS_KERNEL", False)
    found, (start, *_, end) = next(plans_of_a_game(opening(SAME_SUIT, 1)))
    assert len(end.stock) < len(start.stock)
    assert len(found.path) == len(found.moves)
