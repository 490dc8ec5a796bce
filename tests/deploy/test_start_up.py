"""Each fault that is found at start-up comes with its remedy."""

import pytest

from little_forty.launcher.checks import check_store
from little_forty.settings import Settings
from tests.deploy.nginx import DEPLOY
from tests.support.client import DRAW, over_http
from tests.support.processes import PATIENCE, eventually, free_port

NO_CONFIG = "--rename-command CONFIG hidden"
EVICTING = ("--maxmemory-policy", "volatile-lru")


@pytest.fixture
def warnings_for(caplog):
    def check(redis_url, **settings):
        check_store(Settings(redis_url=redis_url, **settings))
        return [each.getMessage() for each in caplog.records if each.name == "little_forty.startup"]

    return check


def test_the_deployed_settings_draw_no_warning(start_redis, warnings_for):
    assert warnings_for(start_redis(config=DEPLOY / "redis.conf").url) == []


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("--appendonly no --save 60 1", "Set `appendonly yes`"),
        (f"--appendonly no {NO_CONFIG}", "Set `appendonly yes`"),
        ("--cluster-enabled yes --cluster-port {port}", "Set LITTLE_FORTY_REDIS_CLUSTER=on"),
        ("--replicaof 127.0.0.1 {port}", "Point LITTLE_FORTY_REDIS_URL at the primary"),
    ],
)
def test_a_redis_that_is_badly_set_up_gets_a_warning(start_redis, warnings_for, options, remedy):
    server = start_redis(*options.format(port=free_port()).split(), config=DEPLOY / "redis.conf")
    [warning] = warnings_for(server.url)
    assert remedy in warning


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("--appendonly no", "Set `appendonly yes`"),
        (f"--maxmemory-policy volatile-lru {NO_CONFIG}", "Set `maxmemory-policy noeviction`"),
        ("--maxmemory-policy allkeys-lfu", "Set `maxmemory-policy noeviction`"),
    ],
)
def test_a_redis_that_would_lose_data_stops_the_start(
    start_redis, warnings_for, caplog, options, remedy
):
    server = start_redis(*options.split())
    with pytest.raises(SystemExit):
        warnings_for(server.url)
    assert remedy in caplog.text
    assert "LITTLE_FORTY_ALLOW_DATA_LOSS=on" in caplog.text
    warnings_for(server.url, allow_data_loss=True)


def test_a_replica_is_a_way_to_keep_data(start_redis, warnings_for):
    primary = start_redis("--appendonly", "no")
    start_redis("--replicaof", "127.0.0.1", str(primary.port))
    eventually(lambda: primary.client.info("replication")["connected_slaves"])
    [warning] = warnings_for(primary.url)
    assert "a crash can lose recent games" in warning


def test_every_way_to_start_stops_on_a_redis_that_evicts(start_redis, launch, gunicorn):
    url = start_redis(*EVICTING).url
    commands = [launch(*each.split(), redis_url=url, port=0) for each in ("serve", "api", "worker")]
    for command in [*commands, gunicorn(redis_url=url)]:
        assert command.process.wait(PATIENCE) == 3
        assert "Set `maxmemory-policy noeviction`" in command.printed


def test_a_redis_that_comes_up_late_is_checked_too(start_redis, launch):
    server, port = start_redis(*EVICTING), free_port()
    server.kill()
    command = launch("api", "--port", port, redis_url=server.url)
    eventually(lambda: "does not answer" in command.printed)
    server.start()
    api = over_http(f"http://127.0.0.1:{port}")
    api.post("/v1/players", {}).expect(503)
    assert "Set `maxmemory-policy noeviction`" in command.printed
    assert server.client.dbsize() == 0
    server.client.config_set("maxmemory-policy", "noeviction")
    api.guest()


def test_a_full_redis_stays_ready_for_reads_and_says_that_it_is_full(own_redis, launch):
    api = over_http(launch("api", "--port", 0, redis_url=own_redis.url).ready_url())
    game = api.new_game()
    assert api.get("/readyz").expect(200) == {"status": "ok", "store_full": False}
    own_redis.client.config_set("maxmemory", 1)
    assert api.get("/readyz").expect(200) == {"status": "ok", "store_full": True}
    api.try_moves(game, DRAW).expect(503, "store_full")
    assert api.game(game) == game


@pytest.mark.parametrize("secret_key", ["", "short"])
def test_an_api_beyond_loopback_needs_a_secret_key(own_redis, launch, gunicorn, secret_key):
    settings = {"redis_url": own_redis.url, "secret_key": secret_key}
    commands = [launch(name, "--host", "0.0.0.0", port=0, **settings) for name in ("serve", "api")]
    for command in [*commands, gunicorn("--bind", "0.0.0.0:0", **settings)]:
        assert command.process.wait(PATIENCE) == 1
        assert "Set LITTLE_FORTY_SECRET_KEY" in command.printed


def test_an_api_on_loopback_starts_without_a_secret_key(own_redis, launch):
    command = launch("api", "--port", 0, redis_url=own_redis.url)
    over_http(command.ready_url()).guest()
    assert "Set LITTLE_FORTY_SECRET_KEY" in command.printed


def test_a_wrong_password_is_named_and_not_shown(start_redis, warnings_for, caplog):
    [warning] = warnings_for(start_redis(password="right").url.replace("right", "mistaken"))
    assert "password in LITTLE_FORTY_REDIS_URL" in warning
    assert "AuthenticationError" in caplog.text
    assert "mistaken" not in caplog.text


def test_a_redis_that_allows_no_info_is_taken_on_trust(start_redis, warnings_for):
    assert warnings_for(start_redis("--rename-command", "INFO", "").url) == []


def test_a_redis_with_no_wait_command_is_named_and_not_ready(start_redis, launch):
    server = start_redis("--rename-command", "WAIT", "", config=DEPLOY / "redis.conf")
    port = free_port()
    command = launch("api", "--port", port, redis_url=server.url, redis_wait_replicas=1)
    eventually(lambda: "Unset LITTLE_FORTY_REDIS_WAIT_REPLICAS" in command.printed)
    over_http(f"http://127.0.0.1:{port}").get("/readyz").expect(503)
