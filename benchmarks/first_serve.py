"""The CPU that a first `serve` spends until it is idle, and what each kind of play then adds."""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import psutil

from benchmarks.client import Client, bearing
from benchmarks.report import Cell, Options, table
from benchmarks.servers.command import Command, clean_environment
from benchmarks.stack import total_cpu_seconds
from little_forty.rules import DEFAULT_RULES, RULE_SETS

_HEADER = ("Played so far", "CPU s in all", "Seconds busy", "Most cores in 2 s", "Today's pars")
_IDLE_CORES = 0.05
_MAX_SECONDS = 900


def measure(options: Options) -> str:
    names = [DEFAULT_RULES.name] if options.quick else list(RULE_SETS)
    small = {"pool_size": 1, "par_seconds": 0.01, "api_processes": 1} if options.quick else {}
    window = 0.2 if options.quick else 2.0
    python = options.checkout / ".venv/bin/python" if options.checkout else sys.executable
    with tempfile.TemporaryDirectory(prefix="little-forty-") as folder, ExitStack() as cleanup:
        serve = Command(
            Path(folder) / "serve.log",
            *("serve", "--port", 0, "--data-dir", Path(folder) / "data"),
            environment=clean_environment(prepared_rules=" ".join(names), **small),
            program=[python, "-m", "little_forty"],
        )
        cleanup.callback(serve.stop)
        client = cleanup.enter_context(closing(Client(serve.ready_url())))
        process = psutil.Process(serve.process.pid)

        def row(played: str, with_par: str) -> list[Cell]:
            seconds, cores = _until_idle(process, window, lambda: with_par in _pars(client))
            cells: list[Cell] = [
                played,
                total_cpu_seconds(process),
                seconds,
                cores,
                len(_pars(client)),
            ]
            options.show_progress(cells)
            return cells

        rows = [row("nothing", DEFAULT_RULES.name)]
        account = {"username": "first_player", "password": "two decks, ten piles"}
        client.identity = bearing(
            client.identity, client.post("/v1/players", account).body["token"]
        )
        for name in names:
            client.new_game(rules=name, winnable=True)
            client.post("/v1/challenges", {"rules": name})
            client.post("/v1/daily/games", {"rules": name})
            rows.append(row(name, name))
    return (
        "Each row adds a winnable deal, a challenge and the daily deal of one rule set. The CPU is "
        f"that of all processes, with their start.\n\n{table(_HEADER, rows)}"
    )


def _pars(client: Client) -> list[str]:
    return [deal["rules"] for deal in client.get("/v1/daily").body["deals"] if deal["par"]]


def _until_idle(
    process: psutil.Process, window: float, is_ready: Callable[[], bool]
) -> tuple[float, float]:
    """The seconds until it is ready and idle for two windows, and the most cores in any window."""
    started = read_at = time.monotonic()
    used, cores = total_cpu_seconds(process), list[float]()
    while len(cores) < 2 or max(cores[-2:]) > _IDLE_CORES or not is_ready():
        if read_at - started > _MAX_SECONDS:
            raise RuntimeError(f"`serve` is still at work after {_MAX_SECONDS} s.")
        time.sleep(window)
        now, total = time.monotonic(), total_cpu_seconds(process)
        cores.append((total - used) / (now - read_at))
        read_at, used = now, total
    return window * sum(each > _IDLE_CORES for each in cores), max(cores)
