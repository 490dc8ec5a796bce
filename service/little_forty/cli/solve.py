import json
import sys
from typing import BinaryIO

import click
from click.core import ParameterSource
from tqdm import tqdm

from little_forty import solver
from little_forty.cli.options import max_positions_option, rules_option, with_progress
from little_forty.cli.position_file import WANTED_FORM, read_positions
from little_forty.rules import RuleSet, format_move, format_moves


@click.command()
@rules_option
@max_positions_option
@click.option("--first", is_flag=True, help="Stop at the first winning line, unshortened.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@click.argument("file", type=click.File("rb"), default="-")
def solve(rules: RuleSet, max_positions: int, first: bool, as_json: bool, file: BinaryIO) -> None:
    """Solve the positions in FILE, or on standard input.

    Each line is a deal (104 cards or a deal number) followed by any moves already played, in at
    most 200,000 characters. A game's export from the API is read too, under its own rule set.
    Each gets one answer, in order: winnable, unwinnable or unknown. A bad line is named on
    standard error, and makes the exit status 1 once the rest is answered. # starts a comment,
    except as part of a deal number.

    \b
    Example:
      echo "1 d d" | little-forty solve
    """
    if not solver.HAS_KERNEL:
        click.echo(solver.NO_KERNEL_NOTICE, err=True)
    is_typed = file.isatty()
    if is_typed:
        click.echo("Type a position or a deal number on each line; Ctrl-D ends.", err=True)
    has_rules = click.get_current_context().get_parameter_source("rules") != ParameterSource.DEFAULT
    entries = read_positions(file, rules if has_rules else None)
    has_bad_line, number = False, 0
    for number, content in entries if is_typed else with_progress(entries, " lines"):
        if isinstance(content, str):
            has_bad_line = True
            _print(f"Line {number}: {content}", err=True)
            if as_json:
                _print(json.dumps({"error": f"Line {number}: {content}", "line": number}))
        else:
            solution = solver.solve(content, max_positions=max_positions, shorten=not first)
            _print(_as_json(solution) if as_json else _as_text(number, solution))
    if not number and not is_typed:
        raise click.ClickException(f"The input holds no positions. {WANTED_FORM}")
    sys.exit(1 if has_bad_line else 0)


def _print(text: str, *, err: bool = False) -> None:
    if (sys.stderr if err else sys.stdout).isatty():
        with tqdm.external_write_mode():  # lifts the progress bar out of the way
            click.echo(text, err=err)
    else:
        click.echo(text, err=err)


def _as_json(solution: solver.Solution) -> str:
    return json.dumps(
        {
            "verdict": solution.verdict,
            "positions": solution.positions,
            "seconds": round(solution.seconds, 6),
            "moves": [format_move(move) for move in solution.moves],
        }
    )


def _as_text(number: int, solution: solver.Solution) -> str:
    cost = f"({solution.positions:,} positions, {solution.seconds * 1000:,.1f} ms)"
    if solution.verdict != solver.Verdict.WINNABLE:
        return f"Line {number}: {solution.verdict} {cost}"
    moves = format_moves(solution.moves)
    return f"Line {number}: winnable in {len(solution.moves)} moves {cost}: {moves}".rstrip(": ")
