"""`backup` and `restore` as an operator runs them, between every kind of store."""

import os
import pty
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import psycopg
import pytest

from tests.deploy.nginx import DEPLOY
from tests.deploy.tour import metric
from tests.support.client import DRAW, RESIGN, over_http
from tests.support.processes import (
    PATIENCE,
    clean_environment,
    eventually,
    free_port,
    is_listening,
    require,
)
from tests.support.saved_player import SavedPlayer

NO_CONFIG = ("--rename-command", "CONFIG", "")
FIRST_FORMAT = Path(__file__).parents[1] / "store/backup-1.jsonl.gz"
PROGRAM = [sys.executable, "-m", "little_forty"]


@pytest.fixture
def run(launch):
    """Runs a command to its end, and returns what it printed."""

    def run(*arguments, status=0, **settings):
        command = launch(*arguments, **settings)
        assert command.process.wait(PATIENCE) == status, command.printed
        return command.printed

    return run


@pytest.fixture
def backup_file(tmp_path, shared_redis, make_service, run):
    service, file = make_service(), tmp_path / "made.gz"
    service.client.register("keeper").new_game()
    run("backup", file, redis_url=shared_redis.url, key_prefix=service.settings.key_prefix)
    return file


on_redis = pytest.mark.parametrize("make_service", ["redis"], indirect=True)


def test_data_goes_from_the_embedded_store_to_a_hosted_redis_and_a_private_one(
    launch, run, start_redis, tmp_path
):
    folder, file = tmp_path / "old data", tmp_path / "my backup.gz"
    serve = launch("serve", "--port", 0, "--data-dir", folder, path="")
    player = SavedPlayer(over_http(serve.ready_url()))
    serve.stop()
    printed = run("backup", file, "--data-dir", folder, path="")
    assert "Backed up 2 games, 1 player and" in printed
    assert "Backing up: " in printed

    hosted = {"redis_url": start_redis(*NO_CONFIG, "--appendonly", "no").url, "key_prefix": "new"}
    printed = run("restore", file, **hosted)
    assert "Restored 2 games, 1 player and" in printed
    assert "set LITTLE_FORTY_SECRET_KEY" in printed
    hosted["secret_key"] = (folder / "secret-key").read_text()
    assert "add --replace" in run("restore", file, status=1, **hosted)
    assert "The secret key is the one" in run("restore", file, "--replace", **hosted)
    player.check(over_http(launch("api", "--port", 0, **hosted).ready_url()))

    run("backup", file, **hosted)
    run("restore", file, "--data-dir", tmp_path / "fresh disk")
    serve = launch("serve", "--port", 0, "--data-dir", tmp_path / "fresh disk")
    player.check(over_http(serve.ready_url()))
    assert "private redis-server" in serve.printed


def test_history_goes_from_sqlite_to_postgresql_and_back_to_redis_alone(
    launch, run, own_redis, shared_postgres, tmp_path
):
    data, file = ("--data-dir", tmp_path / "50% of?data"), tmp_path / "backup"
    api = over_http(launch("serve", "--port", 0, *data, archive_after=1).ready_url())
    player = api.register("keeper")
    games = [player.play(player.new_game(), command) for command in (RESIGN, DRAW)]
    eventually(lambda: metric(api, "little_forty_games_archived_total") == 2)
    assert (tmp_path / "50% of?data/history.sqlite3").stat().st_mode & 0o777 == 0o600
    assert "(and 2 archived games and 1 result)" in run("backup", file, *data)

    def check(**settings):
        moved = over_http(launch("api", "--port", 0, **settings).ready_url()).log_in("keeper")
        assert moved.get("/v1/me/games").expect(200)["games"] == games[::-1]

    hosted = {"redis_url": own_redis.url, "key_prefix": f"p{own_redis.port}"}
    down = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/app"
    printed = run("restore", file, status=1, **hosted, database_url=down)
    assert ("Nothing was changed" in printed, "hunter2" in printed) == (True, False)
    both = hosted | {"database_url": shared_postgres.url}
    assert "2 archived games" in run("restore", file, **both)
    check(**both)
    assert "DATABASE_URL" in run("backup", file, status=1, **hosted)
    assert "2 archived games" in run("backup", file, **both)
    trial = both | {"redis_url": own_redis.url.removesuffix("0") + "1"}
    assert "--take-database" in run("restore", file, "--replace", status=1, **trial)
    with psycopg.connect(shared_postgres.url, autocommit=True) as connection:
        connection.execute(f"CREATE USER {hosted['key_prefix']}")
    with_no_rights = shared_postgres.url.replace("//little_forty", f"//{hosted['key_prefix']}")
    refused = run("restore", file, "--replace", status=1, **both | {"database_url": with_no_rights})
    assert "Nothing was changed" in refused
    check(**both)
    run("restore", file, "--replace", "--take-database", **trial)
    check(**trial)
    alone = hosted | {"key_prefix": "alone"}
    assert "`results` was left out" in run("restore", file, **alone)
    check(**alone)


