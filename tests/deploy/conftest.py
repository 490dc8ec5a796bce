from contextlib import ExitStack

import pytest

from tests.deploy.topology import Topology
from tests.support.processes import RedisServer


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
    """Nothing but its Redis runs until the test calls `start`."""
    return Topology(tmp_path, cleanup)
