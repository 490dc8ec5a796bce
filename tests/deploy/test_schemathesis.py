"""Generated requests, valid and not, to every route. LITTLE_FORTY_TEST_EXAMPLES makes more."""

import os
import secrets
from contextlib import closing
from dataclasses import replace

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from little_forty.api import create_app
from little_forty.api.spec import openapi_document
from little_forty.deals import shipped_deal, shipped_numbers
from little_forty.rules import SAME_SUIT
from little_forty.store.clients import open_client
from tests.support.challenges import line_of
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD
from tests.support.daily import fix_daily_deals, secret_line
from tests.support.service import Service

EXAMPLES = int(os.environ.get("LITTLE_FORTY_TEST_EXAMPLES", "4"))
OPERATIONS = {
    operation["operationId"]: (path, method)
    for path, operations in openapi_document()["paths"].items()
    for method, operation in operations.items()
}
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def live_service(shared_redis):
    def connect(chosen):
        return open_client(replace(chosen, redis_url=shared_redis.url))

    budgets = {"hint_positions": 20_000, "solve_positions": 20_000}
    with closing(Service(connect, admin_key=ADMIN_KEY, **budgets)) as service:
        fix_daily_deals(service)
        # A challenge then waits for no proof, which a busy machine could be too late with.
        for number in shipped_numbers(SAME_SUIT)[10:]:
            proved = shipped_deal(SAME_SUIT, number)
            service.store.deals.put(SAME_SUIT.name, proved.grade, proved.encode(), 500)
        service.start_worker()
        yield service


@pytest.fixture(scope="module")
def schema(live_service):
    return schemathesis.openapi.from_wsgi("/openapi.yaml", create_app(live_service.backend))


class Subject:
    """An account, with something real for the operation to act on."""

    def __init__(self, service, path):
        self.username = f"user{secrets.token_hex(4)}"
        self.api = api = service.client.but(checked=False).register(self.username)
        game = api.play(api.new_game(deal_number="1"), DRAW)
        kind = path.partition("/{id}")[0].rpartition("/")[2] if "{id}" in path else "games"
        if kind == "players":
            made = api.get("/v1/me").body
        elif kind == "challenges":
            made = api.challenge()
        elif kind == "solves":
            made = api.post("/v1/solves?wait=20", {"deal_number": "1"}).body
        else:
            made = game if kind == "games" else api.post(f"/v1/games/{game['id']}/{kind}").body
        if "/entries/" in path:
            board = f"challenges/{made['id']}" if kind == "challenges" else "daily"
            attempt = api.post(f"/v1/{board}/games").expect(201)
            api.upload(
                attempt, line_of(service, made) if kind == "challenges" else secret_line(service)
            )
        today = api.get("/v1/daily").body["date"]
        self.path_parameters = {"id": made["id"], "date": today, "player_id": api.player_id()}
        if path.startswith("/v1/admin"):
            self.api = api.but(token=ADMIN_KEY)

    def send(self, case, *, real):
        """Generated ids and tokens would all be refused before the rest of a request is read."""
        if real:
            case.path_parameters = {
                name: self.path_parameters[name] for name in case.path_parameters
            }
            case.headers["Authorization"] = f"Bearer {self.api.token}"
            case.headers.pop("Act-As", None)
        return case.call_and_validate(checks=CHECKS).status_code

    def body_that_works(self, operation_id):
        return {
            "playMoves": {"moves": [{"type": "restart"}]},
            "updateGameSettings": {"autoplay": False},
            "createSolve": {"deal_number": "1"},
            "mergeGuest": {"guest_token": "ended"},
            "updateMe": {"username": f"{self.username}b"},
            "createPlayerToken": {"external_id": self.username},
            "updateChallenge": {"label": "Corrected"},
            "updateChallengeEntry": {"disqualified": True},
            "updateDailyEntry": {"disqualified": True},
            "logIn": {"username": self.username, "password": PASSWORD},
            "changeMyPassword": {"current_password": PASSWORD, "new_password": PASSWORD},
        }.get(operation_id, {})


@pytest.mark.parametrize("operation_id", OPERATIONS)
def test_no_request_draws_a_500_or_an_answer_outside_the_spec(live_service, schema, operation_id):
    path, method = OPERATIONS[operation_id]
    operation = schema[path][method]
    subject = Subject(live_service, path)
    body = {"body": subject.body_that_works(operation_id)} if operation.body else {}
    named = {name: "" for name in subject.path_parameters if f"{{{name}}}" in path}
    plain = operation.Case(path_parameters=named, **body)
    if operation_id == "findPlayers":
        plain.query = {"username": subject.username}
    if operation_id == "createPlayer":
        subject.api = live_service.client.guest()
    assert subject.send(plain, real=True) < 300

    can_be_invalid = operation.body or operation.query
    for mode in GenerationMode if can_be_invalid else [GenerationMode.POSITIVE]:

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def send_as_generated_and_made_real(case):
            subject.send(case, real=False)
            subject.send(case, real=True)

        send_as_generated_and_made_real()
