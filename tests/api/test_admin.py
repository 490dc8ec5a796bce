import logging

import pytest

from little_forty.api.spec import openapi_document
from little_forty.common.days import DAY
from little_forty.settings import DEFAULT_RATES, Rate
from tests.store.dumps import contents
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD
from tests.support.daily import fix_daily_deals, secret_line
from tests.support.routes import every_request
from tests.support.service import fail

OLD_KEY = "the-key-that-is-being-rotated-out"


@pytest.fixture
def service(make_service):
    service = make_service(admin_key=f"{ADMIN_KEY},{OLD_KEY}", refused_names=("admin", "*rude*"))
    fix_daily_deals(service, days=3)
    return service


def id_of(player):
    return player.get("/v1/me").expect(200)["id"]


def change(admin, player_id, key=None, **body):
    return admin.request("PATCH", f"/v1/admin/players/{player_id}", body, key=key)


def rename(player, username, key=None):
    return player.request("PATCH", "/v1/me", {"username": username}, key=key)


def win_today(service, player, seconds=60):
    game = player.post("/v1/daily/games").expect(201)
    service.clock.advance(seconds)
    player.upload(game, secret_line(service))


def boards(api, days=("2027-03-10", "2027-03-11")):
    pages = (api.get(f"/v1/daily/{day}/leaderboard").expect(200) for day in days)
    return [[entry["username"] for entry in page["entries"]] for page in pages]


@pytest.fixture
def winners(service, api):
    """Two players, of whom the first has won on two days, and the second on the first."""
    first, second = api.register("first"), api.register("second")
    win_today(service, first)
    win_today(service, second, seconds=61)
    service.clock.advance(DAY)
    win_today(service, first)
    return first, second


@pytest.mark.parametrize("has_key", [True, False])
@pytest.mark.redis_only
def test_on_every_route_nobody_else_reaches_anything_of_the_admin_s(make_service, has_key):
    service = make_service(admin_key=ADMIN_KEY if has_key else "", solver_access="admin")
    api = service.client
    victim, stranger = api.register("owner"), api.register("stranger")
    game, victim_id = victim.new_game(), id_of(victim)
    tags = {
        each["operationId"]: each["tags"][0]
        for path in openapi_document()["paths"].values()
        for each in path.values()
    }
    wrong_keys = (ADMIN_KEY[:-1], ADMIN_KEY + "x", ADMIN_KEY.upper(), " " if has_key else ADMIN_KEY)
    before = contents(service)
    for client in (api, stranger, *(api.but(token=key) for key in wrong_keys)):
        for name, method, path, body in every_request(game, victim_id):
            if tags[name] in ("Admin", "Solver"):
                assert client.request(method, path, body).status in (401, 403), name
            if tags[name] != "Service" and name != "listRuleSets":
                assert client.but(act_as=victim_id).request(method, path, body).status in (
                    401,
                    403,
                ), name
    assert contents(service) == before


def test_the_key_calls_any_route_as_a_player(api, admin):
    player = api.register("player_one")
    game, support = player.new_game(), admin.but(act_as=id_of(player))
    admin.try_moves(game, DRAW).expect(404)
    admin.get("/v1/me").expect(401, "token_required")
    assert support.play(game, DRAW) == player.game(game)
    assert support.get("/v1/me/export").expect(200) == player.get("/v1/me/export").body
    assert [support.request("DELETE", "/v1/me", key="k").status for _ in range(2)] == [204, 204]
    player.get("/v1/me").expect(401)
    for client in (support, admin.but(act_as="{not an id}"), admin.but(act_as=" ")):
        client.get("/v1/me").expect(404, "player_not_found")


def test_each_use_of_either_key_is_logged_without_its_secrets(api, admin, caplog):
    player_id = id_of(api.register("player_one"))
    with caplog.at_level(logging.INFO, "little_forty.admin"):
        change(admin, player_id, hidden=True, password="a new password").expect(200)
        api.but(token=OLD_KEY, act_as=player_id).get("/v1/games/unknown").expect(404)
        api.guest().new_game()
    first, second = (record.fields for record in caplog.records)
    assert first == {
        "key": first["key"],
        "operation": "PATCH /v1/admin/players/<id>",
        "status": 200,
        "player": player_id,
        "changes": {"hidden": True, "password": True},
    }
    assert (second["player"], second["status"], second["key"] != first["key"]) == (
        player_id,
        404,
        True,
    )
    assert first["key"] not in ADMIN_KEY


