"""Reloads, lost replies, and the same game in two places."""

from playwright.sync_api import expect

from tests.page.tab import ACE
from tests.support.client import DRAW


def test_a_reload_resumes_the_game(tab):
    with tab.moving(3):
        tab.keys("d", "d", "d")
    before = tab.game
    tab.page.reload()
    assert tab.ready().game == before
    tab.assert_shows_the_game()


def test_a_move_whose_reply_is_lost_is_retried_and_applies_once(tab):
    tab.allow_failure("ERR_CONNECTION_RESET")
    tab.allow_failure("502")
    keys = []

    def lose_two_replies(route):
        keys.append(route.request.headers["idempotency-key"])
        reply = route.fetch()
        if len(keys) == 1:
            route.abort("connectionreset")
        elif len(keys) == 2:
            route.fulfill(status=502, content_type="text/html", body="<h1>Bad Gateway</h1>")
        else:
            route.fulfill(response=reply)

    tab.page.route("**/moves", lose_two_replies)
    with tab.moving():
        tab.draw()
    assert keys == [keys[0]] * 3
    assert tab.game["version"] == 1
    tab.assert_shows_the_game()


def test_moves_made_with_the_connection_down_do_not_pile_up(tab):
    tab.allow_failure("ERR_INTERNET_DISCONNECTED")
    with tab.moving():
        tab.page.context.set_offline(True)
        tab.draw()
        expect(tab.page.locator("#connection")).to_contain_text("Connection lost")
        tab.keys("d", "d")
        tab.page.context.set_offline(False)
    expect(tab.page.locator("#connection")).to_be_empty()
    with tab.moving():
        tab.press("Undo")
    assert tab.game["move_count"] == 0


def test_two_tabs_follow_each_other(tab, open_tab):
    other = open_tab(beside=tab.load())
    with other.moving(), tab.moving():
        tab.click(ACE)
    with tab.moving():
        other.draw()
    tab.assert_shows_the_game()
    with other.dealing():
        tab.press("New deal")
        tab.press("Deal")
    other.assert_shows_the_game()
    other.log_in("two_tabs", button="Register")
    expect(tab.page.locator("#open-account")).to_have_text("two_tabs")


def test_a_stale_move_is_not_played_and_the_table_catches_up(tab):
    tab.load().allow_failure("409")
    tab.api.play(tab.game, DRAW)
    tab.click(ACE)
    expect(tab.message).to_contain_text("elsewhere")
    assert ACE in tab.cards_in("pile_1")
    tab.assert_shows_the_game()
