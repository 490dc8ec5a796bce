"""How long players wait for the solver while one address floods it with one kind of search.

This is the part of `fairness` that shows what the queue's lanes are for.
"""

import asyncio
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count, cycle, islice
from typing import NamedTuple

import orjson

from benchmarks.browser import Browser, Refused
from benchmarks.client import bearing
from benchmarks.crowd import Crowd, Outcome, running
from benchmarks.report import Options, table
from benchmarks.stack import Stack, running_stack

_WAIT_SECONDS = 8
_ASK_EVERY_SECONDS = 0.5
# An address gets ten players' worth of each rate limit.
_FLOODING_PLAYERS = 10
_FLOODING_CONNECTIONS = 50
_FIRST_FLOODING_DEAL = 1_000


class Search(NamedTuple):
    """A search of a deal's opening. `route` is `hints`, `analyses` or `solves`."""

    route: str
    rules: str


_PLAYERS_SEARCHES = {
    "Hint": Search("hints", "same_suit"),
    "Analysis": Search("analyses", "same_suit"),
    "Diplomat hint": Search("hints", "diplomat"),
    "Diplomat analysis": Search("analyses", "diplomat"),
    # About half of these need a long search.
    "Forty Thieves hint": Search("hints", "forty_thieves"),
}
_FLOODS = {
    "nothing": None,
    "hints": Search("hints", "same_suit"),
    "solves": Search("solves", "same_suit"),
    "Forty Thieves hints": Search("hints", "forty_thieves"),
    "Forty Thieves solves": Search("solves", "forty_thieves"),
}


def measure(options: Options) -> str:
    """Each flood gets a new stack, since its jobs would still be queued during the next."""
    rows = []
    for name in ["hints"] if options.quick else _FLOODS:
        with running_stack(
            quick=options.quick, checkout=options.checkout, pool_size=0, prepared_rules="same_suit"
        ) as stack:
            stack.set_fsync("everysec")
            stack.start_worker()
            outcome = asyncio.run(_measure(stack, _FLOODS[name], options.quick))
        rows.append([name, *(_cell(outcome, each) for each in _PLAYERS_SEARCHES)])
    return (
        f"{table(('One address asks for', *_PLAYERS_SEARCHES), rows)}\n"
        f"Each cell is other players' median wait in ms. A request waits at most {_WAIT_SECONDS} s,"
        " and those that were not answered by then are counted as late.\n"
    )


async def _measure(stack: Stack, flood: Search | None, quick: bool) -> Outcome:
    with closing(Crowd(stack, stack.start_nginx())) as crowd:
        return await _ask_during(flood, crowd, quick)


async def _ask_during(flood: Search | None, crowd: Crowd, quick: bool) -> Outcome:
    rounds, connections = (1, 1) if quick else (8, _FLOODING_CONNECTIONS)
    # Once this is answered, the worker is running.
    await _ask(crowd.browser(), "first", Search("solves", "same_suit"), 1)
    browsers = await _at_one_address(crowd, connections)
    numbers = count(_FIRST_FLOODING_DEAL)
    floods = [_flood(each, flood, numbers) for each in browsers] if flood else []
    async with crowd.measuring() as outcomes, running(floods), asyncio.TaskGroup() as players:
        await asyncio.sleep(0 if quick else 1.5)
        players.create_task(crowd.watch((rounds + 1) * _ASK_EVERY_SECONDS))
        for number in range(1, rounds + 1):
            for name, search in _PLAYERS_SEARCHES.items():
                players.create_task(_ask(crowd.browser(), name, search, number))
            await asyncio.sleep(_ASK_EVERY_SECONDS)
    return outcomes[0]


async def _at_one_address(crowd: Crowd, connections: int) -> list[Browser]:
    first = crowd.browser()
    logins = [await first.call("sign up", "POST /v1/players") for _ in range(_FLOODING_PLAYERS)]
    browsers = []
    for login in islice(cycle(logins), connections):
        browsers.append(crowd.browser())
        browsers[-1].identity = bearing(first.identity, login["token"])
    return browsers


async def _flood(browser: Browser, search: Search, numbers: Iterator[int]) -> None:
    for number in numbers:
        with suppress(Refused):
            await _ask(browser, "flood", search, number)
        await asyncio.sleep(_ASK_EVERY_SECONDS)


async def _ask(browser: Browser, name: str, search: Search, number: int) -> None:
    deal = {"rules": search.rules, "deal_number": str(number)}
    route = f"{search.route}?wait={_WAIT_SECONDS}"
    if search.route == "solves":
        body = orjson.dumps(deal | {"max_positions": 10_000_000})
        await browser.send(name, f"POST /v1/{route}", body)
    else:
        game = await browser.call("deal", "POST /v1/games", deal)
        await browser.send(name, f"POST /v1/games/{game['id']}/{route}")


def _cell(outcome: Outcome, name: str) -> str:
    asked = [each for each in outcome.samples if each.name == name]
    late = sum(each.status != 200 for each in asked)
    median = f"{outcome.percentile(name, 50):,.0f}"
    return f"{median} ({late} of {len(asked)} late)" if late else median
