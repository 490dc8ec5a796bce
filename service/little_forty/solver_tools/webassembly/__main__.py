import sys
from pathlib import Path

from little_forty.solver_tools.webassembly import build

build(Path(sys.argv[1]))
