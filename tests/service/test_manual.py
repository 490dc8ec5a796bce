"""The manual's examples run, and its lists and links hold."""

import doctest
import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.client import ADMIN_KEY, RESIGN
from tests.support.processes import PATIENCE, require

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def example(page, language):
    (code,) = examples(page, language)
    return code


@pytest.fixture
def run_script(launch, tmp_path):
    """Runs bash against a service, and returns the lines printed."""
    require("curl")
    require("jq")
    url = launch("serve", "--port", 0, "--data-dir", tmp_path, admin_key=ADMIN_KEY).ready_url()

    def run(script):
        script = f"API={url}/v1 KEY={ADMIN_KEY}\n{script.replace('http://127.0.0.1:8000', url)}"
        bash = ["bash", "-euo", "pipefail", "-c", script]
        return subprocess.check_output(bash, text=True, timeout=PATIENCE).splitlines()

    return run


def test_the_readme_s_curl_game_is_won(run_script):
    waste, hint, status = run_script(example("README.md", "bash"))
    assert (len(json.loads(waste)), json.loads(hint)["verdict"], status) == (3, "winnable", "won")


def test_the_library_example_runs():
    result = doctest.testfile(str(ROOT / "docs/rules.md"), module_relative=False, encoding="utf-8")
    assert (result.attempted > 0, result.failed) == (True, 0)


def test_the_fairness_check_accepts_the_deal_and_no_other(api):
    names = {}
    exec(example("docs/clients.md", "python"), names)
    game = api.new_game()
    deal = api.play(game, RESIGN)["deal"]
    assert names["was_fair"](game["commitment"], deal)
    assert not names["was_fair"](game["commitment"], deal | {"cards": deal["cards"][::-1]})


def test_every_error_and_reason_code_is_listed():
    source = "".join(file.read_text() for file in (ROOT / "service").rglob("*.py"))
    refusals = "Malformed|Unauthenticated|Forbidden|NotFound|Conflict|Gone|TooLarge|Invalid"
    for page, makers in (
        ("errors", f"{refusals}|RateLimited|Unavailable|Unsupported|IllegalMove"),
        ("clients", "Reason"),
    ):
        codes = set(re.findall(rf'\b(?:{makers})\(\s*"(\w+)"', source))
        listed = set(re.findall(r"`(\w+)`", (ROOT / f"docs/{page}.md").read_text()))
        assert len(codes) > 10
        assert codes <= listed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles]


def test_the_app_team_s_examples_run(run_script):
    *blocks, _feed = examples("docs/integration.md", "bash")
    move, player_id, *rest = run_script("".join(blocks))
    assert ("type" in json.loads(move), len(player_id)) == (True, 22)
    cup, support = ["Weekend cup", "1", "closed", "[]"], ["player_two", "playing", "1", "1", "true"]
    assert rest == ["true", *cup, *support]


def test_the_examples_of_a_challenge_and_the_feed_run(run_script):
    give_up = "as $FRIEND -X DELETE $API/games/$(as $FRIEND $CHALLENGE | jq -r .attempt.game_id)\n"
    feed = examples("docs/integration.md", "bash")[-1]
    *printed, page = run_script(example("docs/players.md", "bash") + give_up + feed)
    assert printed == ["playing", "playing", "[]"]
    assert [event["label"] for event in json.loads(page)["events"]] == ["Beat me"]
