from importlib.util import find_spec
from pathlib import Path

import click

from little_forty.cli.options import count_option, require_kernel, rules_option, writing
from little_forty.rules import RuleSet
from little_forty.solver.engines import SLOW_RULE_SETS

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
    if rules not in SLOW_RULE_SETS:
        names = " or ".join(each.name for each in SLOW_RULE_SETS)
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
