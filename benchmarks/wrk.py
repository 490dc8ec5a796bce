"""Has wrk play whole games, move by move, as fast as a server answers."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import orjson

from benchmarks.client import Json, with_retry_key
from benchmarks.servers.programs import find_program
from benchmarks.stack import Stack

_SCRIPT = Path(__file__).with_name("replay.lua")
# Games are dealt for this many moves a second, which one connection may get twice its part of.
_MOST_PER_SECOND = 4000


class Load(NamedTuple):
    connections: int
    seconds: int


class Run(NamedTuple):
    per_second: float
    server_cpu_us: float
    redis_cpu_us: float


def deal_games(stack: Stack, load: Load, *, with_token: bool) -> Path:
    """Starts games for new players, and writes out the requests that win them."""
    client, folder = stack.client, stack.folder / "requests"
    folder.mkdir(exist_ok=True)
    for connection in range(1, load.connections + 1):
        requests: list[bytes] = []
        while len(requests) < 2 * _MOST_PER_SECOND * load.seconds / load.connections:
            client.become_new_player(with_token=with_token)
            game = client.new_game(winnable=True)
            requests += _requests(game, client.winning_line(game), client.identity)
        (folder / str(connection)).write_bytes(b"\0".join(requests))
    return folder


def replay(stack: Stack, server: str, url: str, requests: Path, load: Load) -> Run:
    """Raises if any request fails, or if the games end before the time is up."""
    options = [
        f"-t{load.connections}",
        f"-c{load.connections}",
        f"-d{load.seconds}",
        "--timeout=30",
    ]
    command = [find_program("wrk"), *options, "-s", str(_SCRIPT), url, "--", str(requests)]
    before = {name: stack.cpu_seconds(name) for name in (server, "Redis")}
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    summary = orjson.loads(printed.splitlines()[-1])
    # The floor does not care if it is sent the same moves again.
    if summary["errors"] or (summary["ran_out"] and server != "floor"):
        raise RuntimeError(f"wrk did not run cleanly: {summary}")
    count = summary["requests"]
    cpu = ((stack.cpu_seconds(name) - start) * 1e6 / count for name, start in before.items())
    return Run(count / summary["seconds"], *cpu)


def _requests(game: Json, line: list[Json], identity: dict[str, str]) -> Iterator[bytes]:
    for version, move in enumerate(line):
        body = orjson.dumps({"version": version, "moves": [move]})
        headers = with_retry_key(identity) | {"Host": "localhost", "Content-Length": len(body)}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        yield f"POST /v1/games/{game['id']}/moves HTTP/1.1\r\n{head}\r\n".encode() + body
