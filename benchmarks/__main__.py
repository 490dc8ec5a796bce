"""`python -m benchmarks NAME...` runs benchmarks, and writes each one's report to NAME.md."""

import resource
import sys
from importlib import import_module
from pathlib import Path

import click

from benchmarks.report import Options, machine
from benchmarks.servers.programs import NotInstalled

NAMES = (
    "throughput",
    "costs",
    "scale",
    "backups",
    "migration",
    "replication",
    "players",
    "overload",
    "waiting",
    "fairness",
    "soak",
    "batching",
    "device",
    "first_visit",
)
_REPEATED_ON_THE_BASELINE = ("players", "overload", "fairness")


@click.command()
@click.argument("names", nargs=-1, required=True, type=click.Choice(NAMES))
@click.option("--reports", type=click.Path(file_okay=False, path_type=Path), default="reports")
@click.option("--quick", is_flag=True, help="Tiny runs, to check that the tools work.")
@click.option(
    "--baseline",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout, installed in its .venv, to run throughput and the crowds on too.",
)
@click.option("--soak-seconds", type=click.IntRange(10), default=600, show_default=True)
def main(
    names: tuple[str, ...], reports: Path, quick: bool, baseline: Path | None, soak_seconds: int
) -> None:
    """Run benchmarks, each against a stack of its own on loopback."""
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
        options = Options(reports, quick, baseline, soak_seconds)
        results = benchmark.measure(options)
        if baseline and name in _REPEATED_ON_THE_BASELINE:
            results += "\n## The baseline\n\n"
            results += benchmark.measure(options._replace(checkout=baseline))
        report = f"# {name.title()}\n\n{benchmark.__doc__}\n\nOn {machine()}.\n\n{results}"
        (reports / f"{name}.md").write_text(report)
        click.echo(report)


if __name__ == "__main__":
    try:
        main()
    except NotInstalled as missing:
        sys.exit(f"Error: {missing}.")
