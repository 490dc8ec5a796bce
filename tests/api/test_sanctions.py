"""Hiding and suspension outlast the deletion of an account."""

from dataclasses import replace

import pytest

from little_forty.api import create_app
from little_forty.backend import Backend
from tests.support.challenges import make_challenge, win
from tests.support.client import ADMIN_KEY, in_process
from tests.support.provider import AUDIENCE
from tests.support.service import fail

USER = "user-4711"


@pytest.fixture
def service(make_service, provider):
    providers = {provider.issuer: [AUDIENCE]}
    return make_service(admin_key=ADMIN_KEY, oidc_providers=providers, secret_key="s" * 32)


@pytest.fixture(params=["backend", "provider"])
def issuer(request, provider):
    return provider.issuer if request.param == "provider" else ""


@pytest.fixture
def log_in(api, admin, provider, issuer):
    def send(guest=api):
        if issuer:
            return guest.post("/v1/tokens", {"id_token": provider.id_token(USER)})
        return admin.post("/v1/admin/tokens", {"external_id": USER, "guest_token": guest.token})

    return send


@pytest.fixture
def find(admin, issuer):
    return lambda: admin.get(f"/v1/admin/players?issuer={issuer}&external_id={USER}").body[
        "players"
    ][0]


def change_and_delete(admin, player_id, **change):
    admin.request("PATCH", f"/v1/admin/players/{player_id}", change).expect(200)
    admin.but(act_as=player_id).delete("/v1/me").expect(204)


def test_a_hidden_player_comes_back_hidden_until_shown(service, api, admin, log_in, find):
    change_and_delete(admin, log_in().body["player"]["id"], hidden=True)
    (kept,) = service.stored_keys("{x:*")
    assert (service.redis.ttl(kept), service.redis.get(kept).split()[0]) == (-1, b"hidden")

    challenge, guest = make_challenge(service, admin), api.guest()
    win(service, guest, challenge)
    player = api.but(token=log_in(guest).expect(201)["token"])
    assert (find()["hidden"], find()["suspended"], player.stats()["won"]) == (True, False, 1)
    board = api.get(f"/v1/challenges/{challenge['id']}").body
    assert (board["winners"], api.entries(challenge)) == (0, [])
    assert kept not in service.stored_keys()

    player.delete("/v1/me").expect(204)
    log_in().expect(201)
    assert find()["hidden"]
    change_and_delete(admin, find()["id"], hidden=False)
    assert service.stored_keys("{x:*") == []
    log_in().expect(201)
    assert not find()["hidden"]


def test_a_suspended_player_comes_back_suspended_and_the_guest_is_spared(api, admin, log_in, find):
    change_and_delete(admin, log_in().body["player"]["id"], suspended=True)
    guest = api.guest()
    log_in(guest).expect(403, "player_suspended")
    assert guest.get("/v1/me").expect(200)["guest"]
    admin.request("PATCH", f"/v1/admin/players/{find()['id']}", {"suspended": False}).expect(200)
    log_in().expect(201)


def test_hiding_outlasts_a_deletion_and_a_return_that_are_cut_short(
    service, api, admin, log_in, find, monkeypatch
):
    player = api.but(token=log_in().body["token"])
    admin.request("PATCH", f"/v1/admin/players/{find()['id']}", {"hidden": True}).expect(200)
    with monkeypatch.context() as patch:
        patch.setattr(service.store.leaderboards, "withdraw", fail)
        patch.setattr(service.store.players, "register", fail)
        player.delete("/v1/me").expect(503)
        log_in().expect(503)
    log_in().expect(201)
    assert find()["hidden"]


def test_what_is_kept_cannot_be_matched_to_a_user_without_the_secret_key(service, admin):
    body = {"external_id": USER}
    change_and_delete(admin, admin.post("/v1/admin/tokens", body).body["player"]["id"], hidden=True)
    other = Backend(replace(service.settings, secret_key="o" * 32), service.store, service.clock)
    admin = in_process(create_app(other)).but(token=ADMIN_KEY)
    admin.post("/v1/admin/tokens", body).expect(201)
    assert not admin.get(f"/v1/admin/players?external_id={USER}").body["players"][0]["hidden"]
