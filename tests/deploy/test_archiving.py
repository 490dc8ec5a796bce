"""Real processes archive games within seconds, while they and the database are killed or stall."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress

import psutil
import psycopg
import pytest

from tests.deploy.crowd import Crowd
from tests.deploy.test_faults import ROUNDS, SETTINGS
from tests.deploy.tour import metric
from tests.support.client import ADMIN_KEY, DRAW, RESIGN, over_http
from tests.support.processes import PATIENCE, eventually, free_port


class Postgres:
    def __init__(self, topology, _folder):
        self._server = topology.postgres
        self.settings = {}

    def query(self, text):
        with psycopg.connect(self._server.url, options="-c search_path=lf") as connection:
            return connection.execute(text).fetchall()

    @contextmanager
    def down(self):
        self._server.kill()
        yield
        self._server.start()

    @contextmanager
    def stalled(self):
        processes = self._server.processes()
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()


class Sqlite:
    def __init__(self, _topology, folder):
        self._file = folder / "history.sqlite3"
        self.settings = {"database_url": f"sqlite:///{self._file}"}

    def query(self, text):
        with closing(sqlite3.connect(self._file, PATIENCE)) as connection:
            return connection.execute(text).fetchall()

    @contextmanager
    def stalled(self):
        """Writers wait, and a request that writes holds up its process's reads."""
        with closing(sqlite3.connect(self._file, PATIENCE)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    # It has no server to kill.
    down = stalled


@pytest.fixture(params=[Postgres, Sqlite])
def database(request, topology, tmp_path):
    return request.param(topology, tmp_path)


def live_games(topology):
    return topology.redis.client.keys("lf:{g:*:state")


def test_every_acknowledged_move_and_result_is_there_once_whatever_is_killed(
    topology, database, cleanup
):
    url = topology.start(archive_after=1, **SETTINGS, **database.settings)
    crowd = cleanup.enter_context(closing(Crowd(url, size=12, most_pause=3)))
    probe = over_http(topology.api_urls[0])

    def until_more_are_archived():
        goal = metric(probe, "little_forty_games_archived_total") + 10
        crowd.until(lambda: metric(probe, "little_forty_games_archived_total") >= goal)

    for _ in range(ROUNDS):
        until_more_are_archived()
        for worker in topology.workers:
            worker.restart()
        until_more_are_archived()
        for process in psutil.Process(topology.apis[1].command.process.pid).children():
            process.kill()
        with database.down():
            crowd.until(lambda: metric(probe, "little_forty_archive_lag_seconds") > 4)
            topology.workers[0].restart()
    until_more_are_archived()
    crowd.close()
    eventually(lambda: not live_games(topology))
    crowd.finish_and_check()
    crowd.check_feed(over_http(url).but(token=ADMIN_KEY))
    ended = [(i, game["status"]) for each in crowd.players for i, game in each.games.items()]
    assert sorted(database.query("SELECT game_id, status FROM results")) == sorted(ended)
    for container in topology.apis + topology.workers:
        assert "Traceback" not in container.command.printed
        assert topology.secrets["POSTGRES_PASSWORD"] not in container.command.printed


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_database_that_stalls_holds_up_no_move(topology, database, gunicorn, gives_up):
    topology.start(archive_after=1, **SETTINGS, **database.settings)
    source = f"""
from little_forty.wsgi import app
from little_forty.sql import database
database.REQUEST_SECONDS = {1 if gives_up else 600}
"""
    stores = {"redis_url": topology.redis.url, "database_url": topology.postgres.url}
    settings = SETTINGS | stores | database.settings
    api = over_http(gunicorn(source=source, key_prefix="lf", **settings).url)
    # More than the 8 requests that its one process runs at a time.
    account, guests = api.register("keeper"), [api.guest() for _ in range(12)]
    games = [guest.play(guest.new_game(), RESIGN) for guest in guests]
    eventually(lambda: not live_games(topology))

    with ThreadPoolExecutor(len(guests)) as pool, database.stalled():
        merges = [
            pool.submit(account.post, "/v1/me/guests", {"guest_token": g.token}) for g in guests
        ]
        profiles = [f"lf:{{p:{guest.token.partition('.')[0]}}}:profile" for guest in guests]
        eventually(lambda: all(topology.redis.client.hexists(key, "removal") for key in profiles))
        api.play(api.new_game(), DRAW)
        if gives_up:
            wait(merges, PATIENCE)
        assert {merge.done() for merge in merges} == {gives_up}
    assert {merge.result().status for merge in merges} == {204}

    def listed():
        answer = account.get("/v1/me/games")
        return answer.status == 200 and {game["id"] for game in answer.body["games"]}

    eventually(lambda: listed() == {game["id"] for game in games})


def test_a_process_does_not_start_without_the_database_that_holds_its_games(topology, launch):
    over_http(topology.start(archive_after=1)).new_game()
    eventually(lambda: not live_games(topology))
    forgetful = launch("worker", redis_url=topology.redis.url)
    assert forgetful.process.wait(PATIENCE) != 0
    assert "Set LITTLE_FORTY_DATABASE_URL" in forgetful.printed


def test_an_option_that_postgresql_s_client_lacks_stops_the_start(launch, own_redis):
    url = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/app?sslmode=disable&pgbouncer=true"
    worker = launch("worker", redis_url=own_redis.url, database_url=url)
    assert worker.process.wait(PATIENCE) != 0
    assert ("no option `pgbouncer`" in worker.printed, "hunter2" in worker.printed) == (True, False)
