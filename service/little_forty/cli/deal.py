import click

from little_forty.cli.options import rules_option
from little_forty.rules import Deal, NotationError, RuleSet, format_position, parse_deal_number


@click.command()
@rules_option
@click.argument("number", metavar="NUMBER", nargs=-1, required=True)
def deal(rules: RuleSet, number: tuple[str, ...]) -> None:
    """Print a numbered deal's 104 cards on one line, as the rule set lays them out."""
    try:
        # The shell splits an unquoted `12 345` in two.
        click.echo(format_position(Deal.numbered(parse_deal_number(" ".join(number)), rules)))
    except NotationError as error:
        raise click.BadParameter(str(error), param_hint="NUMBER") from None
