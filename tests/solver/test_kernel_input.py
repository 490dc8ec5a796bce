import math

import pytest

from little_forty.rules import ANY_SUIT, SAME_SUIT
from little_forty.solver import _kernel, multi_pass, native
from little_forty.solver_tools.samples import opening
from tests.solver.kernel_parts import Selection

DEAL = native.encode(opening(SAME_SUIT, 1))
WEIGHTS = multi_pass.tuned_strategy(SAME_SUIT).finding
ARGUMENTS = (DEAL, WEIGHTS, WEIGHTS, WEIGHTS, 10, (1000, 2**20, 1.0))
ANY_SUIT_HEADER = native.encode(opening(ANY_SUIT, 1))[:4]
QUEEN, KING = 11, 12


def solve(data, *strategy_and_limits):
    return _kernel.solve(data, strategy_and_limits[:-1], strategy_and_limits[-1])


def with_byte(index, value):
    return DEAL[:index] + bytes([value]) + DEAL[index + 1 :]


def one_pile(*faces, header=ANY_SUIT_HEADER, talon=()):
    return header + bytes([len(faces), *faces, *[0] * 9, len(talon), *talon])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (with_byte(0, 2), "rules are unknown"),
        (with_byte(1, 3), "rules are unknown"),
        (with_byte(2, 4), "too many redeals"),
        (with_byte(3, 65), "waste holds"),
        (with_byte(4, 17), "too many cards"),
        (with_byte(5, 52), "card is unknown"),
        (DEAL + b"\0", "bytes follow"),
        (one_pile(KING, KING, KING), "more than twice"),
        (one_pile(QUEEN), "card is missing"),
        (one_pile(KING, KING, QUEEN, QUEEN, KING + 13), "taller"),
        (one_pile(KING, header=DEAL[:4], talon=[KING]), "refilled"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_its_reason(data, reason):
    with pytest.raises(ValueError, match=reason):
        solve(data, *ARGUMENTS[1:])


def test_a_position_cut_short_anywhere_is_refused():
    for size in range(len(DEAL)):
        with pytest.raises(ValueError, match="cut short"):
            _kernel.steps(DEAL[:size])


@pytest.mark.parametrize(
    ("index", "value", "error"),
    [
        (0, "text", TypeError),
        (1, WEIGHTS[1:], ValueError),
        (2, list(WEIGHTS), ValueError),
        (3, (10_001, *WEIGHTS[1:]), ValueError),
        (3, (2**70, *WEIGHTS[1:]), OverflowError),
        (3, (None, *WEIGHTS[1:]), TypeError),
        (4, -1, ValueError),
        (4, 10**6, ValueError),
        (5, (-1, 2**20, 1.0), ValueError),
        (5, (1000, 2**31, 1.0), ValueError),
        (5, (1000, 2**20, math.nan), ValueError),
    ],
)
def test_a_bad_argument_is_refused(index, value, error):
    with pytest.raises(error):
        solve(*ARGUMENTS[:index], value, *ARGUMENTS[index + 1 :])


def test_the_other_entry_points_check_their_limits():
    with pytest.raises(ValueError, match="out of range"):
        _kernel.explore(DEAL, WEIGHTS, len(Selection), 10)
    with pytest.raises(ValueError, match="out of range"):
        _kernel.grade(DEAL, -1, 30, 10)
