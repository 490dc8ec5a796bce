from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import BinaryIO

import click

from little_forty.cli.options import (
    Command,
    count_option,
    deals_option,
    max_positions_option,
    require_kernel,
    rule_sets_option,
    with_progress,
)
from little_forty.cli.position_file import read_positions
from little_forty.rules import Position, RuleSet
from little_forty.solver import Verdict
from little_forty.solver_tools import benchmark, studies
from little_forty.solver_tools.samples import opening

# In Python, a budget of a million would take a minute for each undecided position.
REFERENCE_MAX_POSITIONS = 100_000

_HEADINGS = (
    ("", "", "", "", "mean", "median", "mean", "median", "1000s", "replay", "median", "peak"),
    ("", "won", "lost", "open", "pos.", "pos.", "ms", "ms", "pos./s", "ms", "line", "MB"),
)


# Each is an option: on how many of the deals to run the study.
_STUDIES: dict[str, tuple[studies.Study, str]] = {
    "fair": (studies.fair_games, "are played by fair hints alone"),
    "careless": (studies.careless_starts, "go over to fair hints in a careless first pass"),
    "par": (studies.pars, "get the long search for a par"),
    "late": (studies.late_positions, "are solved from late in a careless game"),
    "analysed": (studies.analyses, "have a careless game analysed"),
}


def _study_options(command: Command) -> Command:
    for name, (_, what) in reversed(_STUDIES.items()):
        described = f"How many of the deals {what}."
        option = click.option(f"--{name}", type=click.IntRange(0), default=0, help=described)
        command = option(command)
    return command


@click.command()
@rule_sets_option
@deals_option("1-1000")
@max_positions_option
@count_option("--shortened", 100, "How many of each set also get a shortened line.", least=0)
@count_option(
    "--reference",
    5,
    f"How many also go to the Python search, for up to {REFERENCE_MAX_POSITIONS:,} positions.",
    least=0,
)
@_study_options
@click.argument("files", type=click.File("rb"), nargs=-1)
def bench(
    rule_sets: list[RuleSet],
    deals: range,
    max_positions: int,
    shortened: int,
    reference: int,
    files: tuple[BinaryIO, ...],
    **study_sizes: int,
) -> None:
    """Measure the solver on numbered deals, then on each of FILES.

    FILES hold positions as for `solve`, under the first rule set. The signature counts the
    kernel's positions: it is the same on every machine, and changes when the search does.
    """
    require_kernel()
    from_files = {file.name: _positions_in(file, rule_sets[0]) for file in files}
    numbered = {
        f"{rules.name}, deals {deals[0]:,} to {deals[-1]:,}": [opening(rules, n) for n in deals]
        for rules in rule_sets
    }
    for heading in _HEADINGS:
        _print_row(heading)
    signature, short_line = 0, partial(benchmark.kernel_line, shorten=True)
    for title, positions in (numbered | from_files).items():
        click.echo(title)
        signature += _run("first line", benchmark.kernel_line, positions, max_positions)
        signature += _run("short line", short_line, positions[:shortened], max_positions)
        budget = min(max_positions, REFERENCE_MAX_POSITIONS)
        _run("reference", benchmark.reference_line, positions[:reference], budget)
    for (name, (study, _)), rules in product(_STUDIES.items(), rule_sets):
        if numbers := deals[: study_sizes[name]]:
            figures = study(rules, with_progress(numbers, " deals"), max_positions)
            click.echo(f"{name}, {rules.name}: {figures}")
    click.echo(f"Signature: {signature}")


def _positions_in(file: BinaryIO, rules: RuleSet) -> list[Position]:
    positions = []
    for number, content in read_positions(file, rules):
        if isinstance(content, str):
            raise click.ClickException(f"{file.name}, line {number}: {content}")
        positions.append(content)
    if not positions:
        raise click.ClickException(f"{file.name} holds no positions.")
    return positions


def _run(name: str, search: benchmark.Search, positions: list[Position], budget: int) -> int:
    """Prints a row, and returns the positions that it took."""
    if not positions:
        return 0
    result = benchmark.measure(search, with_progress(positions, " positions"), budget)
    mean_positions = result.positions / len(positions)
    verdicts = (Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN)
    _print_row(
        [
            f"  {name}",
            *(f"{result.verdicts[verdict]:,}" for verdict in verdicts),
            f"{mean_positions:,.0f}",
            f"{result.median_positions:,.0f}",
            f"{result.mean_seconds * 1000:,.2f}",
            f"{result.median_seconds * 1000:,.2f}",
            f"{mean_positions / result.mean_seconds / 1000:,.0f}",
            f"{result.mean_replay * 1000:.2f}",
            "-" if result.median_line is None else f"{result.median_line:g}",
            f"{result.peak_bytes / 1e6:.1f}" if result.peak_bytes else "-",
        ]
    )
    return result.positions


def _print_row(cells: Sequence[str]) -> None:
    widths = (7, 4, 4, 9, 9, 8, 8, 6, 6, 6, 5)
    figures = (cell.rjust(width) for cell, width in zip(cells[1:], widths, strict=True))
    click.echo(" ".join([cells[0].ljust(12), *figures]))
