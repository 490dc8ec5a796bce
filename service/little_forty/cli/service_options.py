"""What the commands that run the service share."""

from importlib import import_module
from pathlib import Path

import click
from platformdirs import user_data_path

from little_forty.common.logs import log_as_json
from little_forty.settings import PREFIX, Settings, SettingsError
from little_forty.settings.text import variables

host_option = click.option(
    "--host",
    default=lambda: variables().get("host", "127.0.0.1"),
    help="The address to listen on; 0.0.0.0 for all.  [default: 127.0.0.1]",
)

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=lambda: variables().get("port", 8000),
    help=f"The port to listen on; 0 for any free one.  [default: {PREFIX}PORT, PORT or 8000]",
)

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: variables().get("data_dir") or user_data_path("little-forty"),
    callback=lambda _context, _option, path: path.expanduser().resolve(),
    help="Where the service keeps its own store.  [default: your user's data folder]",
)


def prepare() -> Settings:
    """Checks the system, sets up logging and reads the settings.

    A command imports gunicorn and the supervisor only after this, so that `--help` works anywhere.
    """
    _require_unix()
    log_as_json()
    try:
        return Settings.from_environment()
    except SettingsError as error:
        raise click.ClickException(str(error)) from None


def _require_unix() -> None:
    for module in ("fcntl", "resource", "gunicorn"):
        try:
            import_module(module)
        except ImportError:
            raise click.ClickException(
                f"The servers need Unix and gunicorn, and this Python has no `{module}` module. "
                "On Windows, use WSL or the container image. `solve` and `deal` work anywhere."
            ) from None
