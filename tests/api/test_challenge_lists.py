"""A player's own challenges, and all of them for the admin."""

import pytest

from little_forty.boards import challenge_lists
from little_forty.common.days import DAY
from tests.support.challenges import make_challenge, win
from tests.support.client import ADMIN_KEY, RESIGN
from tests.support.daily import fix_daily_deals


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


def listed(client, path, query=""):
    found, cursor = [], ""
    while cursor is not None:
        page = client.get(f"/v1/{path}/challenges?limit=2&cursor={cursor}&{query}").expect(200)
        found, cursor = found + page["challenges"], page["next"]
    return found


def closing_on(service, maker, day, **terms):
    return make_challenge(
        service, maker, closes_at=f"2027-03-{day}T00:00:00Z", label=str(day), **terms
    )


def test_a_player_sees_those_that_they_made_or_entered_and_how_they_did(service, api, admin):
    fix_daily_deals(service)
    api.register("player_one")
    guest = api.guest()
    won, given_up, _other = (closing_on(service, admin, day) for day in (11, 12, 13))
    closing_on(service, guest, 14)
    win(service, guest, won)
    guest.play(guest.attempt(given_up), RESIGN)
    player = guest.log_in("player_one")
    player.post("/v1/daily/games").expect(201)
    service.clock.advance(DAY)
    assert [
        (c["label"], each["made_by_me"], c["attempt"] and c["attempt"]["status"], each["result"])
        for each in listed(player, "me")
        for c in [each["challenge"]]
    ] == [
        ("14", True, None, None),
        ("12", False, "resigned", None),
        ("11", False, "won", api.entries(won)[0]),
    ]
    assert [each["challenge"]["label"] for each in listed(player, "me", "status=Closed")] == ["11"]


@pytest.mark.parametrize("scanned", [500, 2])
def test_the_admin_lists_all_by_state_and_by_maker(service, api, admin, monkeypatch, scanned):
    monkeypatch.setattr(challenge_lists, "_MAX_SCANNED", scanned)
    maker = api.guest()
    maker_id, later = maker.player_id(), {"opens_at": "2027-03-14T00:00:00Z"}
    for day in range(11, 19):
        made = closing_on(service, admin if day % 2 else maker, day, **(later if day == 15 else {}))
    maker.patch(f"/v1/challenges/{made['id']}", {"closes_at": "2027-03-13T06:00:00Z"}).expect(200)
    admin.patch(f"/v1/admin/players/{maker_id}", {"hidden": True}).expect(200)
    service.clock.set("2027-03-13T00:00:00")
    expected = {
        "": "17 16 15 14 18 13 12 11",
        "status=open": "17 16 14 18",
        "status=upcoming": "15",
        "status=closed": "13 12 11",
        "maker=Admin": "17 15 13 11",
        "maker=admin&status=closed": "13 11",
        f"maker={maker_id}": "16 14 18 12",
        f"maker={maker_id}&status=open": "16 14 18",
        f"maker={'x' * 22}": "",
    }
    for query, labels in expected.items():
        assert [each["label"] for each in listed(admin, "admin", query)] == labels.split(), query
    assert [each["maker_id"] for each in listed(admin, "admin")[:2]] == [None, maker_id]
    assert "maker_id" not in api.get(f"/v1/challenges/{made['id']}").body


@pytest.mark.parametrize("query", ["maker={x}", "status=over", "cursor=1.2", "limit=101"])
def test_a_bad_query_is_refused(admin, query):
    admin.get(f"/v1/admin/challenges?{query}").expect(422, "invalid_field")
