"""Checks the files that no engine here can run, against their schemas and against each other."""

import json
import re
import subprocess
import sys
import tomllib
from dataclasses import fields

import kubernetes_validate
import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from little_forty.common.formats import FORMAT
from little_forty.launcher.api_server import gunicorn_options
from little_forty.settings import PREFIX, Settings
from tests.deploy.nginx import DEPLOY
from tests.deploy.topology import SERVICES
from tests.support.processes import free_port

ROOT = DEPLOY.parent
DOCKERFILE = (ROOT / "Dockerfile").read_text()
KUSTOMIZATION = yaml.safe_load((DEPLOY / "kustomization.yaml").read_text())
MANIFESTS = [
    manifest
    for file in KUSTOMIZATION["resources"]
    for manifest in yaml.safe_load_all((DEPLOY / file).read_text())
]
PODS = {
    manifest["metadata"]["name"]: manifest["spec"]["template"]["spec"]
    for manifest in MANIFESTS
    if manifest["kind"] in ("Deployment", "StatefulSet")
}


def test_compose_fits_its_schema():
    check = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "compose-spec"]
    result = subprocess.run([*check, DEPLOY / "compose.yaml"], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_manifest_is_deployed_and_fits_its_schema():
    files = {DEPLOY / file for file in KUSTOMIZATION["resources"]}
    assert files == set((DEPLOY / "kubernetes").iterdir())
    for manifest in MANIFESTS:
        kubernetes_validate.validate(manifest, "1.33", strict=True)


def test_kubernetes_and_compose_run_the_same_images_with_limits():
    # Kubernetes takes the URL of a PostgreSQL that runs elsewhere.
    assert PODS.keys() == SERVICES.keys() - {"postgres"}
    for name, pod in PODS.items():
        [container] = pod["containers"]
        assert container["image"] == SERVICES[name]["image"].removesuffix(":${TAG:-latest}")
        assert container["resources"]["limits"]["memory"]


@pytest.mark.parametrize("name", ["api", "worker"])
def test_apis_and_workers_are_both_given_the_database(name):
    variable = f"{PREFIX}DATABASE_URL"
    assert "@postgres:5432/" in SERVICES[name]["environment"][variable]
    assert variable in [each["name"] for each in PODS[name]["containers"][0]["env"]]


def test_an_api_is_given_longer_to_stop_than_gunicorn_takes():
    needed = gunicorn_options(Settings())["graceful_timeout"]
    assert int(SERVICES["api"]["stop_grace_period"].removesuffix("s")) > needed
    pause = int(PODS["api"]["containers"][0]["lifecycle"]["preStop"]["exec"]["command"][1])
    assert PODS["api"]["terminationGracePeriodSeconds"] > pause + needed


@pytest.mark.parametrize("name", ["api", "worker"])
def test_kubernetes_rolls_only_from_pods_of_the_same_stored_format(name):
    [spec] = (
        manifest["spec"]
        for manifest in MANIFESTS
        if (manifest["kind"], manifest["metadata"]["name"]) == ("Deployment", name)
    )
    assert spec["selector"]["matchLabels"] == spec["template"]["metadata"]["labels"]
    assert spec["selector"]["matchLabels"]["stored-format"] == str(FORMAT)


def test_every_variable_in_the_files_is_a_setting():
    known = {field.name for field in fields(Settings)} | {"host", "port", "data_dir"}
    text = DOCKERFILE + json.dumps([SERVICES, MANIFESTS])
    assert {name.lower() for name in re.findall(rf"{PREFIX}(\w+)", text)} <= known


def test_the_build_context_is_just_what_the_dockerfile_copies():
    copies = re.findall(r"^COPY (?!--from)(.+) \S+$", DOCKERFILE, re.MULTILINE)
    copied = set(" ".join(copies).split())
    assert copied == set(re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE))
    assert all((ROOT / path).exists() for path in copied)


def test_the_pins_name_no_index_and_satisfy_the_project():
    lines = (DEPLOY / "requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    assert all(re.fullmatch(r"[\d.]+(post\d+)?", version) for version in pins.values())
    for text in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]:
        requirement = Requirement(text)
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


@pytest.mark.parametrize("name", ["api", "worker"])
def test_the_health_check_of_the_image_tells_a_live_service_from_none(launch, shared_redis, name):
    assert "healthcheck" not in SERVICES[name]
    assert PODS[name]["containers"][0]["args"] == SERVICES[name]["command"]
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .*\n\s+CMD (.+)", DOCKERFILE)[1])
    port, image_port = str(free_port()), re.search(r" PORT=(\d+)", DOCKERFILE)[1]
    words = [port if word == image_port else word for word in SERVICES[name]["command"]]
    service = launch(*words, port=port, redis_url=shared_redis.url, key_prefix=name, pool_size=0)
    service.ready_url()

    def status(**environment):
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment, capture_output=True).returncode

    assert status(PORT=port) == status(PORT=image_port, LITTLE_FORTY_PORT=port) == 0
    assert status(PORT=port, LITTLE_FORTY_PORT="tcp://10.0.0.1:8000") == 0
    service.stop()
    assert status(PORT=port) == 1