def test_a_private_redis_is_backed_up_running_or_stopped(launch, run, tmp_path):
    require("redis-server")
    data, file = ("--data-dir", tmp_path / "data"), tmp_path / "backup"
    serve = launch("serve", "--port", 0, *data)
    api = over_http(serve.ready_url())
    game = api.play(api.new_game(), DRAW)
    assert "1 game," in run("backup", file, *data)
    api.new_game()
    serve.stop()
    assert "2 games," in run("backup", tmp_path / "later", *data)
    assert "add --replace" in run("restore", file, *data, status=1)

    embedded = ("--data-dir", tmp_path / "embedded")
    assert "1 game," in run("restore", file, *embedded, path="")
    assert "add --replace" in run("restore", file, *embedded, path="", status=1)
    assert (
        over_http(launch("serve", "--port", 0, *embedded, path="").ready_url()).game(game) == game
    )


def test_a_cluster_is_restored_and_backed_up_unless_slots_are_moving(start_redis, run, tmp_path):
    ports = [free_port(), free_port()]
    nodes = [start_redis("--cluster-enabled", "yes", "--cluster-port", str(port)) for port in ports]
    first, second = (node.client.execute_command for node in nodes)
    first("CLUSTER", "MEET", "127.0.0.1", nodes[1].port, ports[1])
    first("CLUSTER", "ADDSLOTS", *range(8192))
    second("CLUSTER", "ADDSLOTS", *range(8192, 16384))
    eventually(lambda: all(b"state:ok" in each("CLUSTER", "INFO") for each in (first, second)))
    cluster = {"redis_url": nodes[0].url, "redis_cluster": "on"}
    for file in (FIRST_FORMAT, tmp_path / "again"):
        assert "10 games, 4 players and 3 boards" in run("restore", file, "--replace", **cluster)
        assert "10 games, 4 players and 3 boards" in run("backup", tmp_path / "again", **cluster)
    assert all(node.client.keys("lf:{g:*") for node in nodes)
    assert "REDIS_CLUSTER=on" in run("backup", tmp_path / "none", redis_url=nodes[0].url, status=1)

    first("CLUSTER", "SETSLOT", 0, "MIGRATING", second("CLUSTER", "MYID"))
    assert "moving slots" in run("backup", tmp_path / "none", **cluster, status=1)
    assert not list(tmp_path.glob("*none*"))


@on_redis
def test_a_refused_restore_changes_nothing(backup_file, start_redis, run, tmp_path):
    server = start_redis(config=DEPLOY / "redis.conf")
    run("restore", backup_file, redis_url=server.url)
    before = sorted(server.client.keys())
    (cut := tmp_path / "cut").write_bytes(backup_file.read_bytes()[:-4])
    printed = run("restore", cut, "--replace", redis_url=server.url, status=1)
    assert "cut short or damaged" in printed
    assert "Nothing was changed" in printed
    both = run("restore", backup_file, "--data-dir", tmp_path, redis_url=server.url, status=2)
    assert "Give only one" in both
    server.client.config_set("maxmemory-policy", "volatile-lru")
    assert "noeviction" in run("restore", backup_file, "--replace", redis_url=server.url, status=1)
    server.client.config_set("maxmemory-policy", "noeviction")
    replace = partial(run, "restore", backup_file, "--replace", redis_url=server.url)
    assert "Did you mean LITTLE_FORTY_KEY_PREFIX" in replace(prefix="staging", status=2)
    unprefixed = [require("env"), "KEY_PREFIX=staging", *PROGRAM]
    assert "Set LITTLE_FORTY_KEY_PREFIX" in replace(program=unprefixed, status=2)
    assert sorted(server.client.keys()) == before


