"""What `serve` says when its Redis cannot use the data folder."""

import re
import shlex
import shutil
import subprocess

import psutil
import pytest

from little_forty.launcher.store_faults import explain_exit
from tests.deploy.retrying import Retrying
from tests.support.client import DRAW, over_http
from tests.support.processes import PATIENCE, eventually, require


def test_a_torn_file_is_named_with_a_command_that_mends_it(launch, tmp_path):
    require("redis-server")
    folder = tmp_path / "my data"
    arguments = ("serve", "--port", 0, "--data-dir", folder)
    serve = launch(*arguments, pool_size=0)
    api = Retrying(serve.ready_url()).client
    game = api.play(api.new_game(), DRAW)
    [redis] = (p for p in psutil.Process(serve.process.pid).children() if "redis" in p.name())
    with max(folder.rglob("*.aof"), key=lambda path: path.stat().st_size).open("ab") as file:
        redis.suspend()
        file.write(bytes(100))
    redis.kill()
    eventually(lambda: re.search(r"The store ended with 1\. .* file is damaged", serve.printed))
    serve.stop()

    refused = launch(*arguments)
    assert refused.process.wait(PATIENCE) == 1
    remedy = shlex.split(re.search(r"run `(.*?)`", refused.printed)[1])
    subprocess.run(remedy, input=b"y\n", check=True, capture_output=True)
    assert over_http(launch(*arguments, pool_size=0).ready_url()).game(game) == game


@pytest.mark.parametrize(
    ("logged", "free_bytes", "words"),
    [
        ("Error writing to the AOF file: No space left on device", 2**30, "is full"),
        ("", 0, "is full"),
        ("No space left on device\noO0Oo Redis is starting oO0Oo\nBug", 2**30, "See "),
    ],
)
def test_a_full_disk_is_named_even_if_redis_could_not_log_it(
    tmp_path, monkeypatch, logged, free_bytes, words
):
    usage = shutil.disk_usage(tmp_path)._replace(free=free_bytes)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    (tmp_path / "redis.log").write_text(logged)
    assert words in explain_exit("redis-server", tmp_path / "redis.log")
