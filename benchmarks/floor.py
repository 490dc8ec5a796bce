"""The least that a move could cost: a bare Flask view with one read and one compare-and-set.

It has the service's gunicorn settings and its Redis client. It parses, checks, counts and logs
nothing. Run as `python -m benchmarks.floor BODY_BYTES STATE_BYTES`.
"""

import os
import sys

from flask import Flask, Response

from little_forty.launcher.api_server import Gunicorn, gunicorn_options
from little_forty.launcher.listening import listen, url_of
from little_forty.settings import Settings
from little_forty.store.clients import open_client

_COMPARE_AND_SET = """
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1"""


def create_floor(settings: Settings, body_bytes: int, state_bytes: int) -> Flask:
    app = Flask("floor")
    redis = open_client(settings)
    script = redis.script_load(_COMPARE_AND_SET)
    body, padding = b" " * body_bytes, b" " * (state_bytes - 8)

    @app.post("/v1/games/<game_id>/moves")
    def move(game_id: str) -> Response:
        state = redis.get(game_id) or b""
        written = redis.evalsha(script, 1, game_id, state, os.urandom(8) + padding)
        return Response(body, 200 if written else 409, content_type="application/json")

    app.add_url_rule("/readyz", "ready", lambda: "")
    return app


if __name__ == "__main__":
    _settings, _listener = Settings.from_environment(), listen("127.0.0.1", 0)
    print(f"The floor is listening on {url_of(_listener)}", flush=True)
    _options = gunicorn_options(_settings) | {"bind": f"fd://{_listener.detach()}"}
    Gunicorn(_options, lambda: create_floor(_settings, *map(int, sys.argv[1:]))).run()
