import sys
from contextlib import ExitStack

import pytest

from tests.deploy.nginx import DEPLOY
from tests.deploy.topology import Topology
from tests.support.processes import RedisServer, eventually, free_port, is_listening


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_redis(tmp_path_factory, cleanup):
    def start(*options, **keywords):
        server = RedisServer(tmp_path_factory.mktemp("redis"), *options, **keywords)
        cleanup.callback(server.kill)
        return server

    return start


@pytest.fixture
def topology(tmp_path, cleanup):
    """Nothing but its Redis and PostgreSQL runs until the test calls `start`."""
    return Topology(tmp_path, cleanup)


@pytest.fixture
def gunicorn(launch, shared_redis, tmp_path):
    """Starts gunicorn as an operator would, on their own app.py if `source` is given."""

    def start(*options, source="", config=DEPLOY / "gunicorn.conf.py", **settings):
        (tmp_path / "app.py").write_text(source)
        port, app = free_port(), "app:app" if source else "little_forty.wsgi:app"
        options += ("--config", config) if config else ("--no-control-socket",)
        settings = {"redis_url": shared_redis.url, "key_prefix": f"p{port}"} | settings
        program = [sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{port}"]
        command = launch(*options, app, program=program, **settings)
        eventually(lambda: is_listening(port) or command.process.poll() is not None)
        command.port, command.url = port, f"http://127.0.0.1:{port}"
        return command

    return start
