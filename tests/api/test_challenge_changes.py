"""Correcting, moving, ending and cancelling a challenge."""

import pytest

from little_forty.common.days import DAY
from little_forty.rules import format_moves
from tests.support.archive import before
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import ADMIN_KEY, DRAW, RESIGN
from tests.support.daily import fix_daily_deals
from tests.support.games import line_by_hand


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


@pytest.fixture
def maker(api):
    return api.guest()


@pytest.fixture
def challenge(service, maker):
    return make_challenge(service, maker, label="Wekend cup")


def path_of(challenge):
    return f"/v1/challenges/{challenge['id']}"


def change(client, challenge, **body):
    return client.patch(path_of(challenge), body)


def closes(admin):
    return [each for each in admin.events() if each["type"] == "challenge_closed"]


def test_only_its_maker_and_the_admin_change_or_cancel_it(api, admin, maker, challenge):
    stranger = api.guest()
    for client, status in (
        (api, 401),
        (stranger, 403),
        (admin.but(act_as=stranger.player_id()), 403),
    ):
        change(client, challenge, label="Mine").expect(status)
        client.delete(path_of(challenge)).expect(status)
    assert change(maker, challenge, label=" Weekend cup ").body == challenge | {
        "label": "Weekend cup"
    }
    assert change(admin, challenge, label="").expect(200)["label"] is None
    assert api.get(path_of(challenge)).body == challenge | {"label": None}


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "label"),
        ({"label": "two\nlines"}, "label"),
        ({"closes_at": "2027-03-10T11:00:00Z"}, "closes_at"),
        ({"closes_at": "2029-03-10T11:00:00Z"}, "closes_at"),
        ({"opens_at": "2027-03-18T00:00:00Z"}, "closes_at"),
        ({"end_now": True, "closes_at": "2027-03-12T00:00:00Z"}, "closes_at"),
        ({"rules": "pysol"}, "rules"),
    ],
)
def test_a_bad_change_names_its_field_and_changes_nothing(maker, challenge, body, field):
    assert change(maker, challenge, **body).expect(422)["errors"][0]["field"] == field
    assert maker.get(path_of(challenge)).body == challenge


def test_its_times_move_freely_until_someone_begins(service, api, maker, challenge):
    times = {"opens_at": "2027-06-01T00:00:00Z", "closes_at": "2027-06-02T00:00:00Z"}
    moved = change(maker, challenge, **times).expect(200)
    assert moved == challenge | times | {"status": "upcoming", "expires_at": "2027-07-02T00:00:00Z"}
    assert min(map(service.redis.ttl, service.stored_keys("{d:*"))) > 113 * DAY
    service.clock.set("2027-06-01T00:00:00")
    api.guest().attempt(challenge)
    change(maker, challenge, opens_at="2027-06-01T12:00:00Z").expect(409, "challenge_begun")
    refusal = change(maker, challenge, closes_at="2027-06-16T00:00:01Z").expect(409)
    assert "2027-06-16T00:00:00Z" in refusal["detail"]
    change(maker, challenge, opens_at=times["opens_at"], closes_at="2027-06-16T00:00:00Z").expect(
        200
    )
    assert len(maker.get("/v1/me/challenges").body["challenges"]) == 1


def test_an_attempt_that_begins_during_a_change_limits_it(service, api, maker, challenge):
    with before(service.store.boards, "change", lambda: api.guest().attempt(challenge)):
        change(maker, challenge, closes_at="2027-09-01T00:00:00Z").expect(409, "challenge_begun")


def test_attempts_follow_a_later_close_and_keep_the_deal_secret(make_service):
    service = make_service(game_ttl=DAY)
    api = service.client
    maker, playing, resigned = api.guest(), api.guest(), api.guest()
    challenge = make_challenge(service, maker)
    game, given_up = playing.attempt(challenge), resigned.play(resigned.attempt(challenge), RESIGN)
    tag = resigned.get(f"/v1/games/{given_up['id']}").headers["ETag"]
    change(maker, challenge, closes_at="2027-03-31T12:00:00Z").expect(200)
    assert min(map(service.redis.ttl, service.stored_keys("{g:*:state"))) > 21 * DAY - 60
    service.clock.advance(20 * DAY)
    shown = resigned.get(f"/v1/games/{given_up['id']}", headers={"If-None-Match": tag}).expect(200)
    assert (shown["deal"], shown["challenge"]["closes_at"]) == (None, "2027-03-31T12:00:00Z")
    playing.upload(game, line_of(service, challenge))
    assert len(api.entries(challenge)) == 1


def test_ending_it_keeps_the_wins_so_far_and_ranks_no_later_one(
    service, api, admin, maker, challenge
):
    early, late = api.guest(), api.guest()
    game, won = late.attempt(challenge), win(service, early, challenge)
    ended = change(maker, challenge, end_now=True).expect(200)
    assert (ended["status"], ended["closes_at"]) == ("closed", "2027-03-10T12:01:00Z")
    assert late.upload(game, line_of(service, challenge))["deal"]
    early.delete(f"/v1/games/{won['id']}").expect(204)
    assert [entry["game_id"] for entry in admin.entries(challenge)] == [won["id"]]
    assert [event["ranked"] for event in admin.events()] == [True, False]
    admin.get(f"/v1/games/{won['id']}/log").expect(200)
    api.guest().attempt(challenge, 409)