@pytest.mark.redis_only
def test_the_key_is_free_of_address_limits(make_service):
    rates = {name: Rate(1, 600) for name in DEFAULT_RATES}
    admin = make_service(admin_key=ADMIN_KEY, rate_limits=True, rates=rates).client.but(
        token=ADMIN_KEY
    )
    for number in range(40):
        login = admin.post("/v1/admin/tokens", {"external_id": number}).expect(201)
        for client in (admin, admin.but(act_as=login["player"]["id"])):
            client.post(f"/v1/games/{client.new_game()['id']}/hints?wait=0").expect(202)


def test_a_guest_becomes_a_new_account_and_joins_an_old_one(api, admin):
    guests = [api.guest() for _ in range(2)]
    first_id, games = id_of(guests[0]), {guest.new_game()["id"] for guest in guests}
    for guest in [*guests, guests[1], api.register("another")]:
        body = {"external_id": "user 1", "guest_token": guest.token}
        login = admin.post("/v1/admin/tokens", body).expect(201)
        assert login["player"]["id"] == first_id
    listed = api.but(token=login["token"]).get("/v1/me/games").body["games"]
    assert {game["id"] for game in listed} == games
    api.log_in("another")


def test_players_are_found_by_name_or_external_id(admin):
    player = admin.post("/v1/admin/tokens", {"external_id": "U1", "username": "null"}).body[
        "player"
    ]

    def found(query):
        return admin.get(f"/v1/admin/players?{query}").expect(200)["players"]

    assert (
        found("username=null")
        == found("username=NULL")
        == found("external_id=U1")
        == [player | {"hidden": False, "suspended": False}]
    )
    assert (
        found("external_id=u1")
        == found("username=x")
        == found("external_id=U1&issuer=https://a.example")
        == []
    )
    admin.get("/v1/admin/players").expect(422, "invalid_field")


def test_a_hidden_player_is_on_no_board_past_or_future_until_shown(service, api, admin, winners):
    first, _ = winners
    assert change(admin, id_of(first), hidden=True).expect(200)["hidden"]
    service.clock.advance(DAY)
    win_today(service, first)
    days = ("2027-03-10", "2027-03-11", "2027-03-12")
    assert boards(api, days) == [["second"], [], []]
    assert first.get("/v1/daily/today/leaderboard").body["me"] is None
    assert len(first.get("/v1/me/export").body["daily_results"]) == 3
    change(admin, id_of(first), hidden=False, username="back").expect(200)
    assert boards(api, days) == [["back", "second"], ["back"], ["back"]]
    assert all(service.redis.ttl(key) > 0 for key in service.stored_keys("{d:*"))


def test_deleting_a_hidden_player_leaves_no_entry(service, admin, winners):
    change(admin, id_of(winners[0]), hidden=True).expect(200)
    winners[0].request("DELETE", "/v1/me").expect(204)
    assert service.stored_keys("*:hidden_winners") == []


def test_a_rename_reaches_every_board_and_frees_the_old_name(api, winners):
    first, second = winners
    rename(first, "SECOND").expect(409, "username_taken")
    rename(api.guest(), "guest").expect(403, "account_required")
    assert rename(first, "renamed", "a").expect(200)["username"] == "renamed"
    for player, name in ((first, "Renamed"), (second, "first")):
        rename(player, name).expect(200)
    assert rename(first, "renamed", "a").expect(200)["username"] == "Renamed"
    assert boards(api) == [["Renamed", "first"], ["Renamed"]]
    assert id_of(api.log_in("renamed")) == id_of(first)
    api.post("/v1/players", {"username": "renamed", "password": PASSWORD}).expect(409)


@pytest.mark.parametrize("then", ["outbox", "rename back", "delete"])
def test_a_rename_that_is_cut_short_still_frees_the_old_name(
    service, api, winners, monkeypatch, then
):
    first, _ = winners
    with monkeypatch.context() as patch:
        swap = service.store.usernames.swap
        patch.setattr(
            service.store.usernames, "swap", lambda *args: swap(*args) if args[2] else fail()
        )
        rename(first, "renamed").expect(503)
    service.clock.advance(120)
    if then == "rename back":
        rename(first, "first").expect(200)
    elif then == "delete":
        first.request("DELETE", "/v1/me").expect(204)
    service.backend.outbox.process(limit=5)
    name = {"outbox": ["renamed"], "rename back": ["first"], "delete": []}[then]
    assert [sorted(each) for each in boards(api)] == [[*name, "second"], name]
    assert len(service.stored_keys("{n:*")) == 1 + len(name)


