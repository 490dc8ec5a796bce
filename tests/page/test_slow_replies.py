"""What the player does in a dialog while the service is slow, or out of reach."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.client import ADMIN_KEY, DRAW
from tests.support.daily import fix_daily_deals
from tests.support.processes import eventually


@contextmanager
def closed_before_the_reply(tab, url):
    """Holds the block's request until its dialog is closed, and Settings opened in its place."""
    held = []
    tab.page.route(url, lambda route: held.append(route), times=1)
    with tab.page.expect_request(url):
        yield
    tab.press("Close")
    tab.press("Settings")
    with tab.page.expect_event("requestfinished", lambda request: request == held[0].request):
        held[0].continue_()
    # A round trip, in which the page acts on the reply.
    tab.call("refresh")
    expect(tab.dialog).to_have_accessible_name("Settings")
    expect(tab.page.locator("#settings .remark")).to_be_empty()
    tab.press("Close")


def test_closing_a_dialog_calls_off_its_deal_or_resume(own_site, new_tab):
    # Where hints are rationed, a deal waits for the service.
    tab = new_tab(site=own_site(solver_access="admin", admin_key=ADMIN_KEY)[1])
    other, before = tab.api.play(tab.api.new_game(), DRAW), tab.game["id"]
    with closed_before_the_reply(tab, "**/v1/games"):
        tab.press("New deal")
        tab.choose_game("Little Forty, any suit")
        tab.press("Deal")
    with closed_before_the_reply(tab, f"**/v1/games/{other['id']}"):
        tab.press("Statistics")
        tab.press("Resume")
    assert tab.game["id"] == before
    with tab.dealing():
        tab.press("New deal")
        tab.press("Deal")
    assert tab.game["rules"] == "same_suit"


def test_what_cannot_be_called_off_is_told_under_the_table(own_site, new_tab):
    service, site = own_site()
    fix_daily_deals(service)
    tab = new_tab(site=site)
    tab.allow_failure("401")
    for url, button, outcome in [
        ("**/v1/tokens", "Log in", "The username or password is wrong."),
        ("**/v1/players", "Register", "You are logged in as impatient."),
    ]:
        with closed_before_the_reply(tab, url):
            tab.press("Log in")
            tab.submit_login(button, "impatient")
        expect(tab.message).to_contain_text(outcome)
    with closed_before_the_reply(tab, "**/v1/daily/games"):
        tab.press("Daily")
        tab.press("Play today’s deal")
    expect(tab.message).to_contain_text("had already begun")
    assert tab.game["daily"]["ranked"]


@pytest.mark.parametrize("action", ["Register", "Log out"])
def test_a_button_shows_that_it_is_at_work_and_does_it_once(tab, action):
    held = []
    if action == "Log out":
        tab.log_in("slow_to_leave", button="Register")
    tab.page.route(re.compile("/players|/tokens/current"), lambda route: held.append(route))
    with tab.page.expect_request(re.compile("/players|/tokens/current")):
        tab.page.locator("#open-account").click()
        if action == "Register":
            tab.submit_login(action, "slow_to_join")
        tab.press(action)
    expect(tab.button(action)).to_have_attribute("aria-busy", "true")
    tab.press(action)
    tab.page.unroute_all()
    expect(tab.dialog).to_have_count(0)
    assert len(held) == 1


@pytest.fixture
def offline_tab(new_tab):
    tab = new_tab(fake_clock=True)
    tab.allow_failure("ERR_INTERNET_DISCONNECTED")
    tab.resume(tab.api.new_game()).page.context.set_offline(True)
    return tab


def test_a_command_behind_a_waiting_draw_is_said_to_be_not_done(offline_tab):
    tab = offline_tab
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 1)
    tab.draw()
    tab.page.clock.fast_forward(2000)
    expect(tab.message).to_contain_text("Your move is kept.")
    tab.press("Resign")
    tab.press("Resign")
    expect(tab.message).to_contain_text("That was not done")
    tab.press("Settings")
    tab.dialog.get_by_label("Autoplay").click()
    expect(tab.dialog.get_by_role("alert")).to_contain_text("That was not done")
    expect(tab.dialog.get_by_label("Autoplay")).to_be_checked()
    with tab.moving():
        tab.page.context.set_offline(False)
    expect(tab.message).to_contain_text("That was not done")
    tab.page.clock.fast_forward(3000)
    tab.page.clock.resume()
    for line in (tab.message, tab.dialog.get_by_role("alert")):
        expect(line).to_be_empty()
    assert (tab.game["status"], tab.game["autoplay"]) == ("playing", True)
    assert tab.api.new_game()["autoplay"]


def test_settings_that_are_changed_offline_hold_at_once_and_are_saved_later(offline_tab):
    tab = offline_tab
    tab.press("Settings")
    tab.dialog.get_by_label("Autoplay").uncheck()
    tab.press("Close")
    with tab.dealing():
        tab.press("New deal")
        tab.choose_game("Diplomat")
        tab.press("Deal")
    tab.page.clock.run_for(10_000)
    expect(tab.message).to_contain_text("Drag a card")
    # A late try of the first change can use up the key, so that the second needs another.
    tab.allow_failure("422")
    tab.page.context.set_offline(False)
    eventually(lambda: tab.api.new_game()["rules"] == "diplomat")
    assert tab.api.new_game()["autoplay"] is False


@pytest.mark.parametrize("label", ["Hint", "Statistics", "Daily", "Challenge a friend"])
def test_word_of_an_outage_ends_with_the_outage(new_tab, label):
    tab = new_tab(fake_clock=True)
    tab.allow_failure("ERR_FAILED")
    tab.resume(tab.api.new_game()).page.evaluate("localStorage['little-forty.peek'] = 'on'")
    tab.page.route("**/v1/**", lambda route: route.abort())
    tab.press(label)
    line = tab.message if label == "Hint" else tab.dialog.get_by_role("alert")
    eventually(lambda: tab.page.clock.fast_forward(9000) or "be reached" in line.text_content())
    tab.page.clock.fast_forward(60_000)
    expect(line).to_contain_text("The service cannot be reached just now.")
    tab.page.unroute("**/v1/**")
    eventually(lambda: tab.page.clock.fast_forward(3000) or "reached" not in line.text_content())
    tab.expect_sent()
    expect(tab.page.locator("dialog[open].loading")).to_have_count(0)


def test_offline_statistics_say_so_at_once_and_resume_a_game_of_the_device(offline_tab):
    tab = offline_tab
    for number in "12":
        with tab.dealing():
            tab.keys("n")
            tab.dialog.get_by_label("deal number").fill(number)
            tab.keys("Enter")
        tab.keys("d")
    tab.press("Statistics")
    assert tab.figures()["Played"] == "2"
    expect(tab.dialog.get_by_role("alert")).to_contain_text("This is what your device knows.")
    with tab.dealing():
        tab.press("Resume")
    expect(tab.page.locator("#status")).to_contain_text(re.compile(r"Deal 1\s+1 move"))


def test_only_the_latest_word_of_an_outage_is_shown_and_it_goes_with_its_game(offline_tab):
    tab = offline_tab
    tab.draw()
    tab.page.clock.fast_forward(2000)
    expect(tab.message).to_have_text(
        re.compile("^Waiting for the connection[^.]*. Your move is kept.$")
    )
    tab.keys("h", "d")
    expect(tab.message).to_have_text(re.compile("^That was not done[^.]*.$"))
    with tab.dealing():
        tab.press("New deal")
        tab.press("Deal")
    expect(tab.message).to_have_text(re.compile("^Build down"))
