"""Runs the JavaScript tests in this folder against a real server."""

import re
from pathlib import Path

import pytest

from tests.support.games import ONE_PASS
from tests.support.releases import unpack_old_release

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name.partition(".")[0])
def test_in_node(run, world, file):
    printed = run("node", "--test-reporter=tap", file, **world)
    assert re.search(r"^# pass [1-9]", printed, re.MULTILINE)


@pytest.mark.parametrize("rules", ONE_PASS)
def test_an_old_library_leaves_each_move_of_a_later_game_to_the_server(run, url, tmp_path, rules):
    unpack_old_release(tmp_path)
    library = tmp_path / "service/little_forty/web/static/client/index.js"
    program = Path(__file__).parent / "support/later_rules.js"
    assert run("node", program, library.as_uri(), url, rules) == "won\n"


def test_what_an_old_library_stored_opens_whole(run, world, tmp_path):
    unpack_old_release(tmp_path)
    library = tmp_path / "service/little_forty/web/static/client/index.js"
    program = Path(__file__).parent / "support/old_storage.js"
    printed = run("node", "--test-reporter=tap", program, library.as_uri(), **world)
    assert re.search(r"^# pass [1-9]", printed, re.MULTILINE)
