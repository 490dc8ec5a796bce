import click

from little_forty.api.spec import openapi_yaml


@click.command()
def openapi() -> None:
    """Print the API's OpenAPI document."""
    click.echo(openapi_yaml(), nl=False)
