"""How many played on each day."""

import pytest

from little_forty.common.days import DAY
from little_forty.rules import RULE_SETS, format_moves
from tests.support.client import ADMIN_KEY, DRAW, RESIGN
from tests.support.games import line_by_hand
from tests.support.service import fail


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


def day(date, players=0, new_players=0, begun=None, won=None):
    none = dict.fromkeys(RULE_SETS, 0)
    counts = {"games_begun": none | (begun or {}), "games_won": none | (won or {})}
    return {"date": date, "players": players, "new_players": new_players, **counts}


def test_each_day_counts_its_players_and_games_once(service, api, admin):
    key = "0123456789abcdef" * 2
    for _ in range(2):
        guest = api.but(token=api.post("/v1/players", {}, key=key).body["token"])
    account, _idle = api.register("player_one"), api.guest()
    account.new_game()
    overnight = guest.play(guest.new_game(deal_number="1"), DRAW)
    resigned = guest.new_game(rules="diplomat")
    for _ in range(2):
        guest.play(resigned, RESIGN, key="k")
    api.play(api.new_game(), DRAW)
    service.clock.advance(DAY)
    guest = guest.register("player_two")
    guest.play(overnight, {"type": "undo"})
    guest.upload(overnight, format_moves(line_by_hand()))
    account.play(account.new_game(rules="pysol"), DRAW)
    assert admin.get("/v1/admin/activity?from=2027-03-09").expect(200)["days"] == [
        day("2027-03-09"),
        day("2027-03-10", 1, 3, begun={"same_suit": 2, "diplomat": 1}),
        day("2027-03-11", 2, 0, begun={"pysol": 1}, won={"same_suit": 1}),
    ]


def test_it_gives_a_month_unless_asked_and_a_year_at_most(admin):
    days = admin.get("/v1/admin/activity").expect(200)["days"]
    assert (len(days), days[-1]["date"]) == (31, "2027-03-10")
    for query in ("from=2026-03-09", "from=2027-03-11", "to=yesterday"):
        admin.get(f"/v1/admin/activity?{query}").expect(422, "invalid_field")


def test_a_move_stands_if_it_cannot_be_counted(service, api, monkeypatch):
    monkeypatch.setattr(service.store.activity, "add", fail)
    assert api.play(api.new_game(), DRAW)["version"] == 1
