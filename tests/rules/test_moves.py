from itertools import accumulate, product, starmap

import pytest

from little_forty.rules import (
    ANY_SUIT,
    DRAW,
    FOUNDATION,
    FOUNDATIONS,
    PILES,
    PYSOL,
    REDEAL,
    RULE_SETS,
    SAME_SUIT,
    WASTE,
    IllegalMove,
    Move,
    Position,
    legal_moves,
    parse_move,
    play,
    positions_along,
    replay,
)
from little_forty.rules.aids import click_move
from little_forty.rules.cards import FACE_TEXT
from little_forty.rules.notation import parse_face
from tests.support.games import opening, random_walk, winnable_numbers, winning_line


def table(*piles, rules=SAME_SUIT, waste="", stock="", home=(), redeals=3):
    """Piles that are not given hold a King."""

    def cards(text):
        return bytes(map(parse_face, text.split()))

    tableau = [*piles, *["KS"] * (len(PILES) - len(piles))]
    foundations = [*home, *[""] * (len(FOUNDATIONS) - len(home))]
    places = (*map(cards, [*tableau, *foundations, waste]), cards(stock)[::-1])
    return Position(rules, places, redeals)


def faces(cards):
    return " ".join(FACE_TEXT[card] for card in cards)


@pytest.mark.parametrize(
    ("position", "move", "code"),
    [
        (table("9H 8S", "TC"), "01x2", "run_not_same_suit"),
        (table("9H 7H", "TC"), "01x2", "run_not_descending"),
        (table("9H", "TC"), "01x2", "not_enough_cards"),
        (table("9H", "JC"), "01", "rank_mismatch"),
        (table("KH", "AC"), "01", "rank_mismatch"),
        (table("9H"), "00", "same_pile"),
        (table("2H"), "0f", "foundation_not_ready"),
        (table("2H AH"), "0fx2", "foundation_takes_one"),
        (table("TC"), "w0", "source_empty"),
        (table("TC", waste="9H 8H"), "w0x2", "waste_top_only"),
        (table(waste="9H"), "d", "stock_empty"),
        (table(waste="9H", stock="2C"), "r", "stock_not_empty"),
        (table(), "r", "waste_empty"),
        (table(waste="9H", redeals=0), "r", "no_redeals_left"),
    ],
)
def test_an_illegal_move_names_the_rule_it_breaks(position, move, code):
    with pytest.raises(IllegalMove) as refusal:
        play(position, parse_move(move))
    assert refusal.value.code == code


def test_any_suit_moves_a_run_of_mixed_suits():
    after = play(table("2C 9H 8S", "TC", rules=ANY_SUIT), Move(0, 1, 2))
    assert faces(after.piles[1]) == "TC 9H 8S"


@pytest.mark.parametrize(
    ("rules", "waste", "pile", "waste_after"),
    [
        (SAME_SUIT, "5D 6D", "6D", "5D"),
        (SAME_SUIT, "", "2C", ""),
        (PYSOL, "5D 6D", "6D", "5D"),
        (PYSOL, "", "4C", "2C 3C"),
        (ANY_SUIT, "5D 6D", "", "5D 6D"),
    ],
)
def test_an_emptied_pile_refills_as_its_rule_set_says(rules, waste, pile, waste_after):
    after = play(table("AH", rules=rules, waste=waste, stock="2C 3C 4C 5C"), Move(0, FOUNDATION))
    assert (faces(after.piles[0]), faces(after.waste)) == (pile, waste_after)


def test_the_lower_numbered_foundation_takes_a_card_that_fits_both():
    after = play(table("9H 2C", home=("AC", "AC")), Move(0, FOUNDATION))
    assert list(map(faces, after.foundations[:2])) == ["AC 2C", "AC"]


@pytest.mark.parametrize(
    ("position", "target"),
    [
        (table("9H 2C", "3D", home=["AC"]), FOUNDATION),
        (table("9H 2C", "", "3D", "3C"), 2),
        (table("9H 2C", "KD", "", ""), 2),
    ],
)
def test_a_click_prefers_the_foundation_then_a_pile_then_an_empty_one(position, target):
    assert click_move(position, 0) == Move(0, target)


def test_a_click_does_not_move_a_whole_pile_into_an_empty_one():
    with pytest.raises(IllegalMove, match="nowhere to go"):
        click_move(table("9H", ""), 0)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_exactly_the_listed_moves_can_be_played(rules):
    sources, targets = (*PILES, WASTE), (*PILES, FOUNDATION)
    every_move = [DRAW, REDEAL, *(Move(*m) for m in product(sources, targets, range(1, 14)))]

    def can_play(position, move):
        try:
            return bool(play(position, move))
        except IllegalMove:
            return False

    for position, _ in list(random_walk(opening(5, rules), 5, 120))[::6]:
        assert {m for m in every_move if can_play(position, m)} == set(legal_moves(position))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_replay_makes_and_refuses_each_move_as_play_does(rules):
    every_move = list(starmap(Move, product(range(-1, 21), range(-1, 21), range(3))))

    def outcome(make, position, move):
        try:
            return make(position, move)
        except IllegalMove as illegal:
            return illegal.code

    number = next(winnable_numbers(rules))
    start, line = opening(number, rules), winning_line(number, rules)
    game = list(accumulate(line, play, initial=start))
    assert list(positions_along(start, line)) == game
    for position, move in product(game[::12], every_move):
        assert outcome(replay, position, [move]) == outcome(play, position, move)
