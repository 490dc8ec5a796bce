"""Seeded endgames for the solver's tests, and a search too plain to be wrong."""

import os
import random
from dataclasses import replace

from little_forty.rules import (
    FOUNDATION,
    FOUNDATIONS,
    PILES,
    RANK,
    STOCK,
    SUIT,
    WASTE,
    Position,
    Refill,
    legal_moves,
    play,
)
from little_forty.rules.cards import FACE_COUNT
from little_forty.rules.moves import builds_on
from little_forty.rules.notation import parse_face
from little_forty.solver import Verdict

# Multiplies the number of generated cases, for a long run by hand.
EFFORT = int(os.environ.get("LITTLE_FORTY_TEST_EFFORT", "1"))

WALK_LENGTH = 150
ENOUGH_ROOM = 12
PLAIN_POSITIONS = 150


def laid_out(rules, piles, waste="", stock=""):
    """A last pass. Places are written bottom first; the cards not named are home."""
    foundations = _full_foundations()

    def take(text):
        face = parse_face(text)
        twin = face if face in foundations[2 * SUIT[face]] else face + FACE_COUNT
        foundations[2 * SUIT[face] + (twin != face)].remove(twin)
        return twin

    *dealt, turned, unseen = (
        [take(text) for text in cards.split()] for cards in (*piles.split("/"), waste, stock)
    )
    return _position(rules, dealt, foundations, turned, unseen)


def _full_foundations():
    return [
        [suit * 13 + rank + twin * FACE_COUNT for rank in range(13)]
        for suit in range(4)
        for twin in range(2)
    ]


def endgames(rules, seed):
    """Endless endgames on the edge between won and lost, each with plain search's verdict.

    Nearly every endgame dealt at random is won. So this walks among lost ones that leave room to
    move, changing a card or two at a time, and yields each neighbour that it tries.
    """
    chance = random.Random(seed)
    while True:
        lost, room = _under_kings(rules, chance), 0
        for _ in range(WALK_LENGTH):
            position = _changed(lost, chance)
            if position == lost or not _could_occur(position):
                continue
            verdict, size = plain_search(position, PLAIN_POSITIONS)
            if verdict != Verdict.UNKNOWN:
                yield position, verdict
            if verdict == Verdict.UNWINNABLE and size >= min(room, ENOUGH_ROOM):
                lost, room = position, size
            elif not room:
                break


def _under_kings(rules, chance):
    foundations = _full_foundations()
    kings = [foundation.pop() for foundation in foundations]
    lags = [0.3 + chance.random() ** 2 for _ in foundations]
    cards = []
    for _ in range(chance.randint(14, 24)):
        shares = [lag * len(foundation) for lag, foundation in zip(lags, foundations, strict=True)]
        cards.append(chance.choices(foundations, shares)[0].pop())
    chance.shuffle(cards)
    stock = [cards.pop() for _ in range(chance.choice([0, 1, 4, 7]))]
    piles = [cards[index :: rules.pile_count] for index in range(rules.pile_count)]
    for pile, king in zip(reversed(piles), kings, strict=False):
        pile.append(king)
    chance.shuffle(piles)
    return _position(rules, piles, foundations, [], stock, chance.choice([0, 0, 1, 1, 2, 3]))


def _position(rules, piles, foundations, waste, stock, redeals=0):
    places = (*piles, *[[]] * (len(PILES) - len(piles)), *foundations, waste, stock)
    return Position(rules, tuple(map(bytes, places)), min(redeals, rules.redeals))


def cramped_endgames(rules, seed):
    """Endless one-pass endgames on two or three piles, each with plain search's verdict.

    With so few piles, every empty pile and every parent can decide the game.
    """
    chance = random.Random(seed)
    while True:
        foundations = _full_foundations()
        suits = chance.sample(range(4), chance.choice([1, 2, 2]))
        lags = [chance.random() * (index // 2 in suits) for index in range(len(foundations))]
        cards = [chance.choices(foundations, lags)[0].pop() for _ in range(chance.randint(8, 13))]
        chance.shuffle(cards)
        *piles, waste, stock = places = [[] for _ in range(chance.choice([4, 4, 5]))]
        for card in cards:
            chance.choice([*places, waste, stock]).append(card)
        position = _position(
            replace(rules, pile_count=len(piles)), piles, foundations, waste, stock
        )
        if _could_occur(position):
            verdict, _ = plain_search(position, 2 * PLAIN_POSITIONS)
            if verdict != Verdict.UNKNOWN:
                yield position, verdict


def _changed(position, chance):
    places = [list(cards) for cards in position.places]
    rules = position.rules
    piles = places[: rules.pile_count]
    in_play = [*piles, *(places[place] for place in (WASTE, STOCK, STOCK))]
    source = chance.choice([cards for cards in in_play if cards])
    target = chance.choice(in_play)
    at, to = chance.randrange(len(source)), chance.randint(0, len(target))
    kind = chance.random()
    if kind < 0.5 and to < len(target):
        source[at], target[to] = target[to], source[at]
    elif kind < 0.7:
        card = source.pop(at)
        parents = [pile for pile in piles if builds_on(card, bytes(pile), rules)]
        chance.choice(parents or [target]).append(card)
    elif kind < 0.95 or not (foundation := places[chance.choice(FOUNDATIONS)]):
        target.insert(to, source.pop(at))
    else:
        target.insert(to, foundation.pop())
    return position._replace(places=tuple(map(bytes, places)))


def _could_occur(position):
    can_refill = position.rules.refill != Refill.NOTHING and (position.waste or position.stock)
    is_too_tall = any(
        depth + RANK[card] > 16 for pile in position.piles for depth, card in enumerate(pile)
    )
    return not is_too_tall and (all(position.piles_in_use) or not can_refill)


def plain_search(start, max_positions):
    """The verdict, and the positions that it took, from trying every move of the rules engine.

    It merges only positions that are identical.
    """
    seen = {start}
    stack = [(start, iter(_homeward_first(start)))]
    while stack:
        position, moves = stack[-1]
        if position.is_won:
            return Verdict.WINNABLE, len(seen)
        if len(seen) > max_positions:
            return Verdict.UNKNOWN, len(seen)
        if (move := next(moves, None)) is None:
            stack.pop()
        elif (child := play(position, move)) not in seen:
            seen.add(child)
            stack.append((child, iter(_homeward_first(child))))
    return Verdict.UNWINNABLE, len(seen)


def reachable(start):
    """Every position that the rules engine can reach."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        children = {play(position, move) for move in legal_moves(position)} - seen
        seen |= children
        waiting += children
    return seen


def _homeward_first(position):
    def reluctance(move):
        if move.target == FOUNDATION:
            return 0
        under = position.places[move.source][-move.count - 1 :]
        only_shuttles = len(under) == move.count or RANK[under[0]] == RANK[under[1]] + 1
        return 2 if move.source in PILES and only_shuttles else 1

    return sorted(legal_moves(position), key=reluctance)
