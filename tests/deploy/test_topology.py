"""nginx, two APIs, workers and Redis, from the files in deploy/."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from tests.deploy.tour import metric, take_the_tour
from tests.support.client import DRAW, PASSWORD, over_http
from tests.support.processes import PATIENCE, eventually


def log_lines(command):
    """All that follows the two plain lines that say where it listens."""
    lines = command.printed.split("\n")[:-1]
    return [json.loads(line) for line in lines if not line.startswith(("Little Forty", "Store:"))]


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE)


def is_refused(url):
    try:
        return connect(url).close()
    except ConnectionError:
        return True


def test_the_deployment_serves_everything_and_logs_no_secret(topology):
    api = over_http(topology.start())
    secrets = [*take_the_tour(api), *topology.secrets.values(), PASSWORD]
    game_id = secrets[2]
    api.get(f"/v1/game/{game_id}").expect(404)
    api.get("/metrics").expect(404, "not_found")
    with connect(topology.api_urls[0]) as connection:
        connection.sendall(f"GET /v1/games/{game_id}\r\n\r\n".encode())
        assert b" 400 " in connection.recv(1000)

    topology.redis.kill()
    refused = api.get(f"/v1/games/{game_id}/log?since=1")
    refused.expect(503, "store_unavailable")
    request_id = refused.headers["X-Request-Id"]
    assert topology.nginx.logged(request_id)["route"] == "/v1/games/<id>/log"
    lines = [line for each in topology.apis for line in log_lines(each.command)]
    failure, access = (line for line in lines if line.get("request_id") == request_id)
    assert failure["message"].startswith("Redis failed")
    assert (access["route"], access["status"]) == ("/v1/games/<id>/log", 503)

    commands = [each.command for each in topology.apis + topology.workers]
    assert all(map(log_lines, commands))
    printed = topology.nginx.printed + "".join(command.printed for command in commands)
    assert [secret for secret in secrets if secret in printed] == []
    assert "openssl rand" not in printed
    assert "Set `" not in printed


def test_an_api_that_is_stopped_answers_its_waiters_and_costs_no_request(topology):
    url = topology.start(hint_deadline=300)
    for worker in topology.workers:
        eventually(lambda worker=worker: "is running" in worker.command.printed)
    leaving, staying = map(over_http, topology.api_urls)
    eventually(lambda: metric(staying, "little_forty_workers") == 2)
    for worker in topology.workers:
        assert worker.command.stop() == 0
    assert metric(staying, "little_forty_workers") == 0

    game = staying.new_game()
    with ThreadPoolExecutor(1) as pool, connect(topology.api_urls[0]) as slow:
        slow.sendall(b"POST /v1/games HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{")
        waiting = pool.submit(leaving.post, f"/v1/games/{game['id']}/hints?wait=20")
        eventually(lambda: metric(staying, "little_forty_queue_depth", lane="hints") == 1)
        process = topology.apis[0].command.process
        process.terminate()
        # The wait is longer than gunicorn's grace, so an answer shows that the stop ended it.
        hint = waiting.result().expect(202)
        eventually(lambda: is_refused(topology.api_urls[0]))
        api = over_http(url)
        for _ in topology.apis:
            api.play(game, DRAW)
        slow.sendall(b"}")
        assert b" 201 " in slow.recv(1000)
    assert process.wait(PATIENCE) == 0
    assert metric(staying, "little_forty_queue_age_seconds", lane="hints") > 0

    topology.workers[0].restart()
    assert api.get(f"/v1/hints/{hint['id']}?wait=20").expect(200)["status"] == "done"
