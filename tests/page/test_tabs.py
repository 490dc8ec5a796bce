"""The same player in two tabs, or on two devices."""

from playwright.sync_api import expect

from tests.page.tab import ACE
from tests.support.client import DRAW, RESIGN, RESTART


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
    expect(tab.dialog.get_by_text("Won unaided")).to_be_visible()
    calls = []
    tab.page.on("request", lambda request: calls.append(request.url.partition("/v1/")[2]))
    with tab.idle().dealing(), other.idle().dealing():
        other.press("two_views")
        other.press("Log out")
    # The tab that dealt goes first, since it is still making the one guest for both.
    assert other.game == tab.game
    assert "players" not in calls


def test_a_slow_move_in_one_tab_does_not_cancel_the_other_s_new_deal(tab, new_tab):
    other = new_tab(beside=tab.resume(tab.api.new_game()))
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


def test_a_device_catches_up_when_its_player_comes_back(new_tab):
    tab = new_tab(fake_clock=True)
    tab.log_in("comes_back", button="Register")
    for come_back in (
        lambda: tab.page.evaluate("dispatchEvent(new Event('focus'))"),
        lambda: tab.page.clock.fast_forward(4000) or tab.page.mouse.move(5, 400),
        lambda: tab.page.clock.fast_forward(4000) or tab.keys("Shift"),
    ):
        tab.api.play(tab.game, DRAW, DRAW)
        with tab.moving():
            come_back()
        expect(tab.message).to_contain_text("played on elsewhere. Here it is as it stands.")
    assert tab.cards_in("waste") == tab.stored_game["waste"]


def test_an_account_s_moves_are_sent_at_the_first_and_when_its_player_rests_or_leaves(new_tab):
    tab = new_tab(fake_clock=True)
    tab.log_in("on_the_move", button="Register")
    with tab.load().page.expect_response("**/moves"):
        tab.click(ACE)
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 1)
    for rest_or_leave in (
        lambda: tab.page.clock.run_for(10_000),
        lambda: tab.page.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        tab.expect_sent()
        before = tab.stored_game
        for _ in range(5):
            tab.keys("d")
            tab.page.clock.run_for(6000)
        with tab.page.expect_response("**/moves"):
            rest_or_leave()
        after = tab.stored_game
        assert [after[name] - before[name] for name in ("version", "move_count")] == [1, 5]


def test_a_game_that_another_device_has_begun_is_warned_of_before_a_first_move(new_tab):
    tab = new_tab(fake_clock=True)
    tab.log_in("two_screens", button="Register")
    tab.api.win_by_line(tab.api.new_game(winnable=True))
    tab.load().api.play(tab.api.new_game(), DRAW)
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 60)
    tab.keys("d")
    expect(tab.message).to_contain_text("A move here ends your streak of 1 win")
    assert tab.game["move_count"] == 0
    with tab.moving():
        tab.keys("d")


def test_a_deleted_account_s_other_device_is_told_so(tab):
    tab.allow_failure("401")
    tab.log_in("soon_gone", button="Register")
    tab.api.delete("/v1/me").expect(204)
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(tab.message).to_contain_text("Your account is deleted.")
    expect(tab.message).not_to_contain_text("Log in again")


def test_what_was_dropped_is_named_and_word_of_it_outlasts_a_move(new_tab):
    tab = new_tab(fake_clock=True).load()
    tab.allow_failure("409")
    tab.page.route("**/v1/games/*", lambda _: None)
    tab.page.route("**/moves", lambda _: None)
    tab.keys("d", "d")
    tab.press("Settings")
    tab.dialog.get_by_label("Auto complete").uncheck()
    for label in ("Close", "Resign", "Resign"):
        tab.press(label)
    tab.api.upload(tab.stored_game, "d " * 21)
    tab.page.unroute_all()
    lost = "So 2 moves, your change of a setting, and your resignation could not be saved."
    expect(tab.message).to_have_text(f"This game was played on elsewhere. {lost}")
    tab.page.clock.fast_forward(60_000)
    with tab.moving():
        tab.draw()
    expect(tab.message).to_contain_text(lost)


def test_a_win_stays_on_the_table_and_counts_though_the_game_was_resigned_elsewhere(tab):
    game = tab.api.new_game(deal_number="1")
    *moves, last = tab.api.hint(game, "&line=true")["line"]
    tab.resume(tab.api.play(game, *moves))
    for failure in ("409", "ERR_INTERNET_DISCONNECTED"):
        tab.allow_failure(failure)
    tab.page.context.set_offline(True)
    tab.play(last)
    expect(tab.dialog).to_contain_text("It will be counted when the network is back.")
    tab.api.play(game, RESIGN)
    tab.page.context.set_offline(False)
    tab.expect_sent()
    expect(tab.dialog).not_to_contain_text("will be counted")
    expect(tab.message).to_contain_text(
        "resigned elsewhere. Your win is saved as a game of its own."
    )
    assert (tab.game["status"], tab.api.stats()["chosen"]["won"]) == ("won", 1)


def test_the_win_screen_closes_if_the_win_is_dropped(tab):
    game = tab.api.new_game(deal_number="1")
    *moves, last = tab.api.hint(game, "&line=true")["line"]
    tab.allow_failure("409")
    # Without the moves of the other device, this one cannot upload a copy.
    tab.page.route("**/history?*", lambda route: route.fulfill(json={"version": 0, "events": []}))
    tab.resume(tab.api.play(game, *moves))
    tab.page.route("**/v1/games/*", lambda _: None)
    tab.page.route("**/moves", lambda _: None)
    tab.play(last)
    expect(tab.dialog).to_contain_text("You won!")
    tab.api.play(game, RESTART)
    for url in ("**/moves", "**/v1/games/*"):
        tab.page.unroute(url)
    expect(tab.message).to_contain_text("So 1 move could not be saved.")
    expect(tab.dialog).to_have_count(0)
