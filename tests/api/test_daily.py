import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from little_forty.common.days import DAY
from little_forty.deals import ProvedDeal, shipped_numbers
from little_forty.rules import SAME_SUIT, parse_moves
from little_forty.store.leaderboards import Result
from little_forty.worker import deal_pool
from little_forty.worker.par import find_pars
from tests.support.client import DRAW, RESIGN, RESTART, UNDO
from tests.support.daily import fix_daily_deals, secret_line
from tests.support.processes import eventually
from tests.support.service import fail

TODAY = "2027-03-10"
BOARD = f"{TODAY}:same_suit"


@pytest.fixture
def player(service):
    fix_daily_deals(service, days=4)
    return service.client.register("player_one")


def start(player, status=201, **body):
    return player.post("/v1/daily/games", body).expect(status)


def board(client, query="", day=TODAY):
    return client.get(f"/v1/daily/{day}/leaderboard{query}").expect(200)


def enter(service, api, username, result):
    player_id = api.guest().player_id()
    service.store.players.register(player_id, username, {"password": "none"})
    service.backend.leaderboards.enter(player_id, BOARD, "a-game", result)


def test_the_daily_deal_needs_an_account(api):
    api.post("/v1/daily/games").expect(401, "token_required")
    api.guest().post("/v1/daily/games").expect(403, "account_required")


def test_if_no_worker_ever_ran_there_is_no_daily_deal(api):
    assert not any(deal["ready"] for deal in api.get("/v1/daily").expect(200)["deals"])
    api.register("player_one").post("/v1/daily/games").expect(503, "daily_not_ready")


@pytest.mark.redis_only
def test_workers_prove_a_week_of_deals_that_are_not_the_shipped_ones(service):
    while deal_pool.prove_next_deal(service.backend):
        pass
    stored = service.stored_keys("{d:*:same_suit}:deal")
    numbers = {ProvedDeal.decode(service.redis.get(key)).deal.number for key in stored}
    assert len(numbers - set(shipped_numbers(SAME_SUIT))) == 8
    service.clock.advance(7 * DAY)
    player = service.client.register("player_one")
    player.win_by_hints(start(player, rules="any_suit"))


def test_everyone_gets_one_attempt_at_the_same_deal(api, player):
    game = player.play(start(player), DRAW)
    assert game["daily"] == {"date": TODAY, "ranked": True, "closes_at": "2027-03-11T02:00:00Z"}
    assert start(player, 200) == game
    assert player.get("/v1/daily").body["deals"][0]["game_id"] == game["id"]
    other = start(api.register("player_two"))
    assert (other["piles"], other["id"] != game["id"]) == (game["piles"], True)
    assert start(player, rules="pysol")["piles"] != game["piles"]
    player.play(game, RESIGN)
    assert start(player, 200)["status"] == "resigned"


def test_of_racing_attempts_one_stands(service, player):
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: player.post("/v1/daily/games"), range(8)))
    assert all(answer.body == answers[0].body for answer in answers)
    assert sorted(answer.status for answer in answers) == [200] * 7 + [201]
    assert len(player.get("/v1/me/games").body["games"]) == len(service.stored_keys("*:state")) == 1


@pytest.mark.parametrize(("part", "step"), [("games", "create"), ("player_data", "add_games")])
def test_an_attempt_that_is_cut_short_leaves_no_second_one(
    service, player, monkeypatch, part, step
):
    with monkeypatch.context() as patch:
        patch.setattr(getattr(service.store, part), step, fail)
        start(player, 503)
    game = player.post("/v1/daily/games").body
    assert player.get("/v1/me/games").body["games"] == [game]
    assert len(service.stored_keys("*:state")) == 1


def test_a_retry_after_midnight_does_not_start_the_next_day(service, player):
    service.clock.set("2027-03-10T23:59:59")
    firsts = {key: player.post("/v1/daily/games", key=key) for key in ("new", "resumed")}
    service.clock.advance(2)
    for key, first in firsts.items():
        assert player.post("/v1/daily/games", key=key).expect(first.status) == first.body


