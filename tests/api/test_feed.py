from concurrent.futures import ThreadPoolExecutor

import pytest

from little_forty.common.days import DAY
from little_forty.rules import format_moves
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import ADMIN_KEY, DRAW, RESIGN, UNDO
from tests.support.daily import fix_daily_deals, secret_line
from tests.support.games import line_by_hand
from tests.support.processes import eventually
from tests.support.service import fail


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


def user(admin, external_id="user-1"):
    login = admin.post("/v1/admin/tokens", {"external_id": external_id}).expect(201)
    return admin.but(token=login["token"])


def page(admin, query=""):
    return admin.get(f"/v1/admin/events?{query}")


def resign(client):
    return client.play(client.new_game(), RESIGN)["id"]


def test_a_finished_game_is_described(service, api, admin):
    challenge, player = make_challenge(service, admin, label="Cup"), user(admin)
    win(service, api.guest(), challenge, seconds=1)
    game = player.play(player.attempt(challenge), DRAW, UNDO)
    assert len(admin.events()) == 1
    player.hint(game)
    service.clock.advance(59)
    game = player.upload(game, line_of(service, challenge))
    first, second = admin.events()
    assert (first["position"], first["external_id"]) == (1, None)
    assert second == {
        "id": second["id"],
        "type": "game_finished",
        "at": "2027-03-10T12:01:00Z",
        "player_id": player.player_id(),
        "issuer": None,
        "external_id": "user-1",
        "guest_id": None,
        "game_id": game["id"],
        "rules": "same_suit",
        "status": "won",
        "move_count": game["move_count"],
        "elapsed_ms": 59_000,
        "hints_used": 1,
        "undos_used": 1,
        "assisted": True,
        "ranked": True,
        "challenge_id": challenge["id"],
        "label": "Cup",
        "position": 2,
        "deal_source": "challenge",
        "deal_known": False,
        "already_won": False,
        "server_elapsed_ms": 59_000,
        "grade": challenge["grade"],
        "daily_date": None,
    }


def test_it_tells_a_dealt_game_from_a_pasted_solution(service, api, admin):
    fix_daily_deals(service, days=8)
    service.start_worker()
    player = user(admin)
    resign(api)
    player.upload(player.post("/v1/daily/games").body, secret_line(service))
    pasted = player.new_game(position=f"1 {format_moves(line_by_hand())}")
    win(service, player, player.challenge(game_id=pasted["id"]))
    for shown_or_shipped in ({"open": True}, {"winnable": True}):
        player.play(player.new_game(**shown_or_shipped), RESIGN)
    service.clock.advance(DAY)
    player.play(player.post("/v1/daily/games", {"date": "2027-03-10"}).body, RESIGN)
    events = [each for each in admin.events() if each["type"] == "game_finished"]
    assert events[0]["player_id"] is None
    assert [(each["deal_source"], each["deal_known"], each["position"]) for each in events] == [
        ("service", False, None),
        ("daily", False, 1),
        ("client", True, None),
        ("challenge", True, 1),
        ("service", True, None),
        ("service", True, None),
        ("daily", True, None),
    ]
    assert [each["daily_date"] for each in events] == [
        None,
        "2027-03-10",
        *[None] * 4,
        "2027-03-10",
    ]


def test_a_win_after_the_close_may_be_a_pasted_solution(service, api, admin):
    player, challenge = api.guest(), make_challenge(service, admin)
    game = player.attempt(challenge)
    service.clock.advance(7 * DAY)
    player.upload(game, line_of(service, challenge))
    assert [(e["status"], e["ranked"], e["deal_known"]) for e in admin.events()] == [
        ("won", False, True)
    ]


def test_merges_and_deletions_are_told(api, admin):
    account, guest = user(admin), api.guest()
    account_id, guest_id = account.player_id(), guest.player_id()
    admin.post("/v1/admin/tokens", {"external_id": "user-1", "guest_token": guest.token}).expect(
        201
    )
    account.delete("/v1/me").expect(204)
    names = ("type", "player_id", "external_id", "guest_id")
    assert [tuple(map(each.get, names)) for each in admin.events()] == [
        ("player_merged", account_id, "user-1", guest_id),
        ("player_deleted", account_id, "user-1", None),
    ]


def test_pages_follow_each_other_and_an_empty_one_keeps_the_cursor(api, admin):
    cursor, seen = page(admin, "cursor=").expect(200)["next"], []
    games = [resign(api) for _ in range(5)]
    for size in (2, 2, 1, 0):
        answer = page(admin, f"limit=2&cursor={cursor}").expect(200)
        assert (len(answer["events"]), answer["next"] == cursor) == (size, size == 0)
        cursor, seen = answer["next"], seen + [each["game_id"] for each in answer["events"]]
    assert seen == games
    for wrong in ("x", "1", "999999999999999-0"):
        page(admin, f"cursor={wrong}").expect(422, "invalid_field")


