import pytest

from little_forty.rules import format_moves
from tests.support.client import DRAW, PASSWORD, RESIGN, UNDO
from tests.support.games import line_by_hand
from tests.support.service import fail

LONG_KEY = "3f2c9a6e-5b1d-4c7e-9a80-2d4f6b8c0e1a"


def test_a_retried_move_gets_its_first_answer_however_far_the_game_has_gone(service):
    api = service.client
    game = api.new_game(winnable=True)
    requests, firsts = [[DRAW], [DRAW, DRAW], [UNDO], [RESIGN]], []
    for version, moves in enumerate(requests):
        service.clock.advance(7.3)
        firsts.append(api.try_moves(game, *moves, version=version, key=f"k{version}"))
        if version == 0:
            api.post(f"/v1/games/{game['id']}/hints?wait=0")
    for version, moves in enumerate(requests):
        again = api.try_moves(game, *moves, version=version, key=f"k{version}")
        assert again.expect(200) == firsts[version].body
        assert again.headers["ETag"] == firsts[version].headers["ETag"]
    assert api.game(game)["version"] == 4


def test_a_retried_upload_gets_its_first_answer(api):
    path, body = f"/v1/games/{api.new_game(deal_number='1')['id']}/moves", {"version": 0}
    body["log"] = format_moves(line_by_hand())
    assert api.post(path, body, key="k").expect(200) == api.post(path, body, key="k").expect(200)


def test_the_order_of_a_body_s_members_does_not_matter(api):
    path = f"/v1/games/{api.new_game()['id']}/moves"
    first = api.post(path, {"version": 0, "moves": [DRAW]}, key="k").expect(200)
    assert (
        api.post(path, data='{ "moves": [{"type":"draw"}], "version": 0 }', key="k").body == first
    )


def test_a_key_with_another_body_is_refused(api):
    game = api.play(api.new_game(), DRAW, key="k")
    api.try_moves(game, UNDO, key="k").expect(422, "idempotency_key_reused")
    assert api.game(game) == game
    api.post("/v1/games", {}, key="k").expect(201)
    api.post("/v1/games", {"rules": "pysol"}, key="k").expect(422, "idempotency_key_reused")


def test_a_refused_move_leaves_its_key_unused(api):
    game = api.new_game()
    api.try_moves(game, UNDO, key="k").expect(422, "nothing_to_undo")
    assert api.play(game, DRAW, key="k")["version"] == 1


@pytest.mark.parametrize("body", [{}, {"winnable": True}, {"position": "1 d d"}])
def test_a_retried_creation_makes_one_game(api, body):
    player = api.guest()
    first = player.post("/v1/games", body, key="k").expect(201)
    player.play(first, DRAW)
    assert player.post("/v1/games", body, key="k").expect(201) == first
    assert len(player.get("/v1/me/games").body["games"]) == 1


def test_strangers_who_pick_the_same_short_key_get_their_own_games(api):
    def made_from(address, key):
        return api.but(address=address).post("/v1/games", {}, key=key).body["id"]

    assert made_from("192.0.2.1", "1") != made_from("192.0.2.2", "1")
    assert made_from("192.0.2.1", LONG_KEY) == made_from("192.0.2.2", LONG_KEY)


def test_retried_sign_ups_and_logins_get_their_first_answer(api):
    def twice(client, path, body, letter):
        key = LONG_KEY + letter
        first = client.post(path, body, key=key).expect(201)
        assert client.post(path, body, key=key).expect(201) == first
        return api.but(token=first["token"])

    first, second = ({"username": name, "password": PASSWORD} for name in ("first", "second"))
    twice(twice(api, "/v1/players", {}, "a"), "/v1/players", first, "b")
    twice(api, "/v1/players", second, "c")
    assert twice(api.guest(), "/v1/tokens", second, "d").get("/v1/me").body["username"] == "second"


def test_replaying_a_guest_s_creation_does_not_reopen_the_account_it_became(api):
    guest = api.but(token=api.post("/v1/players", {}, key=LONG_KEY).body["token"])
    guest.register("player_one")
    api.post("/v1/players", {}, key=LONG_KEY).expect(422, "idempotency_key_reused")


def test_a_retried_hint_is_for_the_version_first_asked_about(api):
    game = api.new_game(winnable=True)
    path = f"/v1/games/{game['id']}/hints"
    first = api.post(path, {"version": 0}, key="k").expect(200)
    api.play(game, first["move"])
    assert api.post(path, {"version": 0}, key="k").expect(200) == first
    api.post(path, {"version": 0}).expect(409, "version_conflict")


@pytest.mark.parametrize("first_is_cut_short", [False, True])
def test_a_retried_change_of_password_succeeds(service, api, monkeypatch, first_is_cut_short):
    player = api.register("player_one")
    write = service.store.players.set_password

    def change(old, new, key):
        body = {"current_password": old, "new_password": new}
        return player.request("PUT", "/v1/me/password", body, key=key)

    with monkeypatch.context() as patch:
        if first_is_cut_short:
            patch.setattr(
                service.store.players, "set_password", lambda *a, **k: fail(write(*a, **k))
            )
        change(PASSWORD, "the second one", "a").expect(503 if first_is_cut_short else 204)
    change(PASSWORD, "the second one", "a").expect(204)
    change(PASSWORD, "the second one", "b").expect(403, "wrong_password")
    change("the second one", PASSWORD, "c").expect(204)
    change(PASSWORD, "the second one", "a").expect(204)
    api.log_in("player_one")


