"""The package as users get it: built into a wheel and run from outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.client import over_http

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("has_compiler", [True, False])
def test_a_wheel_serves_and_hints(launch, tmp_path, monkeypatch, has_compiler):
    source, site = tmp_path / "source", tmp_path / "site"
    built = shutil.ignore_patterns("*.so", "*.egg-info", "__pycache__")
    for name in ("service", "client"):
        shutil.copytree(ROOT / name, source / name, ignore=built)
    for name in ("package.json", "pyproject.toml", "setup.py", "MANIFEST.in", "README.md"):
        shutil.copy(ROOT / name, source)
    environment = os.environ | ({} if has_compiler else {"CC": "false"})
    # The wheel is built from the source archive, so that this is checked too.
    build = [sys.executable, "-m", "build", "--no-isolation", source]
    subprocess.run(build, env=environment, check=True, capture_output=True)
    with zipfile.ZipFile(*source.glob("dist/*.whl")) as wheel:
        wheel.extractall(site)
    version = json.loads((ROOT / "package.json").read_text())["version"]
    assert (site / f"little_forty-{version}.dist-info").exists()
    assert bool(list(site.rglob("*.so"))) == has_compiler

    monkeypatch.setenv("PYTHONPATH", str(site))
    serve = launch("serve", "--port", 0, "--data-dir", tmp_path / "data", pool_size=0)
    api = over_http(serve.ready_url())
    assert (site / "little_forty_client/src/rules/engine.js").exists()
    for path in ("/", "/assets/client/index.js", "/assets/client/src/rules/engine.js"):
        api.get(path).expect(200)
    api.win_by_line(api.new_game(winnable=True))
    api.win_by_line(api.new_game(deal_number="1", rules="any_suit"))
    assert ("C kernel is not installed" in serve.printed) != has_compiler