def test_a_request_waits_for_the_next_event(service, api, admin):
    assert page(admin, "wait=0.01").expect(200)["events"] == []
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(page, admin, "wait=20")
        eventually(lambda: service.store.wakeups._events)
        game_id = resign(api)
        assert waiting.result(10).expect(200)["events"][0]["game_id"] == game_id


def test_retries_and_deletion_repeat_no_event(api, admin):
    player = api.guest()
    game = player.new_game()
    for _ in range(2):
        player.play(game, RESIGN, key="k")
    player.delete(f"/v1/games/{game['id']}").expect(204)
    assert len(admin.events()) == 1


@pytest.mark.parametrize(
    ("part", "step", "copies"), [("events", "add", 1), ("games", "mark_recorded", 2)]
)
@pytest.mark.parametrize("then", [None, "/v1/games/{}", "/v1/me"])
def test_a_crash_loses_no_event_whatever_is_deleted_next(
    make_service, monkeypatch, part, step, copies, then
):
    service = make_service(admin_key=ADMIN_KEY, finished_game_ttl=1)
    admin = service.client.but(token=ADMIN_KEY)
    player = user(admin)
    with monkeypatch.context() as patch:
        patch.setattr(getattr(service.store, part), step, fail)
        game_id = resign(player)
    assert service.redis.ttl(*service.stored_keys("*:state")) > DAY
    if then:
        player.delete(then.format(game_id)).expect(204)
    service.clock.advance(3)
    first, *repeats = (each for each in admin.events() if each["type"] == "game_finished")
    assert (first["game_id"], first["external_id"]) == (game_id, "user-1")
    assert repeats == [first] * (copies - 1)
    assert all(service.redis.ttl(key) <= 1 for key in service.stored_keys("{g:*"))


def test_a_guest_s_results_come_before_their_merge(service, api, admin, monkeypatch):
    api.register("player_one")
    guest = api.guest()
    with monkeypatch.context() as patch:
        patch.setattr(service.store.events, "add", fail)
        resign(guest)
    guest.log_in("player_one")
    assert [event["type"] for event in admin.events()] == ["game_finished", "player_merged"]


def test_a_cursor_is_an_error_once_an_event_after_it_has_expired(make_service):
    service = make_service(admin_key=ADMIN_KEY, event_ttl=1)
    api, admin = service.client, service.client.but(token=ADMIN_KEY)
    behind = page(admin).body["next"]
    resign(api)
    caught_up = page(admin).body["next"]
    eventually(lambda: not admin.events())
    page(admin, f"cursor={behind}").expect(410, "cursor_expired")
    restarted = page(admin).expect(200)["next"]
    game_id = resign(api)
    for cursor in (caught_up, restarted, ""):
        (event,) = page(admin, f"cursor={cursor}").expect(200)["events"]
        assert event["game_id"] == game_id


@pytest.mark.redis_only
def test_a_worker_erases_a_deleted_player_s_events_that_nobody_reads(make_service, monkeypatch):
    monkeypatch.setattr("little_forty.worker.worker._OUTBOX_SECONDS", 0.1)
    service = make_service(admin_key=ADMIN_KEY, event_ttl=1)
    player = user(service.client.but(token=ADMIN_KEY))
    resign(player)
    player.delete("/v1/me").expect(204)
    (log,) = service.stored_keys("{events}:*")
    fix_daily_deals(service, days=8)
    service.start_worker()
    eventually(lambda: service.redis.xlen(log) == 0)


def test_a_guest_who_expires_is_told_of_and_nobody_else(make_service):
    service = make_service(admin_key=ADMIN_KEY, token_ttl=DAY)
    api, admin = service.client, service.client.but(token=ADMIN_KEY)
    expired, active, registered, merged, deleted = (api.guest() for _ in range(5))
    expired_id, active_id = expired.player_id(), active.player_id()
    registered.register("player_one")
    merged.log_in("player_one")
    deleted.delete("/v1/me").expect(204)
    earlier = len(admin.events())
    for player_id, told in ((expired_id, [expired_id]), (active_id, [expired_id, active_id])):
        service.redis.delete(*service.stored_keys(f"{{p:{player_id}}}:*"))
        service.clock.advance(DAY + 1)
        events = admin.events()[earlier:]
        assert [(e["type"], e["player_id"]) for e in events] == [
            ("player_deleted", i) for i in told
        ]
    assert service.stored_keys("{timers}:*") == []
