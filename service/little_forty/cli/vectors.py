import click
import orjson

from little_forty.api.vectors import game_vectors
from little_forty.cli.options import count_option, rule_sets_option
from little_forty.rules import RuleSet


@click.command()
@rule_sets_option
@count_option("--games", 1, "How many games for each rule set.", most=100_000)
@click.option("--seed", type=int, default=1, show_default=True, help="Picks the games.")
def vectors(rule_sets: list[RuleSet], games: int, seed: int) -> None:
    """Print test vectors for a rules engine, as JSON Lines.

    A line with `rules` starts a game. Each line after it has a command, and either its result or
    its refusal, in the API's words.
    """
    for rules in rule_sets:
        for number in range(games):
            for line in game_vectors(rules, seed, number):
                click.echo(orjson.dumps(line))
