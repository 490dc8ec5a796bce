"""`python -m benchmarks NAME...` runs benchmarks, and writes each one's report to NAME.md."""

from importlib import import_module
from pathlib import Path

import click

from benchmarks.report import Options, machine

NAMES = ("throughput", "costs", "scale", "players", "waiting", "soak")


@click.command()
@click.argument("names", nargs=-1, required=True, type=click.Choice(NAMES))
@click.option("--reports", type=click.Path(file_okay=False, path_type=Path), default="reports")
@click.option("--quick", is_flag=True, help="Tiny runs, to check that the tools work.")
def main(names: tuple[str, ...], reports: Path, quick: bool) -> None:
    """Run benchmarks, each against a stack of its own on loopback."""
    reports.mkdir(parents=True, exist_ok=True)
    for name in names:
        # Imported late, since only some of them need Locust and matplotlib.
        benchmark = import_module(f"benchmarks.{name}")
        click.echo(f"Measuring {name}...", err=True)
        results = benchmark.measure(Options(reports, quick))
        report = f"# {name.title()}\n\n{benchmark.__doc__}\n\nOn {machine()}.\n\n{results}"
        (reports / f"{name}.md").write_text(report)
        click.echo(report)


if __name__ == "__main__":
    main()
