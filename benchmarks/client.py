"""A light client that times its requests, over one kept-alive connection."""

import random
import time
import uuid
from http.client import HTTPConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import orjson

Json = dict[str, Any]

DRAW, UNDO, RESIGN = {"type": "draw"}, {"type": "undo"}, {"type": "resign"}
# The API closes a connection that has been idle for 75 s.
_MAX_IDLE_SECONDS = 60


def new_identity() -> dict[str, str]:
    """The headers of a new player's browser, at an address that no other is likely to have."""
    address = ".".join(map(str, (10, *random.randbytes(3))))
    return {
        "Content-Type": "application/json",
        "Origin": "https://cards.example",
        "X-Forwarded-For": address,
    }


def bearing(identity: dict[str, str], token: str) -> dict[str, str]:
    return identity | {"Authorization": f"Bearer {token}"}


def with_retry_key(identity: dict[str, str]) -> dict[str, str]:
    return identity | {"Idempotency-Key": str(uuid.uuid4())}


class Answer(NamedTuple):
    content: bytes
    ms: float

    @property
    def body(self) -> Any:
        return orjson.loads(self.content)


class Client:
    def __init__(self, url: str) -> None:
        self._connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
        self._last_used = 0.0
        self.identity = new_identity()

    def become_new_player(self, *, with_token: bool = False) -> None:
        self.identity = new_identity()
        if with_token:
            self.identity = bearing(self.identity, self.post("/v1/players", {}).body["token"])

    def get(self, path: str) -> Answer:
        return self.request("GET", path)

    def post(self, path: str, body: Json, *, keyed: bool = False) -> Answer:
        return self.request("POST", path, body, keyed=keyed)

    def new_game(self, **wish: Any) -> Json:
        game: Json = self.post("/v1/games", wish, keyed=True).body
        return game

    def move(self, game: Json, command: Json) -> Answer:
        """Sent as a careful client would, with a version and a retry key. Updates `game`."""
        body = {"version": game["version"], "moves": [command]}
        answer = self.post(f"/v1/games/{game['id']}/moves", body, keyed=True)
        game.update(answer.body["game"])
        return answer

    def hint(self, game: Json, query: str = "wait=20") -> Answer:
        return self.post(f"/v1/games/{game['id']}/hints?{query}", {})

    def winning_line(self, game: Json) -> list[Json]:
        line: list[Json] = self.hint(game, "line=true").body["line"]
        return line

    def close(self) -> None:
        self._connection.close()

    def request(
        self, method: str, path: str, body: Json | None = None, *, keyed: bool = False
    ) -> Answer:
        headers = with_retry_key(self.identity) if keyed else self.identity
        content = None if body is None else orjson.dumps(body)
        if time.perf_counter() - self._last_used > _MAX_IDLE_SECONDS:
            self.close()
        self._last_used = started = time.perf_counter()
        self._connection.request(method, path, content, headers)
        response = self._connection.getresponse()
        answer = Answer(response.read(), (time.perf_counter() - started) * 1000)
        if response.status >= 300:
            raise RuntimeError(f"{method} {path} answered {response.status}: {answer.content!r}")
        return answer
