"""The engine against PySolFC's own output and against a separate engine's."""

import json

import pytest

from little_forty.rules import (
    RULE_SETS,
    Deal,
    Position,
    format_move,
    is_stuck,
    legal_moves,
    parse_cards,
    parse_move,
    parse_position,
    play,
    positions_along,
    replay,
)
from little_forty.rules.cards import FACE_TEXT
from tests.support.traces import TRACE_FILES, read_traces


def faces(cards):
    return [FACE_TEXT[card] for card in cards]


def as_traced(position):
    heights = [len(foundation) for foundation in position.foundations]
    return {
        "piles": [faces(pile) for pile in position.piles_in_use],
        "waste": faces(position.waste),
        "stock": faces(position.stock),
        "foundations": {
            suit: sorted(heights[2 * at : 2 * at + 2], reverse=True)
            for at, suit in enumerate("CDHS")
        },
        "pass": 1 + position.rules.redeals - position.redeals_left,
    }


def count_sequences(position, depth):
    moves = legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(count_sequences(play(position, move), depth - 1) for move in moves)


def lines_of(path):
    lines = path.read_text().splitlines()
    assert lines
    return lines


def test_deal_numbers_give_the_cards_of_pysolfc(data_dir):
    for line in lines_of(data_dir / "pysolfc-deals.txt"):
        number, *cards = line.split()
        assert Deal.numbered(int(number)).faces == cards


@pytest.mark.parametrize("file", TRACE_FILES)
def test_every_traced_step_has_the_same_moves_and_result(data_dir, file):
    for trace in read_traces(data_dir / file):
        rules = RULE_SETS[trace["rules"]]
        position = Position.opening(rules, parse_cards(trace["cards"]))
        if rules.is_one_pass:
            assert Deal.numbered(int(trace["deal_number"]), rules).faces == trace["cards"]
        for step in trace["steps"]:
            assert sorted(map(format_move, legal_moves(position))) == sorted(step["legal"])
            position = play(position, parse_move(step["move"]))
            assert as_traced(position) == step["after"]


def test_move_sequences_are_counted_alike(data_dir):
    for case in map(json.loads, lines_of(data_dir / "perft.jsonl")):
        deal, moves = parse_position(f"{case['cards']} {case['moves']}")
        position = replay(Position.opening(RULE_SETS[case["rules"]], deal), moves)
        depths = range(1, len(case["counts"]) + 1)
        assert [count_sequences(position, depth) for depth in depths] == case["counts"]


def test_a_dead_end_is_stuck_after_its_last_move_and_not_before(data_dir):
    for line in lines_of(data_dir / "stuck-positions.txt"):
        rules, position = line.split(maxsplit=1)
        deal, moves = parse_position(position)
        along = positions_along(Position.opening(RULE_SETS[rules], deal), moves)
        assert [is_stuck(position) for position in along] == [False] * len(moves) + [True]
