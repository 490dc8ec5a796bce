import json
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import click

from little_forty.cli.options import count_option, require_kernel, rules_option, writing
from little_forty.rules import RuleSet
from little_forty.solver import native
from little_forty.solver_tools import tuning
from little_forty.solver_tools.objectives import BUDGETS


@click.command()
@rules_option
@click.option("--phase", type=click.Choice(BUDGETS), required=True, help="Whose weights.")
@count_option("--generations", 100, "Rounds of candidates.")
@count_option("--deals", 2000, "Deals to draw on.")
@count_option("--batch", 10, "Positions that each candidate plays.")
@click.option(
    "--step",
    type=click.FloatRange(0.01, 5),
    default=0.5,
    show_default=True,
    help="How far the first candidates stray from the installed weights.",
)
@click.argument("output", type=click.Path(dir_okay=False, writable=True, path_type=Path))
def tune(
    rules: RuleSet, phase: str, generations: int, deals: int, batch: int, step: float, output: Path
) -> None:
    """Tune the solver's weights, starting from the installed ones.

    OUTPUT is rewritten after each generation, as a whole replacement for solver/weights.json.
    """
    require_kernel()
    if not find_spec("cma"):
        raise click.ClickException("Tuning needs the cma package: pip install cma")
    weights = json.loads(native.WEIGHTS_FILE.read_text())
    if phase not in weights[native.weights_key(rules)]:
        raise click.BadParameter(
            f"{rules.name} has weights only for finding.", param_hint="--phase"
        )
    positions = tuning.tuning_positions(rules, phase, deals)
    if not positions:
        raise click.ClickException("None of those deals suits this phase: raise --deals.")
    progress = tuning.tune(rules, phase, positions, batch, step)
    for generation, (tuned, loss) in enumerate(islice(progress, generations), start=1):
        weights[native.weights_key(rules)][phase] = tuned
        with writing(output):
            output.write_text(json.dumps(weights, indent=2) + "\n")
        click.echo(f"Generation {generation}: mean loss {loss:,.1f}")
