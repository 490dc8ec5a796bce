import click

from little_forty.rules import Deal, NotationError, format_position, parse_deal_number


@click.command()
@click.argument("number")
def deal(number: str) -> None:
    """Print a numbered deal's 104 cards on one line."""
    try:
        click.echo(format_position(Deal.numbered(parse_deal_number(number))))
    except NotationError as error:
        raise click.BadParameter(str(error), param_hint="NUMBER") from None
