"""Players play on while things break. LITTLE_FORTY_TEST_FAULT_ROUNDS makes the run longer."""

import os
import random
import signal
from contextlib import closing
from urllib.parse import urlsplit

import psutil

from tests.deploy.crowd import Crowd
from tests.deploy.lossy import LossyRelay
from tests.deploy.topology import kill_with_descendants
from tests.deploy.tour import metric
from tests.support.client import ADMIN_KEY, over_http
from tests.support.processes import eventually, free_port, require

ROUNDS = int(os.environ.get("LITTLE_FORTY_TEST_FAULT_ROUNDS", "1"))
MEGABYTE = 2**20
SETTINGS = {"rate_limits": "off", "hint_positions": 200_000, "admin_key": ADMIN_KEY}


class Faults:
    """Each lasts until it has been felt. What is killed is restarted, as Compose would."""

    def __init__(self, topology, crowd, relays):
        self._topology = topology
        self._redis = topology.redis
        self._crowd = crowd
        self._relays = relays

    def kill_api_processes(self):
        """gunicorn replaces these itself."""
        for api in self._topology.apis:
            for process in psutil.Process(api.command.process.pid).children():
                process.kill()

    def kill_a_whole_api(self):
        api = random.choice(self._topology.apis)
        api.kill()
        self._crowd.play_on()
        api.restart()
        api.command.ready_url()

    def kill_workers_in_mid_search(self):
        def hold_a_job():
            for worker in self._topology.workers:
                worker.command.process.send_signal(signal.SIGCONT)
            if not self._taken_jobs():
                return False
            for worker in self._topology.workers:
                worker.command.process.send_signal(signal.SIGSTOP)
            return self._taken_jobs()

        self._crowd.until(hold_a_job)
        for worker in self._topology.workers:
            worker.restart()

    def kill_redis(self):
        self._redis.kill()
        self._crowd.suffer("store_unavailable")
        self._redis.start()

    def freeze_redis(self):
        self._redis.process.send_signal(signal.SIGSTOP)
        try:
            self._crowd.suffer("store_unavailable", times=2)
        finally:
            self._redis.process.send_signal(signal.SIGCONT)

    def fill_redis(self):
        client = self._redis.client
        limit = client.config_get("maxmemory")["maxmemory"]
        client.config_set("maxmemory", client.info("memory")["used_memory"] + 8 * MEGABYTE)
        client.setrange("ballast", 16 * MEGABYTE, "x")
        try:
            self._crowd.suffer("store_full", times=8)
            player = self._crowd.players[0]
            assert player.api.game({"id": next(iter(player.games))})["version"] > 0
        finally:
            client.delete("ballast")
            client.config_set("maxmemory", limit)

    def drop_replies(self):
        """Those of Redis to the service, then those of the service to the players."""
        for relay in self._relays:
            goal = relay.dropped + 30
            relay.loss = 0.15
            self._crowd.until(lambda relay=relay, goal=goal: relay.dropped >= goal)
            relay.loss = 0

    def _taken_jobs(self):
        return self._redis.client.xpending("lf:{jobs}:hints", "workers")["pending"]


def test_nothing_acknowledged_is_lost_or_doubled_whatever_breaks(topology, cleanup):
    to_redis = cleanup.enter_context(closing(LossyRelay(topology.redis.port)))
    url = topology.start(to_redis.port, redis_timeout=1, **SETTINGS)
    to_nginx = cleanup.enter_context(closing(LossyRelay(urlsplit(url).port)))
    crowd = cleanup.enter_context(closing(Crowd(f"http://127.0.0.1:{to_nginx.port}", size=4)))
    faults = Faults(topology, crowd, [to_redis, to_nginx])
    names = [name for name in vars(Faults) if not name.startswith("_")]

    crowd.until(lambda: all(player.hints for player in crowd.players))
    for _ in range(ROUNDS):
        for name in names:
            getattr(faults, name)()
            crowd.play_on()
        random.shuffle(names)
    crowd.finish_and_check()
    crowd.check_feed(over_http(url).but(token=ADMIN_KEY))

    for api in map(over_http, topology.api_urls):
        eventually(lambda api=api: metric(api, "little_forty_queue_depth") == 0)
        assert api.hint(api.new_game(deal_number="1"))["verdict"] == "winnable"
    for container in topology.apis + topology.workers:
        assert "Traceback" not in container.command.printed
    for player in crowd.players:
        print(f"{len(player.games)} games, {player.moves} versions, {player.retrying.failures}")


def test_acknowledged_moves_survive_kill_9_of_everything_under_serve(
    short_tmpdir, launch, tmp_path, cleanup
):
    require("redis-server")
    arguments = ("serve", "--port", free_port(), "--data-dir", tmp_path / "data")
    serve = launch(*arguments, **SETTINGS)
    crowd = cleanup.enter_context(closing(Crowd(serve.ready_url(), size=3)))
    for _ in range(ROUNDS):
        crowd.play_on(moves=10)
        kill_with_descendants(serve)
        crowd.suffer("no_answer")
        serve = launch(*arguments, **SETTINGS)
    crowd.play_on()
    crowd.finish_and_check()
    crowd.check_feed(over_http(serve.ready_url()).but(token=ADMIN_KEY))
    assert serve.stop() == 0
