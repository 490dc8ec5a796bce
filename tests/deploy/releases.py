"""Finds the releases of Redis, Valkey and nginx that `.ci/run` installs beside the system's."""

import os
from pathlib import Path

from tests.support.processes import require


def put_first_on_path(monkeypatch, release, program):
    """`release` is a folder in LITTLE_FORTY_TEST_RELEASES, such as redis-6.2."""
    folder = Path(os.environ.get("LITTLE_FORTY_TEST_RELEASES", ""), release, "bin").absolute()
    require(str(folder / program))
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
