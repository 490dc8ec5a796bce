"""The parts of the benchmark that go beyond one search. Each gives one sentence of figures.

A study takes a rule set, deal numbers and the budget of each search. Times are CPU time.
"""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable
from statistics import fmean, median
from typing import NamedTuple

from little_forty.rules import Position, RuleSet, Verdict, View, has_unseen_cards, replay
from little_forty.solver.analysis import analyse
from little_forty.solver.planning import plan
from little_forty.solver.search import shortest, solve
from little_forty.solver_tools import samples

Study = Callable[[RuleSet, Iterable[int], int], str]

MAX_LISTED = 10
# Under ten seconds of `shortest`. A budget of positions gives the same lengths on every run.
PAR_POSITIONS = 40_000_000


class FairGame(NamedTuple):
    """`length` is None unless the game was won."""

    length: int | None
    plan_seconds: list[float]


def play_fairly(position: Position, max_positions: int) -> FairGame:
    """Follows plans until no card is unseen, then the exact line. A plan with no moves ends it."""
    played, seconds = 0, []
    while has_unseen_cards(position):
        started = time.process_time()
        moves = plan(View(position), max_positions=max_positions).moves
        seconds.append(time.process_time() - started)
        if not moves:
            return FairGame(None, seconds)
        position, played = replay(position, moves), played + len(moves)
    rest = solve(position, max_positions=max_positions)
    return FairGame(played + len(rest.moves) if rest.verdict == Verdict.WINNABLE else None, seconds)


def fair_games(rules: RuleSet, numbers: Iterable[int], max_positions: int) -> str:
    """Plays each deal by fair hints alone."""
    return _describe({n: play_fairly(samples.opening(rules, n), max_positions) for n in numbers})


def careless_starts(rules: RuleSet, numbers: Iterable[int], max_positions: int) -> str:
    """Lets fair hints take over in a careless player's first pass, where that can still be won."""
    starts = ((number, samples.first_pass_position(rules, number)) for number in numbers)
    games = {
        number: play_fairly(start, max_positions)
        for number, start in starts
        if solve(start, max_positions=max_positions, shorten=False).verdict == Verdict.WINNABLE
    }
    return _describe(games)


def pars(rules: RuleSet, numbers: Iterable[int], _max_positions: int) -> str:
    """Runs the search for a par on each deal."""
    lengths, seconds, peak_bytes = [], [], 0
    for number in numbers:
        started = time.process_time()
        found = shortest(
            samples.opening(rules, number), max_seconds=math.inf, max_positions=PAR_POSITIONS
        )
        seconds.append(time.process_time() - started)
        lengths.append(len(found.moves))
        peak_bytes = max(peak_bytes, found.peak_bytes)
    return (
        f"mean {fmean(lengths):.1f} moves over {len(lengths):,} deals; "
        f"mean {fmean(seconds):.1f} s, at most {max(seconds):.1f} s and {peak_bytes / 1e6:.0f} MB"
    )


def late_positions(rules: RuleSet, numbers: Iterable[int], max_positions: int) -> str:
    """Solves a position from late in the careless player's game on each deal."""
    late = (samples.late_position(rules, number) for number in numbers)
    counts = Counter(solve(p, max_positions=max_positions, shorten=False).verdict for p in late)
    return (
        f"{counts[Verdict.WINNABLE]:,} won, {counts[Verdict.UNWINNABLE]:,} lost, "
        f"{counts[Verdict.UNKNOWN]:,} open"
    )


def analyses(rules: RuleSet, numbers: Iterable[int], max_positions: int) -> str:
    """Analyses the careless player's games. One is lost unless its end is proved winnable."""
    lost = named = 0
    for number in numbers:
        start, moves = samples.opening(rules, number), samples.careless_game(rules, number)
        found = analyse(start, moves, max_positions=max_positions)
        lost += found.verdict != Verdict.WINNABLE
        named += found.last_winnable is not None and found.first_lost == found.last_winnable + 1
    return f"the losing move is named in {_share(named, lost)} lost games"


def _describe(games: dict[int, FairGame]) -> str:
    lengths = [game.length for game in games.values() if game.length is not None]
    if not lengths:
        return f"won {_share(0, len(games))}"
    lost = [str(number) for number, game in games.items() if game.length is None]
    plan_ms = sorted(1000 * each for game in games.values() for each in game.plan_seconds)
    return (
        f"won {_share(len(lengths), len(games))}; median {median(lengths):g} moves; "
        f"{len(plan_ms) / len(games):.1f} plans a game, mean {fmean(plan_ms):.2f} ms, "
        f"99th percentile {plan_ms[len(plan_ms) * 99 // 100]:.2f} ms"
    ) + (f"; first not won: {', '.join(lost[:MAX_LISTED])}" if lost else "")


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}" + (f" ({part / whole:.2%})" if whole else "")
