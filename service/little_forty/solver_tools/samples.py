"""Positions to tune and test on, the same on every run."""

import random
from itertools import takewhile

from little_forty.rules import (
    Deal,
    Move,
    Position,
    RuleSet,
    has_unseen_cards,
    legal_moves,
    play,
    positions_along,
    stock_move,
)
from little_forty.rules.aids import makes_progress

# Far from the deals that the benchmark and the survey report on.
FIRST_TUNING_DEAL = 1_000_001


def opening(rules: RuleSet, number: int) -> Position:
    return Position.opening(rules, Deal.numbered(number))


def careless_game(rules: RuleSet, number: int) -> list[Move]:
    """A whole game by a player who picks among useful moves at random, and overlooks some."""
    chance = random.Random(number)
    # Where runs move in any suits, it takes more carelessness to lose.
    overlooks = 0.25 if rules.runs_need_one_suit else 0.7
    position = opening(rules, number)
    moves: list[Move] = []
    while True:
        useful = [move for move in legal_moves(position) if makes_progress(position, move)]
        move = stock_move(position)
        if useful and (move is None or chance.random() > overlooks):
            move = useful[int(chance.random() * len(useful))]
        if move is None:
            return moves
        moves.append(move)
        position = play(position, move)


def late_position(rules: RuleSet, number: int) -> Position:
    """A position from the last quarter of the careless player's game on that deal."""
    game = list(positions_along(opening(rules, number), careless_game(rules, number)))
    return game[int(len(game) * (0.75 + random.Random(number).random() / 4))]


def first_pass_position(rules: RuleSet, number: int) -> Position:
    """A position with unseen cards from the careless player's game on that deal."""
    game = positions_along(opening(rules, number), careless_game(rules, number))
    first_pass = list(takewhile(has_unseen_cards, game))
    return first_pass[int(len(first_pass) * random.Random(number).random())]
