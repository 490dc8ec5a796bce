"""Compares what a service acknowledged to a crowd with what it holds afterwards."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from benchmarks.crowd import for_each, retried
from benchmarks.player import Acknowledged, Player
from benchmarks.report import Failed
from benchmarks.traffic import Traffic

_OVER = ("won", "resigned")


class Audit(NamedTuple):
    games: int
    commands: int
    results: int
    # The number of games or players with each kind of fault.
    faults: Counter[str]


async def audit(
    traffic: Traffic, stored_results: Callable[[], dict[str, str]], patience: float
) -> Audit:
    """A worker gets `patience` seconds to record the results that a killed process has left."""
    players = [player for player in traffic.players if player.games]
    await for_each(players, lambda player: player.settle())
    games = [game for player in players for game in player.games]
    ended = {game.id: game.status for game in games if game.status in _OVER}
    give_up = time.monotonic() + patience
    while True:
        while await retried(traffic.read_feed):
            pass
        places = {"the feed": traffic.results, "SQL": await asyncio.to_thread(stored_results)}
        if time.monotonic() > give_up or all(each == ended for each in places.values()):
            break
        await asyncio.sleep(1)
    faults: Counter[str] = Counter()
    for name, results in places.items():
        faults[f"results that {name} lacks"] = len(ended.items() - results.items())
        faults[f"results in {name} that no player had"] = len(results.items() - ended.items())

    async def check(player: Player) -> None:
        differing = [game for game in player.games if not await _has_same_log(player, game)]
        stats = await player.browser.call("audit", "GET /v1/me/stats")
        player.browser.close()
        wins = sum(game.status == "won" for game in player.games)
        faults["games whose log differs"] += len(differing)
        faults["players whose wins differ"] += stats["won"] + stats["chosen"]["won"] != wins

    await for_each(players, check)
    return Audit(len(games), sum(len(game.commands) for game in games), len(ended), +faults)


async def _has_same_log(player: Player, game: Acknowledged) -> bool:
    try:
        log = await player.browser.call("audit", f"GET /v1/games/{game.id}/log?limit=1000")
    except Failed:
        return False
    commands = [command for entry in log["entries"] for command in entry["moves"]]
    return bool(log["version"] == game.version and commands == game.commands)
