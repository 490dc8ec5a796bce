"""Every reason is held against the position that it is given for."""

from itertools import islice

import pytest

from little_forty.hints.reasons import MOVES_NEEDED, reason_for, reason_for_guess
from little_forty.rules import (
    DRAW,
    FOUNDATIONS,
    RANK,
    REDEAL,
    RULE_SETS,
    SUIT,
    WASTE,
    card_name,
    parse_moves,
    play,
    positions_along,
)
from tests.support.games import opening, winnable_numbers, winning_line


def is_true(reason, before, moves):
    move, card = moves[0], reason.card
    after = play(before, move)
    source, target = before.places[move.source], after.places[move.target]
    if reason.code in ("draw", "draw_to_redeal"):
        word = reason.text.split()[1].strip(",")
        draws = {"once": 1, "twice": 2}.get(word) or int(word)
        is_redeal_next = moves[draws] == REDEAL
        counted = set(moves[:draws]) == {DRAW} and moves[draws] != DRAW
        return counted and is_redeal_next == (reason.code == "draw_to_redeal")
    if reason.code == "builds_run":
        run = target[target.index(card) :]
        expected = [(SUIT[card], RANK[card] - depth) for depth in range(move.count + 1)]
        return [(SUIT[each], RANK[each]) for each in run] == expected
    return {
        "redeal": lambda: move == REDEAL,
        "to_foundation": lambda: (
            card == source[-1] and any(card in after.places[f] for f in FOUNDATIONS)
        ),
        "plays_waste": lambda: move.source == WASTE and card == source[-1] == target[-1],
        "empties_pile": lambda: card == source[0] and target.endswith(source),
        "frees_card": lambda: card != source[-1] and card == after.places[move.source][-1],
    }[reason.code]()


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_reason_along_winning_lines_is_true(rules):
    codes = set()
    for number in islice(winnable_numbers(rules), 4 if rules.is_one_pass else 30):
        line = winning_line(number, rules)
        for played, position in enumerate(positions_along(opening(number, rules), line[:-1])):
            moves = line[played : played + MOVES_NEEDED]
            reason = reason_for(position, moves)
            assert is_true(reason, position, moves), (number, played, reason)
            assert (" of " in reason.text) == (reason.card is not None)
            assert reason.card is None or card_name(reason.card) in reason.text
            assert rules.runs_move or "run" not in reason.text
            codes.add(reason.code)
    assert codes >= {"draw", "to_foundation", "plays_waste", "empties_pile", "frees_card"}
    assert ("builds_run" in codes) == rules.runs_need_one_suit


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("d", "A best guess: draw, to turn up new cards."),
        ("73", "A best guess: frees the Ace of Diamonds."),
    ],
)
def test_a_guess_names_its_move(move, text):
    reason = reason_for_guess(opening(), parse_moves(move))
    assert (reason.code, reason.text) == ("guess", text)
    assert (reason.card is None) if move == "d" else card_name(reason.card) in text
