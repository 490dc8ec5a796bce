"""Making a challenge, and what it shows."""

import json

import pytest

from little_forty.boards import challenge_maker, secret_deals
from little_forty.common.days import DAY
from little_forty.deals import shipped_numbers
from little_forty.hints.jobs import JobKind, JobResult
from little_forty.rules import SAME_SUIT, Deal, Verdict, format_moves
from little_forty.worker import searches
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import ADMIN_KEY, DRAW, RESIGN
from tests.support.daily import fix_daily_deals
from tests.support.games import line_by_hand
from tests.support.processes import eventually
from tests.support.service import fail


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


def read(client, challenge):
    return client.get(f"/v1/challenges/{challenge['id']}").expect(200)


def test_a_guest_makes_one_that_anyone_with_its_id_can_read(service, api):
    api.post("/v1/challenges").expect(401, "token_required")
    challenge = make_challenge(service, api.guest(), label="  <b>Cup</b> 🂡 ")
    assert read(api, challenge) == challenge
    assert challenge == challenge | {
        "label": "<b>Cup</b> 🂡",
        "rules": "same_suit",
        "status": "open",
        "opens_at": "2027-03-10T12:00:00Z",
        "closes_at": "2027-03-17T12:00:00Z",
        "expires_at": "2027-04-16T12:00:00Z",
        "made_by_admin": False,
        "maker_has_seen_deal": False,
        "attempt": None,
        "deal": None,
    }
    for unknown in ("A" * 22, "{a}:b"):
        api.get(f"/v1/challenges/{unknown}").expect(404, "challenge_not_found")


def test_nothing_shows_the_deal_before_the_close(service, api, admin):
    challenge, player = make_challenge(service, admin), api.guest()
    game = player.attempt(challenge)
    path = f"/v1/games/{game['id']}"
    player.post(f"{path}/hints?line=true").expect(403, "line_secret")
    assert player.upload(game, line_of(service, challenge))["deal"] is None
    player.get(f"{path}/export").expect(403, "deal_secret")
    player.post("/v1/challenges", {"game_id": game["id"]}).expect(403, "deal_secret")
    shown = [read(player, challenge), read(admin, challenge), player.get("/v1/me/export").body]
    shown.append(admin.events())

    service.clock.advance(7 * DAY)
    closed = read(api, challenge)
    assert (closed["status"], closed["deal"]["cards"]) == (
        "closed",
        player.game(game)["deal"]["cards"],
    )
    assert f'"{closed["deal"]["number"]}"' not in json.dumps(shown)


def test_with_an_empty_pool_a_worker_proves_a_deal_that_is_not_a_shipped_one(service, api):
    player = api.guest()
    for body in ({}, {"grade": "easy"}):
        player.post("/v1/challenges", body).expect(503, "no_winnable_deal")
    service.start_worker()
    challenge = player.challenge()
    assert win(service, player, challenge)["status"] == "won"
    service.clock.advance(7 * DAY)
    assert int(read(api, challenge)["deal"]["number"]) not in shipped_numbers(SAME_SUIT)


def test_a_random_deal_that_is_not_proved_gives_way_to_another(make_service, monkeypatch):
    service = make_service(solve_positions=5000)
    service.start_worker()
    # The first needs more positions than that.
    deals = [Deal.numbered(number) for number in (5, 1)]
    monkeypatch.setattr(secret_deals, "random_deal", lambda _rules: deals.pop(0))
    challenge = service.client.guest().challenge()
    assert service.backend.challenges.get(challenge["id"]).proved.deal.number == 1


@pytest.mark.redis_only
def test_a_grade_is_waited_for(make_service):
    service = make_service(pool_size=1)
    fix_daily_deals(service, days=8)
    service.start_worker()
    player = service.client.guest()
    challenge = eventually(lambda: player.post("/v1/challenges", {"grade": "easy"}).body.get("id"))
    assert player.attempt({"id": challenge})["grade"] == "easy"


