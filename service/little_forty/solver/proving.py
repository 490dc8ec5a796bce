"""Grades deals, and proves random ones winnable."""

from collections.abc import Container

from little_forty.deals import Grade, ProvedDeal, random_deal
from little_forty.deals.lines import Line
from little_forty.rules import Position, RuleSet, Verdict
from little_forty.solver.engines import engine_for
from little_forty.solver.search import solve


def grade(position: Position) -> Grade | None:
    """Easy, medium or hard, by how a bot fares. None without the kernel, which holds the bots."""
    return engine_for(position.rules).grade(position)


def prove_random_deal(
    rules: RuleSet, grades: Container[str | None] | None = None, max_seconds: float | None = None
) -> ProvedDeal | None:
    """Tries one deal. None if no win is found, or if its grade is not among `grades`."""
    deal = random_deal(rules)
    opening = Position.opening(rules, deal)
    its_grade = grade(opening)
    if grades is not None and its_grade not in grades:
        return None
    budget = engine_for(rules).PROVING_POSITIONS
    found = solve(opening, max_positions=budget, max_seconds=max_seconds)
    if found.verdict != Verdict.WINNABLE:
        return None
    return ProvedDeal(deal, its_grade, Line.along(found.moves, found.path))