def test_a_late_retry_does_not_undo_newer_settings(api):
    player = api.guest()
    for rules, key in (("pysol", "a"), ("any_suit", "b"), ("pysol", "a")):
        answer = player.request("PATCH", "/v1/me/settings", {"rules": rules}, key=key)
    assert answer.expect(200)["settings"]["rules"] == "any_suit"


@pytest.mark.parametrize("path", ["/v1/me", "/v1/tokens/current"])
def test_a_retry_succeeds_although_its_first_try_ended_the_token(api, path):
    player = api.guest()
    statuses = [player.request("DELETE", path, key=key).status for key in ("a", "a", "b", None)]
    assert statuses == [204, 204, 401, 401]


@pytest.mark.parametrize("kind", ["hints", "analyses"])
def test_help_that_is_retried_after_a_503_and_a_move_can_be_read(service, api, monkeypatch, kind):
    game = api.new_game(deal_number="1")
    path = f"/v1/games/{game['id']}/{kind}?wait=0"
    with monkeypatch.context() as patch:
        patch.setattr(service.store.queue, "submit", fail)
        api.post(path, key="k").expect(503)
    api.play(game, DRAW)
    location = api.post(path, key="k").headers["Location"]
    service.start_worker()
    answer = api.get(f"{location}?wait=20").expect(200)
    assert (answer["version"], answer["verdict"], api.game(game)["assisted"]) == (
        0,
        "winnable",
        True,
    )


@pytest.mark.parametrize("path", ["/v1/me", "/v1/tokens/current"])
def test_a_retry_is_not_told_that_what_never_began_was_done(service, api, monkeypatch, path):
    phone, tablet = api.register("player_one"), api.log_in("player_one")
    with monkeypatch.context() as patch:
        for step in ("begin_deletion", "remove_tokens"):
            patch.setattr(service.store.players, step, fail)
        phone.delete(path, key="k").expect(503)
    change = {"current_password": PASSWORD, "new_password": PASSWORD}
    tablet.request("PUT", "/v1/me/password", change).expect(204)
    phone.delete(path, key="k").expect(401, "invalid_token")
    tablet.get("/v1/me").expect(200)


def test_a_retried_deletion_finishes_what_was_begun(service, api, monkeypatch):
    player = api.register("player_one")
    player.new_game()
    with monkeypatch.context() as patch:
        patch.setattr(service.store.games, "delete", fail)
        for _ in range(2):
            player.delete("/v1/me", key="k").expect(503)
    player.delete("/v1/me", key="k").expect(204)
    assert service.stored_keys("*:profile") == service.stored_keys("{[gn]:*") == []


def test_a_deletion_that_loses_a_race_to_a_merge_says_so(service, api, monkeypatch):
    guest, _ = api.guest(), api.register("player_one")
    begin = service.store.players.begin_deletion

    def begin_after_a_login(*arguments):
        monkeypatch.undo()
        guest.log_in("player_one")
        return begin(*arguments)

    monkeypatch.setattr(service.store.players, "begin_deletion", begin_after_a_login)
    assert [guest.delete("/v1/me", key="k").status for _ in range(2)] == [401, 401]


@pytest.mark.parametrize("key", ["k", None])
def test_a_login_that_is_retried_in_mid_merge_brings_the_games(service, api, monkeypatch, key):
    guest, account = api.guest(), api.register("player_one")
    game, body = (
        guest.play(guest.new_game(), DRAW),
        {"username": "player_one", "password": PASSWORD},
    )
    with monkeypatch.context() as patch:
        patch.setattr(service.store.games, "amend", fail)
        guest.post("/v1/tokens", body, key=key).expect(503)
    guest.post("/v1/tokens", body, key=key).expect(201)
    assert account.get("/v1/me/games").body["games"] == [game]


@pytest.mark.parametrize("key", [LONG_KEY, "k", None])
def test_registering_ends_the_guest_s_token_and_can_be_retried(api, key):
    guest, body = api.guest(), {"username": "player_one", "password": PASSWORD}
    first = guest.post("/v1/players", body, key=key).expect(201)
    guest.get("/v1/me").expect(401, "invalid_token")
    guest.post("/v1/players", body | {"password": "another password"}).expect(401)
    for other in ({}, body | {"username": "another"}):
        guest.post("/v1/players", other).expect(401, "invalid_token")
    again = guest.post("/v1/players", body, key=key).expect(201)
    assert (again["player"], again["token"] == first["token"]) == (first["player"], key == LONG_KEY)
    api.but(token=again["token"]).delete("/v1/tokens/current").expect(204)
    guest.get("/v1/me").expect(401, "invalid_token")


def test_a_refused_request_leaves_its_key_unused(api):
    api.register("taken")
    for path, refused, status, accepted in (
        ("/v1/players", {"username": "taken"}, 409, {"username": "free"}),
        ("/v1/tokens", {"username": "taken", "password": "wrong"}, 401, {"username": "taken"}),
    ):
        api.post(path, {"password": PASSWORD} | refused, key="k").expect(status)
        api.post(path, {"password": PASSWORD} | accepted, key="k").expect(201)
    api.post("/v1/games", {"position": "1 r"}, key="k").expect(422, "stock_not_empty")
    api.post("/v1/games", {"position": "1 d"}, key="k").expect(201)


def test_a_retried_creation_is_not_checked_under_newly_saved_rules(api):
    player, body = api.guest(), {"position": f"1 {format_moves(line_by_hand())}"}
    first = player.post("/v1/games", body, key="k").expect(201)
    player.request("PATCH", "/v1/me/settings", {"rules": "pysol"}).expect(200)
    assert player.post("/v1/games", body, key="k").expect(201) == first