@pytest.mark.parametrize("body", [{"deal_number": "1"}, {"cards": Deal.numbered(1).faces}])
def test_only_the_admin_gives_the_deal(service, solving_api, admin, body):
    player = solving_api.guest()
    player.post("/v1/challenges", body).expect(403, "admin_required")
    challenge = admin.challenge(**body)
    assert (challenge["made_by_admin"], challenge["maker_has_seen_deal"]) == (True, True)
    game = player.upload(player.attempt(challenge), format_moves(line_by_hand()))
    assert (game["status"], game["deal"], player.stats()["won"]) == ("won", None, 1)


@pytest.mark.parametrize("verdict", [Verdict.UNWINNABLE, Verdict.UNKNOWN])
def test_a_deal_that_is_not_proved_winnable_is_refused(solving_api, admin, monkeypatch, verdict):
    monkeypatch.setitem(searches._SEARCHES, JobKind.SOLVE, lambda *_: JobResult(verdict, None, 9))
    admin.post("/v1/challenges", {"deal_number": "1"}).expect(422, "deal_not_winnable")


def test_one_from_a_game_says_so_and_shows_the_result_to_beat(service, solving_api):
    maker, friend = solving_api.register("maker"), solving_api.guest()
    game = maker.play(maker.new_game(rules="pysol", winnable=True), DRAW)
    body = {"game_id": game["id"]}
    maker.post("/v1/challenges", body).expect(403, "deal_secret")
    service.clock.advance(5)
    maker.play(game, RESIGN)
    friend.post("/v1/challenges", body).expect(404, "game_not_found")
    maker.post("/v1/challenges", body | {"rules": "any_suit"}).expect(422, "invalid_field")
    challenge = maker.challenge(**body)
    assert challenge == challenge | {
        "rules": "pysol",
        "maker_username": "maker",
        "maker_has_seen_deal": True,
        "maker_result": {"status": "resigned", "moves": 1, "time_ms": 5000, "assisted": False},
    }
    attempt = friend.play(friend.attempt(challenge), DRAW)
    assert (attempt["piles"], attempt["waste"]) == (game["piles"], game["waste"])
    assert (friend.stats()["played"], friend.stats()["chosen"]["played"]) == (0, 1)


def test_none_is_made_from_a_deal_that_another_keeps_secret(service, api, admin):
    fix_daily_deals(service, days=8)
    service.start_worker()
    player, first = api.guest(), make_challenge(service, admin)
    attempt = service.backend.games.find(player.attempt(first)["id"])
    secrets = [attempt.record.setup.deal.number, shipped_numbers(SAME_SUIT)[0]]
    bodies = [(admin, {"deal_number": str(number)}) for number in secrets]
    for number in secrets:
        copy = player.new_game(cards=Deal.numbered(number).faces, rules="any_suit")
        bodies.append((player, {"game_id": copy["id"]}))
    for client, body in bodies:
        client.post("/v1/challenges", body).expect(409, "deal_in_use")
    service.clock.advance(7 * DAY)
    for client, body in bodies[:2]:
        client.challenge(**body)


def test_only_its_maker_and_the_admin_learn_which_challenge_has_the_deal(solving_api, admin):
    maker, other = solving_api.guest(), solving_api.guest()
    mine, theirs = ({"game_id": p.new_game(deal_number="1")["id"]} for p in (maker, other))
    first = maker.challenge(**mine)["id"]
    for client, body, told in (
        (maker, mine, first),
        (admin, {"deal_number": "1"}, first),
        (other, theirs, None),
    ):
        assert client.post("/v1/challenges", body).expect(409).get("challenge_id") == told


def test_a_blank_game_id_names_no_game(api):
    api.guest().post("/v1/challenges", {"game_id": " "}).expect(404, "game_not_found")


def test_only_a_hidden_maker_sees_their_words(service, api, admin):
    maker = api.register("maker")
    path = f"/v1/challenges/{make_challenge(service, maker, label='Rude')['id']}"
    admin.request("PATCH", f"/v1/admin/players/{maker.player_id()}", {"hidden": True}).expect(200)
    views = (client.get(path).expect(200) for client in (maker, api))
    assert [(v["label"], v["maker_username"]) for v in views] == [("Rude", "maker"), (None, None)]


