"""What each release's page stored opens whole.

Each file in `dumps/` is the `localStorage` that one commit's page left in Chromium, with the
position of its game. The player registered, chose four colours and hard deals, and where the page
could, allowed hints to peek, made a challenge, and was told that the game is lost. Never
rewrite one.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.client import over_http

DUMPS = sorted(Path(__file__).parent.glob("dumps/*.json"))
PREFIX = "little-forty."


@pytest.mark.parametrize("file", DUMPS, ids=lambda file: file.stem)
def test_a_browser_comes_back_to_its_login_game_and_settings(new_tab, site, file):
    dump = json.loads(file.read_text())
    stored = {key.removeprefix(PREFIX): value for key, value in dump["stored"].items()}
    account = over_http(site).register(f"from_{file.stem}")
    game = account.new_game(position=dump["position"])
    text = json.dumps([{"name": key, "value": value} for key, value in dump["stored"].items()])
    # This service has other ids for the same player, game and challenge.
    text = text.replace(stored["token"], account.token)
    text = text.replace(json.loads(stored["player"])["id"], account.player_id())
    text = text.replace(stored["game"].split()[0], game["id"])
    challenges = json.loads(stored.get("challenges", "[]"))
    for challenge in challenges:
        text = text.replace(challenge["id"], account.challenge()["id"])

    tab = new_tab(storage_state={"origins": [{"origin": site, "localStorage": json.loads(text)}]})
    expect(tab.page.locator("#open-account")).to_have_text(f"from_{file.stem}")
    expect(tab.page.locator("body.four-colours")).to_be_visible()
    if "lost" in stored:
        expect(tab.message).to_contain_text("The game cannot be won from here.")
    assert tab.game == game
    with tab.moving():
        tab.press("Undo")
    tab.assert_shows_the_game()

    tab.press("Settings")
    expect(tab.page.locator("#fair-hints")).to_be_checked(checked="peek" not in stored)
    tab.keys("Escape")
    tab.press("Statistics")
    assert tab.figures()["Played"] == "1"
    expect(tab.page.locator("#challenges li")).to_have_count(len(challenges))
    tab.keys("Escape")
    tab.press("New deal")
    expect(tab.dialog.get_by_label("Hard")).to_be_checked()
