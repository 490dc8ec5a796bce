"""Games to test with, made by the engine and the solver."""

import random
from functools import cache

from little_forty.rules import (
    RANK,
    SAME_SUIT,
    Deal,
    Game,
    Position,
    format_position,
    legal_moves,
    parse_face,
    parse_moves,
    play,
    replay,
    stock_move,
)
from little_forty.solver import Verdict, analyse, solve


def opening(number=1, rules=SAME_SUIT):
    return Position.opening(rules, Deal.numbered(number))


@cache
def winning_line(number=1, rules=SAME_SUIT):
    found = solve(opening(number, rules))
    assert found.verdict == Verdict.WINNABLE
    return found.moves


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
    """Yields each move with the position before it."""
    chance = random.Random(seed)
    for _ in range(length):
        if not (moves := legal_moves(position)):
            return
        move = chance.choice(moves)
        yield position, move
        position = play(position, move)


def wasted_passes(position):
    """Draws and redeals until there are no more, which loses nearly any deal."""
    moves = []
    while move := stock_move(position):
        moves.append(move)
        position = play(position, move)
    return moves


@cache
def lost_game():
    """A deal number and moves that go well, then waste the stock, with one clearly to blame."""
    for number in range(1, 100):
        good = winning_line(number)[:60]
        moves = (*good, *wasted_passes(replay(opening(number), good)))
        found = analyse(opening(number), moves, max_positions=50_000)
        if found.first_lost and found.first_lost - 1 == found.last_winnable:
            return number, moves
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
