"""Simulated players. They deal, move, undo, ask for hints and finish, and then deal again."""

import random
import secrets
import time
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from benchmarks.browser import Browser
from benchmarks.client import DRAW, RESIGN, UNDO, Json, bearing
from little_forty import rules
from little_forty.api import render
from little_forty.deals import shipped_deal, shipped_numbers

_UNDO_SHARE = 0.03
_MOVES_BEFORE_GIVING_UP = 250
# The client library sends a secret deal's moves after 30 s, and a local one's after 120 s.
_SEND_AFTER_SECONDS = 30
_MOVES_IN_A_LOCAL_BATCH = 30
_LOCAL_DEALS_RESIGNED = 1 / 3
# Of each rule set. Reading a deal's line takes the generator milliseconds.
_DIFFERENT_LOCAL_DEALS = 40
_DEVICE_HINT = {"type": "hint"}

RuleShares = Mapping[rules.RuleSet, float]


class Habits(NamedTuple):
    # The mean seconds between moves.
    pause: float = 4
    hint_share: float = 0.05
    # Whether a secret deal's moves are sent as the library sends them, and not one to a request.
    batching: bool = False
    # Of the hints.
    fair_share: float = 0


@dataclass(slots=True)
class Acknowledged:
    """What the service has said that it stored of a game."""

    id: str
    version: int = 0
    status: str = "playing"
    commands: list[Json] = field(default_factory=list)


class Player:
    """Holds a token, and sends a refused request again, with its key, at its next turn."""

    def __init__(self, browser: Browser, rule_shares: RuleShares | None = None) -> None:
        self.browser = browser
        self.games: list[Acknowledged] = []
        self.has_token = False
        self._rule_shares = rule_shares or {rules.DEFAULT_RULES: 1}
        self._unsent: list[Json] = []
        self._send_by = 0.0
        # Set from when a batch is first sent until it is answered.
        self._key = ""
        self._is_over = True

    def log_in(self, login: Json) -> None:
        self.browser.identity = bearing(self.browser.identity, login["token"])
        self.has_token = True

    async def arrive(self) -> None:
        """Joins in the middle of a game, so that games end at their steady rate from the start."""
        if not self.has_token:
            self.log_in(await self.browser.call("sign up", "POST /v1/players"))
        if not self._key:
            await self._deal()
            self._unsent = self._skip_ahead()
        await self._send("catch up")

    def resume(self) -> float:
        """After a break. Returns the pauses until its turn, so that turns do not fall together."""
        self._send_by = time.monotonic() + random.uniform(0, _SEND_AFTER_SECONDS)
        return random.random()

    async def take_turn(self, habits: Habits) -> None:
        if self._key or (self._is_over and self._unsent):
            return await self._send()
        if self._is_over:
            return await self._deal()
        luck = random.random()
        if luck < habits.hint_share:
            await self._send()
            await self._hint("wait=20", peek=random.random() >= habits.fair_share)
        command, shows_new_card = self._choose(undoes=luck > 1 - _UNDO_SHARE)
        self._unsent.append(command)
        is_due = shows_new_card or self._is_over or time.monotonic() > self._send_by
        return await self._send() if is_due or not habits.batching else None

    def pauses_until_next_turn(self) -> float:
        return random.uniform(0.5, 1.5)

    async def settle(self) -> None:
        """Repeats a batch that was not answered, since the service may have stored it."""
        if self._key:
            await self._send()

    async def _send(self, name: str = "move") -> None:
        if self._unsent:
            game, self._key = self.games[-1], self._key or str(uuid.uuid4())
            body = {"version": game.version, "moves": self._unsent}
            route = f"POST /v1/games/{game.id}/moves"
            stored = (await self.browser.call(name, route, body, self._key))["game"]
            game.version, game.status = stored["version"], stored["status"]
            game.commands += self._unsent
            self._unsent, self._key = [], ""
        self._send_by = time.monotonic() + _SEND_AFTER_SECONDS

    async def _hint(self, query: str, name: str = "hint", *, peek: bool = True) -> Json:
        route = f"POST /v1/games/{self.games[-1].id}/hints?{query}"
        hint: Json = await self.browser.call(name, route, {"peek": peek})
        return hint

    async def _new_game(self, wish: Json, route: str = "POST /v1/games") -> None:
        game = await self.browser.call("deal", route, wish, str(uuid.uuid4()))
        self.games.append(Acknowledged(game["id"]))

    def _pick_rules(self) -> rules.RuleSet:
        return random.choices(list(self._rule_shares), list(self._rule_shares.values()))[0]

    async def _deal(self) -> None:
        raise NotImplementedError

    def _skip_ahead(self) -> list[Json]:
        raise NotImplementedError

    def _choose(self, *, undoes: bool) -> tuple[Json, bool]:
        """The next command, and whether it turns up a card that the player has not seen."""
        raise NotImplementedError


class Follower(Player):
    """Wins along a line that the service keeps, so its peeking hints need no search."""

    async def _deal(self) -> None:
        await self._new_game({"winnable": True, "rules": self._pick_rules().name})
        self._follow((await self._hint("line=true", "read line"))["line"])

    def _follow(self, line: list[Json]) -> None:
        self._line = line
        kinds = [command["type"] for command in line]
        self._first_pass = [*kinds, "redeal"].index("redeal")
        self._played = self._furthest = 0
        self._is_over = False

    def _skip_ahead(self) -> list[Json]:
        self._played = self._furthest = random.randrange(1, len(self._line))
        return self._line[: self._played]

    def _choose(self, *, undoes: bool) -> tuple[Json, bool]:
        if undoes and self._played:
            self._played -= 1
            return UNDO, False
        command = self._line[self._played]
        is_new = self._furthest == self._played < self._first_pass
        self._played += 1
        self._furthest = max(self._furthest, self._played)
        self._is_over = self._played == len(self._line)
        return command, is_new and command == DRAW


