"""Checks the files that no engine here can run, as Compose and kustomize read them."""

import json
import re
import shutil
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
from tests.support.processes import free_port, require

ROOT = DEPLOY.parent
DOCKERFILE = (ROOT / "Dockerfile").read_text()
MANUAL = (ROOT / "docs/operations.md").read_text()


def run(folder, program, *arguments):
    """Without the developer's own variables, contexts and clusters."""
    command, environment = [require(program), *arguments], {"HOME": str(folder)}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def printed(folder, *command):
    result = run(folder, *command)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A copy of deploy/, with the `.env` that the manual makes."""
    copy = tmp_path_factory.mktemp("checkout") / "deploy"
    shutil.copytree(DEPLOY, copy, ignore=shutil.ignore_patterns(".env", "site"))
    require("openssl")
    script = re.search(r"\(umask .*?> \.env\)", MANUAL, re.DOTALL)[0]
    subprocess.run(["bash", "-ec", script], cwd=copy, check=True)
    return copy


@pytest.fixture(scope="module")
def services(folder):
    return json.loads(printed(folder, "docker-compose", "config", "--format", "json"))["services"]


@pytest.fixture(scope="module")
def manifests(folder):
    """By kind and name."""
    found = yaml.safe_load_all(printed(folder, "kubectl", "kustomize"))
    return {(each["kind"], each["metadata"]["name"]): each for each in found}


@pytest.fixture(scope="module")
def pods(manifests):
    return {
        name: manifest["spec"]["template"]["spec"]
        for (kind, name), manifest in manifests.items()
        if kind in ("Deployment", "StatefulSet")
    }


@pytest.mark.parametrize("name", ["REDIS_PASSWORD", "POSTGRES_PASSWORD", f"{PREFIX}SECRET_KEY"])
def test_compose_names_a_secret_that_is_missing(folder, tmp_path, name):
    shutil.copy(folder / "compose.yaml", tmp_path)
    (tmp_path / ".env").write_text(re.sub(rf"{name}=.*", "", (folder / ".env").read_text()))
    result = run(tmp_path, "docker-compose", "config")
    assert result.returncode != 0
    assert f"{name} is missing a value: Set it in deploy/.env" in result.stderr


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_manifest_is_deployed_and_fits_its_schema(manifests):
    for file in (DEPLOY / "kubernetes").glob("*.yaml"):
        for written in yaml.safe_load_all(file.read_text()):
            assert (written["kind"], written["metadata"]["name"]) in manifests
    for manifest in manifests.values():
        kubernetes_validate.validate(manifest, "1.33", strict=True)


def test_kubernetes_and_compose_run_the_same_images_with_limits(pods, services):
    # Kubernetes takes the URL of a PostgreSQL that runs elsewhere.
    assert pods.keys() == services.keys() - {"postgres"}
    for name, pod in pods.items():
        [container] = pod["containers"]
        image = re.sub(r".*/(little-forty):.*", r"\1:latest", container["image"])
        assert image == services[name]["image"]
        assert container["resources"]["limits"]["memory"]


def test_the_manual_says_how_many_cpus_the_pods_request(manifests, pods):
    least = most = 0
    for name, pod in pods.items():
        cpu = pod["containers"][0]["resources"]["requests"]["cpu"]
        cpus = int(cpu[:-1]) / 1000 if cpu.endswith("m") else float(cpu)
        if scaler := manifests.get(("HorizontalPodAutoscaler", name)):
            fewest, limit = scaler["spec"]["minReplicas"], scaler["spec"]["maxReplicas"]
        else:
            fewest = limit = manifests["StatefulSet", name]["spec"]["replicas"]
        least, most = least + cpus * fewest, most + cpus * limit
    assert f"request {least:g} CPUs, and up to {most:g} " in " ".join(MANUAL.split())


def test_under_compose_nginx_gets_the_files_that_follow_the_apis(folder, services):
    mounts = {each["target"]: each["source"] for each in services["nginx"]["volumes"]}
    for name in ("nginx.conf", "upstream.conf"):
        assert mounts[f"/etc/nginx/{name}"] == str(folder / name)
    release = re.fullmatch(r"nginx:(\d+)\.(\d+)\D.*", services["nginx"]["image"]).groups()
    assert tuple(map(int, release)) >= (1, 28)


def test_on_kubernetes_nginx_gets_a_service_whose_address_stays(manifests, pods):
    nginx = pods["nginx"]
    [volume] = (each for each in nginx["volumes"] if "configMap" in each)
    data = manifests["ConfigMap", volume["configMap"]["name"]]["data"]
    files = {
        mount["mountPath"]: data[mount["subPath"]]
        for mount in nginx["containers"][0]["volumeMounts"]
        if mount["name"] == volume["name"]
    }
    assert files["/etc/nginx/nginx.conf"] == (DEPLOY / "nginx.conf").read_text()
    # With `resolve`, nginx would ask Docker's DNS, which is not there.
    name, port = re.search(r"server (\w+):(\d+);", files["/etc/nginx/upstream.conf"]).groups()
    service = manifests["Service", name]["spec"]
    assert service.get("clusterIP") != "None"
    assert [each["port"] for each in service["ports"]] == [int(port)]


@pytest.mark.parametrize("name", ["api", "worker"])
def test_apis_and_workers_are_both_given_the_database(pods, services, name):
    variable = f"{PREFIX}DATABASE_URL"
    password = services["postgres"]["environment"]["POSTGRES_PASSWORD"]
    assert f":{password}@postgres:5432/" in services[name]["environment"][variable]
    assert variable in [each["name"] for each in pods[name]["containers"][0]["env"]]


def test_an_api_is_given_longer_to_stop_than_gunicorn_takes(pods, services):
    needed = gunicorn_options(Settings())["graceful_timeout"]
    assert int(services["api"]["stop_grace_period"].removesuffix("s")) > needed
    pause = int(pods["api"]["containers"][0]["lifecycle"]["preStop"]["exec"]["command"][1])
    assert pods["api"]["terminationGracePeriodSeconds"] > pause + needed


@pytest.mark.parametrize("name", ["api", "worker"])
def test_kubernetes_rolls_only_from_pods_of_the_same_stored_format(manifests, name):
    spec = manifests["Deployment", name]["spec"]
    assert spec["selector"]["matchLabels"] == spec["template"]["metadata"]["labels"]
    assert spec["selector"]["matchLabels"]["stored-format"] == str(FORMAT)


def test_every_variable_in_the_files_is_a_setting(pods):
    known = {field.name for field in fields(Settings)} | {"host", "port", "data_dir"}
    text = DOCKERFILE + (DEPLOY / "compose.yaml").read_text() + json.dumps(pods)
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
def test_the_health_check_of_the_image_tells_a_live_service_from_none(
    launch, shared_redis, pods, services, name
):
    assert "healthcheck" not in services[name]
    assert pods[name]["containers"][0]["args"] == services[name]["command"]
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .*\n\s+CMD (.+)", DOCKERFILE)[1])
    port, image_port = str(free_port()), re.search(r" PORT=(\d+)", DOCKERFILE)[1]
    words = [port if word == image_port else word for word in services[name]["command"]]
    service = launch(*words, port=port, redis_url=shared_redis.url, key_prefix=name, pool_size=0)
    service.ready_url()

    def status(**environment):
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment, capture_output=True).returncode

    assert status(PORT=port) == status(PORT=image_port, LITTLE_FORTY_PORT=port) == 0
    assert status(PORT=port, LITTLE_FORTY_PORT="tcp://10.0.0.1:8000") == 0
    service.stop()
    assert status(PORT=port) == 1
