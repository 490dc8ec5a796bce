"""Locust's players. They deal, move, undo, ask for hints and finish, and then deal again."""

import gc
import random
import time
from pathlib import Path
from typing import Any

import orjson
from locust import FastHttpUser, events, task
from locust.exception import RescheduleTask

from benchmarks.client import RESIGN, UNDO, Json, bearing, new_identity, with_retry_key

_UNDO_SHARE = 0.03
_TOKEN_SHARE = 0.5
_MOVES_BEFORE_GIVING_UP = 250
_HINT_DEADLINE_SECONDS = 15

# Locust's own statistics are rounded to the millisecond, which is as long as a move takes.
_samples: list[tuple[float, str, float, int]] = []


@events.init_command_line_parser.add_listener
def add_options(parser: Any) -> None:
    parser.add_argument("--pause", type=float, default=4, help="Mean seconds between moves")
    parser.add_argument("--hint-share", type=float, default=0.05, help="Moves asked a hint for")
    parser.add_argument("--free-share", type=float, default=1, help="Players who choose moves")
    parser.add_argument("--waiters", type=int, default=0, help="Users who only wait for hints")
    parser.add_argument("--samples", help="A file for each request's time, name, ms and status")


@events.init.add_listener
def count_waiters(environment: Any, **_: Any) -> None:
    Waiter.fixed_count = environment.parsed_options.waiters
    if not Waiter.fixed_count:
        environment.user_classes.remove(Waiter)


@events.spawning_complete.add_listener
def keep_collections_short(**_: Any) -> None:
    """A full collection over thousands of users would be timed as the service's latency."""
    gc.freeze()


@events.quitting.add_listener
def save_samples(environment: Any, **_: Any) -> None:
    if path := environment.parsed_options.samples:
        Path(path).write_bytes(orjson.dumps(_samples))


class Visitor(FastHttpUser):
    abstract = True

    def on_start(self) -> None:
        self.options = self.environment.parsed_options
        self.identity = new_identity()
        self.game: Json = {}

    def post(self, name: str, path: str, body: Json) -> Any:
        # A hint changes nothing, so it is safe to repeat without a key.
        headers = dict(self.identity) if name == "hint" else with_retry_key(self.identity)
        started = time.perf_counter()
        response = self.client.post(path, orjson.dumps(body), name=name, headers=headers)
        ms = (time.perf_counter() - started) * 1000
        _samples.append((time.time(), name, ms, response.status_code))
        if not 200 <= response.status_code < 300:
            self.game = {}
            raise RescheduleTask
        return orjson.loads(response.content)

    def hint(self, query: str = "wait=20", name: str = "hint") -> Any:
        hint = self.post(name, f"/v1/games/{self.game['id']}/hints?{query}", {})
        if hint["verdict"] in (None, "unknown"):
            _samples.append((time.time(), "undecided", 0, 200))
        return hint


class Player(Visitor):
    """Either follows a known winning line, or is free: then nearly every hint needs a search."""

    def on_start(self) -> None:
        super().on_start()
        self.is_free = random.random() < self.options.free_share
        self.line: list[Json] = []
        self.has_arrived = False

    def wait_time(self) -> float:
        return float(self.options.pause * random.uniform(0.5, 1.5))

    @task
    def take_turn(self) -> None:
        if not self.has_arrived:
            self._arrive()
        elif self.game.get("status") not in ("playing", "stuck"):
            self._deal(winnable=not self.is_free)
        else:
            self._play("move", [self._choose()])

    def _arrive(self) -> None:
        """Joins in the middle of a game, so that games end at their steady rate from the start."""
        if random.random() < _TOKEN_SHARE:
            self.identity = bearing(self.identity, self.post("sign up", "/v1/players", {})["token"])
        self._deal(winnable=True)
        self._play("catch up", self.line[: random.randrange(1, len(self.line))])
        self.has_arrived = True

    def _deal(self, *, winnable: bool) -> None:
        self.game = self.post("deal", "/v1/games", {"winnable": winnable})
        if winnable:
            self.line = self.hint("line=true", "read line")["line"]

    def _choose(self) -> Json:
        if self.game["status"] == "stuck" or self.game["version"] > _MOVES_BEFORE_GIVING_UP:
            return RESIGN
        luck = random.random()
        if luck < self.options.hint_share:
            return self.hint()["move"] or RESIGN
        if luck > 1 - _UNDO_SHARE and self.game["can_undo"]:
            return UNDO
        return self._own_move() if self.is_free else self.line[self.game["move_count"]]

    def _own_move(self) -> Json:
        """A card home if one can go, else mostly one out of the waste, else any move."""
        moves: list[Json] = self.game["legal_moves"]
        home = [move for move in moves if move.get("target") == "foundation"]
        from_waste = [move for move in moves if move.get("source") == "waste"]
        return random.choice(home or (from_waste if random.random() < 0.7 else []) or moves)

    def _play(self, name: str, moves: list[Json]) -> None:
        body = {"version": self.game["version"], "moves": moves}
        self.game = self.post(name, f"/v1/games/{self.game['id']}/moves", body)["game"]
        if self.game["status"] in ("won", "resigned"):
            _samples.append((time.time(), self.game["status"], 0, 200))


class Waiter(Visitor):
    """With no worker running, each of these keeps one request for a hint waiting."""

    @task
    def wait_for_hint(self) -> None:
        if not self.game:
            # Spread out, or all their hints would reach the deadline together.
            time.sleep(random.uniform(0, _HINT_DEADLINE_SECONDS))
            self.game = self.post("deal", "/v1/games", {})
        self.hint()
