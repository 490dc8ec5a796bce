import os
import secrets
import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from little_forty.store.clients import open_client, open_memory_client
from tests.support.client import ADMIN_KEY
from tests.support.processes import Command, PostgresServer, RedisServer, clean_environment
from tests.support.provider import Provider
from tests.support.service import Service

# `make test-long` runs these, and each service test's run on a real Redis.
LONG = (
    *("tests/benchmarks/", "tests/browsers/", "tests/deploy/", "tests/examples/", "tests/page/"),
    *("tests/api/test_long_histories", "tests/client/test_benchmark", "tests/client/test_package"),
    *("tests/client/test_bundlers", "tests/client/test_solver"),
    *("tests/service/test_installs", "tests/service/test_whole_games"),
    *("tests/solver/test_fuzz", "tests/solver/test_one_pass", "tests/solver/test_proofs"),
)


def pytest_ignore_collect(collection_path, config):
    """`make test` does not install what the long tests import."""
    path = f"{collection_path.relative_to(config.rootpath)}/"
    return (config.option.markexpr == "not long" and path.startswith(LONG)) or None


def pytest_collection_modifyitems(items):
    """Marks the long tests. A test on PostgreSQL, or marked `redis_only`, has no fakeredis."""

    def is_wanted(item):
        params = item.callspec.params if hasattr(item, "callspec") else {}
        needs_redis = params.get("make_archiving_service") == "postgresql"
        return params.get("make_service") != "fakeredis" or not (
            needs_redis or item.get_closest_marker("redis_only")
        )

    items[:] = filter(is_wanted, items)
    for item in items:
        if item.nodeid.startswith(LONG):
            item.add_marker("long")


@pytest.fixture(scope="session")
def data_dir():
    """The folder of reference data, which is not part of the repository."""
    folder = os.environ.get("LITTLE_FORTY_TEST_DATA")
    if not folder:
        pytest.skip("LITTLE_FORTY_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()


@pytest.fixture
def own_redis(tmp_path):
    """A persistent Redis for one test, which may kill it and start it again."""
    server = RedisServer(tmp_path, "--appendonly", "yes", "--appendfsync", "always")
    yield server
    server.kill()


@pytest.fixture(params=["fakeredis", pytest.param("redis", marks=pytest.mark.long)])
def make_service(request):
    """Makes services with given settings. A test that uses it runs once on each kind of store."""
    if request.param == "redis":
        url = request.getfixturevalue("shared_redis").url
    with ExitStack() as stack:

        def connect(settings):
            if request.param == "fakeredis":
                return open_memory_client()
            return open_client(replace(settings, redis_url=url))

        yield lambda **settings: stack.enter_context(closing(Service(connect, **settings)))


@pytest.fixture(scope="session")
def shared_postgres():
    with closing(PostgresServer()) as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def make_archiving_service(request, make_service, tmp_path):
    """Makes services with a database each. A test that uses it runs on each kind of database."""

    def make(**settings):
        url = f"sqlite:///{tmp_path}/{secrets.token_hex(4)}.sqlite3"
        if request.param == "postgresql":
            url = request.getfixturevalue("shared_postgres").url
        return make_service(**{"database_url": url, "admin_key": ADMIN_KEY} | settings)

    return make


@pytest.fixture
def service(make_service):
    return make_service()


@pytest.fixture
def api(service):
    """A client of a service with no worker."""
    return service.client


@pytest.fixture
def admin(api):
    """For a `service` that is made with this key."""
    return api.but(token=ADMIN_KEY)


@pytest.fixture
def solving_api(service):
    service.start_worker()
    return service.client


@pytest.fixture
def provider():
    with closing(Provider()) as running:
        yield running


@pytest.fixture
def short_tmpdir(monkeypatch):
    """For what a killed `serve` leaves behind. A socket's path must be short."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("TMPDIR", folder)
        yield


@pytest.fixture
def launch(tmp_path):
    """Starts `little-forty` commands with given settings, and stops them after the test."""
    commands = []
    defaults = {"api_processes": 1, "pool_size": 0, "par_seconds": 0, "data_dir": tmp_path / "data"}

    def start(*arguments, path=None, program=None, **settings):
        environment = clean_environment(**defaults | settings)
        environment["PATH"] = environment["PATH"] if path is None else path
        output = tmp_path / f"output-{len(commands)}.txt"
        commands.append(Command(output, *arguments, environment=environment, program=program))
        return commands[-1]

    yield start
    for command in commands:
        command.process.terminate()
    for command in commands:
        command.stop()
