"""Times a worker's archiving, and opening an archived game, in a database that is nearly full."""

import secrets
import time
from contextlib import closing
from statistics import median
from typing import Any

from more_itertools import chunked, consume

from benchmarks.client import DRAW, UNDO, bearing, new_identity
from benchmarks.databases import each_database
from benchmarks.footprint import Month
from benchmarks.report import Cell, Options, table
from benchmarks.stack import Stack, running_stack
from little_forty.access import Caller
from little_forty.backend import Backend
from little_forty.common.days import DAY
from little_forty.sql import games, results

_GAMES_PER_PLAYER = 60
_SAMPLES = 300


def measure_archive(options: Options) -> str:
    stored, moved = (200, 20) if options.quick else (1_000_000, 5000)
    columns = {name: _figures(url, stored, moved) for name, url in each_database()}
    names = next(iter(columns.values()))
    rows: list[list[Cell]] = [[name, *(each[name] for each in columns.values())] for name in names]
    return table([f"Among {stored:,} archived games", *columns], rows)


def _figures(url: str, stored: int, moved: int) -> dict[str, float]:
    settings: dict[str, Any] = {"api_processes": 1, "rate_limits": "off"}
    with (
        running_stack(database_url=url, **settings) as stack,
        closing(Month(stack.settings)) as month,
    ):
        later = Backend(stack.settings, clock=lambda: time.time() + DAY)
        with closing(later):
            assert later.archiver is not None
            stack.set_fsync("no")
            _fill(later, month.win(month.new_account()), stored)
            callers = [month.new_account() for _ in range(moved // 2)]
            game_ids = [month.win(caller) for caller in callers * 2]
            stack.set_fsync("always")
            started = time.perf_counter()
            consume(later.archiver.sweep())
            per_second = len(game_ids) / (time.perf_counter() - started)
            if stack.redis.keys("*:state"):
                raise RuntimeError("Some games were not archived.")
            owned = list(zip(callers * 2, game_ids, strict=True))[:_SAMPLES]
            live, archived = _opening_ms(stack, month, owned)
            revival = _revival_ms(stack, later, min(moved, _SAMPLES))
    return {
        "Games that one worker archives in a second": per_second,
        "Median ms to open a live game": live,
        "Median ms to open an archived game": archived,
        "Ratio of the two": archived / live,
        "Median ms for a move that brings a game back": revival,
    }


def _fill(backend: Backend, game_id: str, count: int) -> None:
    """Copies one game's row and its result under random ids."""
    assert backend.archiver is not None
    assert backend.database is not None
    consume(backend.archiver.sweep())
    (row,) = backend.database.read(lambda sql: games.find(sql, [game_id], 0))
    (event,) = backend.feed.read(Caller(""), None, 1, 0).events
    owners = [secrets.token_urlsafe(16) for _ in range(count // _GAMES_PER_PLAYER)]
    for numbers in chunked(range(count), 5000):
        rows = [
            row._replace(id=secrets.token_urlsafe(16), owner=owners[n % len(owners)])
            for n in numbers
        ]
        with backend.database.writing() as sql:
            games.put(sql, rows)
            results.add(sql, (event | {"game_id": r.id, "player_id": r.owner} for r in rows))


def _opening_ms(
    stack: Stack, month: Month, archived: list[tuple[Caller, str]]
) -> tuple[float, float]:
    """Each game once, with its owner's token, by turns with a live game of the same player."""
    live_ms, archived_ms = [], []
    for caller, game_id in archived:
        live_id = month.win(caller)
        stack.client.identity = bearing(new_identity(), month.tokens[caller.require_player()])
        live_ms.append(stack.client.get(f"/v1/games/{live_id}").ms)
        archived_ms.append(stack.client.get(f"/v1/games/{game_id}").ms)
    return median(live_ms), median(archived_ms)


def _revival_ms(stack: Stack, later: Backend, count: int) -> float:
    assert later.archiver is not None
    stack.client.become_new_player(with_token=True)
    unfinished = [stack.client.new_game() for _ in range(count)]
    for game in unfinished:
        stack.client.move(game, DRAW)
    consume(later.archiver.sweep())
    return median(stack.client.move(game, UNDO).ms for game in unfinished)
