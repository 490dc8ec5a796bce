from little_forty.rules import (
    PILES,
    REDEAL,
    STOCK,
    WASTE,
    Refill,
    legal_moves,
    play,
    positions_along,
    stock_move,
)
from little_forty.solver import solve
from little_forty.solver_tools.samples import opening
from tests.solver.generators import EFFORT
from tests.solver.kernel_parts import kernel_steps
from tests.support.games import random_walk


def engine_steps(position):
    """The engine's moves of cards now, and those that take a talon card up to one redeal later."""
    turns = ()
    while True:
        for move in legal_moves(position):
            if STOCK not in move[:2] and (not turns or takes_from_talon(position, move)):
                yield (*turns, move)
        turn = stock_move(position)
        if turn is None or (turn == REDEAL and REDEAL in turns):
            return
        position, turns = play(position, turn), (*turns, turn)


def takes_from_talon(position, move):
    empties_pile = move.source in PILES and move.count == len(position.places[move.source])
    return move.source == WASTE or (empties_pile and position.rules.refill != Refill.NOTHING)


def test_unpruned_steps_are_the_engines_over_random_games(rules):
    for number in range(1, 1 + EFFORT):
        for position, _ in random_walk(opening(rules, number), number, 250):
            assert sorted(kernel_steps(position)) == sorted(engine_steps(position))


def test_unpruned_steps_are_the_engines_along_winning_lines(rules):
    for number in range(1, 1 + EFFORT):
        start = opening(rules, number)
        for position in positions_along(start, solve(start, shorten=False).moves):
            assert sorted(kernel_steps(position)) == sorted(engine_steps(position))
        assert position.is_won
