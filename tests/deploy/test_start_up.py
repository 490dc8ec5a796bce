"""Each fault that is found at start-up comes with its remedy."""

import pytest

from little_forty.launcher.checks import warn_of_faults
from little_forty.settings import Settings
from tests.deploy.nginx import DEPLOY
from tests.support.client import over_http
from tests.support.processes import eventually, free_port

SECRET_KEY = "k" * 32


@pytest.fixture
def warnings_for(caplog):
    def check(redis_url, secret_key=SECRET_KEY):
        warn_of_faults(Settings(redis_url=redis_url, secret_key=secret_key))
        return [each.getMessage() for each in caplog.records if each.name == "little_forty.startup"]

    return check


def test_the_deployed_settings_draw_no_warning(start_redis, warnings_for):
    assert warnings_for(start_redis(config=DEPLOY / "redis.conf").url) == []


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("--appendonly no", "Set `appendonly yes`"),
        ("--maxmemory-policy volatile-lru", "Set `maxmemory-policy noeviction`"),
        ("--cluster-enabled yes --cluster-port {port}", "Set LITTLE_FORTY_REDIS_CLUSTER=on"),
        ("--replicaof 127.0.0.1 {port}", "Point LITTLE_FORTY_REDIS_URL at the primary"),
    ],
)
def test_a_redis_that_cannot_keep_games(start_redis, warnings_for, options, remedy):
    server = start_redis(*options.format(port=free_port()).split(), config=DEPLOY / "redis.conf")
    [warning] = warnings_for(server.url)
    assert remedy in warning


@pytest.mark.parametrize("secret_key", ["", "short"])
def test_no_secret_key(own_redis, warnings_for, secret_key):
    [warning] = warnings_for(own_redis.url, secret_key)
    assert "Set LITTLE_FORTY_SECRET_KEY" in warning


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
