import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.processes import PATIENCE, Command, RedisServer, clean_environment, require
from tests.support.provider import AUDIENCE, Provider

ROOT = Path(__file__).parents[2]
ADMIN_KEY = "k" * 32


@pytest.fixture(scope="package")
def login_provider():
    with closing(Provider()) as provider:
        yield provider


@pytest.fixture(scope="package")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()


@pytest.fixture(scope="package")
def url(tmp_path_factory, login_provider, redis_server):
    """A real server, with Redis and a worker."""
    folder = tmp_path_factory.mktemp("service")
    environment = clean_environment(
        redis_url=redis_server.url,
        secret_key="s" * 32,
        api_processes=1,
        pool_size=0,
        par_seconds=0,
        rate_limits="off",
        admin_key=ADMIN_KEY,
        oidc_providers=f"{login_provider.issuer}={AUDIENCE}",
    )
    service = Command(folder / "output.txt", "serve", "--port", 0, environment=environment)
    yield service.ready_url()
    service.stop()


@pytest.fixture(scope="session")
def run():
    """Runs a program, and returns what it printed."""

    def run(program, *arguments, cwd=ROOT, stdin="", **settings):
        done = subprocess.run(
            [require(program), *map(str, arguments)],
            cwd=cwd,
            env=clean_environment(**settings),
            input=stdin,
            capture_output=True,
            text=True,
            timeout=5 * PATIENCE,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture
def world(url, login_provider, redis_server):
    """The settings that `support/world.js` reads."""
    require("redis-cli")
    return {
        "test_url": url,
        "test_redis_url": redis_server.url,
        "test_id_token": login_provider.id_token(),
        "test_admin_key": ADMIN_KEY,
    }


@pytest.fixture(scope="package")
def app(run, tmp_path_factory):
    """A new project, with the library installed from a git URL."""
    repository, folder = tmp_path_factory.mktemp("repository"), tmp_path_factory.mktemp("app")
    # A repository of its own holds the files as they are now, committed or not.
    shutil.copytree(ROOT / "client", repository / "client")
    for name in ("package.json", "package-lock.json", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        run("git", *command, cwd=repository)
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--offline", "--no-audit", f"git+{repository.as_uri()}", cwd=folder)
    assert [each.name for each in folder.glob("node_modules/[!.]*")] == ["little-forty"]
    return folder
