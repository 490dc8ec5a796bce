"""Taking one entry off one leaderboard, and putting it back."""

import pytest

from little_forty.common.days import DAY
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import ADMIN_KEY
from tests.support.daily import fix_daily_deals, secret_line


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


@pytest.fixture
def cup(service, admin):
    return make_challenge(service, admin)


def disqualify(admin, cup, player, disqualified=True):
    path = f"/v1/admin/challenges/{cup['id']}/entries/{player.player_id()}"
    return admin.patch(path, {"disqualified": disqualified})


def names(api, cup):
    return [entry["username"] for entry in api.entries(cup)]


def test_the_others_move_up_until_it_is_taken_back(service, api, admin, cup):
    cheat, honest, other = (
        api.register("cheat"),
        api.register("honest"),
        make_challenge(service, admin),
    )
    game = win(service, cheat, cup, seconds=1)
    win(service, honest, cup)
    win(service, cheat, other)
    service.clock.advance(7 * DAY)
    first, second = admin.entries(cup)
    assert disqualify(admin, cup, cheat).expect(200) == first | {"disqualified": True}
    assert (admin.entries(cup), names(api, other)) == ([second | {"rank": 1}], ["cheat"])
    assert [each["game_id"] for each in admin.entries(cup, "?disqualified=true")] == [game["id"]]
    cheat.get(f"/v1/challenges/{cup['id']}/leaderboard?disqualified=true").expect(403)
    assert cheat.get(f"/v1/challenges/{cup['id']}/leaderboard?around=me").body["me"] is None
    mine = cheat.get("/v1/me/challenges").body["challenges"]
    flags = {each["challenge"]["id"]: each["result"].get("disqualified") for each in mine}
    assert flags == {cup["id"]: True, other["id"]: None}
    assert disqualify(admin, cup, cheat, False).expect(200) == first
    assert (admin.entries(cup), admin.entries(cup, "?disqualified=true")) == ([first, second], [])


def test_a_day_s_entry_is_disqualified_under_one_rule_set(service, api, admin):
    fix_daily_deals(service)
    player, rule_sets = api.register("cheat"), ("same_suit", "pysol")
    for rules in rule_sets:
        game = player.post("/v1/daily/games", {"rules": rules}).expect(201)
        player.upload(game, secret_line(service, rules))
    path = f"/v1/admin/daily/today/entries/{player.player_id()}?rules=pysol"
    assert admin.patch(path, {"disqualified": True}).expect(200)["game_id"] == game["id"]
    boards = (api.get(f"/v1/daily/today/leaderboard?rules={each}").body for each in rule_sets)
    assert [board["total"] for board in boards] == [1, 0]


def test_a_player_with_no_entry_is_404(api, admin, cup):
    player = api.guest()
    player.attempt(cup)
    disqualify(admin, cup, player).expect(404, "entry_not_found")
    path = f"/v1/admin/challenges/{cup['id']}/entries/nobody"
    admin.patch(path, {"disqualified": True}).expect(404, "player_not_found")


@pytest.mark.parametrize("closes_first", [False, True])
def test_no_retry_deletion_hiding_or_login_puts_it_back(service, api, admin, cup, closes_first):
    api.register("keeper")
    cheat = api.guest()
    game, upload = cheat.attempt(cup), {"log": line_of(service, cup)}
    cheat.post(f"/v1/games/{game['id']}/moves", upload, key="k").expect(200)
    disqualify(admin, cup, cheat).expect(200)
    cheat.post(f"/v1/games/{game['id']}/moves", upload, key="k").expect(200)
    cheat.delete(f"/v1/games/{game['id']}").expect(204)
    service.clock.advance(7 * DAY * closes_first)
    account = cheat.log_in("keeper")
    for hidden in (True, False, True):
        admin.patch(f"/v1/admin/players/{account.player_id()}", {"hidden": hidden}).expect(200)
        assert names(api, cup) == []
    disqualify(admin, cup, account, False).expect(200)
    assert names(api, cup) == []
    admin.patch(f"/v1/admin/players/{account.player_id()}", {"hidden": False}).expect(200)
    assert names(api, cup) == ["keeper"]


def test_a_deleted_player_s_entry_is_erased(service, api, admin, cup):
    cheat = api.guest()
    win(service, cheat, cup)
    disqualify(admin, cup, cheat).expect(200)
    cheat.delete("/v1/me").expect(204)
    assert service.stored_keys("*:disqualified") == []


def test_an_account_s_two_entries_are_disqualified_one_at_a_time(service, api, admin, cup):
    account, guest = api.register("keeper"), api.guest()
    cheated, own = win(service, guest, cup, seconds=1), win(service, account, cup)
    disqualify(admin, cup, guest).expect(200)
    service.clock.advance(7 * DAY)
    guest.log_in("keeper")
    assert disqualify(admin, cup, account).expect(422)["errors"][0]["field"] == "game_id"
    path = f"/v1/admin/challenges/{cup['id']}/entries/{account.player_id()}"
    for game, is_out, left in (
        (own, True, []),
        (own, False, [own]),
        (cheated, False, [cheated, own]),
    ):
        entry = admin.patch(path, {"disqualified": is_out, "game_id": game["id"]}).expect(200)
        assert entry["game_id"] == game["id"]
        assert [each["game_id"] for each in admin.entries(cup)] == [each["id"] for each in left]
