"""What an app can turn off, or take away."""

import pytest

from little_forty.common.days import DAY
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD, RESIGN

CREDENTIALS = {"username": "player_one", "password": PASSWORD}

ALL_ON = {"passwords": True, "renames": True, "hints_allowed": True}


def with_user(service):
    admin = service.client.but(token=ADMIN_KEY)
    login = admin.post("/v1/admin/tokens", {"external_id": "1"}).expect(201)
    return admin, admin.but(token=login["token"]), f"/v1/admin/players/{login['player']['id']}"


def test_with_passwords_off_only_guests_and_outside_logins_remain(make_service):
    service = make_service(admin_key=ADMIN_KEY, passwords=False)
    api, (admin, user, path) = service.client, with_user(service)
    assert api.get("/v1/features").expect(200) == ALL_ON | {"passwords": False}
    change = {"current_password": PASSWORD, "new_password": PASSWORD}
    for answer in (
        api.guest().post("/v1/players", CREDENTIALS),
        api.post("/v1/tokens", CREDENTIALS),
        user.request("PUT", "/v1/me/password", change),
        admin.request("PATCH", path, {"password": PASSWORD}),
    ):
        answer.expect(403, "passwords_off")


def test_with_renames_off_only_the_admin_renames(make_service):
    service = make_service(admin_key=ADMIN_KEY, renames=False)
    admin, user, path = with_user(service)
    assert user.get("/v1/features").expect(200) == ALL_ON | {"renames": False}
    user.request("PATCH", "/v1/me", {"username": "mine"}).expect(403, "renames_off")
    admin.request("PATCH", path, {"username": "theirs"}).expect(200)
    admin.but(act_as=user.player_id()).request("PATCH", "/v1/me", {"username": "again"}).expect(200)


def test_a_suspended_player_can_only_log_out_until_it_is_lifted(make_service):
    api = make_service(admin_key=ADMIN_KEY).client
    admin, phone = api.but(token=ADMIN_KEY), api.register("player_one")
    tablet, guest, game = api.log_in("player_one"), api.guest(), phone.new_game()
    ids = [phone.player_id(), guest.player_id()]

    def suspend(state):
        for each in ids:
            changed = admin.request("PATCH", f"/v1/admin/players/{each}", {"suspended": state})
            assert changed.expect(200)["suspended"] == state

    suspend(True)
    for answer in (
        phone.try_moves(game, DRAW),
        phone.delete("/v1/me"),
        api.post("/v1/tokens", CREDENTIALS),
        guest.post("/v1/players", CREDENTIALS | {"username": "another"}),
        admin.post("/v1/admin/tokens", {"external_id": "1", "guest_token": guest.token}),
    ):
        answer.expect(403, "player_suspended")
    api.post("/v1/tokens", CREDENTIALS | {"password": "wrong"}).expect(401)
    assert admin.but(act_as=ids[0]).game(game) == game
    tablet.delete("/v1/tokens/current").expect(204)
    suspend(False)
    phone.play(game, DRAW)


def test_a_refused_token_says_whether_its_player_is_gone(api):
    phone, tablet = api.register("player_one"), api.log_in("player_one")
    tablet.delete("/v1/tokens/current").expect(204)
    assert "player_gone" not in tablet.get("/v1/me").expect(401, "invalid_token")
    phone.delete("/v1/me").expect(204)
    assert tablet.get("/v1/me").expect(401, "invalid_token")["player_gone"]


def test_a_deleted_game_is_gone_and_its_result_stays(service, api):
    player = api.guest()
    won, dealt = player.win_by_line(player.new_game(winnable=True)), player.new_game()
    api.guest().delete(f"/v1/games/{won['id']}").expect(404, "game_not_found")
    for game in (won, dealt):
        path = f"/v1/games/{game['id']}"
        assert [player.delete(path, key=key).status for key in ("k", "k", None)] == [204, 204, 404]
    assert service.stored_keys("{g:*") == player.get("/v1/me/games").body["games"] == []
    assert [player.stats()[name] for name in ("played", "won", "current_streak")] == [1, 1, 1]
    api.delete(f"/v1/games/{api.new_game()['id']}").expect(204)


def test_deleting_a_game_that_has_begun_is_a_loss(api):
    player = api.guest()
    player.win_by_line(player.new_game(winnable=True))
    player.delete(f"/v1/games/{player.play(player.new_game(), DRAW)['id']}").expect(204)
    stats = player.stats()
    assert (stats["played"], stats["current_streak"], stats["streak_game_id"]) == (2, 0, None)


@pytest.mark.parametrize(
    ("finished_ttl", "seconds", "expires_at"),
    [(3600, 3600, "2027-03-10T13:00:00Z"), (None, 2 * DAY, "2027-03-12T12:00:00Z")],
)
def test_a_finished_game_has_a_lifetime_of_its_own(make_service, finished_ttl, seconds, expires_at):
    service = make_service(game_ttl=2 * DAY, finished_game_ttl=finished_ttl)
    api = service.client
    game = api.post("/v1/games", key="new").expect(201)
    drawn, resigned = api.play(game, DRAW, key="a"), api.play(game, RESIGN, key="b")
    assert (drawn["expires_at"], resigned["expires_at"]) == ("2027-03-12T12:00:00Z", expires_at)
    assert all(
        seconds - 60 < service.redis.ttl(key) <= seconds for key in service.stored_keys("{g:*")
    )
    assert api.post("/v1/games", key="new").body == game
    assert [api.play(game, DRAW, key="a"), api.play(game, RESIGN, key="b")] == [drawn, resigned]


def test_features_say_that_hints_are_rationed(make_service):
    api = make_service(solver_access="admin", admin_key=ADMIN_KEY).client
    assert api.get("/v1/features").expect(200) == ALL_ON | {"hints_allowed": False}
