"""Starts the API on a million keys of each earlier format, and times the migration."""

import json
import re
import secrets
import tempfile
import time
from base64 import b64decode
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import psutil

from benchmarks.report import Cell, Options, table
from benchmarks.servers.command import Command, clean_environment
from benchmarks.servers.nginx import DEPLOY
from benchmarks.servers.redis_server import RedisServer
from little_forty.common.formats import FORMAT
from little_forty.settings import Settings
from little_forty.store import Store
from little_forty.store.formats import FORMAT_KEY
from little_forty.store.key_groups import GAME, PLAYER, Chunk, Value, split_key
from little_forty.store.reservations import Reservation

_DUMPS = Path(__file__).parents[1] / "tests" / "store"


def measure(options: Options) -> str:
    rows = [_migrate(number, 1000 if options.quick else 1_000_000) for number in range(1, FORMAT)]
    header = ["Format", "Keys", "Games", "Players", "Seconds", "Peak MB", "Longest PING ms"]
    return table(header, rows)


def _migrate(number: int, keys: int) -> list[Cell]:
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        server = RedisServer(folder, config=DEPLOY / "redis.conf")
        cleanup.callback(server.kill)
        redis = server.client
        environment = clean_environment(redis_url=server.url, api_processes=1)
        store = cleanup.enter_context(
            closing(Store.configured(Settings.from_environment(environment)))
        )
        redis.config_set("maxmemory", 0, "appendfsync", "no")
        games, players = _fill(store, number, keys)
        redis.config_set("appendfsync", "always")
        size, started = redis.dbsize(), time.perf_counter()
        api = Command(folder / "api.log", "api", "--port", 0, environment=environment)
        cleanup.callback(api.stop)
        peak, longest, process = 0, 0.0, psutil.Process(api.process.pid)
        while redis.get(store.database.key(*FORMAT_KEY)) != str(FORMAT).encode():
            asked = time.perf_counter()
            redis.ping()
            longest = max(longest, time.perf_counter() - asked)
            peak = max([peak, *(each.memory_info().rss for each in process.children())])
            time.sleep(0.1)
        assert "damaged" not in api.printed, api.printed
        seconds = time.perf_counter() - started
        return [number, size, games, players, seconds, peak / 1e6, longest * 1000]


def _fill(store: Store, number: int, keys: int) -> tuple[int, int]:
    """Copies the dump's games and players under new ids. Each copy adds a win under a username."""
    dumped = json.loads((_DUMPS / f"format-{number}.json").read_text())["keys"]
    chunks = [_chunk(key, *value) for key, value in dumped.items() if "{events}" not in key]
    store.writer.write(chunks)
    copied = [chunk for chunk in chunks if chunk.tag.partition(":")[0] in (GAME, PLAYER)]
    games, players = ({c.tag[2:] for c in copied if c.tag[0] == kind} for kind in (GAME, PLAYER))
    board = next(chunk.tag for chunk in chunks if "ranks" in chunk.keys)
    any_id = re.compile("|".join(map(re.escape, games | players)).encode())
    count = keys // (len(copied) + 1)

    def copies() -> Iterator[Chunk]:
        for index in range(count):
            ids = {each.encode(): secrets.token_urlsafe(16).encode() for each in games | players}
            yield from (_with_ids(chunk, any_id, ids) for chunk in copied)
            name, player_id = f"player{index}", ids[min(players).encode()].decode()
            store.usernames.swap(name, None, Reservation.new(player_id, 0))
            yield Chunk(board, {"ranks": Value("zset", 0, [name.encode(), b"%d" % index])}, True)

    store.writer.write(copies())
    return len(games) * (count + 1), len(players) * (count + 1)


def _chunk(key: str, kind: str, ttl: int, value: Any) -> Chunk:
    match kind:
        case "string":
            items = [b64decode(value)]
        case "hash":
            items = [b64decode(text) for pair in value.items() for text in pair]
        case "zset":
            items = [part for k, score in value.items() for part in (b64decode(k), b"%r" % score)]
        case _:
            items = [b64decode(text) for text in value]
    tag, name = split_key(key.encode())
    return Chunk(tag, {name: Value(kind, int(time.time() + ttl) * 1000 * (ttl > 0), items)})


def _with_ids(chunk: Chunk, any_id: re.Pattern[bytes], ids: dict[bytes, bytes]) -> Chunk:
    def renamed(text: bytes) -> bytes:
        return any_id.sub(lambda match: ids[match[0]], text)

    keys = {
        name: value and value._replace(items=list(map(renamed, value.items)))
        for name, value in chunk.keys.items()
    }
    return Chunk(renamed(chunk.tag.encode()).decode(), keys)
