"""The solver: finds wins, proves losses, plans without peeking, analyses games and grades deals."""

from little_forty.deals import GRADES, Grade
from little_forty.rules import Verdict
from little_forty.solver.analysis import Analysis, analyse
from little_forty.solver.native import HAS_KERNEL
from little_forty.solver.planning import Plan, plan
from little_forty.solver.proving import grade
from little_forty.solver.search import DEFAULT_MAX_POSITIONS, MAX_POSITIONS, shortest, solve
from little_forty.solver.solution import Solution

NO_KERNEL_NOTICE = (
    "The C kernel is not installed, so the solver runs on its far slower Python search. "
    "To get it, install a C compiler and Python's headers, then reinstall little-forty."
)

__all__ = [
    "DEFAULT_MAX_POSITIONS",
    "GRADES",
    "HAS_KERNEL",
    "MAX_POSITIONS",
    "NO_KERNEL_NOTICE",
    "Analysis",
    "Grade",
    "Plan",
    "Solution",
    "Verdict",
    "analyse",
    "grade",
    "plan",
    "shortest",
    "solve",
]
