"""Players' moves and searches while one address does its worst, and 300 who share an address."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from itertools import count
from typing import NamedTuple

import orjson

from benchmarks import search_waits
from benchmarks.client import Client, Json, new_identity
from benchmarks.crowd import Crowd, Outcome, running
from benchmarks.player import Habits
from benchmarks.report import Cell, Options, spread, table
from benchmarks.stack import Stack, running_stack

_HEADER = (
    *("One address sends", "Others' move p50 ms", "p50 of each third", "p50 / undisturbed"),
    *("Others' p99 ms", "Others' errors", "Its answers by status"),
)
_CARRIER_HEADER = ("Players' addresses", "Errors", "Move p50 ms", "Move p99 ms")
# Just under the limit in deploy/nginx.conf. All its connections start together, as one burst.
_MOST_PER_SECOND = 450
_LONGEST_LOG = "d undo " * 1000
_LOGIN = {"username": "greedy", "password": "two decks, ten piles"}

Request = tuple[str, Json | None]


class Abuse(NamedTuple):
    connections: int
    next_request: Callable[[], Request]


def measure(options: Options) -> str:
    # The players use only this rule set, and the one-pass games' pools take minutes to fill.
    with running_stack(
        quick=options.quick, checkout=options.checkout, prepared_rules="same_suit"
    ) as stack:
        stack.set_fsync("everysec")
        moves = asyncio.run(_measure(stack, options))
    return f"{moves}\n{search_waits.measure(options)}"


async def _measure(stack: Stack, options: Options) -> str:
    size, seconds, pause = (2, 0.2, 0.02) if options.quick else (100, 9, 2)
    with closing(Crowd(stack, stack.start_nginx())) as crowd:
        stack.start_worker()
        carrier = await _carrier(crowd, size, seconds, pause)
        abuses = _abuses(stack.client, long_game_logs=1 if options.quick else 9)
        players = await crowd.players(size)
        async with crowd.measuring() as outcomes, crowd.playing(players, Habits(pause)):
            await crowd.watch(seconds)
            for abuse in abuses.values():
                identity, connections = new_identity(), 2 if options.quick else abuse.connections
                async with running(_send(crowd, identity, abuse) for _ in range(connections)):
                    await crowd.watch(seconds)
                await asyncio.sleep(seconds / 9)
    undisturbed = outcomes[0].percentile("move", 50)
    named = zip(["nothing", *abuses], outcomes, strict=True)
    rows = [_row(name, outcome, undisturbed) for name, outcome in named]
    return f"{table(_HEADER, rows)}\n{table(_CARRIER_HEADER, carrier)}"


async def _carrier(crowd: Crowd, others: int, seconds: float, pause: float) -> list[list[Cell]]:
    """Three times as many as the others, first with an address each and then with one for all."""
    everyone, rows = await crowd.players(4 * others), []
    for player in everyone[:others]:
        player.browser.is_sampled = False
    for name in ("one each", "one for all"):
        async with crowd.measuring() as outcomes, crowd.playing(everyone, Habits(2 * pause)):
            await crowd.watch(2 * seconds)
        times = (outcomes[0].percentile("move", percent) for percent in (50, 99))
        rows.append([name, outcomes[0].errors(), *times])
        for player in everyone[others:]:
            player.browser.identity["X-Forwarded-For"] = "192.0.2.1"
    for player in everyone[:others]:
        player.browser.is_sampled = True
    return rows


def _abuses(client: Client, long_game_logs: int) -> dict[str, Abuse]:
    """Without a token a request counts against its game, so many games raise the limit."""
    client.post("/v1/players", _LOGIN)
    *games, long_game = (f"/v1/games/{client.new_game()['id']}" for _ in range(21))
    for _ in range(long_game_logs):
        client.become_new_player()
        client.post(f"{long_game}/moves", {"log": _LONGEST_LOG})
    numbers = count(1)
    move = {"moves": [{"type": "draw"}, {"type": "undo"}]}
    illegal = {"log": _LONGEST_LOG.replace("d undo", "", 1) + "undo"}
    requests: dict[str, Callable[[], Request]] = {
        "moves": lambda: (f"POST {random.choice(games)}/moves", move),
        "2,000 commands, the last illegal": lambda: (f"POST {random.choice(games)}/moves", illegal),
        "reads of an 18,000-command game": lambda: random.choice(
            [(f"GET {long_game}/log", None), (f"POST {long_game}/analyses?wait=0", {})]
        ),
        "logins": lambda: ("POST /v1/tokens", _LOGIN),
        "solves at the largest budget": lambda: (
            "POST /v1/solves?wait=20",
            {"deal_number": str(next(numbers)), "rules": "pysol", "max_positions": 10_000_000},
        ),
    }
    abuses = {f"{name}, on 100 connections": Abuse(100, each) for name, each in requests.items()}
    mixed = Abuse(900, lambda: random.choice(list(requests.values()))())
    return abuses | {"all of these, on 900 connections": mixed}


async def _send(crowd: Crowd, identity: dict[str, str], abuse: Abuse) -> None:
    with closing(crowd.browser()) as browser:
        browser.identity = identity
        while True:
            route, body = abuse.next_request()
            await asyncio.gather(
                browser.send("abuse", route, b"" if body is None else orjson.dumps(body)),
                asyncio.sleep(abuse.connections / _MOST_PER_SECOND),
            )


def _row(name: str, outcome: Outcome, undisturbed_ms: float) -> list[Cell]:
    statuses = Counter(sample.status for sample in outcome.samples if sample.name == "abuse")
    return [
        name,
        outcome.percentile("move", 50),
        spread([third.percentile("move", 50) for third in outcome.split(3)]),
        outcome.percentile("move", 50) / undisturbed_ms,
        outcome.percentile("move", 99),
        outcome.errors("move", "hint", "deal"),
        ", ".join(f"{status}: {times:,}" for status, times in sorted(statuses.items())),
    ]
