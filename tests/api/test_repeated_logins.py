"""What a repeated request gets from each route that gives a token."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from uuid import UUID, uuid4

import pytest

from little_forty.settings import DEFAULT_RATES, Rate
from little_forty.store import players
from tests.support.client import ADMIN_KEY, PASSWORD
from tests.support.provider import AUDIENCE

CREDENTIALS = {"username": "player_one", "password": PASSWORD}
WITH_PASSWORD = ["registration", "guest's registration", "password login"]
ACCOUNTS = [*WITH_PASSWORD, "provider login", "backend login"]
TOKEN_TTL = 300


@pytest.fixture
def service(make_service, provider):
    providers = {provider.issuer: [AUDIENCE]}
    return make_service(admin_key=ADMIN_KEY, oidc_providers=providers, token_ttl=TOKEN_TTL)


@pytest.fixture
def send(route, api, provider):
    """Sends the same request each time, under the `key` that it is given."""
    if route == "guest":
        return partial(api.post, "/v1/players", {})
    if route == "provider login":
        return partial(api.post, "/v1/tokens", {"id_token": provider.id_token("one")})
    if route == "backend login":
        return partial(api.but(token=ADMIN_KEY).post, "/v1/admin/tokens", {"external_id": "one"})
    if route == "password login":
        api.register("player_one")
        return partial(api.post, "/v1/tokens", CREDENTIALS)
    return partial(
        (api if route == "registration" else api.guest()).post, "/v1/players", CREDENTIALS
    )


def end(ending, service, player):
    api, player_id = service.client, player.player_id()
    admin = api.but(token=ADMIN_KEY)
    if ending == "logout":
        player.delete("/v1/tokens/current").expect(204)
    elif ending == "logout everywhere":
        admin.but(act_as=player_id).delete("/v1/tokens/current").expect(204)
    elif ending == "deletion":
        player.delete("/v1/me").expect(204)
    elif ending == "expiry":
        service.clock.advance(TOKEN_TTL)
    elif ending == "merge":
        api.register("another").post("/v1/me/guests", {"guest_token": player.token}).expect(204)
    elif ending == "admin's reset":
        admin.request("PATCH", f"/v1/admin/players/{player_id}", {"password": PASSWORD}).expect(200)
    elif ending == "password change":
        same = {"current_password": PASSWORD, "new_password": PASSWORD}
        api.log_in("player_one").request("PUT", "/v1/me/password", same).expect(204)
    else:
        service.clock.advance(1)
        for _ in range(players.MAX_TOKENS):
            admin.post("/v1/admin/tokens", {"external_id": "one"}).expect(201)


ENDINGS = {
    "logout": ["guest", *ACCOUNTS],
    "logout everywhere": ["guest", *ACCOUNTS],
    "deletion": ["guest", *ACCOUNTS],
    "expiry": ["guest", *ACCOUNTS],
    "merge": ["guest"],
    "admin's reset": ACCOUNTS,
    "password change": WITH_PASSWORD,
    "too many logins": ["backend login"],
}


@pytest.mark.parametrize(
    ("ending", "route"), [(ending, route) for ending in ENDINGS for route in ENDINGS[ending]]
)
def test_an_ended_token_stays_ended(service, api, send, route, ending):
    key = str(uuid4())
    first = send(key=key).expect(201)
    assert send(key=key).expect(201) == first
    player = api.but(token=first["token"])
    end(ending, service, player)
    again = send(key=key)
    player.get("/v1/me").expect(401, "invalid_token")
    if ending == "deletion" and route in ("guest's registration", "password login"):
        again.expect(401)
    else:
        token = again.expect(201)["token"]
        is_same_player = api.but(token=token).player_id() == first["player"]["id"]
        assert is_same_player == (route != "guest" and ending != "deletion")
        assert token.split(".")[1] != first["token"].split(".")[1]


@pytest.mark.parametrize("key", ["1", str(UUID(int=1)), "signup-request-number-000000000019"])
@pytest.mark.parametrize("route", ["guest", *ACCOUNTS])
def test_a_guessable_key_never_replays_a_token(api, send, route, key):
    first, second = (send(key=key).expect(201)["token"] for _ in range(2))
    assert first != second
    is_same_player = api.but(token=first).player_id() == api.but(token=second).player_id()
    assert is_same_player == (route != "guest")


def test_strangers_who_pick_the_same_key_can_each_register(api):
    for name in ("first", "second"):
        login = api.post("/v1/players", CREDENTIALS | {"username": name}, key="1").expect(201)
        assert login["player"]["username"] == name


@pytest.mark.parametrize("path", ["/v1/players", "/v1/tokens"])
def test_a_guessable_key_gives_no_free_guesses_at_the_password(make_service, path):
    api = make_service(rate_limits=True, rates=DEFAULT_RATES | {"logins": Rate(1, 600)}).client
    for each in ("/v1/players", "/v1/tokens"):
        api.post(each, CREDENTIALS, key="1").expect(201)
    guesses = (
        api.post(path, CREDENTIALS | {"password": each}, key="1") for each in ("a" * 8, PASSWORD)
    )
    assert [guess.status for guess in guesses] == [401, 429]


@pytest.mark.parametrize("route", ["guest", "registration"])
def test_tries_that_race_get_one_player_and_one_token(service, send):
    key = str(uuid4())
    with ThreadPoolExecutor(6) as pool:
        tokens = set(pool.map(lambda _: send(key=key).expect(201)["token"], range(6)))
    assert (len(tokens), len(service.stored_keys("*:profile"))) == (1, 1)
