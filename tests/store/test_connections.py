"""What the service sends to a real Redis, and how it meets one that is no longer the primary."""

import socket
import threading
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from redis.connection import AbstractConnection

from little_forty.store.clients import open_client
from tests.support.client import DRAW
from tests.support.processes import RedisServer, eventually
from tests.support.service import Service


@pytest.fixture
def service_on():
    with ExitStack() as stack:

        def make(url, **settings):
            service = Service(lambda s: open_client(replace(s, redis_url=url)), **settings)
            return stack.enter_context(closing(service))

        yield make


@pytest.fixture
def other_redis(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("other"))
    yield server
    server.kill()


@pytest.fixture
def round_trips(monkeypatch):
    """Returns how many writes to Redis's sockets this thread makes in an action."""
    sent, send = [], AbstractConnection.send_packed_command

    def counting(*arguments, **options):
        sent.append(threading.current_thread())
        return send(*arguments, **options)

    def count(action):
        sent.clear()
        action()
        return sent.count(threading.current_thread())

    monkeypatch.setattr(AbstractConnection, "send_packed_command", counting)
    return count


@pytest.mark.parametrize("has_token", [False, True])
def test_a_move_takes_two_round_trips_and_a_read_one(
    service_on, shared_redis, round_trips, has_token
):
    api = service_on(shared_redis.url, rate_limits=True).client
    client = api.guest() if has_token else api
    game = client.play(client.new_game(), DRAW)
    assert round_trips(lambda: client.play(game, DRAW, key="k")) == 2
    assert round_trips(lambda: client.get(f"/v1/games/{game['id']}").expect(200)) == 1


def test_a_refused_token_learns_nothing_of_a_game_and_uses_none_of_its_rate(
    service_on, shared_redis
):
    api = service_on(shared_redis.url, rate_limits=True).client
    game, guest = api.new_game(), api.guest()
    path, stranger = f"/v1/games/{game['id']}", api.but(token=f"{guest.token[:-43]}{'a' * 43}")
    remaining = int(api.get(path).headers["RateLimit-Remaining"])
    known, unknown = (stranger.try_moves(each, DRAW) for each in (game, game | {"id": "a" * 22}))
    assert known.expect(401, "invalid_token") == unknown.expect(401, "invalid_token")
    assert int(api.get(path).headers["RateLimit-Remaining"]) == remaining - 1


def test_deleting_100_games_takes_as_many_round_trips_as_one(service_on, shared_redis, round_trips):
    api = service_on(shared_redis.url).client.but(checked=False)

    def deletion(games):
        player = api.guest()
        for _ in range(games):
            player.new_game()
        return round_trips(lambda: player.request("DELETE", "/v1/me").expect(204))

    deletion(1)
    assert deletion(100) == deletion(1) <= 15


def test_after_a_failover_behind_one_name_the_service_reconnects(
    service_on, own_redis, other_redis, monkeypatch
):
    primary, resolve = [own_redis], socket.getaddrinfo

    def to_the_primary(host, port, *rest):
        return resolve("127.0.0.1", primary[0].port if host == "primary.test" else port, *rest)

    monkeypatch.setattr(socket, "getaddrinfo", to_the_primary)
    apis = [service_on("redis://primary.test").client for _ in range(2)]
    for api in apis:
        api.guest().new_game()
    own_redis.client.replicaof("127.0.0.1", other_redis.port)
    primary[0] = other_redis
    assert [apis[0].post("/v1/games").status for _ in range(2)] == [503, 201]
    assert [apis[1].get("/readyz").status for _ in range(2)] == [503, 200]
    apis[1].new_game()


def test_a_write_and_its_retry_wait_for_a_replica(service_on, own_redis, other_redis):
    api = service_on(own_redis.url, redis_wait_replicas=1, redis_timeout=0.6).client
    own_redis.client.config_set("repl-diskless-sync-delay", 0)

    def with_replica(send):
        other_redis.client.replicaof("127.0.0.1", own_redis.port)
        return eventually(lambda: (answer := send()).status != 503 and answer)

    game = with_replica(lambda: api.post("/v1/games", {}, key="new")).expect(201)
    api.play(game, DRAW)
    other_redis.client.replicaof("NO", "ONE")
    for _ in range(2):
        api.try_moves(game, DRAW, key="k").expect(503, "not_replicated")
    assert api.game(game)["version"] == 2
    assert with_replica(lambda: api.try_moves(game, DRAW, key="k")).body["game"]["version"] == 2
    assert other_redis.client.llen(*other_redis.client.keys("*:log")) == 2


def test_a_connection_that_redis_has_closed_costs_no_request(service_on, own_redis):
    api = service_on(own_redis.url).client
    game = api.new_game()
    own_redis.client.client_kill_filter(_type="normal", skipme=True)
    assert api.play(game, DRAW)["version"] == 1