def test_hiding_that_is_cut_short_is_finished(service, admin, winners, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(service.store.leaderboards, "move", fail)
        change(admin, id_of(winners[0]), hidden=True).expect(503)
    service.clock.advance(5)
    service.backend.outbox.process(limit=5)
    assert len(service.stored_keys("*:hidden_winners")) == 2


@pytest.mark.parametrize(
    ("body", "expected"), [({"username": "new"}, ["new"]), ({"hidden": True}, [])]
)
def test_a_win_follows_a_change_that_races_it(service, api, admin, monkeypatch, body, expected):
    player, enter = api.register("player_one"), service.store.leaderboards.enter

    def enter_late(*arguments, **options):
        change(admin, id_of(player), **body).expect(200)
        return enter(*arguments, **options)

    monkeypatch.setattr(service.store.leaderboards, "enter", enter_late)
    win_today(service, player)
    assert boards(api, ["today"]) == [expected]


@pytest.mark.parametrize("name", ["Admin", "a.d_m-in", "ＡＤＭＩＮ", "very_RUDE_name"])  # noqa: RUF001
def test_a_refused_name_is_refused_everywhere(api, admin, name):
    player = api.register("administrator")
    for answer in (
        api.post("/v1/players", {"username": name, "password": PASSWORD}),
        rename(player, name),
        change(admin, id_of(player), username=name),
        admin.post("/v1/admin/tokens", {"external_id": "1", "username": name}),
    ):
        assert "not allowed" in answer.expect(422, "invalid_field")["detail"]


def test_a_change_that_is_refused_changes_nothing(service, api, admin):
    player_id, guest_id = id_of(api.register("player_one")), id_of(api.guest())
    api.register("taken")
    before = contents(service)
    change(admin, player_id, username="taken", hidden=True, password="a new password").expect(409)
    change(admin, guest_id, password="a new password", hidden=True).expect(422, "invalid_field")
    change(admin, "A" * 22, hidden=True).expect(404, "player_not_found")
    assert contents(service) == before


@pytest.mark.parametrize("step", ["rename", "swap"])
def test_a_rename_back_keeps_its_name_wherever_it_meets_the_rename_away(
    service, api, admin, monkeypatch, step
):
    player = api.register("first")
    player_id, is_nested = id_of(player), []
    part = service.store.players if step == "rename" else service.store.usernames
    real = getattr(part, step)
    outer, inner = ("first", "second") if step == "rename" else ("second", "first")

    def interrupted(*arguments):
        if not is_nested and (step == "rename" or arguments[-1] is None):
            is_nested.append(True)
            change(admin, player_id, username=inner).expect(200)
        return real(*arguments)

    monkeypatch.setattr(part, step, interrupted)
    rename(player, outer).expect(200)
    assert (is_nested, id_of(api.log_in("first"))) == ([True], player_id)
    api.register("second")


def test_logging_out_as_a_player_ends_all_their_logins_once(api, admin):
    phone, tablet = api.register("player_one"), api.log_in("player_one")
    support = admin.but(act_as=id_of(phone))
    support.request("DELETE", "/v1/tokens/current", key="k").expect(204)
    assert [each.get("/v1/me").status for each in (phone, tablet)] == [401, 401]
    later = api.log_in("player_one")
    support.request("DELETE", "/v1/tokens/current", key="k").expect(204)
    later.get("/v1/me").expect(200)


def test_with_rationed_hints_a_bare_rewind_needs_the_key(make_service):
    api = make_service(admin_key=ADMIN_KEY, solver_access="admin").client
    game = api.play(api.new_game(winnable=True), DRAW)
    api.try_moves(game, {"type": "rewind"}).expect(403, "admin_required")
    api.but(token=ADMIN_KEY).play(game, {"type": "rewind"})
    api.play(game, {"type": "rewind", "move_count": 0})