@on_redis
def test_a_restore_at_a_terminal_asks_before_it_deletes(backup_file, own_redis):
    own_redis.client.set("lf:{g:1}:state", "")
    for answer, is_kept in (b"\n", True), (b"y\n", False):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, answer)
        done = subprocess.run(
            [*PROGRAM, "restore", backup_file, "--replace"],
            stdin=terminal,
            env=clean_environment(redis_url=own_redis.url),
            capture_output=True,
        )
        os.close(keyboard)
        os.close(terminal)
        assert b"(prefix lf)?" in done.stdout
        assert (done.returncode, own_redis.client.exists("lf:{g:1}:state")) == (is_kept, is_kept)


@on_redis
def test_a_running_api_stands_back_before_a_restore_deletes(backup_file, own_redis, launch):
    api = over_http(launch("api", "--port", 0, redis_url=own_redis.url).ready_url())
    path = f"/v1/games/{api.new_game()['id']}"
    api.get(path).expect(200)
    restore = launch("restore", backup_file, "--replace", redis_url=own_redis.url)
    assert eventually(lambda: {api.get(path).status} - {200}) == {503}
    assert restore.process.wait(PATIENCE) == 0
    api.get(path).expect(404)
    api.log_in("keeper")


@on_redis
def test_no_process_serves_half_a_restore(backup_file, own_redis, run, launch):
    api = over_http(launch("api", "--port", 0, redis_url=own_redis.url).ready_url())
    api.get("/readyz").expect(200)
    own_redis.client.config_set("maxmemory", 1)
    printed = run("restore", backup_file, redis_url=own_redis.url, status=1)
    assert "Raise its `maxmemory`. The restore is not complete. Run it again" in printed
    own_redis.client.config_set("maxmemory", 0)
    api.get("/readyz").expect(503)
    api.post("/v1/players", {}).expect(503)
    assert "not finished" in run("backup", backup_file, redis_url=own_redis.url, status=1)
    late = launch("api", "--port", port := free_port(), redis_url=own_redis.url)
    eventually(lambda: is_listening(port))
    over_http(f"http://127.0.0.1:{port}").post("/v1/players", {}).expect(503)
    assert "restore --replace" in late.printed

    run("restore", backup_file, "--replace", redis_url=own_redis.url)
    api.get("/readyz").expect(200)
    over_http(late.ready_url()).log_in("keeper")


def test_a_backup_of_nothing_does_not_replace_a_good_one(run, own_redis, tmp_path):
    (file := tmp_path / "backup").write_bytes(FIRST_FORMAT.read_bytes())
    assert "holds no data" in run("backup", file, "--data-dir", tmp_path / "mistyped", status=1)
    assert "holds none" in run("backup", file, redis_url=own_redis.url, status=1)
    own_redis.client.set("lf:{d:2027-01-01:same_suit}:deal", "")
    assert "no game or player" in run("backup", file, redis_url=own_redis.url, status=1)
    mistyped = f"{own_redis.url}?ssl_cert_reqs=none"
    assert "need rediss://" in run("backup", file, redis_url=mistyped, status=1)
    own_redis.kill()
    assert "does not answer" in run("backup", file, redis_url=own_redis.url, status=1)
    assert file.read_bytes() == FIRST_FORMAT.read_bytes()
    assert not (tmp_path / "mistyped").exists()


def test_a_backup_replaces_no_other_file(run, own_redis, tmp_path):
    own_redis.client.set("lf:{g:1}:state", "")
    (file := tmp_path / "secret-key").write_text("precious")
    assert "left as it is" in run("backup", file, redis_url=own_redis.url, status=1)
    assert file.read_text() == "precious"
    assert "no folder" in run("backup", tmp_path / "a/b", redis_url=own_redis.url, status=2)


@pytest.mark.parametrize("option", ["ssl_cert_reqs=none", "db=x", "socket_timeout=soon"])
def test_an_option_that_redis_py_cannot_use_stops_the_start(run, own_redis, option):
    printed = run("serve", "--port", 0, redis_url=f"{own_redis.url}?{option}", status=3)
    assert (option.partition("=")[0] in printed, "Traceback" in printed) == (True, False)


def test_a_backup_that_is_stopped_leaves_no_file(launch, own_redis, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    own_redis.client.set("lf:{g:1}:state", "")
    # Holds up scripts, and lets the commands through that come before the file is begun.
    own_redis.client.execute_command("CLIENT", "PAUSE", 1000 * PATIENCE, "WRITE")
    backup = launch("backup", folder / "file", redis_url=own_redis.url)
    eventually(lambda: own_redis.client.info("clients")["blocked_clients"])
    assert len(list(folder.iterdir())) == 1
    backup.process.send_signal(signal.SIGTERM)
    assert backup.process.wait(PATIENCE) == 1
    assert list(folder.iterdir()) == []
