"""The `little-forty` command."""

from importlib import import_module

import click

# A command's module is imported when it is used, so that `deal` does not wait for Flask.
_SERVICE = ("serve", "api", "worker", "backup", "restore", "solve", "deal", "openapi", "vectors")
_SOLVER_TOOLS = ("bench", "survey", "tune", "train", "prove-deals")
_SECTIONS = {"Commands": _SERVICE, "Commands for working on the solver": _SOLVER_TOOLS}
_COMMANDS = _SERVICE + _SOLVER_TOOLS


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        # click's own margin around the longest name.
        limit = formatter.width - 6 - max(map(len, _COMMANDS))
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(n, _load(n).get_short_help_str(limit)) for n in names])


def _load(command_name: str) -> click.Command:
    name = command_name.replace("-", "_")
    command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
    return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="little-forty")
def main() -> None:
    """Little Forty, a two-deck solitaire: its API, its solver and their tools."""
