"""Games to test with, made by the engine and the solver."""

import random
from functools import cache
from itertools import count, islice

from little_forty.rules import (
    DRAW,
    FOUNDATION,
    RANK,
    REDEAL,
    RULE_SETS,
    SAME_SUIT,
    Deal,
    Game,
    format_position,
    legal_moves,
    parse_moves,
    play,
    positions_along,
    replay,
    stock_move,
)
from little_forty.rules.notation import parse_face
from little_forty.solver import Verdict, analyse, solve
from little_forty.solver_tools import samples

LITTLE_FORTY = {name: rules for name, rules in RULE_SETS.items() if not rules.is_one_pass}
ONE_PASS = {name: rules for name, rules in RULE_SETS.items() if rules.is_one_pass}


def opening(number=1, rules=SAME_SUIT):
    return samples.opening(rules, number)


@cache
def winning_line(number=1, rules=SAME_SUIT):
    found = solve(opening(number, rules))
    assert found.verdict == Verdict.WINNABLE
    return found.moves


def winnable_numbers(rules):
    """Yields deal numbers without end. Little Forty's are all of them."""
    for number in count(1):
        start = opening(number, rules)
        if not rules.is_one_pass or solve(start, max_positions=20_000, shorten=False).moves:
            yield number


@cache
def line_by_hand(number=1, rules=SAME_SUIT):
    """The winning line up to the move that sets Auto complete off."""
    game, line = Game.start(Deal.numbered(number), rules), winning_line(number, rules)
    for played, move in enumerate(line, start=1):
        game = game.apply([move]).game
        if game.is_over:
            return line[:played]
    raise AssertionError("the line does not win")


def random_walk(position, seed, length):
    """Yields random legal moves, each after the position before it.

    It leans toward the foundations, so that a long walk gets deep into the game.
    """
    chance = random.Random(seed)
    for _ in range(length):
        if not (moves := legal_moves(position)):
            return
        homeward = [move for move in moves if move.target == FOUNDATION]
        move = chance.choice(homeward if homeward and chance.random() < 0.5 else moves)
        yield position, move
        position = play(position, move)


def wasted_passes(position):
    """Draws and redeals until there are no more, which loses nearly any deal."""
    moves = []
    while move := stock_move(position):
        moves.append(move)
        position = play(position, move)
    return moves


def lost_games(rules):
    """Yields deal numbers without end, each with a careless player's moves that lose it."""
    for number in count(1):
        moves = tuple(samples.careless_game(rules, number))
        end = solve(replay(opening(number, rules), moves), max_positions=10_000, shorten=False)
        if end.verdict == Verdict.UNWINNABLE:
            yield number, moves


@cache
def lost_game(rules=SAME_SUIT):
    """The first of `lost_games` that a draw or a redeal is proved to have lost."""
    for number, moves in islice(lost_games(rules), 100):
        found = analyse(opening(number, rules), moves, max_positions=50_000)
        last = found.last_winnable
        if last is not None and found.first_lost == last + 1 and moves[last] in (DRAW, REDEAL):
            return number, moves
    raise AssertionError("no such game was found")


@cache
def blunder(rules):
    """A deal number, and the start of its winning line with a last move that is proved to lose."""
    for number in islice(winnable_numbers(rules), 20):
        line = winning_line(number, rules)
        for played, position in enumerate(positions_along(opening(number, rules), line)):
            for move in legal_moves(position) if len(position.stock) < 3 else ():
                after = solve(play(position, move), max_positions=500, shorten=False)
                if after.verdict == Verdict.UNWINNABLE:
                    return number, (*line[:played], move)
    raise AssertionError("no such game was found")


def barren_deal(ace_at):
    """No card can move but the Ace of Clubs, which lies at that index of the stock."""
    deck = [face for face in range(52) for _ in range(2)]
    ace, *rest = deck
    tops = [face for face in rest if RANK[face] == 13] + [parse_face("5H")] * 2
    playable = [face for face in rest if RANK[face] in (1, 4, 12) or face == parse_face("2C")]
    idle = [face for face in rest if face not in tops + playable]
    buried, stock = playable + idle[: 30 - len(playable)], idle[30 - len(playable) :]
    stock.insert(ace_at, ace)
    piles = [[*buried[3 * pile : 3 * pile + 3], tops[pile]] for pile in range(10)]
    return Deal.of_faces([face for pile in piles for face in pile] + stock)


# Stuck after its last move and not before, with 61 cards still in the stock.
DEAD_END = format_position(barren_deal(ace_at=2), parse_moves("d wf"))
