"""`python -m benchmarks NAME...` runs benchmarks, and writes each one's report to NAME.md."""

import os
import resource
import signal
import sys
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

import click

from benchmarks.report import Failed, Options, first_error, machine
from benchmarks.servers.programs import NotInstalled

NAMES = (
    "throughput",
    "costs",
    "scale",
    "backups",
    "migration",
    "replication",
    "mixed",
    "players",
    "overload",
    "waiting",
    "fairness",
    "long_games",
    "first_serve",
    "soak",
    "batching",
    "device",
    "first_visit",
)
_REPEATED_ON_THE_BASELINE = ("players", "overload", "fairness", "long_games", "first_serve")
_ADMIN_KEY = "LITTLE_FORTY_ADMIN_KEY"


def _service_url(_context: click.Context, _option: click.Parameter, written: str | None) -> str:
    """Without a last slash, or the `/v1` that the manual's examples end with."""
    if written is None:
        return ""
    try:
        url = urlsplit(written.strip())
        is_plain = url.hostname and url.port != 0 and not (url.username or url.query)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None
    if url.scheme not in ("http", "https") or not is_plain:
        raise click.BadParameter("Write it as https://HOST[:PORT][/PREFIX].")
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/').removesuffix('/v1')}"


@click.command()
@click.argument("names", nargs=-1, required=True, type=click.Choice(NAMES))
@click.option("--reports", type=click.Path(file_okay=False, path_type=Path), default="reports")
@click.option("--quick", is_flag=True, help="Tiny runs, to check that the tools work.")
@click.option(
    "--baseline",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout, installed in its .venv, to measure beside this one.",
)
@click.option("--players", type=click.IntRange(10, 50_000), help="For mixed and soak.")
@click.option("--seconds", type=click.IntRange(1, 3600), help="For mixed and soak, in all.")
@click.option(
    "--url",
    callback=_service_url,
    help=f"Your own staging service, to send mixed to. Put its admin key in {_ADMIN_KEY}.",
)
def main(
    names: tuple[str, ...],
    reports: Path,
    quick: bool,
    baseline: Path | None,
    players: int | None,
    seconds: int | None,
    url: str,
) -> None:
    """Run benchmarks, each against a stack of its own on loopback unless --url is given."""
    admin_key = os.environ.get(_ADMIN_KEY, "").split(",")[0].strip(" \t\r\n\"'")
    if url and names != ("mixed",):
        raise click.UsageError("Only mixed can be sent to --url.")
    if url and not admin_key:
        raise click.UsageError(f"Put the service's admin key in {_ADMIN_KEY}.")
    # Each simulated player has a connection.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (most_files if 0 < most_files < 20_000 else 20_000, most_files)
    )
    reports.mkdir(parents=True, exist_ok=True)
    for name in names:
        # Imported late, since only some of them need matplotlib.
        benchmark = import_module(f"benchmarks.{name}")
        click.echo(f"Measuring {name}...", err=True)
        options = Options(reports, quick, baseline, players, seconds, url, admin_key)
        results = benchmark.measure(options)
        if baseline and name in _REPEATED_ON_THE_BASELINE:
            results += "\n## The baseline\n\n"
            results += benchmark.measure(options._replace(checkout=baseline))
        report = f"# {name.title()}\n\n{benchmark.__doc__}\n\nOn {machine()}.\n\n{results}"
        (reports / f"{name}.md").write_text(report)
        click.echo(report)


if __name__ == "__main__":
    # As on Ctrl-C, the servers are then stopped and their folders removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        main()
    except* (Failed, NotInstalled) as errors:
        sys.exit(f"Error: {first_error(errors)}")
