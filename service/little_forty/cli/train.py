from importlib.util import find_spec
from pathlib import Path

import click

from little_forty.cli.options import count_option, require_kernel, rules_option, writing
from little_forty.rules import RULE_SETS, RuleSet
from little_forty.solver import one_pass
from little_forty.solver.engines import engine_for

GAMES_PER_REPORT = 5_000


@click.command()
@rules_option
@count_option("--games", 200_000, "Games to learn from.", most=10**8)
@click.argument("output", type=click.Path(dir_okay=False, writable=True, path_type=Path))
def train(rules: RuleSet, games: int, output: Path) -> None:
    """Train the network that chooses fair hints in a one-pass game, starting from nothing.

    OUTPUT is rewritten at each report. It can replace a file in solver/networks.
    """
    require_kernel()
    if engine_for(rules) is not one_pass:
        names = " or ".join(
            name for name, each in RULE_SETS.items() if engine_for(each) is one_pass
        )
        raise click.BadParameter(
            f"{rules.name} has no network: name {names}.", param_hint="--rules"
        )
    if not find_spec("scipy"):
        raise click.ClickException("Training needs the scipy package: pip install scipy")
    from little_forty.solver_tools import training

    played = reported = wins = 0
    for progress in training.train(rules, games):
        played, wins = played + progress.games, wins + progress.wins
        if played - reported >= GAMES_PER_REPORT or played == games:
            with writing(output):
                output.write_bytes(training.network_file(progress.network))
            click.echo(f"After {played:,} games: won {wins:,} of the last {played - reported:,}")
            reported, wins = played, 0