def test_yesterday_cannot_be_rehearsed_while_its_attempt_can_rank(service, player):
    ranked = start(player)
    service.clock.set("2027-03-11T00:01:00")
    assert start(player, 200, date=TODAY) == ranked
    service.clock.set("2027-03-11T02:00:00")
    assert not start(player, date=TODAY)["daily"]["ranked"]


def test_a_deal_is_dealt_unranked_only_once_it_is_no_secret(service, api, player):
    resigned, latecomer = player.play(start(player), RESIGN), api.register("latecomer")
    service.clock.set("2027-03-11T01:59:59")
    assert start(player, 200, date=TODAY) == resigned
    assert start(latecomer, 403, date=TODAY)["code"] == "deal_secret"
    service.clock.advance(1)
    assert not start(latecomer, date=TODAY)["daily"]["ranked"]


def test_a_request_for_tomorrow_pins_nothing(service, player):
    tomorrow = {"date": "2027-03-11"}
    player.post("/v1/daily/games", tomorrow, key="k").expect(404, "daily_not_found")
    service.clock.set("2027-03-11T09:00:00")
    game = player.post("/v1/daily/games", tomorrow, key="k").expect(201)
    assert (game["daily"]["ranked"], start(player, 200)["id"]) == (True, game["id"])


def test_a_request_that_found_no_deal_pins_no_day(service, api):
    player = api.register("player_one")
    player.post("/v1/daily/games", key="k").expect(503, "daily_not_ready")
    service.clock.advance(DAY - 1)
    fix_daily_deals(service)
    assert player.post("/v1/daily/games", key="k").expect(201)["daily"]["date"] == "2027-03-11"


def test_a_retry_under_other_saved_rules_gets_its_first_answer_and_nothing_else(player):
    first = player.post("/v1/daily/games", key="k").expect(201)
    player.request("PATCH", "/v1/me/settings", {"rules": "pysol"}).expect(200)
    assert player.post("/v1/daily/games", key="k").expect(201) == first
    attempts = [deal["game_id"] for deal in player.get("/v1/daily").body["deals"]]
    assert attempts == [first["id"], None, None, None, None]


def test_probing_the_stock_with_a_batch_that_fails_is_help(player):
    game, illegal = start(player), {"type": "redeal"}
    player.try_moves(game, illegal).expect(422)
    assert not player.game(game)["assisted"]
    player.try_moves(game, DRAW, illegal).expect(422)
    assert player.game(game) == game | {"assisted": True}
    seen = player.play(start(player, rules="any_suit"), *[DRAW] * 22, illegal)
    player.try_moves(seen, DRAW, illegal).expect(422)
    assert not player.game(seen)["assisted"]


@pytest.mark.parametrize("zone", ["UTC", "LINT-14", "AOE+12"])
def test_the_day_turns_at_midnight_utc_in_any_time_zone(service, api, monkeypatch, zone):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        service.clock.set("2027-03-10T23:59:59.999")
        before = api.get("/v1/daily").body
        service.clock.advance(0.002)
        after = api.get("/v1/daily").body
    time.tzset()
    assert (before["date"], before["next_at"]) == (TODAY, "2027-03-11T00:00:00Z")
    assert after["date"] == "2027-03-11"


def test_the_deal_and_its_line_are_secret_until_the_day_closes(service, player):
    game = start(player)
    path = f"/v1/games/{game['id']}"
    hint = player.hint(game)
    player.post(f"{path}/hints?line=true").expect(403, "line_secret")
    assert player.play(game, RESIGN)["deal"] is None
    player.get(f"/v1/hints/{hint['id']}?line=true").expect(403, "line_secret")
    player.get(f"{path}/export").expect(403, "deal_secret")
    player.post("/v1/daily/games", {"date": "2027-03-11"}).expect(404, "daily_not_found")
    player.get("/v1/daily/2027-03-11").expect(404, "daily_not_found")
    assert player.get(f"/v1/daily/{TODAY}").body["deals"][0]["deal_number"] is None

    service.clock.set("2027-03-11T02:00:00")
    number = player.get(f"/v1/daily/{TODAY}").body["deals"][0]["deal_number"]
    assert player.game(game)["deal"]["number"] == number
    player.get(f"{path}/export").expect(200)


