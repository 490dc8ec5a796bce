"""Runs the store's tests on each release of Redis and Valkey that the manual names."""

import re
import subprocess
import sys

import pytest

from tests.deploy.nginx import DEPLOY
from tests.deploy.releases import put_first_on_path
from tests.deploy.topology import SERVICES

MANUAL = " ".join((DEPLOY.parent / "docs/operations.md").read_text().split())
RELEASES = ["Redis 6.2", "Redis 7.2", "Redis 8.8", "Valkey 9.1"]
# Few enough to run four times. store_coverage.py checks that they use every script and command.
# An empty list stands for the whole file.
TESTS = {
    "api/test_activity": [],
    "api/test_admin": ["each_use_of_either_key_is_logged_without_its_secrets"],
    "api/test_challenge_attempts": [
        "a_player_s_record_of_an_expired_challenge_is_dropped",
        "an_entry_goes_when_its_player_is_hidden_deleted_or_has_expired",
    ],
    "api/test_challenge_lists": [],
    "api/test_daily": ["days_that_passed_with_no_worker_get_their_par"],
    "api/test_queue": [],
    "api/test_retries": [
        "a_refused_request_leaves_its_key_unused",
        "a_retry_succeeds_although_its_first_try_ended_the_token",
    ],
    "api/test_sanctions": [],
    "api/test_waiting": [],
    "archive/test_backup": [],
    "archive/test_outages": [],
    "deploy/test_start_up": [
        "a_full_redis_stays_ready_for_reads_and_says_that_it_is_full",
        "the_deployed_settings_draw_no_warning",
    ],
    "store/test_backup": [],
    "store/test_connections": [],
    "store/test_leases": [],
    "store/test_migrations": [
        "a_retry_of_a_version_of_format_1_shows_the_time_and_undos_up_to_then",
        "a_store_that_a_later_release_is_migrating_is_left_alone",
        "stored_challenges_are_listed_and_their_close_and_a_guest_s_expiry_are_told",
        "stored_data_gives_the_answers_that_it_gave",
    ],
    "store/test_streams": [],
}


def test_the_manual_names_these_with_the_oldest_that_it_allows_and_the_one_deployed():
    oldest, tested = re.search(r"(Redis \S+) or later\. It is tested on (.*?)\. ", MANUAL).groups()
    assert re.split(", | and ", tested) == RELEASES
    assert oldest == RELEASES[0]
    assert re.sub(r"redis:([\d.]+).*", r"Redis \1", SERVICES["redis"]["image"]) in RELEASES


@pytest.fixture(params=RELEASES)
def release(request, monkeypatch):
    """Makes it the `redis-server` of this test and its children."""
    name, version = request.param.split()
    # Valkey installs its server under this name too.
    put_first_on_path(monkeypatch, f"{name.lower()}-{version}", "redis-server")
    installed = subprocess.check_output(["redis-server", "--version"], text=True)
    assert installed.startswith(f"{name} server v={version}.")


def test_the_manual_s_rights_can_be_given_to_a_user(release, start_redis):
    rights = re.search(r"a Redis user needs `(.*?)`", MANUAL)[1].split()
    client = start_redis().client
    client.execute_command("ACL", "SETUSER", "forty", *rights)
    assert "~lf:*" in next(each for each in client.acl_list() if each.startswith("user forty "))


def test_the_store_works(release, monkeypatch, tmp_path):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", f"--basetemp={tmp_path}"]
    command += ["-p", "no:cacheprovider", "-p", "tests.deploy.store_coverage"]
    command += ["-k", "not fakeredis and not postgresql"]
    for file, names in TESTS.items():
        command += [f"tests/{file}.py::test_{each}" for each in names] or [f"tests/{file}.py"]
    assert subprocess.run(command, cwd=DEPLOY.parent).returncode == 0
