"""A test's or a benchmark's server has its port to itself."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import RedisServer, free_port, is_listening

ROOT = Path(__file__).parents[2]

# Without a reservation, 500 ports from the kernel's range all but surely meet 200 others.
TAKE_PORTS = """
from tests.support.processes import free_port
print(*(free_port() for _ in range(500)))"""


@pytest.fixture
def server(tmp_path):
    running = RedisServer(tmp_path)
    yield running
    running.kill()


def test_no_port_is_given_twice_in_one_process_or_two():
    ours = [free_port() for _ in range(200)]
    theirs = subprocess.check_output([sys.executable, "-c", TAKE_PORTS], cwd=ROOT).split()
    assert len({*ours, *map(int, theirs)}) == 700


def test_a_killed_server_keeps_its_port_and_its_data(server):
    server.client.set("kept", "yes")
    server.kill()
    assert not is_listening(server.port)
    with socket.socket() as other, pytest.raises(OSError, match="in use"):
        other.bind(("127.0.0.1", server.port))
    server.start()
    assert server.client.get("kept") == b"yes"


def test_another_server_s_answer_is_not_taken_for_a_start(server):
    first = server.process
    try:
        with pytest.raises(AssertionError, match="did not start"):
            server.start()
    finally:
        first.kill()
        first.wait()


def test_a_test_s_own_options_override_the_defaults(tmp_path):
    server = RedisServer(tmp_path, "--appendonly", "no")
    try:
        assert server.client.info("persistence")["aof_enabled"] == 0
    finally:
        server.kill()
