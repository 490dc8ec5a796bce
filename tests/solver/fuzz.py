"""Seeded fuzzing of the kernel's entry points and of the parsers.

As a program, `python -m tests.solver.fuzz KERNEL ROUNDS` fuzzes another build of the kernel.
"""

import importlib.util
import math
import random
import sys
from collections import Counter
from contextlib import suppress
from itertools import islice

from little_forty.rules import (
    RULE_SETS,
    Deal,
    NotationError,
    format_position,
    parse_cards,
    parse_deal_number,
    parse_position,
    replay,
)
from little_forty.solver import Verdict, multi_pass, native, one_pass
from little_forty.solver_tools.samples import careless_game, late_position, opening
from tests.solver.generators import cramped_endgames, endgames
from tests.solver.kernel_parts import Selection
from tests.support.games import LITTLE_FORTY, ONE_PASS, random_walk

_ODD_TEXT = [
    *"0129AaTtKkSsHhdrwfx×#,;_-+.'\"[] \t\r\n\0\ufeff\u200b\ufe0f♠♡٣²ß\ud800",
    "10",
    "9" * 5000,
]


def fuzz_kernel(rounds):
    """Counts the outcomes. A win must replay, and damaged bytes may only raise `ValueError`."""
    chance = random.Random(1)
    positions = [
        position
        for rules in LITTLE_FORTY.values()
        for position in (
            *(each for each, _ in islice(random_walk(opening(rules, 1), 1, 300), 0, None, 10)),
            *(late_position(rules, number) for number in range(1, 21)),
            *(position for position, _ in islice(endgames(rules, 3), 60)),
        )
    ]
    outcomes = Counter()
    for _ in range(rounds):
        position = chance.choice(positions)
        tuned = multi_pass.tuned_strategy(position.rules)
        weights = [chance.choice([each, each, _wild_weights(chance)]) for each in tuned[:-1]]
        strategy = multi_pass.Strategy(*weights, chance.choice([0, 1, 3, 50]))
        budget = int(40_000 ** chance.random())
        found = multi_pass.search_with(position, strategy, budget, math.inf)
        assert found.positions <= budget
        assert (found.verdict == Verdict.WINNABLE) == replay(position, found.moves).is_won
        outcomes[found.verdict] += 1
        for _ in range(10):
            outcomes[_call_raw(_damaged(native.encode(position), chance), strategy, chance)] += 1
    return outcomes