class Entrant(Follower):
    """Makes a ranked attempt along a known line, and then plays as any follower does."""

    _entry: tuple[str, Json, list[Json]] | None = None

    def enter(self, board: str, wish: Json, line: list[Json]) -> None:
        """Makes the board at this path its next deal."""
        self._entry = board, wish, line

    async def begin_attempt(self, board: str, wish: Json) -> None:
        await self.browser.call("board", f"GET {board}")
        await self._new_game(wish, f"POST {board}/games")

    async def play_a_hint(self) -> None:
        if not self._key:
            self._unsent = [(await self._hint("wait=20"))["move"]]
        await self._send()

    async def _deal(self) -> None:
        if self._entry is None:
            return await super()._deal()
        board, wish, line = self._entry
        await self.begin_attempt(board, wish)
        self._entry = None
        return self._follow(line)


class DevicePlayer(Follower):
    """Deals and asks for hints on the device, and sends its moves as the library does.

    A turn is one batch. It closes its connection after each, as a phone does.
    """

    _upload: Json | None = None

    async def arrive(self) -> None:
        await super().arrive()
        self.browser.close()

    def resume(self) -> float:
        if not self._unsent:
            self._play_batch(Habits())
        return random.uniform(0, _MOVES_IN_A_LOCAL_BATCH)

    async def take_turn(self, habits: Habits) -> None:
        try:
            await self._send()
            if self._is_over:
                await self.browser.call("statistics", "GET /v1/me/stats")
                await self._deal()
            self._play_batch(habits)
        finally:
            self.browser.close()

    def pauses_until_next_turn(self) -> float:
        return len(self._unsent)

    def _play_batch(self, habits: Habits) -> None:
        while len(self._unsent) < _MOVES_IN_A_LOCAL_BATCH and not self._is_over:
            luck = random.random()
            self._unsent += [_DEVICE_HINT] * (luck < habits.hint_share)
            self._unsent.append(self._choose(undoes=luck > 1 - _UNDO_SHARE)[0])

    async def _deal(self) -> None:
        rule_set = self._pick_rules()
        cards, line = _local_deal(rule_set, random.randrange(_DIFFERENT_LOCAL_DEALS))
        if random.random() < _LOCAL_DEALS_RESIGNED:
            line = [*line[: random.randrange(len(line) // 2, len(line))], RESIGN]
        game_id = f"{secrets.token_urlsafe(16)[:21]}_"
        self._upload = {"id": game_id, "rules": rule_set.name, "cards": cards}
        self._follow(line)

    async def _send(self, name: str = "move") -> None:
        if self._upload:
            await self._new_game(self._upload)
            self._upload = None
        await super()._send(name)


class Wanderer(Player):
    """Chooses its own moves, so nearly every hint needs a search, and most games are lost."""

    async def _deal(self) -> None:
        self._rules = self._pick_rules()
        self._number = random.choice(shipped_numbers(self._rules))
        await self._new_game({"deal_number": str(self._number), "rules": self._rules.name})
        self._table = rules.Game.start(rules.Deal.numbered(self._number), self._rules)
        self._unseen = len(self._table.position.stock)
        self._is_over = False

    def _skip_ahead(self) -> list[Json]:
        line = _moves_by_hand(self._rules, self._number)
        return [self._play(move)[0] for move in line[: random.randrange(1, len(line))]]

    def _choose(self, *, undoes: bool) -> tuple[Json, bool]:
        """A card home if one can go, else mostly one out of the waste, else any move."""
        moves = rules.legal_moves(self._table.position)
        played = self._table.history.cursor
        if played > _MOVES_BEFORE_GIVING_UP or self._table.status(moves) != rules.Status.PLAYING:
            self._is_over = True
            return RESIGN, False
        if undoes and played:
            return self._play(rules.Action.UNDO)
        home = [move for move in moves if move.target == rules.FOUNDATION]
        from_waste = [move for move in moves if move.source == rules.WASTE]
        liked = home or (from_waste if random.random() < 0.7 else [])
        return self._play(random.choice(liked or moves))

    def _play(self, command: rules.Move | rules.Action) -> tuple[Json, bool]:
        self._table = self._table.apply([command]).game
        self._is_over = self._table.is_over
        unseen, self._unseen = self._unseen, min(self._unseen, len(self._table.position.stock))
        return render.command(command), self._unseen < unseen


def _moves_by_hand(rule_set: rules.RuleSet, number: int) -> list[rules.Move]:
    """A shipped deal's winning line, up to where Auto complete takes over."""
    line = shipped_deal(rule_set, number).line
    return line.moves()[: line.by_hand]


@cache
def _local_deal(rule_set: rules.RuleSet, index: int) -> tuple[list[str], list[Json]]:
    number = shipped_numbers(rule_set)[index]
    cards = list(shipped_deal(rule_set, number).deal.faces)
    return cards, list(map(render.command, _moves_by_hand(rule_set, number)))
