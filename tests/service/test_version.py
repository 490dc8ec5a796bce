"""package.json states the version, and every copy of it agrees."""

import json
from importlib import metadata
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
VERSION = json.loads((ROOT / "package.json").read_text())["version"]


def test_the_python_package_has_the_version():
    assert metadata.version("little-forty") == VERSION, "Install the package again."


def test_the_spec_has_the_version():
    spec = yaml.safe_load((ROOT / "openapi.yaml").read_text())
    assert spec["info"]["version"] == VERSION, "Run `make openapi`."


def test_the_lock_file_has_the_version():
    lock = json.loads((ROOT / "package-lock.json").read_text())
    assert lock["version"] == lock["packages"][""]["version"] == VERSION


def test_kubernetes_deploys_the_image_of_the_version():
    [image] = yaml.safe_load((ROOT / "deploy/kustomization.yaml").read_text())["images"]
    assert image["newTag"] == VERSION
