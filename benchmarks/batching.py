"""Won games through the JavaScript library, at a move every 4 s over a link of 150 ms.

The server and Redis are real, and the client's clock is simulated. Each game follows the winning
line of a secret or a local deal, and the rule sets take turns. The request that deals or uploads a
game is not counted.
"""

import json
import subprocess
from statistics import fmean
from typing import Any

from benchmarks.report import Options, table
from benchmarks.servers.programs import find_program
from benchmarks.stack import ROOT, Stack, running_stack

Game = dict[str, Any]

_COSTS = {
    "moves": "Moves",
    "requests": "Requests",
    "reveals": "Moves that turn up an unseen card",
    "waits": "Moves that wait for the network",
    "needlessWaits": "Of those, with no unseen card",
    "bytes": "Bytes in Redis",
}
_LOSSES = {
    "moves": "Moves",
    "failures": "Failed requests",
    "reloads": "Crashes",
    "differs": "Games with a move lost or doubled",
}


def measure(options: Options) -> str:
    count = 1 if options.quick else 30
    with running_stack(quick=options.quick, rate_limits="off", pool_size=0) as stack:
        single = _play(stack, "single", count)
        batched = _play(stack, "batched", count)
        local = _play(stack, "local", count)
        faulty = _play(stack, "faulty", count)
    costs = table(
        ["For a game", "A request a move", "Local deal", "Secret deal", "Secret deal, most"],
        [
            [
                label,
                *(_mean(games, key) for games in (single, local, batched)),
                max(game[key] for game in batched),
            ]
            for key, label in _COSTS.items()
        ],
    )
    totals = [sum(game[key] for game in faulty) for key in _LOSSES]
    losses = table(["Games", *_LOSSES.values()], [[count, *totals]])
    return f"{costs}\nWith failing requests, crashes and a ten-minute outage:\n\n{losses}"


def _mean(games: list[Game], key: str) -> float:
    return fmean(game[key] for game in games)


def _play(stack: Stack, way: str, count: int) -> list[Game]:
    command = [
        find_program("node"),
        str(ROOT / "benchmarks/batching.js"),
        stack.url,
        way,
        str(count),
    ]
    games: list[Game] = json.loads(subprocess.check_output(command))
    for game in games:
        keys = list(stack.redis.scan_iter(f"*:{game['id']}}}:*", count=10_000))
        if not keys:
            raise RuntimeError(f"No key of game {game['id']} was found.")
        game["bytes"] = sum(stack.redis.memory_usage(key, 0) for key in keys)
    return games