def _wild_weights(chance):
    size = chance.choice([0, 100, 10_000])
    return tuple(chance.choice([-size, size, size // 7]) for _ in multi_pass.weight_names())


def _damaged(encoded, chance):
    data = bytearray(encoded)
    for _ in range(chance.randint(0, 3)):
        at, other = chance.randrange(len(data)), chance.randrange(len(data))
        match chance.randrange(6):
            case 0:
                data[at] = chance.randrange(256)
            case 1:
                data[at % 4] = chance.randrange(5)
            case 2:
                data.insert(at, chance.randrange(53))
            case 3 if len(data) > 8:
                del data[max(at, 4) : max(at, 4) + chance.choice([1, 200])]
            case _:
                data[at], data[other] = data[other], data[at]
    return bytes(data)


def _call_raw(data, strategy, chance):
    kernel = multi_pass._kernel
    max_bytes = int(8_000_000 ** chance.random() ** 0.2)
    try:
        *_, peak_bytes = kernel.solve(data, strategy, (2_000, max_bytes, math.inf))
    except ValueError:
        return "refused"
    assert peak_bytes <= max_bytes
    kernel.steps(data)
    kernel.explore(data, strategy.finding, chance.choice(list(Selection)), 300)
    with suppress(ValueError):  # the stock is empty
        kernel.reveal(data, strategy.finding)
        budget = chance.choice([0, 300, 12_000])
        *_, positions = kernel.plan(data, strategy, strategy.finding, (budget, max_bytes, math.inf))
        assert positions <= budget
    if chance.random() < 0.1:
        kernel.grade(data, chance.randint(0, 100), 30, 10)
    return "accepted"


def fuzz_one_pass(rounds):
    """The same for the kernel's one-pass solver."""
    chance = random.Random(1)
    positions = [
        position
        for rules in ONE_PASS.values()
        for position, _ in (
            *islice(random_walk(opening(rules, 1), 1, 200), 0, None, 5),
            *islice(cramped_endgames(rules, 3), 40),
        )
    ]
    outcomes = Counter()
    for _ in range(rounds):
        position, budget = chance.choice(positions), int(20_000 ** chance.random())
        found = one_pass.search_with(position, chance.choice([0, 10, 5_000]), budget, math.inf)
        assert found.positions <= budget
        assert (found.verdict == Verdict.WINNABLE) == replay(position, found.moves).is_won
        outcomes[found.verdict] += 1
        for _ in range(5):
            outcomes[_call_one_pass_raw(position, chance)] += 1
    return outcomes


def _call_one_pass_raw(position, chance):
    kernel, (data, pile_count, in_suit) = one_pass._kernel, one_pass.encode(position)
    deal = _damaged(data, chance), chance.choice([pile_count] * 6 + [-1, 0, 10, 11]), in_suit
    network, weights = one_pass.guide(position.rules)
    guide = network, chance.choice([weights, chance.randbytes(len(weights))])
    max_bytes = int(8_000_000 ** chance.random() ** 0.2)
    try:
        *_, peak_bytes = kernel.one_pass_solve(deal, guide, 500, (2_000, max_bytes, math.inf))
    except ValueError:
        return "refused"
    assert peak_bytes <= max_bytes
    kernel.one_pass_prove(deal, guide, 300)
    kernel.one_pass_outlines(deal, 300)
    kernel.one_pass_beam(deal, guide, chance.choice([0, 1, 300]))
    kernel.one_pass_practise(deal, guide, 5)
    with suppress(ValueError):  # the stock is empty
        kernel.one_pass_plan(deal, guide, chance.choice([1, 200]), (500, max_bytes, math.inf))
    if chance.random() < 0.1:
        kernel.one_pass_grade(deal, guide, 1, 1)
    return "accepted"


def fuzz_parsers(rounds):
    """Counts the outcomes. Text is refused with a printable reason, or survives a round trip."""
    chance = random.Random(1)
    moves = careless_game(RULE_SETS["same_suit"], 1)[:20]
    texts = [format_position(Deal.numbered(1), moves), "1 d d w3 37x4", "#1,234,567", "9" * 20]
    outcomes = Counter()
    for _ in range(rounds):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 3)):
            at = chance.randint(0, len(text))
            odd = chance.choice([*_ODD_TEXT, "", chr(chance.randrange(0x110000))])
            text = text[:at] + odd + text[at + chance.choice([0, 0, 1, 3]) :]
        for check in (_check_position, _check_cards, _check_number):
            try:
                check(text)
                outcomes["accepted"] += 1
            except NotationError as error:
                outcomes["refused"] += 1
                reason = str(error)
            else:
                continue
            assert reason.isprintable()
            assert len(reason) < 400
    return outcomes


def _check_position(text):
    deal, moves = parse_position(text)
    assert parse_position(format_position(deal, moves)) == (Deal(deal.cards), moves)


def _check_cards(text):
    assert sorted(parse_cards(text.split(" ")[:104]).cards) == list(range(104))


def _check_number(text):
    assert len(opening(RULE_SETS["same_suit"], parse_deal_number(text)).stock) == 64


if __name__ == "__main__":
    spec = importlib.util.spec_from_file_location("_kernel", sys.argv[1])
    kernel = importlib.util.module_from_spec(spec)
    multi_pass._kernel = one_pass._kernel = kernel
    spec.loader.exec_module(kernel)
    for fuzz in (fuzz_kernel, fuzz_one_pass):
        print(dict(fuzz(int(sys.argv[2]))))
