"""The benchmarks' real servers, for tests. One that is not installed skips the test."""

import os

import pytest

from benchmarks.servers import postgres_server, redis_server
from benchmarks.servers.command import Command, clean_environment
from benchmarks.servers.ports import free_port, is_listening
from benchmarks.servers.programs import NotInstalled, find_program
from benchmarks.servers.waiting import PATIENCE, eventually

__all__ = [
    "PATIENCE",
    "Command",
    "PostgresServer",
    "RedisServer",
    "clean_environment",
    "eventually",
    "free_port",
    "is_listening",
    "require",
]


def require(*programs):
    """The path of the first that is installed. With none a test skips, or in CI fails."""
    try:
        return find_program(*programs)
    except NotInstalled as missing:
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))


class RedisServer(redis_server.RedisServer):
    def __init__(self, *arguments, **keywords):
        require("redis-server")
        super().__init__(*arguments, **keywords)


class PostgresServer(postgres_server.PostgresServer):
    def __init__(self, *arguments, **keywords):
        require("initdb")
        super().__init__(*arguments, **keywords)
