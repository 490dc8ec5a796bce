from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import click

from little_forty.cli.options import (
    count_option,
    require_kernel,
    rule_sets_option,
    with_progress,
    writing,
)
from little_forty.deals import GRADES
from little_forty.rules import RuleSet
from little_forty.solver.proving import prove_random_deal


@click.command()
@rule_sets_option
@count_option("--count", 500, "Deals for each rule set.")
@click.argument("folder", type=click.Path(file_okay=False, writable=True, path_type=Path))
def prove_deals(rule_sets: list[RuleSet], count: int, folder: Path) -> None:
    """Write lists of random winnable deals to FOLDER, one file for each rule set.

    Each line is a deal number, its grade and a winning line. The package's own lists are in
    little_forty/deals/shipped.
    """
    require_kernel()
    for rules in rule_sets:
        lines = with_progress(_proved_deals(rules, count), " deals", count, rules.name)
        path = folder / f"{rules.name}.txt"
        with writing(path):
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(lines), newline="\n")
        click.echo(f"Wrote {count:,} deals to {path}")


def _proved_deals(rules: RuleSet, count: int) -> Iterator[str]:
    """Equally many of each grade, give or take one."""
    wanted: Counter[str | None] = Counter(islice(cycle(GRADES), count))
    while wanted:
        if proved := prove_random_deal(rules, wanted):
            wanted -= Counter([proved.grade])
            yield proved.format() + "\n"
