"""Results as Markdown."""

import math
import os
import platform
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Cell = str | int | float


class Failed(Exception):
    """A benchmark cannot go on, or has found the service at fault."""


def first_error(error: BaseException) -> BaseException:
    """Many players meet one fault together, each in a task of its own."""
    return first_error(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


class Options(NamedTuple):
    folder: Path
    # Only shows that the tools work: the figures mean nothing.
    quick: bool
    # Another checkout, with a .venv of its own, to measure beside this one.
    baseline: Path | None = None
    # For `mixed` and `soak`. None leaves the choice to them.
    players: int | None = None
    seconds: int | None = None
    # For `mixed`: a service that runs elsewhere, and its admin key.
    url: str = ""
    admin_key: str = ""
    # The checkout that serves this run, if not this one.
    checkout: Path | None = None

    def show_progress(self, row: Sequence[Cell]) -> None:
        print(*map(_written, row), sep=" | ", file=sys.stderr)


def table(header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    lines = [header, ["---"] * len(header), *([_written(cell) for cell in row] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def spread(figures: Sequence[float]) -> str:
    return f"{_written(min(figures))}–{_written(max(figures))}"


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}"


def _written(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    if math.isnan(cell):
        return "none"
    if isinstance(cell, int) or cell >= 100:
        return f"{cell:,.0f}"
    return f"{cell:.1f}" if cell >= 10 else f"{cell:.2f}"
