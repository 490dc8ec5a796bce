"""A player with years of play costs one request a bounded number of Redis commands."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from little_forty.access import Caller
from little_forty.common.days import DAY, day_of
from little_forty.deals import shipped_deal, shipped_numbers
from little_forty.games.dealer import NewGame
from little_forty.rules import RULE_SETS
from little_forty.settings import DEFAULT_RATES, Rate
from little_forty.store.calendar import CalendarEntry
from little_forty.store.clients import open_client
from little_forty.store.leaderboards import Result
from tests.support.client import DRAW
from tests.support.daily import make_daily_board
from tests.support.processes import RedisServer
from tests.support.service import Service

DAYS = 100
RATES = DEFAULT_RATES | {"games": Rate(10_000, 60), "heavy_requests": Rate(100, 600)}


@pytest.fixture
def redis(tmp_path):
    server = RedisServer(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def service(redis):
    def connect(settings):
        return open_client(replace(settings, redis_url=redis.url))

    with closing(Service(connect, rate_limits=True, rates=RATES)) as running:
        yield running


def commands_of(redis, action):
    """Those inside scripts count too."""
    redis.client.config_resetstat()
    action()
    return redis.client.info("stats")["total_commands_processed"]


def veteran(service):
    """Has won each rule set's deal on each of the last days."""
    player = service.client.register("veteran")
    player_id, store = player.player_id(), service.store
    deals = {rules: shipped_deal(rules, shipped_numbers(rules)[0]) for rules in RULE_SETS.values()}
    for _ in range(DAYS):
        for rules, proved in deals.items():
            board = make_daily_board(service, rules, proved)
            store.player_boards.reserve(player_id, board, "a-game")
            store.calendar.put(player_id, board, CalendarEntry("a-game", "won", ranked=True))
            service.backend.leaderboards.enter(player_id, board, "a-game", Result(False, 150, 1000))
        service.clock.advance(DAY)
        player.get("/v1/me").expect(200)
    return player


def rename(player, name):
    return lambda: player.request("PATCH", "/v1/me", {"username": name}).expect(200)


def oldest_names(service):
    day = day_of(service.clock()) - timedelta(DAYS)
    entries = service.client.get(f"/v1/daily/{day}/leaderboard").expect(200)["entries"]
    return [entry["username"] for entry in entries]


def heavy_requests_used(service):
    return max(map(int, service.redis.mget(service.stored_keys("*:heavy_requests"))))


def test_a_rename_writes_no_board(redis, service):
    assert commands_of(redis, rename(veteran(service), "renamed")) < 100
    assert oldest_names(service) == ["renamed"]


def test_hiding_leaves_most_boards_to_a_worker(redis, service):
    hide = partial(service.backend.leaderboards.set_hidden, veteran(service).player_id(), True)
    assert commands_of(redis, hide) < 500
    service.backend.outbox.process(limit=5)
    assert service.stored_keys("*:winners") == []


def test_an_export_is_paged_and_charged(redis, service):
    player, pages = veteran(service), [{"next": ""}]
    games = [player.new_game()["id"] for _ in range(101)]

    def read_a_page():
        pages.append(player.get(f"/v1/me/export?cursor={pages[-1]['next']}").expect(200))

    while pages[-1]["next"] is not None:
        assert commands_of(redis, read_a_page) < 1000
    results = [(each["date"], each["rules"]) for p in pages[1:] for each in p["daily_results"]]
    assert len(set(results)) == len(results) == DAYS * len(RULE_SETS)
    assert sorted(each["game"]["id"] for p in pages[1:] for each in p["games"]) == sorted(games)
    assert heavy_requests_used(service) == 10


def test_a_deletion_leaves_most_boards_to_a_worker(redis, service):
    player = veteran(service)
    player_id = player.player_id()
    assert commands_of(redis, lambda: player.delete("/v1/me").expect(204)) < 1000
    assert oldest_names(service) == []
    service.backend.outbox.process(limit=5)
    assert service.stored_keys(f"*{player_id}*") == service.stored_keys("*:winners") == []


def test_a_login_moves_the_newest_games_and_the_others_can_be_played_meanwhile(redis, service):
    api, games = service.client, []
    account, guest = api.register("player_one"), api.guest()
    caller = Caller("", guest.player_id())
    for _ in range(300):
        service.clock.advance(1)
        games.append(service.backend.dealer.start(caller, NewGame(), None).setup.id)
    assert commands_of(redis, lambda: guest.log_in("player_one")) < 1000
    assert heavy_requests_used(service) == 6
    assert account.get("/v1/me/games").body["games"][0]["id"] == games[-1]
    account.play({"id": games[0]}, DRAW)
    api.register("stranger").get(f"/v1/games/{games[0]}").expect(404)
    service.backend.outbox.process(limit=5)
    assert service.store.player_data.game_count(account.player_id()) == 300
    assert (account.stats()["played"], service.stored_keys(f"*{caller.player_id}*")) == (1, [])