def test_a_closed_challenge_never_reopens(service, admin, challenge):
    service.clock.advance(7 * DAY - 5)
    change(admin, challenge, closes_at="2027-03-18T00:00:00Z").expect(409, "challenge_closed")
    service.clock.advance(5)
    for times in ({"closes_at": "2027-03-18T00:00:00Z"}, {"opens_at": "2027-03-18T00:00:00Z"}):
        change(admin, challenge, **times).expect(409, "challenge_closed")
    admin.delete(path_of(challenge)).expect(409, "challenge_closed")
    service.clock.advance(DAY)
    same = change(admin, challenge, label="Cup", end_now=True).expect(200)
    assert (same["label"], same["closes_at"]) == ("Cup", challenge["closes_at"])


def test_a_late_retry_of_a_change_undoes_nothing(maker, challenge):
    maker.patch(path_of(challenge), {"label": "First"}, key="k").expect(200)
    change(maker, challenge, label="Second")
    assert maker.patch(path_of(challenge), {"label": "First"}, key="k").body["label"] == "Second"


@pytest.mark.parametrize("has_expired", [False, True])
def test_a_cancelled_challenge_is_gone_and_its_attempts_play_on_unranked(
    service, api, admin, maker, challenge, has_expired
):
    player, line = api.guest(), line_of(service, challenge)
    game = player.play(player.attempt(challenge), DRAW)
    assert [maker.delete(path_of(challenge), key="k").status for _ in range(2)] == [204, 204]
    if has_expired:
        service.redis.delete(*service.stored_keys("{d:*"))
    for answer in (api.get(path_of(challenge)), maker.delete(path_of(challenge))):
        answer.expect(404, "challenge_not_found")
    assert player.upload(game, f"undo {line}")["status"] == "won"
    service.clock.advance(8 * DAY)
    assert [(e["ranked"], e["deal_known"], e["label"]) for e in admin.events()] == [
        (False, True, None)
    ]
    for client, path in ((maker, "me"), (player, "me"), (admin, "admin")):
        assert client.get(f"/v1/{path}/challenges").expect(200)["challenges"] == []


def test_a_retry_does_not_make_a_cancelled_challenge_again(service, admin):
    service.start_worker()
    challenge = admin.post("/v1/challenges", {"deal_number": "1"}, key="k").expect(201)
    admin.delete(path_of(challenge)).expect(204)
    admin.post("/v1/challenges", {"deal_number": "1"}, key="k").expect(409)
    admin.post("/v1/challenges", {"deal_number": "1"}).expect(201)


def test_a_player_holds_a_deal_number_for_a_week_at_most(service, admin, maker):
    service.start_worker()
    game = maker.new_game(position=f"1 {format_moves(line_by_hand())}")
    challenge = maker.challenge(game_id=game["id"], closes_at="2028-03-01T00:00:00Z")
    service.clock.advance(7 * DAY - 1)
    change(maker, challenge, closes_at="2028-03-02T00:00:00Z").expect(200)
    admin.post("/v1/challenges", {"deal_number": "1"}).expect(409, "deal_in_use")
    service.clock.advance(1)
    admin.challenge(deal_number="1", closes_at="2027-06-01T00:00:00Z")
    service.clock.advance(30 * DAY)
    maker.post("/v1/challenges", {"game_id": game["id"]}).expect(409, "deal_in_use")


def test_the_feed_tells_of_a_close_once_and_after_the_last_win(
    service, api, admin, maker, challenge
):
    change(maker, challenge, closes_at="2027-03-11T12:00:00Z", label="Cup")
    win(service, api.guest(), challenge, seconds=DAY - 1)
    assert closes(admin) == []
    service.clock.advance(6)
    _win, closed = admin.events()
    assert {name: value for name, value in closed.items() if value is not None} == {
        "id": closed["id"],
        "type": "challenge_closed",
        "at": "2027-03-11T12:00:00Z",
        "rules": "same_suit",
        "grade": challenge["grade"],
        "challenge_id": challenge["id"],
        "label": "Cup",
    }
    for _ in range(40):
        service.clock.advance(DAY)
        assert closes(admin) == [closed]
    assert service.stored_keys("{challenges}:*") == []


def test_a_worker_tells_of_each_day_s_boards(service, admin):
    fix_daily_deals(service)
    service.clock.set("2027-03-11T02:00:04")
    assert service.backend.timers.process(limit=50) == 0
    service.clock.advance(1)
    assert service.backend.timers.process(limit=50) == 5
    told = closes(admin)
    assert {(e["daily_date"], e["at"], e["challenge_id"]) for e in told} == {
        ("2027-03-10", "2027-03-11T02:00:00Z", None)
    }
    assert len({e["rules"] for e in told}) == len({e["id"] for e in told}) == 5


def test_a_maker_who_has_expired_leaves_no_label(service, api, admin, maker, challenge):
    game = (player := api.guest()).attempt(challenge)
    service.redis.delete(*service.stored_keys(f"{{p:{maker.player_id()}}}:*"))
    player.play(game, RESIGN)
    assert [event["label"] for event in admin.events()] == [None]
    assert service.redis.hmget(*service.stored_keys("*:terms"), "label", "maker_id") == [None, None]
