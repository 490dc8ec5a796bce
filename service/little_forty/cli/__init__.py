"""The `little-forty` command."""

from importlib import import_module

import click

# A command's module is imported when it is used, so that `deal` does not wait for Flask.
_COMMANDS = (
    "serve",
    "api",
    "worker",
    "backup",
    "restore",
    "solve",
    "deal",
    "openapi",
    "vectors",
    "bench",
    "survey",
    "tune",
    "train",
    "prove-deals",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="little-forty")
def main() -> None:
    """Little Forty, a two-deck solitaire: its API, its solver and their tools."""
