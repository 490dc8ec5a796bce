import math
import os
from pathlib import Path

import click

from little_forty.cli.options import (
    count_option,
    deals_option,
    require_kernel,
    rule_sets_option,
    with_progress,
)
from little_forty.rules import RuleSet
from little_forty.solver import MAX_POSITIONS, Verdict
from little_forty.solver_tools import survey as surveying
from little_forty.solver_tools.survey import DealResult

# The journal names the rest.
MAX_LISTED = 50


@click.command()
@rule_sets_option
@deals_option("1-100000")
@count_option(
    "--max-positions", 100_000_000, "The budget at which a deal is left open.", most=MAX_POSITIONS
)
@click.option("--jobs", type=click.IntRange(1, 1024), help="Processes.  [default: one per core]")
@click.option(
    "--journal",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default="survey.jsonl",
    show_default=True,
    help="Where finished work is kept.",
)
def survey(
    rule_sets: list[RuleSet], deals: range, max_positions: int, jobs: int | None, journal: Path
) -> None:
    """Find the share of numbered deals that can be won.

    Run it again to resume. With a higher --max-positions, it retries only the open deals.
    """
    require_kernel()
    blocks = {rules: surveying.blocks_of(rules, deals) for rules in rule_sets}
    try:
        known = surveying.read_journal(journal)
        left = [
            (rules, block)
            for rules, each in blocks.items()
            for block in each
            if not surveying.is_finished(block, known, max_positions)
        ]
        done = surveying.run(left, known, journal, max_positions, jobs or os.cpu_count() or 1)
        known |= dict(with_progress(done, " blocks", len(left)))
    except OSError as error:
        raise click.FileError(str(journal), error.strerror) from None
    except surveying.JournalError as error:
        raise click.ClickException(str(error)) from None
    for rules, each in blocks.items():
        click.echo(f"{rules.name}, deals {deals[0]:,} to {deals[-1]:,}")
        _report([result for block in each for result in known[block]], len(deals))


def _report(results: list[DealResult], total: int) -> None:
    lost = [each.number for each in results if each.verdict == Verdict.UNWINNABLE]
    undecided = [each.number for each in results if each.verdict == Verdict.UNKNOWN]
    costly = [each for each in results if each.verdict == Verdict.WINNABLE]
    won = total - len(lost) - len(undecided)
    low, high = surveying.winnable_interval(won, len(undecided), total)
    # Rounded outward, so that the printed interval holds the exact one.
    low, high = math.floor(low * 1e6) / 1e6, min(1, math.ceil(high * 1e6) / 1e6)
    click.echo(
        f"  winnable: {won:,} ({won / total:.4%}; "
        f"{surveying.CONFIDENCE:.0%} interval {low:.4%} to {high:.4%})"
    )
    for label, numbers in (("unwinnable", lost), ("open", undecided)):
        click.echo(f"  {label}: {len(numbers):,}" + _listed(numbers))
    click.echo(f"  wins that took over {surveying.ROUTINE_POSITIONS:,} positions: {len(costly):,}")
    if costly:
        hardest = max(costly, key=lambda each: each.positions)
        click.echo(f"  hardest win: deal {hardest.number}, {hardest.positions:,} positions")


def _listed(numbers: list[int]) -> str:
    shown = [*map(str, numbers[:MAX_LISTED]), *["and more"] * (len(numbers) > MAX_LISTED)]
    return f" (deals {', '.join(shown)})" if numbers else ""
