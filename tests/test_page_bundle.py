import subprocess

from little_forty.web.release import BUILT
from tests.support.processes import require


def test_the_committed_bundle_is_what_make_page_builds(tmp_path):
    require("npm")
    subprocess.run([require("node"), BUILT.with_name("build.js"), tmp_path], check=True)
    built = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert built.keys() == {file.name for file in BUILT.glob("main.*")}
    assert [name for name in built if built[name] != (BUILT / name).read_bytes()] == []
