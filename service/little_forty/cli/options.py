"""What the solver's commands share."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
from tqdm import tqdm

from little_forty.rules import (
    DEFAULT_RULES,
    RULE_SETS,
    NotationError,
    RuleSet,
    parse_deal_number,
    parse_rule_set,
)
from little_forty.solver import DEFAULT_MAX_POSITIONS, HAS_KERNEL, MAX_POSITIONS, NO_KERNEL_NOTICE
from little_forty.solver.engines import QUICK_RULE_SETS

Item = TypeVar("Item")
Command = TypeVar("Command", bound=Callable[..., None])

MAX_DEALS = 10_000_000


class _RuleSetName(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return parse_rule_set(value).name
        except NotationError as error:
            self.fail(str(error), param, ctx)


_RULE_NAMES = _RuleSetName(list(RULE_SETS))

rules_option = click.option(
    "--rules",
    type=_RULE_NAMES,
    default=DEFAULT_RULES.name,
    show_default=True,
    callback=lambda _context, _parameter, name: RULE_SETS[name],
    help="The rule set.",
)


def _chosen_rule_sets(_: click.Context, __: click.Parameter, names: list[str]) -> list[RuleSet]:
    return [RULE_SETS[name] for name in dict.fromkeys(names)] or QUICK_RULE_SETS


rule_sets_option = click.option(
    "--rules",
    "rule_sets",
    type=_RULE_NAMES,
    multiple=True,
    callback=_chosen_rule_sets,
    help="A rule set; may be repeated.  [default: Little Forty's three]",
)


def count_option(
    name: str, default: int, about: str, least: int = 1, most: int | None = None
) -> Callable[[Command], Command]:
    kind = click.IntRange(least, most)
    return click.option(name, type=kind, default=default, show_default=True, help=about)


max_positions_option = count_option(
    "--max-positions",
    DEFAULT_MAX_POSITIONS,
    "How many positions the search may generate for each answer.",
    most=MAX_POSITIONS,
)


def _deal_range(_: click.Context, __: click.Parameter, text: str) -> range:
    # With more than one hyphen, it is one long number.
    first, dash, last = text.partition("-") if text.count("-") == 1 else (text, "", "")
    try:
        deals = range(parse_deal_number(first), parse_deal_number(last if dash else first) + 1)
    except NotationError as error:
        raise click.BadParameter(f"{error} Write a range as 1-1000.") from None
    if not 0 < deals.stop - deals.start <= MAX_DEALS:
        raise click.BadParameter(f"A range runs upward, over at most {MAX_DEALS:,} deals.")
    return deals


def deals_option(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--deals",
        metavar="FIRST-LAST",
        default=default,
        show_default=True,
        callback=_deal_range,
        help="The deal numbers.",
    )


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None


def require_kernel() -> None:
    if not HAS_KERNEL:
        raise click.ClickException(f"This command needs the C kernel. {NO_KERNEL_NOTICE}")


def with_progress(
    items: Iterable[Item], unit: str, total: int | None = None, description: str | None = None
) -> Iterable[Item]:
    """Shows a bar on standard error, if that is a terminal and the work takes over a second."""
    return tqdm(
        items, description, total, leave=False, file=sys.stderr, unit=unit, delay=1, disable=None
    )
