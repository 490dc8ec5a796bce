"""Players of every kind and the app's backend, with one of a day's events in each row."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from functools import partial
from typing import Any

from benchmarks.crowd import TIMES_IDLE, Crowd, Outcome
from benchmarks.report import Cell, Failed, Options, first_error, spread, table
from benchmarks.servers.postgres_server import PostgresServer
from benchmarks.stack import Stack, running_stack
from benchmarks.traffic import Traffic
from benchmarks.week import fill_week, holdings
from little_forty.rules import RULE_SETS
from little_forty.settings import Settings

Event = Callable[[], Awaitable[None]]

PLAYERS, SECONDS = 10_000, 450
# One address may have so many under the default rate limits.
PLAYERS_ELSEWHERE = 200
# For the players to arrive, and again to be deleted.
_SET_UP_SECONDS = 1200
_FEWEST_FOR_A_P99 = 100
_HEADER = (
    *("During", "Held", "Requests/s", "Errors", "Move p50 ms", "Move p99 ms", "p99 of each third"),
    *("Deal p99 ms", "Hint p50 ms", "Busy cores"),
)


def measure(options: Options) -> str:
    if options.url:
        count = options.players or PLAYERS_ELSEWHERE
        return asyncio.run(_measure(None, options.url, options.admin_key, count, options))
    count = options.players or (10 if options.quick else PLAYERS)
    with whole_stack(options) as stack:
        options.show_progress(["Filling the store"])
        fill_week(stack, count)
        held = holdings(stack)
        stack.start_worker()
        url, key = stack.start_nginx(), stack.settings.admin_key
        results = asyncio.run(_measure(stack, url, key, count, options))
        archived = stack.games_archived()
        return f"{results}\nAt the start, {held}. The worker archived {archived:,} games.\n"


@contextmanager
def whole_stack(options: Options, **settings: Any) -> Iterator[Stack]:
    """With PostgreSQL, an admin key, and the default work on deals and pars."""
    settings |= {"admin_key": secrets.token_hex(32)}
    if not options.quick:
        settings |= {"prepared_rules": " ".join(RULE_SETS), "par_seconds": Settings().par_seconds}
    with (
        closing(PostgresServer()) as database,
        running_stack(quick=options.quick, database=database, **settings) as stack,
    ):
        yield stack


async def _measure(stack: Stack | None, url: str, key: str, count: int, options: Options) -> str:
    pause, seconds = (0.01, 2.0) if options.quick else (4, SECONDS)
    seconds = options.seconds or seconds
    async with AsyncExitStack() as cleanup:
        crowd = cleanup.enter_context(closing(Crowd(stack, url)))
        traffic = Traffic(crowd, count, key, pause)
        events: dict[str, Event] = {
            "ordinary play": partial(asyncio.sleep, 0),
            "the daily deal's rush": traffic.rush_the_daily_deal,
            "a cup's close": traffic.close_the_cup,
        }
        if stack:
            events["archiving"] = partial(_sweep, stack)
            events["a backup"] = partial(_back_up, stack, seconds / (len(events) + 1))
        else:
            cleanup.push_async_callback(_clean_up, traffic, options)
        async with _within(_SET_UP_SECONDS, "The players' arrival"):
            options.show_progress([f"{count:,} players are arriving"])
            await traffic.prepare()
            idle_ms = await crowd.idle_median(traffic.lone_player, 2 * pause)
            await traffic.arrive()
        async with crowd.measuring() as outcomes, traffic.playing():
            for name, event in events.items():
                options.show_progress([f"Measuring {name}"])
                async with _within(seconds + 60, name.capitalize()):
                    await asyncio.gather(crowd.watch(seconds / len(events)), event())
    rows = [_row(*each, TIMES_IDLE * idle_ms) for each in zip(events, outcomes, strict=True)]
    return (
        f"{count:,} players for {seconds:,.0f} s, sent from that machine to {url}. A move's idle "
        f"median is {idle_ms:.1f} ms, so a row is held if it has no errors and a p99 within "
        f"{TIMES_IDLE * idle_ms:.0f} ms.\n\n{table(_HEADER, rows)}\n"
        f"The backend read {len(traffic.results):,} results in the feed.\n"
    )


@asynccontextmanager
async def _within(seconds: float, what: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise Failed(f"{what} took over {seconds:,.0f} s") from None


async def _sweep(stack: Stack) -> None:
    """Makes a sweep due, and returns once it has begun to archive."""
    before = await asyncio.to_thread(stack.games_archived)
    await asyncio.to_thread(stack.set_last_sweep, 0)
    while await asyncio.to_thread(stack.games_archived) == before:
        await asyncio.sleep(1)


async def _back_up(stack: Stack, seconds: float) -> None:
    """That of a week's store takes longer than a row, so it only must not have failed by then."""
    command = stack.start_backup()
    await asyncio.sleep(seconds)
    if command.process.poll():
        raise Failed(f"The backup failed: {command.printed}")


async def _clean_up(traffic: Traffic, options: Options) -> None:
    """Its failure loses neither the report nor the error that ended the run."""
    try:
        async with _within(_SET_UP_SECONDS, "Deleting the players"):
            await traffic.clean_up()
    except* Failed as failures:
        left = sum(player.has_token for player in traffic.players)
        options.show_progress([f"{left:,} players were not deleted. {first_error(failures)}"])


def _row(name: str, outcome: Outcome, bound_ms: float) -> list[Cell]:
    is_known = outcome.errors() or len(outcome.times("move")) >= _FEWEST_FOR_A_P99
    return [
        name,
        ("yes" if outcome.is_held(bound_ms) else "no") if is_known else "too few moves to tell",
        round(len(outcome.samples) / outcome.seconds),
        outcome.errors(),
        *(outcome.percentile("move", percent) for percent in (50, 99)),
        spread([third.percentile("move", 99) for third in outcome.split(3)]),
        outcome.percentile("deal", 99),
        outcome.percentile("hint", 50),
        outcome.busy_cores,
    ]