def test_unassisted_wins_rank_first_then_moves_then_time(service, api, player):
    line = secret_line(service)

    def win(name, seconds, log=line, before=lambda *_: None):
        client = api.register(name)
        game = start(client)
        before(client, game)
        service.clock.advance(seconds)
        assert client.upload(game, log)["status"] == "won"

    win("hinted", 1, before=lambda client, game: client.hint(game))
    win("undid", 2, before=lambda client, game: client.play(game, DRAW, UNDO))
    win("restarted", 3, before=lambda client, game: client.play(game, DRAW, RESTART))
    win("analysed", 4, before=lambda c, game: c.post(f"/v1/games/{game['id']}/analyses?wait=0"))
    win("slow", 20)
    win("quick", 10)
    moves = len(parse_moves(line))
    enter(service, api, "wordy", Result(False, moves + 1, 1))
    entries = board(api)["entries"]
    names = ["quick", "slow", "wordy", "hinted", "undid", "restarted", "analysed"]
    assert [entry["username"] for entry in entries] == names
    assert [entry["assisted"] for entry in entries] == [False] * 3 + [True] * 4
    assert (entries[0]["rank"], entries[0]["moves"], entries[0]["time_ms"]) == (1, moves, 10_000)


def test_the_leaderboard_is_paged_from_the_top_or_around_me(service, api, player):
    for moves in range(1, 21):
        if moves != 12:
            enter(service, api, f"player{moves}", Result(False, moves, 0))
    service.backend.leaderboards.enter(player.player_id(), BOARD, "a-game", Result(False, 12, 0))

    def ranks(page):
        return [entry["rank"] for entry in page["entries"]], page["next"]

    assert ranks(board(api, "?limit=3")) == ([1, 2, 3], 3)
    assert ranks(board(api, "?limit=3&offset=18", "today")) == ([19, 20], None)
    around = board(player, "?limit=3&around=me")
    assert (ranks(around), around["me"]["rank"], around["total"]) == (([11, 12, 13], 13), 12, 20)
    assert board(api, "?rules=pysol")["entries"] == []
    api.get("/v1/daily/2027-02-30/leaderboard").expect(422, "invalid_field")


@pytest.mark.parametrize(("finish", "ranked"), [("01:59:59", 1), ("02:00:00", 0)])
def test_a_game_begun_before_midnight_ranks_until_its_day_closes(service, player, finish, ranked):
    service.clock.set("2027-03-10T23:59:00")
    game, line = start(player), secret_line(service)
    service.clock.set(f"2027-03-11T{finish}")
    assert player.upload(game, line)["status"] == "won"
    assert (board(player)["total"], board(player, day="2027-03-11")["total"]) == (ranked, 0)


def test_a_past_day_is_played_unranked(service, player):
    line = secret_line(service)
    service.clock.advance(DAY)
    game = player.upload(start(player, date=TODAY), line)
    assert (game["status"], game["daily"]["ranked"]) == ("won", False)
    assert (board(player)["total"], player.stats()["daily"]["won"]) == (0, 0)
    player.post("/v1/daily/games", {"date": "2020-01-01"}).expect(404, "daily_not_found")


def test_only_a_day_that_has_closed_is_dealt_open(service, player):
    attempt = start(player, open=True)
    assert (attempt["deal"], attempt["open"], attempt["assisted"]) == (None, False, False)
    service.clock.advance(DAY)
    assert start(player, date=TODAY)["stock"] is None
    game = start(player, date=TODAY, open=True)
    assert (len(game["stock"]), game["daily"]["ranked"]) == (game["stock_count"], False)


