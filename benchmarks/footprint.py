"""Players play two games a day for a month, and their games are archived. It counts the bytes."""

import random
import secrets
import tempfile
import time
import uuid
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from more_itertools import consume, divide

from benchmarks.databases import each_database, table_bytes
from benchmarks.report import Cell, Options, table
from benchmarks.servers.nginx import DEPLOY
from benchmarks.servers.redis_server import RedisServer
from little_forty.access import Caller, IdempotencyKey
from little_forty.backend import Backend
from little_forty.common.days import DAY
from little_forty.deals import shipped_deal, shipped_numbers
from little_forty.games.changes import Batch
from little_forty.games.dealer import NewGame
from little_forty.players.player import Identity
from little_forty.rules import DEFAULT_RULES
from little_forty.settings import Settings
from little_forty.sql import tables
from little_forty.store.key_groups import split_key

# What the library sends for a won game, by the `batching` benchmark.
REQUESTS_PER_GAME = 35
_SECONDS_PER_MOVE = 4
_GAMES_A_DAY = 2
# The keys of a player's that grow with their games, and not with their statistics.
_LISTS = ("games", "counted", "archived")


def measure_footprint(options: Options) -> str:
    players, days = (2, 2) if options.quick else (20, 30)
    columns = {name: _footprint(url, players, days) for name, url in each_database()}
    names = next(iter(columns.values()))
    rows: list[list[Cell]] = [[name, *(each[name] for each in columns.values())] for name in names]
    return table(["Bytes", *columns], rows)


def _footprint(url: str, players: int, days: int) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as folder:
        server = RedisServer(Path(folder), "--appendfsync", "no", config=DEPLOY / "redis.conf")
        try:
            settings = replace(
                Settings(), redis_url=server.url, database_url=url, rate_limits=False
            )
            with closing(Month(settings)) as month:
                return month.measure(server.client, players, days)
        finally:
            server.kill()


class Month:
    """It calls the use cases directly, on a clock of its own."""

    def __init__(self, settings: Settings, seconds_ago: float = 0) -> None:
        self._now = time.time() - seconds_ago
        self._chance = random.Random(1)
        self.tokens: dict[str, str] = {}
        self.backend = Backend(settings, clock=lambda: self._now)

    def measure(self, redis: Any, players: int, days: int) -> dict[str, int]:
        archiver, database = self.backend.archiver, self.backend.database
        assert archiver is not None
        assert database is not None
        callers, games = [self.new_account() for _ in range(players)], players * _GAMES_A_DAY
        new = _bytes_by_key(redis)
        for _ in range(days):
            for caller in callers * _GAMES_A_DAY:
                self.win(caller)
            live = _bytes_by_key(redis)
            self._now += DAY
            consume(archiver.sweep())
        idle = _bytes_by_key(redis)
        lists = sum(idle["p", name] for name in _LISTS)
        return {
            "A live game in Redis": _of(live, "g") // games,
            "A new account in Redis": _of(new, "pnx") // players,
            f"An account in Redis after {days} days": (_of(idle, "pnx") - lists) // players,
            "Its list of archived games in Redis": lists // players,
            "An event in Redis": idle["events", "log"] // (games * days),
            "An archived game on disk": table_bytes(database, tables.games.name) // (games * days),
            "A result on disk": table_bytes(database, tables.results.name) // (games * days),
        }

    def new_account(self) -> Caller:
        identity = Identity("", secrets.token_hex(8))
        token, player = self.backend.external_logins.log_in(Caller(""), identity, None, None)
        self.tokens[player.id] = token
        return Caller("", player.id, player.username)

    def win(self, caller: Caller) -> str:
        """Wins a secret deal in the library's number of requests. Returns the game's id."""
        proved = shipped_deal(DEFAULT_RULES, self._chance.choice(shipped_numbers(DEFAULT_RULES)))
        self.backend.store.deals.put(DEFAULT_RULES.name, str(proved.grade), proved.encode(), 1)
        game_id = self.backend.dealer.start(caller, NewGame(winnable=True), None).setup.id
        started, by_hand = self._now, proved.line.moves()[: proved.line.by_hand]
        for moves in map(list, divide(REQUESTS_PER_GAME - 1, by_hand)):
            self._now += len(moves) * _SECONDS_PER_MOVE * (0.5 + self._chance.random())
            key, elapsed_ms = IdempotencyKey(str(uuid.uuid4())), int((self._now - started) * 1000)
            self.backend.play.submit(caller, game_id, Batch(moves), None, key, elapsed_ms)
        # Players play side by side.
        self._now = started
        return game_id

    def close(self) -> None:
        self.backend.close()


def _bytes_by_key(redis: Any) -> Counter[tuple[str, str]]:
    """By the first word of a key's tag, and its name."""
    sizes: Counter[tuple[str, str]] = Counter()
    for key in redis.scan_iter(count=1000):
        tag, name = split_key(key)
        sizes[tag.partition(":")[0], name] += redis.memory_usage(key, samples=0) or 0
    return sizes


def _of(sizes: Counter[tuple[str, str]], kinds: str) -> int:
    return sum(size for (kind, _), size in sizes.items() if kind in list(kinds))
