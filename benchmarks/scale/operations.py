"""Calls each operation of openapi.yaml, as the player for whom it has the most to read."""

import random
import secrets
import time
from functools import cache
from itertools import product
from typing import Any

import yaml

from benchmarks.client import DRAW, RESIGN, Json, bearing, new_identity
from benchmarks.scale.filling import PASSWORD, FilledStore
from benchmarks.scale.timing import Timer
from benchmarks.stack import ROOT
from little_forty.boards.board import challenge_name, daily_name
from little_forty.common.days import DAY
from little_forty.rules import DEFAULT_RULES, format_moves

# No worker runs, since it would empty the queue.
_NO_WAIT = "?wait=0"


@cache
def _routes() -> dict[str, tuple[str, str]]:
    """Each operation's method and path, by its id."""
    paths = yaml.safe_load((ROOT / "openapi.yaml").read_text())["paths"]
    return {
        operation["operationId"]: (method.upper(), path)
        for path, operations in paths.items()
        for method, operation in operations.items()
        if "operationId" in operation
    }


def _new_name() -> str:
    return f"player{secrets.token_hex(6)}"


class Operations:
    def __init__(self, filled: FilledStore, timer: Timer) -> None:
        self._filled, self._timer, self._client = filled, timer, filled.stack.client
        self._username = _new_name()
        self._client.become_new_player()
        login = self._client.post("/v1/players", self._credentials()).body
        self._client.identity = self._veteran = bearing(new_identity(), login["token"])
        self._veteran_id = filled.make_veteran()
        # Each is one turn, so that the stores can take turns often.
        self.turns = (
            self._games,
            self._searches,
            self._logins,
            self._profile,
            self._daily,
            self._challenges,
            self._admin,
            self._removals,
            self._service,
        )

    def _call(self, name: str, body: Json | None = None, query: str = "", **ids: object) -> Any:
        """`name` is an operation's id, and after a comma any words that tell its cases apart."""
        method, path = _routes()[name.partition(",")[0]]
        url = path.format(**ids) + query
        with self._timer.timing(name):
            answer = self._client.request(method, url, body, keyed=method != "GET")
        return answer.body if answer.content else None

    def _credentials(self) -> Json:
        return {"username": self._username, "password": PASSWORD}

    def _games(self) -> None:
        self._client.identity = self._veteran
        self._call("createGame, from the pool", {"winnable": True})
        self._call("createGame, from the shipped list", {"winnable": True, "rules": "diplomat"})
        game_id = self._call("createGame", {"deal_number": "1"})["id"]
        self._call("playMoves, the first", {"moves": [DRAW]}, id=game_id)
        self._call("playMoves", {"moves": [DRAW]}, id=game_id)
        self._call("updateGameSettings", {"autoplay": False}, id=game_id)
        self._call("playMoves, the last", {"moves": [RESIGN]}, id=game_id)
        for name in ("getGame", "getGameLog", "getGameHistory", "exportGame", "deleteGame"):
            self._call(name, id=game_id)

    def _searches(self) -> None:
        """As a new player, since one client may have only a few unfinished jobs."""
        self._client.become_new_player()
        game_id = self._client.new_game()["id"]
        self._call("getHint", id=self._call("createHint", {}, _NO_WAIT, id=game_id)["id"])
        self._call("getAnalysis", id=self._call("createAnalysis", {}, _NO_WAIT, id=game_id)["id"])
        deal = {"deal_number": str(random.randrange(1, 10**9))}
        self._call("getSolve", id=self._call("createSolve", deal, _NO_WAIT)["id"])

    def _logins(self) -> None:
        self._client.become_new_player()
        self._call("createPlayer, a guest", {})
        self._call("createPlayer", {"username": _new_name(), "password": PASSWORD})
        token = self._call("logIn", self._credentials())["token"]
        self._client.identity = bearing(new_identity(), token)
        self._call("logOut")
        self._client.identity = self._veteran
        self._call("changeMyPassword", {"current_password": PASSWORD, "new_password": PASSWORD})
        self._filled.fill_tokens(self._veteran_id)

    def _profile(self) -> None:
        self._client.identity, self._username = self._veteran, _new_name()
        self._call("updateMe", {"username": self._username})
        self._call("updateMySettings", {"autoplay": True})
        for name in ("getMe", "getMyStats", "getMyCalendar", "listMyGames", "exportMyData"):
            self._call(name)

    def _daily(self) -> None:
        self._client.identity, today = self._veteran, self._filled.today
        self._call("getToday")
        self._call("getDay", date=today)
        self._win("createDailyGame", daily_name(today, DEFAULT_RULES))
        self._leaderboard("getLeaderboard", date=today)

    def _challenges(self) -> None:
        self._client.identity, cup = self._veteran, self._filled.challenge_id
        self._filled.stock_unused_deal("hard")
        made = self._call("createChallenge", {"grade": "hard"})
        self._call("getChallenge", id=cup)
        self._win("createChallengeGame", challenge_name(cup), id=cup)
        self._leaderboard("getChallengeLeaderboard", id=cup)
        self._call("listMyChallenges")
        self._call("updateChallenge", {"label": _new_name()}, id=made["id"])
        self._call("cancelChallenge", id=made["id"])

    def _win(self, name: str, board: str, **ids: object) -> None:
        """Starts an attempt by that operation, and plays the board's own line."""
        store = self._filled.backend.store
        # A player has one attempt, so the last turn's is erased.
        store.player_boards.forget(self._veteran_id, [board])
        store.leaderboards.withdraw([board], self._veteran_id)
        store.calendar.forget(self._veteran_id, [board])
        game_id = self._call(name, {"auto_complete": False}, "", **ids)["id"]
        (found,) = filter(None, self._filled.backend.boards.find_many([board]))
        line = found.require_deal().line
        self._call("playMoves, a ranked win", {"log": format_moves(line.moves())}, id=game_id)

    def _leaderboard(self, name: str, **ids: object) -> None:
        players = self._filled.sizes.players
        pages = {"": "", ", around me": "?around=me", ", far down": f"?offset={players - 100}"}
        for case, query in pages.items():
            if self._call(name + case, None, query, **ids)["total"] != players + 1:
                raise RuntimeError("The leaderboard does not hold every player.")

    def _admin(self) -> None:
        self._filled.become_admin()
        self._call("createPlayerToken", {"external_id": _new_name()})
        self._call("findPlayers", query=f"?username={self._username}")
        for hidden in (True, False):
            self._call("updatePlayer", {"hidden": hidden}, id=self._veteran_id)
        self._call("getPlayer", id=self._veteran_id)
        (newest,) = self._filled.backend.store.player_data.games(self._veteran_id, None, 1)
        self._call("getAnyGame", id=newest.game_id)
        self._call("listChallenges")
        self._call("getActivity")
        entry = {"id": self._filled.challenge_id, "date": "today", "player_id": self._veteran_id}
        for name, is_out in product(("updateChallengeEntry", "updateDailyEntry"), (True, False)):
            self._call(name, {"disqualified": is_out}, "", **entry)
        self._call("listEvents")
        self._call("listEvents, far on", query=f"?cursor={int(time.time() - DAY) * 1000}-0")

    def _removals(self) -> None:
        self._client.become_new_player(with_token=True)
        self._filled.make_veteran()
        guest_token = self._client.identity["Authorization"].removeprefix("Bearer ")
        self._filled.become_account()
        self._call("mergeGuest", {"guest_token": guest_token})
        self._filled.become_account()
        self._filled.make_veteran()
        self._call("deleteMe")

    def _service(self) -> None:
        self._client.become_new_player()
        for name in ("listRuleSets", "getFeatures", "getHealth", "getReadiness"):
            self._call(name)
        self._filled.become_admin()
        with self._timer.timing("/metrics"):
            self._client.get("/metrics")
