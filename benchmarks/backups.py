"""`backup` and `restore` on a small store and a large one, and the embedded store as it grows."""

import os
import secrets
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median

import psutil

from benchmarks.client import DRAW, UNDO, Client
from benchmarks.report import Cell, Options, table
from benchmarks.scale.filling import FilledStore
from benchmarks.scale.sizes import LARGE, SMALL, Sizes
from benchmarks.servers.command import Command, clean_environment
from benchmarks.servers.waiting import eventually
from benchmarks.stack import Stack, running_stack
from little_forty.backend import Backend
from little_forty.backup.file import BackupFile, pack, write_file
from little_forty.launcher.data_folder import DataFolder
from little_forty.store.key_groups import GAME

_EMBEDDED_GAMES = (100, 1000, 10_000)
_DIFFERENT_GAMES = 3
_SAVES = 9


def measure(options: Options) -> str:
    commands = [row for sizes in [SMALL, LARGE][: 2 - options.quick] for row in _commands(sizes)]
    embedded = [_embedded(games) for games in _EMBEDDED_GAMES[: 1 if options.quick else None]]
    header = ["Command", "Keys", "File MB", "Seconds", "Peak MB", "Median move ms", "Longest ms"]
    embedded_header = ["Won games", "File MB", "Start s", "Memory MB", "Move ms", "Saved within s"]
    return f"{table(header, commands)}\n{table(embedded_header, embedded)}"


def _commands(sizes: Sizes) -> Iterator[list[Cell]]:
    """A player moves throughout. The restore goes to another prefix, so that they still can."""
    with running_stack(
        admin_key=secrets.token_hex(32), api_processes=1, rate_limits="off", queue_limit=1_000_000
    ) as stack:
        stack.redis.config_set("maxmemory", 0)
        stack.set_fsync("no")
        backend = Backend(stack.settings)
        with closing(backend.store):
            FilledStore(stack, backend, sizes)
        stack.set_fsync("always")
        file, keys = stack.folder / "backup.jsonl.gz", stack.redis.dbsize()
        for name, prefix in (("backup", stack.settings.key_prefix), ("restore", "restored")):
            figures = _run_while_playing(stack, name, file, prefix)
            yield [name, keys, file.stat().st_size / 1e6, *figures]


def _run_while_playing(stack: Stack, name: str, file: Path, prefix: str) -> list[float]:
    environment = clean_environment(redis_url=stack.settings.redis_url, key_prefix=prefix)
    started = time.perf_counter()
    command = Command(stack.folder / f"{name}.log", name, file, environment=environment)
    process, peak, waits = psutil.Process(command.process.pid), 0, []
    stack.client.become_new_player()
    while command.process.poll() is None:
        game = stack.client.new_game()
        for move in (DRAW, UNDO) * 5:
            waits.append(stack.client.move(game, move).ms)
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
    assert command.process.returncode == 0, command.printed
    return [time.perf_counter() - started, peak / 1e6, median(waits), max(waits)]


def _embedded(games: int) -> list[Cell]:
    with tempfile.TemporaryDirectory() as temporary:
        file = DataFolder(Path(temporary) / "data").embedded_file
        with ExitStack() as cleanup:
            client, _ = _serve(file.parent, cleanup)
            for number in range(1, _DIFFERENT_GAMES + 1):
                game = client.new_game(deal_number=str(number))
                for move in client.winning_line(game):
                    client.move(game, move)
        _multiply_games(file, games)

        with ExitStack() as cleanup:
            started = time.perf_counter()
            client, serve = _serve(file.parent, cleanup)
            start_seconds = time.perf_counter() - started
            game, waits, delays = client.new_game(), [], []
            for move in islice(cycle((DRAW, UNDO)), _SAVES):
                waits.append(client.move(game, move).ms)
                delays.append(_seconds_until_replaced(file))
            memory = max(each.memory_info().rss for each in serve.children(recursive=True))
        size = file.stat().st_size
    return [games, size / 1e6, start_seconds, memory / 1e6, median(waits), max(delays)]


def _serve(folder: Path, cleanup: ExitStack) -> tuple[Client, psutil.Process]:
    environment = clean_environment(data_dir=folder, port=0, pool_size=0, par_seconds=0)
    environment["PATH"] = os.devnull
    command = Command(folder.parent / "serve.log", "serve", environment=environment)
    cleanup.callback(command.stop)
    client = cleanup.enter_context(closing(Client(command.ready_url())))
    return client, psutil.Process(command.process.pid)


def _multiply_games(file: Path, count: int) -> None:
    with file.open("rb") as opened:
        chunks = list(BackupFile(opened).chunks())
    games = [each for each in chunks if each.tag.startswith(f"{GAME}:") and "log" in each.keys]
    originals = islice(cycle(games), count - len(games))
    copies = (game._replace(tag=f"{GAME}:{secrets.token_urlsafe(16)}") for game in originals)
    write_file(file, "", pack(chain(chunks, copies)))


def _seconds_until_replaced(file: Path) -> float:
    started, before = time.perf_counter(), file.stat().st_mtime_ns
    eventually(lambda: file.stat().st_mtime_ns != before)
    return time.perf_counter() - started
