"""From the deal to the end: choices, hints, dead ends and wins."""

from playwright.sync_api import expect

from tests.support.client import over_http

# Deal 104 with all four passes drawn through. Its one move left, pile_0 to pile_1, leaves it stuck.
WASTED_STOCK = "104 " + " r ".join([" ".join("d" * 22)] * 4)
GO_BACK = "Go back to where it was winnable"


def test_new_deals_follow_the_choices_made(tab):
    assert tab.game["winnable"]
    with tab.dealing():
        tab.press("New deal")
        tab.dialog.get_by_label("Any suit").check()
        tab.dialog.get_by_label("Hard").check()
        tab.press("Deal")
    assert (tab.game["rules"], tab.game["grade"]) == ("any_suit", "hard")

    with tab.dealing():
        tab.page.get_by_label("Winnable", exact=True).uncheck()
        tab.press("New deal")
        tab.press("Deal")
    assert (tab.game["rules"], tab.game["winnable"]) == ("any_suit", False)

    with tab.dealing():
        tab.press("New deal")
        tab.dialog.get_by_label("deal number").fill("99999999999999999999")
        tab.press("Deal")
    assert tab.game["deal"]["number"] == "99999999999999999999"
    tab.assert_shows_the_game()
    tab.press("How to play")
    expect(tab.dialog).to_contain_text("Runs move in any suits.")


def test_a_hint_shows_on_the_cards_and_a_click_follows_it(tab):
    hint = tab.api.hint(tab.load().game)
    tab.press("Hint")
    expect(tab.message).to_contain_text(hint["reason"]["text"])
    expect(tab.page.locator(".hinted-place").first).to_be_visible()
    with tab.moving():
        tab.page.mouse.click(
            *tab.point_on(tab.page.locator(".hinted, #draw-area .hinted-place").first)
        )
    log = tab.api.get(f"/v1/games/{tab.game['id']}/log").expect(200)
    assert log["entries"][-1]["moves"] == [hint["move"]]
    expect(tab.page.locator(".hinted, .hinted-place")).to_have_count(0)


def test_a_lost_game_and_a_stuck_one_offer_the_way_back(tab):
    tab.load(WASTED_STOCK).press("Hint")
    expect(tab.message).to_have_text("The game cannot be won from here.")
    expect(tab.page.get_by_role("button", name=GO_BACK)).to_be_visible()
    with tab.moving():
        tab.keys("1", "Enter")
    expect(tab.message).to_contain_text("You are stuck")
    tab.press(GO_BACK)
    expect(tab.message).to_contain_text("you can win from here")
    tab.assert_shows_the_game()
    assert tab.api.hint(tab.game)["verdict"] == "winnable"


def test_auto_complete_is_played_out_before_the_win_screen(open_tab):
    tab = open_tab(reduced_motion="no-preference")
    game = tab.api.new_game(deal_number="1")
    *moves, _ = tab.api.hint(game, "&line=true")["line"]
    tab.resume(tab.api.play(game, *moves))
    tab.press("Hint")
    tab.press("Play it")
    expect(tab.dialog).to_contain_text("You won!")
    tab.assert_shows_the_game()
    with tab.dealing():
        tab.press("Play again")
    assert tab.game["status"] == "playing"


def test_log_in_and_follow_hints_to_win_the_daily_deal(tab, site):
    over_http(site).register("daily_winner")
    tab.press("Daily")
    tab.press("Log in to play")
    tab.submit_login("Log in", "daily_winner")
    with tab.dealing():
        tab.press("Play today’s deal")
    tab.press("Hint")
    tab.press("Cancel")
    with tab.moving():
        tab.draw()
    tab.press("Restart")
    tab.press("Take help")
    expect(tab.dialog).to_contain_text("Restart this deal?")
    tab.press("Cancel")
    assert not tab.game["assisted"]
    with tab.moving():
        tab.press("Undo")
        tab.press("Take help")

    hint, play_it = tab.page.locator("#hint"), tab.page.locator("[data-tone='hint'] button")
    while hint.is_enabled():
        with tab.moving():
            tab.keys("h")
            play_it.wait_for()
            tab.keys("h")
    game = tab.game
    assert game["status"] == "won"
    expect(tab.dialog).to_contain_text("You won!")

    tab.press("Leaderboard")
    mine = tab.dialog.locator("tr[aria-current='true']")
    expect(mine).to_contain_text("daily_winner assisted")
    expect(mine.get_by_role("cell").first).to_have_text(str(game["move_count"]))
    tab.press("Day before")
    expect(mine).to_have_count(0)
    tab.press("Close")
    tab.press("Statistics")
    expect(tab.page.locator("#stats-totals")).to_contain_text("Played1Won1Won unaided0")
