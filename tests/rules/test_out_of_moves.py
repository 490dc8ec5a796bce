from collections import Counter
from itertools import chain, islice

import pytest

from little_forty.rules import (
    ANY_SUIT,
    RULE_SETS,
    SAME_SUIT,
    Position,
    View,
    has_unseen_cards,
    is_out_of_moves,
    is_stuck,
    legal_moves,
    parse_position,
    play,
    positions_along,
    replay,
)
from little_forty.rules.aids import makes_progress
from little_forty.solver import solve
from little_forty.solver_tools.samples import careless_game
from tests.rules.test_moves import table
from tests.solver.generators import EFFORT, endgames
from tests.support.games import (
    DEAD_END,
    barren_deal,
    opening,
    random_walk,
    wasted_passes,
    winnable_numbers,
)

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def progress_is_reachable(start, limit=300):
    """Tries every series of moves, and gives None if there are too many."""
    seen, waiting = {start}, [start]
    for position in islice(waiting, limit):
        for move in legal_moves(position):
            if makes_progress(position, move):
                return True
            if (child := play(position, move)) not in seen:
                seen.add(child)
                waiting.append(child)
    return False if len(waiting) <= limit else None


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (table("2C 9H 8S", "2D 9C"), True),
        (table("3C 2H AS", "5D 2C", home=["", "", "", "", "AH"]), False),
        (table("5C 3H 2S", "5D 3C", home=["", "", "", "", "AH 2H"]), False),
        (table("2C 9H 8S", "2D 9C 8H", "2H TD"), True),
        (table("2C 9H 8S", "2D 9C 8H", "2H TD", rules=ANY_SUIT), False),
        (table("2C 9H 8S", "2D TC 9C", "2H TD"), False),
        (table("2C 9H 8S", "2D 9C", waste="5C 5D 8H 5S", redeals=0), True),
        (table("2C 9H 8S", "2D 9C", waste="5C 5D 8H 5S", redeals=1), False),
        (table("2C 9H 8S", ""), False),
    ],
    ids=[
        *("shuttling", "a card goes home", "a shuttle uncovers a card for home"),
        *("a run is held by its suits", "any suits move", "a shuttle frees a run"),
        *("a buried waste card", "a redeal brings it up", "an empty pile"),
    ],
)
def test_examples(position, expected):
    assert is_out_of_moves(position) == is_out_of_moves(position, legal_moves(position)) == expected


@each_rule_set
def test_it_agrees_with_trying_every_series_of_moves(rules):
    counts = Counter()
    ends = (replay(opening(number, rules), careless_game(rules, number)) for number in range(1, 31))
    for position in chain(ends, (each for each, _ in islice(endgames(rules, 5), 130 * EFFORT))):
        if not all(position.piles_in_use) or has_unseen_cards(position):
            continue
        if (reachable := progress_is_reachable(position)) is not None:
            assert is_out_of_moves(position) == (not reachable), position
            counts[reachable] += 1
    assert min(counts[True], counts[False]) > 5


@each_rule_set
def test_it_is_never_true_along_a_winning_line(rules):
    wins = 0
    for number in islice(winnable_numbers(rules), 10 * EFFORT):
        game = list(positions_along(opening(number, rules), careless_game(rules, number)))
        for start in (game[0], game[-30], game[-8]):
            path = solve(start, shorten=False, max_positions=10_000).path
            assert not any(map(is_out_of_moves, path)), start
            wins += bool(path)
    assert wins > (5 if rules.is_one_pass else 15) * EFFORT


def test_while_cards_are_unseen_it_is_true_only_when_stuck():
    deal, moves = parse_position(DEAD_END)
    assert is_out_of_moves(replay(Position.opening(SAME_SUIT, deal), moves))
    barren = Position.opening(SAME_SUIT, barren_deal(ace_at=0))
    assert all(map(is_out_of_moves, positions_along(barren, wasted_passes(barren))))
    for position, _ in random_walk(opening(), 1, 60):
        if has_unseen_cards(position):
            guess = View(position).guess()
            assert is_out_of_moves(guess) == is_stuck(guess)
    shuttling = table("2C 9H 8S", "2D 9C", stock="5C 5D 5H")
    assert not is_out_of_moves(shuttling)
    assert is_out_of_moves(shuttling._replace(redeals_left=2))
