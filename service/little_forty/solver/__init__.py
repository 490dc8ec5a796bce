"""The solver: finds wins, proves losses, plans without peeking, analyses games and grades deals."""

from little_forty.deals import GRADES as GRADES, Grade as Grade
from little_forty.rules import Verdict as Verdict
from little_forty.solver.analysis import Analysis as Analysis, analyse as analyse
from little_forty.solver.native import HAS_KERNEL as HAS_KERNEL
from little_forty.solver.planning import Plan as Plan, plan as plan
from little_forty.solver.proving import grade as grade
from little_forty.solver.search import (
    DEFAULT_MAX_POSITIONS as DEFAULT_MAX_POSITIONS,
    MAX_POSITIONS as MAX_POSITIONS,
    shortest as shortest,
    solve as solve,
)
from little_forty.solver.solution import Solution as Solution

NO_KERNEL_NOTICE = (
    "The C kernel is not installed, so the solver runs on its far slower Python search. "
    "To get it, install a C compiler and Python's headers, then reinstall little-forty."
)