def test_a_daily_streak_counts_days_in_a_row(service, player):
    streaks = []
    for plays in (True, True, False, True):
        if plays:
            player.upload(start(player), secret_line(service))
        service.clock.advance(DAY)
        streaks.append(player.stats()["daily"]["current_streak"])
    assert streaks == [1, 2, 0, 1]
    assert player.stats()["daily"] == {"played": 3, "won": 3, "current_streak": 1, "best_streak": 2}


@pytest.mark.parametrize(("has_begun", "streaks"), [(True, [1, 0]), (False, [0, 0])])
def test_a_daily_streak_lasts_while_yesterday_s_attempt_can_be_won(
    service, player, has_begun, streaks
):
    player.upload(start(player), secret_line(service))
    service.clock.advance(DAY)
    if has_begun:
        start(player)
    for hour, streak in zip(("01:59", "02:00"), streaks, strict=True):
        service.clock.set(f"2027-03-12T{hour}:00")
        assert player.stats()["daily"]["current_streak"] == streak


def test_a_ranked_attempt_outlives_a_short_game_ttl_and_never_comes_twice(make_service):
    service = make_service(game_ttl=60)
    fix_daily_deals(service)
    player = service.client.register("player_one")
    game = start(player)
    assert game["expires_at"] == player.play(game, RESIGN)["expires_at"] == "2027-03-11T02:00:00Z"
    assert all(service.redis.ttl(key) > 13 * 3600 for key in service.stored_keys("{g:*"))
    service.store.games.delete(game["id"])
    assert start(player, 409)["code"] == "attempt_used"


def test_a_clock_that_steps_back_makes_no_unbeatable_time(service, player):
    game = start(player)
    service.clock.advance(120 - 3600)
    player.upload(game, secret_line(service))
    assert board(player)["entries"][0]["time_ms"] == player.stats()["best_time_ms"] == 3_480_000


@pytest.mark.parametrize("rest", ["", "/leaderboard"])
def test_a_past_day_that_had_no_deal_is_not_found(api, rest):
    api.get(f"/v1/daily/1900-01-01{rest}").expect(404, "daily_not_found")
    api.get(f"/v1/daily/today{rest}").expect(200)


def test_par_comes_later_than_the_deal_and_its_line_once_the_day_closes(make_service):
    service = make_service(par_seconds=0.1)
    fix_daily_deals(service)
    api = service.client

    def deal():
        return api.get(f"/v1/daily/{TODAY}").expect(200)["deals"][0]

    assert (deal()["ready"], deal()["par"], board(api)["par"]) == (True, None, None)
    assert [list(find_pars(service.backend)) for _ in range(2)] == [[True] * 5, []]
    par = deal()["par"]
    assert (board(api)["par"], deal()["par_line"]) == (par, None)
    assert par <= len(secret_line(service).split())
    service.clock.set("2027-03-11T02:00:00")
    game = api.new_game(position=f"{deal()['deal_number']} {deal()['par_line']}")
    assert (game["status"], game["move_count"]) == ("won", par)
    assert all(service.redis.ttl(key) > DAY for key in service.stored_keys("*:par"))


def test_a_worker_finds_the_par_by_itself(make_service):
    service = make_service(par_seconds=0.05)
    fix_daily_deals(service, days=8)
    service.start_worker()
    eventually(lambda: all(deal["par"] for deal in service.client.get("/v1/daily").body["deals"]))


def test_days_that_passed_with_no_worker_get_their_par(make_service):
    service = make_service(par_seconds=0.01, daily_ttl=60 * DAY)
    list(find_pars(service.backend))
    fix_daily_deals(service, days=3)
    service.clock.advance(30 * DAY)
    assert [len(list(find_pars(service.backend))) for _ in range(2)] == [15, 0]
    assert all(deal["par"] for deal in service.client.get("/v1/daily/2027-03-11").body["deals"])
