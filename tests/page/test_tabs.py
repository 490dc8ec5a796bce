"""The same player in two tabs, or on two devices."""

from playwright.sync_api import expect

from tests.page.tab import ACE
from tests.support.client import RESIGN


def test_two_tabs_follow_each_other(tab, new_tab):
    other = new_tab(beside=tab.load())
    with other.moving(), tab.moving():
        tab.click(ACE)
    with tab.moving():
        other.draw()
    tab.assert_shows_the_game()
    assert tab.game["move_count"] == 2
    with other.dealing():
        tab.press("New deal")
        tab.press("Deal")
    other.assert_shows_the_game()
    other.log_in("two_tabs", button="Register")
    expect(tab.page.locator("#open-account")).to_have_text("two_tabs")
    for each in (tab, other):
        each.press("Settings")
    for switch in ("Autoplay", "Fair hints"):
        other.dialog.get_by_label(switch).uncheck()
        expect(tab.dialog.get_by_label(switch)).not_to_be_checked()


def test_a_dialog_closes_when_another_tab_replaces_its_game_or_its_player(tab, new_tab):
    tab.log_in("two_views", button="Register")
    tab.win(tab.api.new_game(deal_number="1"))
    other = new_tab(beside=tab)
    with tab.dealing():
        other.press("New deal")
        other.press("Deal")

    tab.press("Statistics")
    expect(tab.dialog.get_by_text("Chosen deals")).to_be_visible()
    with tab.dealing(), other.dealing():
        other.press("two_views")
        other.press("Log out")
    assert tab.game == other.game


def test_a_slow_move_in_one_tab_does_not_cancel_the_other_s_new_deal(tab, new_tab):
    other = new_tab(beside=tab)
    left, slow = tab.game, []
    tab.page.route("**/moves", lambda route: slow.append(route))
    with tab.page.expect_request("**/moves"):
        tab.draw()
    other.press("New deal")
    with other.dealing(), tab.dealing():
        other.press("Deal")
        tab.page.unroute("**/moves")
    assert tab.game["id"] == other.game["id"] != left["id"]
    assert tab.api.game(left)["move_count"] == 1


def test_when_another_device_has_resigned_its_game_wins_and_the_player_is_told(tab):
    click = tab.load_secret()
    tab.allow_failure("409")
    tab.api.play(tab.game, RESIGN)
    tab.click(click["card"])
    tab.draw()
    expect(tab.message).to_contain_text("played on elsewhere. 2 moves made here had to be dropped.")
    assert click["card"] in tab.cards_in(click["source"])
    tab.assert_shows_the_game()
