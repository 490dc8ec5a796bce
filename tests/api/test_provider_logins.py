import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import pytest

from little_forty.players import signing_keys
from tests.support.client import DRAW, PASSWORD
from tests.support.processes import eventually
from tests.support.provider import AUDIENCE, Provider
from tests.support.service import fail


@pytest.fixture
def other_provider():
    with closing(Provider()) as running:
        yield running


@pytest.fixture
def service(make_service, provider, other_provider, monkeypatch):
    monkeypatch.setattr(signing_keys, "FETCH_GAP_SECONDS", 0)
    audiences = {provider.issuer: ["web", AUDIENCE], other_provider.issuer: [AUDIENCE]}
    return make_service(oidc_providers=audiences)


def log_in(client, token, key=None, **body):
    return client.post("/v1/tokens", {"id_token": token, **body}, key=key)


def player_of(client, token, **body):
    return log_in(client, token, **body).expect(201)["player"]


def test_the_first_login_makes_an_account_with_nothing_personal_in_its_name(api, provider):
    token = provider.id_token("quintessa", email="quintessa@example.com", name="Quintessa")
    player = player_of(api, token)
    assert (player["guest"], player["has_password"]) == (False, False)
    assert "quintessa" not in player["username"].lower()
    assert player_of(api, token, username="ignored") == player
    api.post("/v1/tokens", {"username": player["username"], "password": PASSWORD}).expect(401)
    assert provider.requests == ["/.well-known/openid-configuration", "/keys"]


def test_issuer_and_subject_identify_a_player_and_e_mail_does_not(api, provider, other_provider):
    tokens = [
        each.id_token(subject, email="same@example.com", email_verified=True)
        for each, subject in ((provider, "a"), (provider, "A"), (other_provider, "a"))
    ]
    assert len({player_of(api, token)["id"] for token in tokens}) == 3


def test_a_refused_name_leaves_the_guest_and_the_identity_free(api, provider):
    api.register("taken")
    guest, token = api.guest(), provider.id_token()
    log_in(guest, token, username="taken").expect(409, "username_taken")
    log_in(guest, token, username="not plain").expect(422, "invalid_field")
    assert player_of(api, token, username="free")["username"] == "free"
    assert guest.get("/v1/me").expect(200)["guest"]


def test_an_account_that_sends_its_token_along_is_not_joined(api, provider):
    account = api.register("player_one")
    assert player_of(account, provider.id_token())["username"] != "player_one"
    assert account.get("/v1/me").expect(200)["external_id"] is None


def test_racing_first_logins_make_one_account_with_every_guest_s_games(api, provider):
    guests, token = [api.guest() for _ in range(5)], provider.id_token()
    games = {guest.play(guest.new_game(), DRAW)["id"] for guest in guests}
    with ThreadPoolExecutor(6) as pool:
        logins = list(pool.map(lambda each: log_in(each, token).expect(201), [*guests, api]))
    assert len({login["player"]["id"] for login in logins}) == 1
    listed = api.but(token=logins[0]["token"]).get("/v1/me/games").body["games"]
    assert {game["id"] for game in listed} == games


@pytest.mark.parametrize("step", ["create_guest", "register", "add_token"])
def test_a_first_login_that_is_cut_short_is_finished_by_its_retry(
    service, api, provider, monkeypatch, step
):
    token, key = provider.id_token(), str(uuid4())
    with monkeypatch.context() as patch:
        patch.setattr(service.store.players, step, fail)
        log_in(api, token, key, username="player_one").expect(503)
    first = log_in(api, token, key, username="player_one").expect(201)
    assert log_in(api, token, key, username="player_one").expect(201) == first
    assert len(service.stored_keys("*:profile")) == 1


def test_deletion_forgets_the_identity(service, api, provider):
    first = log_in(api, provider.id_token()).expect(201)
    api.but(token=first["token"]).request("DELETE", "/v1/me").expect(204)
    assert service.stored_keys() == service.stored_keys("{events}:*") + service.stored_keys("{t:*")
    assert player_of(api, provider.id_token())["id"] != first["player"]["id"]


