"""The engine in Python: a small best-first search on the rules engine itself.

It stands in where no kernel is compiled or fits the rules, and the tests hold the kernels to its
verdicts. It does not shorten lines or grade deals.
"""

import heapq
import random
import time
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from little_forty.rules import (
    FOUNDATION,
    PILES,
    RANK,
    STOCK,
    SUIT,
    WASTE,
    IllegalMove,
    Move,
    Position,
    Refill,
    Verdict,
    View,
    foundation_for,
    legal_moves,
    play,
    positions_along,
    replay,
    stock_move,
)
from little_forty.solver.solution import Choice, Line, Solution, auto_completed, until_reveal

PROVING_POSITIONS = 1_000_000
FIRST_ATTEMPT_POSITIONS = 5_000
# Bounds memory: an attempt keeps about a kilobyte for each position.
MAX_ATTEMPT_POSITIONS = 200_000
# How many turns of the stock a pruned attempt makes for one card.
PRUNED_TURNS = 6
# A plan tries so many guesses at the stock, with so many positions for each.
MAX_GUESSES = 200
GUESS_POSITIONS = 60_000


class _Weights(NamedTuple):
    """What each feature of a position costs. `kernel/multi_pass/weights.h` describes them."""

    turn: float
    pile_card: float
    bottom_rank: float
    breaks: float
    suit_change: float
    burial: float
    talon_card: float
    waste_card: float


_ONE_SUIT_WEIGHTS = _Weights(73, 22, 9, 74, 227, 7, 416, 7)
_ANY_SUIT_WEIGHTS = _Weights(5, 11, 19, 211, 0, -4, 326, 13)


class _Node(NamedTuple):
    position: Position
    parent: "_Node | None"
    step: Line
    turns: int


