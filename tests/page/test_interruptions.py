"""Reloads, outages and lost replies."""

import pytest
from playwright.sync_api import expect

from little_forty.deals.shipped_lists import shipped_numbers
from little_forty.rules import SAME_SUIT
from tests.page.tab import ACE

FAILURES = ("ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION_RESET", "ERR_FAILED", "502", "503")


@pytest.fixture
def tab(new_tab):
    tab = new_tab(fake_clock=True)
    for failure in FAILURES:
        tab.allow_failure(failure)
    return tab


def test_a_move_shows_at_once_and_is_sent_within_two_minutes(tab):
    tab.load().expect_sent()
    with tab.moving():
        tab.click(ACE)
    expect(tab.sign).to_have_text("Saved")
    expect(tab.sign).to_have_attribute("title", "Your moves are kept on this device.")
    assert tab.stored_game["move_count"] == 0
    tab.page.clock.fast_forward(120_000)
    tab.expect_sent()
    assert tab.stored_game["move_count"] == 1


def test_a_reload_keeps_moves_that_the_service_has_not_had(tab):
    tab.load().page.route("**/v1/**", lambda route: route.abort())
    with tab.moving():
        tab.click(ACE)
    tab.page.reload()
    assert tab.ready().cards_in("foundation_4") == [ACE]
    tab.page.unroute("**/v1/**")
    tab.assert_shows_the_game()


def test_a_first_visit_in_an_outage_gets_a_winnable_deal_from_the_device(tab):
    tab.page.evaluate("localStorage.clear()")
    tab.page.route("**/v1/**", lambda route: route.abort())
    with tab.page.expect_event("requestfailed"):
        tab.page.reload()
    expect(tab.sign).to_have_text("Offline")
    tab.page.clock.run_for(10_000)
    with tab.ready().moving():
        tab.draw()
    tab.page.unroute("**/v1/**")
    tab.call("flush")
    tab.assert_shows_the_game()
    assert int(tab.game["deal"]["number"]) in shipped_numbers(SAME_SUIT)


def test_moves_made_offline_outlast_a_long_outage(tab):
    click = tab.load_secret()
    tab.page.context.set_offline(True)
    with tab.moving():
        tab.click(click["card"])
    tab.draw()
    for _ in range(3):
        tab.page.clock.fast_forward(200_000)
        expect(tab.sign).to_have_text("Offline")
        expect(tab.message).to_contain_text("Your move is kept.")
    with tab.moving():
        tab.page.context.set_offline(False)
    tab.expect_sent()
    expect(tab.message).to_be_empty()
    assert tab.stored_game["move_count"] == 2
    tab.assert_shows_the_game()


@pytest.mark.parametrize("status", [None, 502, 503], ids=["hang", "502", "503"])
def test_three_clicks_on_the_stock_of_a_failing_service_are_one_draw(tab, status):
    hanging = []

    def fail(route):
        return route.fulfill(status=status, body="<h1>Down") if status else hanging.append(route)

    tab.resume(tab.api.new_game()).page.route("**/moves", fail)
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 5)
    for _ in range(3):
        tab.draw()
    tab.page.clock.run_for(1000)
    expect(tab.message).to_contain_text("for the connection")
    tab.page.clock.run_for(1000)
    with tab.moving():
        tab.page.unroute("**/moves")
        tab.page.clock.resume()
        tab.page.clock.fast_forward(30_000)
    assert tab.game["move_count"] == 1
    tab.assert_shows_the_game()


def test_the_page_catches_up_after_a_lost_reply_and_an_outage(tab):
    keys = []

    def lose_the_reply_then_all(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) == 1:
            route.fetch()
        route.abort("connectionreset")

    tab.resume(tab.api.new_game()).page.route("**/moves", lose_the_reply_then_all)
    tab.draw()
    expect(tab.sign).to_have_text("Offline")
    with tab.page.expect_event("requestfailed"):
        tab.page.clock.fast_forward(30_000)
    with tab.moving():
        tab.page.unroute("**/moves")
        tab.page.clock.fast_forward(30_000)
    assert len(keys) > len(set(keys)) == 1
    assert tab.game["version"] == 1
    tab.assert_shows_the_game()
    expect(tab.message).to_be_empty()


def test_a_card_that_is_picked_up_while_a_move_is_in_flight_stays_in_the_hand(tab):
    click = tab.load_secret(autoplay=False)
    slow = []
    tab.page.route("**/moves", lambda route: slow.append(route))
    with tab.page.expect_request("**/moves"):
        tab.draw()
    tab.click(click["card"])
    with tab.moving():
        tab.page.unroute("**/moves")
    expect(tab.page.locator(".held")).to_have_attribute("data-card", click["card"])
    with tab.moving():
        tab.page.locator(".welcoming").first.click()
    assert click["card"] not in tab.cards_in(click["source"])


def test_a_game_past_its_first_pass_is_won_with_the_network_off(tab):
    game = tab.api.new_game(winnable=True)
    game = tab.api.upload(game, "d " * 22 + "r")
    assert game["deal"] is None
    line = tab.api.hint(game, "&line=true")["line"]
    last_draw = max(index for index, move in enumerate(line) if move["type"] == "draw")
    game = tab.api.play(game, *line[:last_draw])
    tab.resume(game).page.context.set_offline(True)
    for move in line[last_draw:]:
        tab.play(move)
    expect(tab.dialog).to_contain_text("You won!")
    expect(tab.sign).to_have_text("Offline")
    assert tab.stored_game["version"] == game["version"]

    tab.page.context.set_offline(False)
    tab.expect_sent()
    assert tab.stored_game["status"] == "won"
    assert tab.api.stats()["won"] == 1
    expect(tab.dialog).to_contain_text("That was deal")

    tab.page.route("**/v1/**", lambda _: None)
    with tab.dealing():
        tab.press("Play again")