def test_a_token_that_is_wrong_in_any_way_is_refused(service, api, provider, other_provider):
    now, mint = int(time.time()), provider.id_token
    wrong = {
        "issuer is not one": [
            mint(iss="https://other.example"),
            mint(iss=None),
            mint(iss=provider.issuer + "/"),
        ],
        "Audience": [mint(aud="another app"), other_provider.id_token(aud="web")],
        '"aud"': [mint(aud=None)],
        "algorithm": [mint(key=None, algorithm="none"), mint(key="k" * 64, algorithm="HS256")],
        "Signature verification": [mint(key=other_provider.key), mint(iss=other_provider.issuer)],
        "no such signing key": [mint(kid="unknown")],
        "expired": [mint(exp=now - 60)],
        '"exp"': [mint(exp=None)],
        "not yet valid": [mint(iat=now + 60), mint(nbf=now + 60)],
        "auth_time": [mint(auth_time=now + 60)],
        "ubject": [mint(""), mint(7), mint("x" * 256)],
        "refused": ["not.a.token", "x"],
    }
    for reason, tokens in wrong.items():
        for token in tokens:
            assert reason in log_in(api, token).expect(401, "invalid_id_token")["detail"]
    log_in(api, mint(nonce="a"), nonce="b").expect(401, "invalid_id_token")
    assert service.stored_keys() == []
    log_in(api, mint(nonce="a", aud=[AUDIENCE, "web"]), nonce="a").expect(201)


def test_an_issuer_that_is_written_two_ways_is_one(api, provider, monkeypatch):
    monkeypatch.setitem(signing_keys._ISSUER_ALIASES, "short.example", provider.issuer)
    provider.discovery = {"issuer": "short.example", "jwks_uri": f"{provider.issuer}/moved"}
    assert player_of(api, provider.id_token(iss="short.example")) == player_of(
        api, provider.id_token()
    )


def test_a_new_key_is_fetched_and_the_old_one_dropped(api, provider):
    old = provider.id_token()
    player = player_of(api, old)
    provider.rotate("RS256")
    assert player_of(api, provider.id_token()) == player
    log_in(api, old).expect(401, "invalid_id_token")


def test_a_withdrawn_key_goes_at_the_next_refresh(api, provider, monkeypatch):
    old = provider.id_token()
    player_of(api, old)
    provider.rotate()
    monkeypatch.setattr(signing_keys, "REFRESH_SECONDS", 0)
    eventually(lambda: log_in(api, old).status == 401)


@pytest.mark.parametrize("fault", ["errors", "hangs", "no keys", "another issuer"])
def test_a_provider_that_is_down_harms_only_logins_that_need_it(api, provider, monkeypatch, fault):
    known = provider.id_token()
    player = api.but(token=log_in(api, known).expect(201)["token"])
    provider.rotate()
    if fault == "errors":
        provider.status = 500
    elif fault == "hangs":
        monkeypatch.setattr(signing_keys, "WAIT_SECONDS", 0.2)
        provider.answering.clear()
    elif fault == "no keys":
        provider.published = []
    else:
        provider.discovery["issuer"] = "https://other.example"
    log_in(api, provider.id_token()).expect(503, "provider_unavailable")
    player.play(player.new_game(), DRAW)
    log_in(api, known).expect(201)


def test_keys_are_not_taken_from_a_url_that_is_not_secure(api, provider, tmp_path):
    file = tmp_path / "keys.json"
    file.write_text(json.dumps({"keys": provider.published}))
    provider.discovery["jwks_uri"] = file.as_uri()
    log_in(api, provider.id_token()).expect(503, "provider_unavailable")


def test_without_a_listed_provider_no_token_is_taken(make_service, provider):
    log_in(make_service().client, provider.id_token()).expect(401, "invalid_id_token")
    assert provider.requests == []


def test_a_racing_first_login_with_a_taken_name_makes_no_second_account(
    service, api, provider, monkeypatch
):
    api.register("taken")
    token, register = provider.id_token(), service.store.players.register

    def register_after_the_other(*arguments):
        monkeypatch.undo()
        log_in(api, token, username="taken").expect(409, "username_taken")
        return register(*arguments)

    monkeypatch.setattr(service.store.players, "register", register_after_the_other)
    player = player_of(api, token, username="free")
    assert (player["username"], player_of(api, token)) == ("free", player)
    assert len(service.stored_keys("*:profile")) == 2


def test_a_first_login_that_is_refused_leaves_nothing_and_its_key_unused(service, api, provider):
    api.register("taken")
    guest, before = api.guest(), service.stored_keys()
    log_in(guest, provider.id_token(), "k", username="taken").expect(409)
    assert service.stored_keys() == before
    log_in(guest, provider.id_token(), "k", username="free").expect(201)
    guest.get("/v1/me").expect(401, "invalid_token")