def search(position: Position, max_positions: int, max_seconds: float, shorten: bool) -> Solution:
    """Looks for a win or a proof in ever longer attempts, each with other weights.

    Every second attempt is pruned: it skips moves that seldom help. Any other attempt that runs
    out of moves is a proof.
    """
    started = time.perf_counter()
    tuned = weights = _ONE_SUIT_WEIGHTS if position.rules.runs_need_one_suit else _ANY_SUIT_WEIGHTS
    jitter = random.Random(0)
    spent, allowance, is_pruned = 0, FIRST_ATTEMPT_POSITIONS, True

    def answer(verdict: Verdict, line: Line = ()) -> Solution:
        return Solution(verdict, line, spent, time.perf_counter() - started)

    if position.is_won:
        return answer(Verdict.WINNABLE)
    while True:
        for generated, node in enumerate(_explore(position, weights, is_pruned)):
            if spent == max_positions or time.perf_counter() - started >= max_seconds:
                return answer(Verdict.UNKNOWN)
            spent += 1
            if node.position.is_won:
                return answer(
                    Verdict.WINNABLE, auto_completed(position, _tidied(position, _line_to(node)))
                )
            if generated == allowance:
                break
        else:
            if not is_pruned:
                return answer(Verdict.UNWINNABLE)
        allowance, is_pruned = min(allowance * 5 // 4, MAX_ATTEMPT_POSITIONS), not is_pruned
        weights = _Weights(*(weight * (0.6 + 0.8 * jitter.random()) for weight in tuned))


def search_widely(position: Position, max_positions: int, max_seconds: float) -> Solution:
    return Solution(Verdict.UNKNOWN, (), 0, 0)


def plan(view: View, max_positions: int, max_seconds: float) -> Choice:
    """Follows the win of the first guess that has one."""
    deadline, spent = time.perf_counter() + max_seconds, 0
    for guess in map(view.guess, range(MAX_GUESSES)):
        positions = min(GUESS_POSITIONS, max_positions - spent)
        if not positions or (seconds := deadline - time.perf_counter()) <= 0:
            break
        found = search(guess, positions, seconds, shorten=False)
        spent += found.positions
        if found.moves:
            return Choice(tuple(move for _, move in until_reveal(guess, found.moves)), True, spent)
    return Choice((), False, spent)


def guessed_moves(position: Position) -> Line:
    return ()


def grade(position: Position) -> None:
    return None


def _explore(start: Position, weights: _Weights, is_pruned: bool) -> Iterator[_Node]:
    """Every position that can be reached, those that follow from the most promising first."""
    most_redeals = {_key(start): start.redeals_left}
    newest_first = count(0, -1)
    frontier = [(0.0, next(newest_first), _Node(start, None, (), 0))]
    while frontier:
        parent = heapq.heappop(frontier)[-1]
        for step, position in _steps(parent.position, is_pruned):
            key = _key(position)
            if most_redeals.get(key, -1) < position.redeals_left:
                most_redeals[key] = position.redeals_left
                child = _Node(position, parent, step, parent.turns + len(step) - 1)
                yield child
                heapq.heappush(frontier, (_cost(child, weights), next(newest_first), child))


def _key(position: Position) -> tuple[bytes, ...]:
    return (*sorted(position.piles), position.places[WASTE], position.places[STOCK])


def _steps(position: Position, is_pruned: bool) -> Iterator[tuple[Line, Position]]:
    """Moves of cards, each after any turns of the stock that matter to it, up to one redeal."""
    turned = position
    turns: Line = ()
    refills = position.rules.refill != Refill.NOTHING
    while not is_pruned or len(turns) <= PRUNED_TURNS:
        for move in legal_moves(turned):
            if STOCK in (move.source, move.target) or (
                is_pruned and _is_needless_split(turned, move)
            ):
                continue
            empties = move.source in PILES and move.count == len(turned.places[move.source])
            if not turns or move.source == WASTE or (empties and refills):
                yield (*turns, move), play(turned, move)
        turn = stock_move(turned)
        if turn is None or (turn.target == STOCK and turned.redeals_left < position.redeals_left):
            return
        turned, turns = play(turned, turn), (*turns, turn)


def _is_needless_split(position: Position, move: Move) -> bool:
    """Whether the move splits a run, and uncovers a card that cannot go home."""
    pile = position.places[move.source]
    if move.source == WASTE or move.target == FOUNDATION or move.count == len(pile):
        return False
    below, head = pile[-move.count - 1], pile[-move.count]
    changes_suit = position.rules.runs_need_one_suit and SUIT[below] != SUIT[head]
    return (
        RANK[below] == RANK[head] + 1
        and not changes_suit
        and foundation_for(position, below) is None
    )


def _cost(node: _Node, weights: _Weights) -> float:
    waste, stock = len(node.position.places[WASTE]), len(node.position.places[STOCK])
    return (
        weights.turn * node.turns
        + weights.talon_card * (waste + stock)
        + weights.waste_card * waste
        + sum(_pile_cost(pile, weights) for pile in node.position.piles if pile)
    )


@lru_cache(maxsize=2**14)
def _pile_cost(pile: bytes, weights: _Weights) -> float:
    cost = weights.pile_card * len(pile) + weights.bottom_rank * (13 - RANK[pile[0]])
    buried = 0  # how low the cards under the last break are
    for height, (below, card) in enumerate(pairwise(pile), start=1):
        if RANK[below] != RANK[card] + 1:
            buried = sum(13 - RANK[each] for each in pile[:height])
            cost += weights.breaks + weights.burial * buried
        elif weights.suit_change and SUIT[below] != SUIT[card]:
            cost += weights.suit_change + weights.burial * buried
    return cost


def _line_to(node: _Node) -> Line:
    steps = []
    while node.parent:
        steps.append(node.step)
        node = node.parent
    return tuple(move for step in reversed(steps) for move in step)


def _tidied(start: Position, line: Line) -> Line:
    """Drops each move, and each move away and straight back, that the win does not need."""
    length = 0
    while length != len(line):
        length = len(line)
        before = list(positions_along(start, line))
        for index in reversed(range(length)):
            if line[index].target == FOUNDATION:
                continue
            source, target, size = line[index]
            end = index + 1 + (line[index + 1 : index + 2] == (Move(target, source, size),))
            if wins(before[index], line[end:]):
                line = line[:index] + line[end:]
    return line


def wins(position: Position, line: Line) -> bool:
    try:
        return replay(position, line).is_won
    except IllegalMove:
        return False