def test_a_deal_that_a_dead_request_reserved_comes_free(service, solving_api, admin, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(service.store.boards, "create", fail)
        admin.post("/v1/challenges", {"deal_number": "1"}).expect(503)
    service.clock.advance(60)
    admin.challenge(deal_number="1")


def test_a_retry_gets_the_same_one(service, solving_api, monkeypatch):
    player = solving_api.guest()
    body = {"game_id": player.new_game(deal_number="1")["id"], "closes_at": "2027-03-10T12:01:00Z"}
    with monkeypatch.context() as patch:
        patch.setattr(service.store.boards, "create", fail)
        player.post("/v1/challenges", body, key="k").expect(503)
    first = player.post("/v1/challenges", body, key="k")
    assert first.headers["Location"] == f"/v1/challenges/{first.expect(201)['id']}"
    service.clock.advance(120)
    assert player.post("/v1/challenges", body, key="k").expect(201)["id"] == first.body["id"]


@pytest.mark.parametrize(
    "written",
    ["2027-03-12T00:00:00.250Z", "2027-03-12t01:00+01:00", " 2027-03-12 00:00 "],
)
@pytest.mark.redis_only
def test_a_time_is_read_as_people_write_it(service, admin, written):
    assert make_challenge(service, admin, closes_at=written)["closes_at"] == "2027-03-12T00:00:00Z"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"closes_at": "2027-03-10T12:00:00Z"}, "closes_at"),
        ({"opens_at": "2027-04-01 00:00", "closes_at": "2027-03-31 00:00"}, "closes_at"),
        ({"closes_at": "2028-03-12T00:00Z"}, "closes_at"),
        ({"closes_at": "2027-03-12"}, "closes_at"),
        ({"label": "a\u2028b"}, "label"),
        ({"opens_at": "0001-01-01T00:00+23:00"}, "opens_at"),
        ({"closes_at": "next week"}, "closes_at"),
        ({"label": "x" * 101}, "label"),
        ({"label": "a\0b"}, "label"),
        ({"grade": "easy", "deal_number": "1"}, "deal_number"),
        ({"position": "1 d"}, "position"),
    ],
)
@pytest.mark.redis_only
def test_a_bad_field_is_named(admin, body, field):
    problem = admin.post("/v1/challenges", body).expect(422, "invalid_field")
    assert problem["errors"][0]["field"] == field


def test_a_player_has_a_limited_number_until_some_expire(service, api, monkeypatch):
    monkeypatch.setattr(challenge_maker, "MAX_PER_PLAYER", 1)
    player = api.guest()
    make_challenge(service, player)
    player.post("/v1/challenges").expect(409, "too_many_challenges")
    service.clock.advance(37 * DAY)
    make_challenge(service, player)


def test_every_key_of_a_guest_s_challenge_expires(service, api):
    player = api.guest()
    win(service, player, make_challenge(service, player))
    assert service.keys_with_no_expiry() == ["{challenges}:all", "{events}:log", "{timers}:due"]
    service.redis.delete(*service.stored_keys("{[dp]:*"))
    service.clock.advance(200 * DAY)
    service.backend.timers.process(limit=5)
    assert service.keys_with_no_expiry() == ["{events}:log"]


def test_deleting_its_maker_erases_what_was_theirs_even_after_a_merge(service, api):
    guest, friend, _ = api.guest(), api.guest(), api.register("maker")
    challenge = make_challenge(service, guest, label="Quintessa's cup")
    maker = guest.log_in("maker")
    assert read(api, challenge)["maker_username"] == "maker"
    (exported,) = maker.get("/v1/me/export").body["challenges"]
    assert exported == {"challenge": read(maker, challenge), "result": None}
    maker.delete("/v1/me").expect(204)
    assert read(api, challenge) == challenge | {"label": None}
    friend.attempt(challenge)
