"""A client for tests, over Flask's test client or over real HTTP."""

import json
from dataclasses import dataclass, replace
from typing import Any

import requests

from little_forty.rules import RULE_SETS
from tests.support.contract import check_answer
from tests.support.processes import PATIENCE

DRAW, UNDO, REDO = {"type": "draw"}, {"type": "undo"}, {"type": "redo"}
RESTART, RESIGN = {"type": "restart"}, {"type": "resign"}
ADMIN_KEY = "an-admin-key-that-is-long-enough-0123"
PASSWORD = "two decks, ten piles"


@dataclass
class Answer:
    status: int
    headers: Any
    body: Any

    def expect(self, status, code=None):
        assert self.status == status, self.body
        assert code is None or self.body["code"] == code, self.body
        return self.body


def in_process(app):
    def send(method, path, data, headers, address):
        environ = {"REMOTE_ADDR": address}
        with app.test_client().open(
            path, method=method, data=data, headers=headers, environ_base=environ
        ) as response:
            return response.status_code, response.headers, response.data

    return Client(send)


def over_http(*urls):
    """With several URLs, requests take turns among them."""
    turn = [0]

    def send(method, path, data, headers, _address):
        turn[0] += 1
        url = urls[turn[0] % len(urls)] + path
        with requests.Session() as session:
            # Looking for a proxy in the environment would cost as much as the request.
            session.trust_env = False
            response = session.request(method, url, data=data, headers=headers, timeout=PATIENCE)
        return response.status_code, response.headers, response.content

    return Client(send)


@dataclass(frozen=True)
class Client:
    send: Any
    token: str | None = None
    act_as: str | None = None
    address: str = "192.0.2.1"
    # Whether each answer is checked against the spec.
    checked: bool = True

    def request(self, method, path, body=None, *, key=None, headers=None, data=None):
        headers = dict(headers or {})
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if self.act_as:
            headers["Act-As"] = self.act_as
        if key:
            headers["Idempotency-Key"] = key
        data = data if body is None else json.dumps(body)
        status, received, content = self.send(method, path, data, headers, self.address)
        is_json = content and "json" in received.get("Content-Type", "")
        answer = Answer(
            status, received, json.loads(content) if is_json else content.decode() or None
        )
        if self.checked:
            check_answer(method, path, answer)
        return answer

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, body, **options)

    def but(self, **changes):
        return replace(self, **changes)

    def new_game(self, **body):
        return self.post("/v1/games", body).expect(201)

    def game(self, game):
        return self.get(f"/v1/games/{game['id']}").expect(200)

    def try_moves(self, game, *moves, key=None, **body):
        return self.post(f"/v1/games/{game['id']}/moves", {"moves": moves, **body}, key=key)

    def play(self, game, *moves, **options):
        return self.try_moves(game, *moves, **options).expect(200)["game"]

    def upload(self, game, log):
        return self.post(f"/v1/games/{game['id']}/moves", {"log": log}).expect(200)["game"]

    def hint(self, game, query="", **body):
        return self.post(f"/v1/games/{game['id']}/hints?wait=20{query}", body or None).expect(200)

    def win_by_hints(self, game, **body):
        unchecked = self.but(checked=False)
        while game["status"] == "playing":
            hint = unchecked.hint(game, **body)
            # Fair hints win an easy one-pass deal even where they can only guess.
            may_guess = RULE_SETS[game["rules"]].is_one_pass and hint["guess"]
            is_fair = not hint["peek"] and (hint["verdict"] == "likely" or may_guess)
            assert hint["verdict"] == "winnable" or is_fair
            game = unchecked.play(game, hint["move"], version=game["version"])
        assert game["status"] == "won"
        return game

    def win_by_line(self, game):
        game = self.play(game, *self.hint(game, "&line=true")["line"])
        assert game["status"] == "won"
        return game

    def guest(self):
        return self.but(token=self.post("/v1/players", {}).expect(201)["token"])

    def register(self, username, password=PASSWORD):
        body = {"username": username, "password": password}
        return self.but(token=self.post("/v1/players", body).expect(201)["token"])

    def log_in(self, username, password=PASSWORD):
        body = {"username": username, "password": password}
        return self.but(token=self.post("/v1/tokens", body).expect(201)["token"])

    def player_id(self):
        return self.get("/v1/me").expect(200)["id"]

    def delete(self, path, **options):
        return self.request("DELETE", path, **options)

    def patch(self, path, body, **options):
        return self.request("PATCH", path, body, **options)

    def challenge(self, **body):
        return self.post("/v1/challenges", body).expect(201)

    def attempt(self, challenge, status=201, **options):
        return self.post(f"/v1/challenges/{challenge['id']}/games", **options).expect(status)

    def entries(self, challenge, query=""):
        path = f"/v1/challenges/{challenge['id']}/leaderboard{query}"
        return self.get(path).expect(200)["entries"]

    def events(self):
        """The whole feed, for the admin key."""
        events, cursor = [], ""
        while (page := self.get(f"/v1/admin/events?cursor={cursor}").expect(200))["events"]:
            events, cursor = events + page["events"], page["next"]
        return events

    def stats(self):
        return self.get("/v1/me/stats").expect(200)
