"""Runs the JavaScript tests in this folder against a real server."""

import re
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name.partition(".")[0])
def test_in_node(run, world, file):
    printed = run("node", "--test-reporter=tap", file, **world)
    assert re.search(r"^# pass [1-9]", printed, re.MULTILINE)
