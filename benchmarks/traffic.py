"""A service's whole traffic: players of every kind, a cup, the daily deal and the app's backend.

It uses only the API, so it can be sent to any deployment.
"""

import asyncio
import random
import secrets
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from benchmarks.browser import Browser, Refused
from benchmarks.client import Json, bearing
from benchmarks.crowd import Crowd, for_each, retried, running
from benchmarks.player import DevicePlayer, Entrant, Follower, Habits, Player, Wanderer
from benchmarks.report import Failed
from little_forty.rules import ANY_SUIT, DEFAULT_RULES, DIPLOMAT, FORTY_THIEVES, PYSOL, SAME_SUIT

Kind = TypeVar("Kind", bound=Player)

_RULE_SHARES = {SAME_SUIT: 70, ANY_SUIT: 10, PYSOL: 5, FORTY_THIEVES: 10, DIPLOMAT: 5}
# Of the players. The others' devices deal.
_SECRET_SHARE, _CUP_SHARE = 0.03, 0.02
# As many more come for the daily deal, within so many pauses.
_RUSH_SHARE, _RUSH_PAUSES = 0.05, 15
_PAUSES_BETWEEN_LOGINS = 1.25
_PAUSES_TO_READ_THE_RANKS = 2.5


class Traffic:
    """Half of the players are guests, and half have an account from the app's backend."""

    def __init__(self, crowd: Crowd, count: int, admin_key: str, pause: float) -> None:
        self._crowd, self._admin_key = crowd, admin_key
        self._habits = Habits(pause, batching=True, fair_share=0.5)
        self.players: list[Player] = []
        # What the backend has read in the feed: each finished game's status, and closed challenges.
        self.results: dict[str, str] = {}
        self._closed: set[str] = set()
        self._cup_id = ""
        self._is_cup_open = False
        self._cursor = f"{int(time.time() - 60) * 1000}-0"
        self._feed = self._admin()

        secret, cup = round(count * _SECRET_SHARE / 2) or 1, round(count * _CUP_SHARE) or 1
        self._regulars: list[Player] = [
            *self._new(Follower, secret),
            *self._new(Wanderer, secret),
            *self._new(DevicePlayer, max(1, count - 2 * secret - cup)),
        ]
        self._cup_entrants = self._new(Entrant, cup)
        self._daily_entrants = self._new(Entrant, round(count * _RUSH_SHARE) or 1)
        # One finds the winning lines, and one plays while nobody else does.
        self._scout, self.lone_player = self._new(Entrant, 2)
        (self._password_player,) = self._new(Player, 1)
        self._login = {"username": f"load{secrets.token_hex(6)}", "password": secrets.token_hex(8)}

    async def prepare(self) -> None:
        """Logs the accounts in, and makes the cup."""
        features = await retried(partial(self._admin().call, "features", "GET /v1/features"))
        if not features["hints_allowed"]:
            raise Failed("Players ask for hints, so the service needs SOLVER_ACCESS=all.")
        accounts = [self._scout, *self._regulars[::2], *self._cup_entrants, *self._daily_entrants]
        await for_each(accounts, self._log_in)
        if features["passwords"]:
            call = self._password_player.browser.call
            register = partial(call, "log in", "POST /v1/players", self._login, str(uuid.uuid4()))
            self._password_player.log_in(await retried(register))
        admin, key = self._admin(), str(uuid.uuid4())
        make = partial(admin.call, "cup", "POST /v1/challenges", {"label": "Load test"}, key)
        self._cup_id = (await retried(make))["id"]
        self._is_cup_open = True
        today = await retried(partial(admin.call, "board", "GET /v1/daily"))
        for board, wish, entrants in (
            (f"/v1/challenges/{self._cup_id}", {}, self._cup_entrants),
            (
                "/v1/daily",
                {"rules": DEFAULT_RULES.name, "date": today["date"]},
                self._daily_entrants,
            ),
        ):
            line = await self._find_line(board, wish)
            for entrant in entrants:
                entrant.enter(board, wish, line)
        await retried(self.lone_player.arrive)
        await retried(self.read_feed)

    async def arrive(self) -> None:
        await for_each([*self._regulars, *self._cup_entrants], lambda player: player.arrive())

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        async with (
            running([self._follow_feed(), self._log_in_by_password()]),
            self._crowd.playing([*self._regulars, *self._cup_entrants], self._habits),
            AsyncExitStack() as self._latecomers,
        ):
            await asyncio.sleep(2 * self._habits.pause)
            yield

    async def rush_the_daily_deal(self) -> None:
        """As at midnight, many accounts begin a deal that has no attempts yet. They play on."""
        seconds = _RUSH_PAUSES * self._habits.pause
        rush = self._crowd.playing(self._daily_entrants, self._habits, joining_seconds=seconds)
        await self._latecomers.enter_async_context(rush)

    async def close_the_cup(self) -> None:
        """Once the feed has told of it, every entrant reads the leaderboard."""
        cup = f"/v1/challenges/{self._cup_id}"
        await self._end_cup()
        while self._cup_id not in self._closed:
            await asyncio.sleep(self._habits.pause / 20)

        async def read_ranks(entrant: Player) -> None:
            await asyncio.sleep(random.uniform(0, _PAUSES_TO_READ_THE_RANKS * self._habits.pause))
            browser = self._crowd.browser()
            browser.identity = entrant.browser.identity
            await retried(partial(browser.call, "board", f"GET {cup}/leaderboard"))
            browser.close()

        await asyncio.gather(*map(read_ranks, self._cup_entrants))

    async def read_feed(self, wait_seconds: int = 0) -> int:
        """Reads one page, and returns its number of events."""
        route = f"GET /v1/admin/events?cursor={self._cursor}&limit=1000&wait={wait_seconds}"
        page = await self._feed.call("feed", route)
        for event in page["events"]:
            if event["type"] == "game_finished":
                self.results[event["game_id"]] = event["status"]
            elif event["type"] == "challenge_closed":
                self._closed.add(event["challenge_id"])
        self._cursor = page["next"]
        return len(page["events"])

    async def clean_up(self) -> None:
        """Ends the cup, and deletes the players."""

        async def delete(player: Player) -> None:
            await player.browser.call("delete", "DELETE /v1/me", key=keys[player])
            player.browser.close()
            player.has_token = False

        await self._end_cup()
        keys = {player: str(uuid.uuid4()) for player in self.players if player.has_token}
        await for_each(keys, delete)

    async def _end_cup(self) -> None:
        if self._is_cup_open:
            route, key = f"PATCH /v1/challenges/{self._cup_id}", str(uuid.uuid4())
            await retried(partial(self._admin().call, "cup", route, {"end_now": True}, key))
            self._is_cup_open = False

    def _new(self, kind: type[Kind], count: int) -> list[Kind]:
        players = [kind(self._crowd.browser(), _RULE_SHARES) for _ in range(count)]
        self.players += players
        return players

    def _admin(self) -> Browser:
        browser = self._crowd.browser()
        browser.identity = bearing(browser.identity, self._admin_key)
        return browser

    async def _log_in(self, player: Player) -> None:
        admin, user = self._admin(), {"external_id": f"load-test-{secrets.token_hex(8)}"}
        try:
            player.log_in(await admin.call("sign up", "POST /v1/admin/tokens", user))
        finally:
            admin.close()

    async def _find_line(self, board: str, wish: Json) -> list[Json]:
        """The service gives no whole line for a ranked deal, so one player follows its hints."""
        await retried(partial(self._scout.begin_attempt, board, wish))
        game = self._scout.games[-1]
        while game.status != "won":
            await retried(self._scout.play_a_hint)
        return game.commands

    async def _follow_feed(self) -> None:
        while True:
            with suppress(Refused):
                await self.read_feed(wait_seconds=20)
            await asyncio.sleep(self._habits.pause / 4)

    async def _log_in_by_password(self) -> None:
        player = self._password_player
        while player.has_token:
            await asyncio.sleep(_PAUSES_BETWEEN_LOGINS * self._habits.pause)
            with suppress(Refused):
                player.log_in(await player.browser.call("log in", "POST /v1/tokens", self._login))
