"""A small best-first search on the rules engine itself.

It stands in where the kernel could not be compiled, and the tests hold the kernel to its verdicts.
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
    legal_moves,
    play,
    replay,
    stock_move,
)
from little_forty.solver.solution import Solution, Verdict

FIRST_ATTEMPT_POSITIONS = 8_000
# Bounds memory: an attempt keeps about a kilobyte for each position.
MAX_ATTEMPT_POSITIONS = 200_000

Line = tuple[Move, ...]


class _Weights(NamedTuple):
    move: float
    pile_card: float
    breaks: float
    seam: float
    over_lower: float
    bottom_rank: float
    talon_card: float
    talon_card_per_pass: float


_REFILLING = _Weights(0.3, 1.0, 4.0, 1.0, 1.0, 0.2, 4.0, 1.0)
_NOT_REFILLING = _Weights(0.3, 1.0, 6.0, 0.0, 1.0, 0.4, 4.0, 1.0)


class _Node(NamedTuple):
    position: Position
    parent: "_Node | None"
    step: Line
    moves_made: int


def search(position: Position, max_positions: int, max_seconds: float) -> Solution:
    """Ever longer attempts, each with other weights. One that runs out of positions is a proof."""
    started = time.perf_counter()
    tuned = weights = _NOT_REFILLING if position.rules.refill == Refill.NOTHING else _REFILLING
    jitter = random.Random(0)
    spent, allowance = 0, FIRST_ATTEMPT_POSITIONS

    def answer(verdict: Verdict, line: Line = ()) -> Solution:
        return Solution(verdict, line, spent, time.perf_counter() - started)

    if position.is_won:
        return answer(Verdict.WINNABLE)
    while True:
        for generated, node in enumerate(_explore(position, weights)):
            if spent == max_positions or time.perf_counter() - started >= max_seconds:
                return answer(Verdict.UNKNOWN)
            spent += 1
            if node.position.is_won:
                return answer(Verdict.WINNABLE, _tidied(position, _line_to(node)))
            if generated == allowance:
                break
        else:
            return answer(Verdict.UNWINNABLE)
        allowance = min(allowance * 5 // 4, MAX_ATTEMPT_POSITIONS)
        weights = _Weights(*(weight * (0.6 + 0.8 * jitter.random()) for weight in tuned))


def _explore(start: Position, weights: _Weights) -> Iterator[_Node]:
    """Every position that can be reached, those that follow from the most promising first."""
    most_redeals = {_key(start): start.redeals_left}
    newest_first = count(0, -1)
    frontier = [(0.0, next(newest_first), _Node(start, None, (), 0))]
    while frontier:
        parent = heapq.heappop(frontier)[-1]
        for step, position in _steps(parent.position):
            key = _key(position)
            if most_redeals.get(key, -1) < position.redeals_left:
                most_redeals[key] = position.redeals_left
                child = _Node(position, parent, step, parent.moves_made + len(step))
                yield child
                heapq.heappush(frontier, (_cost(child, weights), next(newest_first), child))


def _key(position: Position) -> tuple[bytes, ...]:
    return (*sorted(position.piles), position.places[WASTE], position.places[STOCK])


def _steps(position: Position) -> Iterator[tuple[Line, Position]]:
    """Moves of cards, each after any turns of the stock that matter to it, up to one redeal."""
    turned = position
    turns: Line = ()
    refills = position.rules.refill != Refill.NOTHING
    while True:
        for move in legal_moves(turned):
            if STOCK in (move.source, move.target):
                continue
            empties = move.source in PILES and move.count == len(turned.places[move.source])
            if not turns or move.source == WASTE or (empties and refills):
                yield (*turns, move), play(turned, move)
        turn = stock_move(turned)
        if turn is None or (turn.target == STOCK and turned.redeals_left < position.redeals_left):
            return
        turned, turns = play(turned, turn), (*turns, turn)


def _cost(node: _Node, weights: _Weights) -> float:
    position = node.position
    talon = len(position.places[WASTE]) + len(position.places[STOCK])
    passes = 3 - position.redeals_left + len(position.places[WASTE]) / (talon or 1)
    return (
        weights.move * node.moves_made
        + talon * (weights.talon_card + weights.talon_card_per_pass * passes)
        + sum(_pile_cost(pile, weights) for pile in position.piles if pile)
    )


@lru_cache(maxsize=2**14)
def _pile_cost(pile: bytes, weights: _Weights) -> float:
    lowest = RANK[pile[0]]
    cost = weights.pile_card * len(pile) + weights.bottom_rank * (13 - lowest)
    for below, card in pairwise(pile):
        if RANK[below] != RANK[card] + 1:
            cost += weights.breaks
        elif SUIT[below] != SUIT[card]:
            cost += weights.seam
        cost += weights.over_lower * (RANK[card] > lowest)
        lowest = min(lowest, RANK[card])
    return cost


def _line_to(node: _Node) -> Line:
    steps = []
    while node.parent:
        steps.append(node.step)
        node = node.parent
    return tuple(move for step in reversed(steps) for move in step)


def _tidied(start: Position, line: Line) -> Line:
    """Drops each move that the win does not need."""
    position, index = start, 0
    while index < len(line):
        if line[index].target != FOUNDATION and _wins(position, line[index + 1 :]):
            position, index, line = start, 0, line[:index] + line[index + 1 :]
        else:
            position, index = play(position, line[index]), index + 1
    return line


def _wins(position: Position, line: Line) -> bool:
    try:
        return replay(position, line).is_won
    except IllegalMove:
        return False
