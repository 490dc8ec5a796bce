"""How `make run` sets up .venv, with scripts that stand in for Pythons of any version."""

import shutil
import subprocess
import sys

import pytest

from tests.deploy.nginx import DEPLOY
from tests.support.processes import require

PYTHON = """#!/bin/sh
case "$1 $2" in
  "-V ") echo Python 3.{minor} ;;
  "-c "*) exec {real} -S -c "import sys; sys.version_info = (3, {minor}); $2" ;;
  "-m venv") mkdir -p $3/bin; ln -s "$0" $3/bin/python; touch $3/pyvenv.cfg
             echo "#!$(pwd -P)/$3/bin/python" > $3/bin/pip ;;
  "-m pip") printf '#!/bin/sh\\necho Served by 3.{minor}' > .venv/bin/little-forty
            chmod +x .venv/bin/little-forty ;;
esac
"""


@pytest.fixture
def checkout(tmp_path):
    for name, minor in {"python3": 9, "python3.11": 11, "python3.12": 12}.items():
        (tmp_path / name).write_text(PYTHON.format(real=sys.executable, minor=minor))
        (tmp_path / name).chmod(0o755)
    folder = tmp_path / "my checkout"
    folder.mkdir()
    shutil.copy(DEPLOY.parent / "Makefile", folder)
    for name in ("package.json", "pyproject.toml", "setup.py"):
        (folder / name).touch()
    return folder


def make_run(checkout, *arguments):
    environment = {"PATH": f"{checkout.parent}:/usr/bin:/bin"}
    command = [require("make"), "run", *arguments]
    done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)
    return done.stdout + done.stderr


def test_an_old_python_is_named_and_a_newer_one_then_works(checkout):
    assert "needs Python 3.11" in make_run(checkout)
    assert "Served by 3.12" in make_run(checkout, "PYTHON=python3.12")
    again = make_run(checkout)
    assert "Served by 3.12" in again
    assert "pip install" not in again


def test_a_venv_of_an_old_python_is_replaced(checkout):
    subprocess.run([checkout.parent / "python3", "-m", "venv", ".venv"], cwd=checkout, check=True)
    assert "needs Python 3.11" in make_run(checkout)
    assert "Served by 3.12" in make_run(checkout, "PYTHON=python3.12")


@pytest.mark.parametrize("fault", ["no python", "no pip", "moved", "another version"])
def test_a_venv_that_does_not_fit_is_replaced(checkout, fault):
    make_run(checkout, "PYTHON=python3.11" if fault == "another version" else "PYTHON=python3.12")
    if fault == "moved":
        checkout = checkout.rename(checkout.with_name("elsewhere"))
    elif fault.startswith("no "):
        (checkout / ".venv/bin" / fault.removeprefix("no ")).unlink()
    printed = make_run(checkout, "PYTHON=python3.12")
    assert "-m venv" in printed
    assert "Served by 3.12" in printed
