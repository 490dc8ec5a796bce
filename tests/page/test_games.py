"""From the deal to the end: choices, hints, dead ends and wins."""

import re

from playwright.sync_api import expect

from tests.page.tab import ACE, ONLY_SHUTTLING, OPENING, WASTED_STOCK


def ask_for_hint(tab):
    tab.press("Hint")
    expect(tab.button("Play it")).to_be_visible()


def test_new_deals_follow_the_choices_made(tab):
    facts = tab.page.locator("#deal-facts")
    expect(facts).to_have_text("Little Forty · Easy")
    with tab.dealing():
        tab.press("New deal")
        tab.choose_game("Little Forty, any suit")
        tab.dialog.get_by_label("Hard").check()
        tab.press("Deal")
    expect(facts).to_have_text("Little Forty, any suit · Hard")

    with tab.dealing():
        tab.page.get_by_label("Winnable", exact=True).uncheck()
        tab.press("New deal")
        tab.press("Deal")
    expect(facts).to_have_text(re.compile(r"^Little Forty, any suit · Deal \d+$"))

    with tab.dealing():
        tab.press("New deal")
        tab.dialog.get_by_label("deal number").fill("99999999999999999999")
        tab.press("Deal")
    assert tab.game["deal"]["number"] == "99999999999999999999"
    tab.assert_shows_the_game()
    tab.press("How to play")
    expect(tab.dialog).to_contain_text("in any suits, move together")
    for aid in ("Autoplay", "Auto complete"):
        expect(tab.dialog).to_contain_text(aid)


def test_a_deal_number_is_read_as_people_type_it(tab):
    typings = {"#1234": "1234", "12,345": "12345", "12 345": "12345", "ms1234": "1234"}
    for typed, number in typings.items():
        with tab.dealing():
            tab.keys("n")
            tab.dialog.get_by_label("deal number").fill(typed)
            tab.keys("Enter")
        expect(tab.page.locator("#deal-facts")).to_have_text(f"Little Forty · Deal {number}")
        expect(tab.message).to_contain_text("This deal may not be winnable")


def test_new_deal_keeps_nothing_that_was_cancelled_or_refused(tab):
    tab.allow_failure("422")
    number = tab.dialog.get_by_label("deal number")
    tab.press("New deal")
    tab.choose_game("Little Forty, any suit")
    number.fill("0")
    tab.press("Deal")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("deal number")
    tab.keys("Escape", "n")
    expect(number).to_have_value("")
    with tab.dealing():
        tab.dialog.get_by_label("Easy").check()
        tab.press("Deal")
    expect(tab.page.locator("#deal-facts")).to_have_text("Little Forty · Easy")


def test_a_hint_shows_on_the_cards_and_a_click_follows_it(tab):
    ask_for_hint(tab.load())
    hint = tab.api.hint(tab.api.new_game(position=OPENING), peek=False)
    expect(tab.message).to_contain_text(hint["reason"]["text"])
    expect(tab.page.locator(".hinted-place").first).to_be_visible()
    with tab.moving():
        tab.page.mouse.click(
            *tab.point_on(tab.page.locator(".hinted, #draw-area .hinted-place").first)
        )
    log = tab.api.get(f"/v1/games/{tab.game['id']}/log").expect(200)
    assert log["entries"][-1]["moves"][-1] == hint["move"]
    expect(tab.page.locator(".hinted, .hinted-place")).to_have_count(0)


def test_hints_are_fair_until_the_setting_is_turned_off(secret_tab):
    tab = secret_tab
    asked = []
    tab.page.on("request", lambda sent: "/hints" in sent.url and asked.append(sent.post_data_json))
    ask_for_hint(tab)
    tab.press("Settings")
    tab.dialog.get_by_label("Fair hints").uncheck()
    tab.page.reload()
    # The device gives a fair hint, but only the service can look at a secret stock.
    assert asked == []
    with tab.page.expect_request("**/hints*"):
        tab.ready().press("Hint")
    assert asked[0]["peek"]


def test_a_game_that_is_out_of_moves_offers_a_hint_the_way_back_and_a_new_deal(tab):
    tab.load(ONLY_SHUTTLING)
    expect(tab.message).to_have_text("No move that is left makes progress.")
    offers = tab.page.locator("#message button")
    expect(offers).to_have_text(["Get a hint", "New deal", "Go back"])
    assert not tab.game["assisted"]
    tab.press("Get a hint")
    expect(tab.message).to_have_text("The game cannot be won from here.")


def test_nothing_offers_the_solver_where_the_operator_keeps_it(own_site, new_tab):
    _, site = own_site(solver_access="admin", admin_key="k" * 40)
    tab = new_tab(site=site)
    assert (tab.game["stock"], tab.game["grade"]) == (None, "easy")
    tab.load(ONLY_SHUTTLING)
    expect(tab.page.locator("#message button")).to_have_text(["New deal", "Go back"])
    expect(tab.page.locator("#hint")).to_be_hidden()
    before = tab.game["move_count"]
    with tab.moving():
        tab.keys("h")
        tab.press("Go back")
    assert tab.game["move_count"] == before - 1
    for dialog in ("Settings", "How to play", "Daily"):
        tab.press(dialog)
        expect(tab.page.locator("dialog[open]:not(.loading)")).to_be_visible()
        assert "hint" not in tab.dialog.inner_text().lower()
        tab.press("Close")


def test_a_hint_marks_only_the_foundation_that_takes_the_card(tab):
    tab.load().press("Hint")
    expect(tab.place("foundation_4").locator(".hinted-place")).to_be_visible()
    expect(tab.page.locator(".hinted-place")).to_have_count(1)
    with tab.moving():
        tab.keys("h")
    assert tab.cards_in("foundation_4") == [ACE]


def test_a_lost_game_and_a_stuck_one_offer_the_way_back_whatever_happens(tab):
    tab.allow_failure("ERR_INTERNET_DISCONNECTED")

    def assert_notice_stays(text):
        expect(tab.message).to_have_text(text)
        tab.drag(tab.cards_in("pile_4")[-1], "pile_5")
        expect(tab.message).to_contain_text("does not go on")
        for offline in (True, False):
            tab.page.context.set_offline(offline)
        expect(tab.message).to_contain_text(text)
        expect(tab.button("Go back")).to_be_visible()
        tab.page.reload()
        expect(tab.ready().message).to_have_text(text)
        expect(tab.button("Go back")).to_be_visible()

    tab.load(WASTED_STOCK).press("Hint")
    assert_notice_stays("The game cannot be won from here.")
    with tab.moving():
        tab.keys("1", "Enter")
    assert_notice_stays("You are stuck: no card can move, and the stock has none that can.")
    tab.press("Go back")
    expect(tab.message).to_contain_text("you can win from here")
    expect(tab.message).not_to_contain_text("cannot be won")
    tab.assert_shows_the_game()
    assert tab.api.hint(tab.game)["verdict"] == "winnable"


def test_auto_complete_is_played_out_before_the_win_screen(new_tab):
    # In a small window, since every frame is drawn in software.
    tab = new_tab(reduced_motion="no-preference", viewport={"width": 480, "height": 320})
    tab.win(tab.api.new_game(deal_number="1"))
    tab.assert_shows_the_game()
    with tab.dealing():
        tab.press("Play again")
    assert tab.game["status"] == "playing"


def test_resigning_asks_first_and_ends_the_game(tab):
    tab.load_secret()
    tab.press("Resign")
    tab.press("Cancel")
    assert tab.game["status"] == "playing"
    tab.press("Resign")
    tab.press("Resign")
    expect(tab.message).to_have_text("This game was resigned.")
    expect(tab.button("Resign")).to_be_disabled()
    tab.expect_sent()
    assert tab.stored_game["status"] == "resigned"


def test_the_clock_stops_while_hidden_and_the_win_shows_the_time_that_statistics_keep(new_tab):
    tab = new_tab(fake_clock=True)
    game = tab.api.new_game(deal_number="1")
    *moves, one_before, last = tab.api.hint(game, "&line=true")["line"]
    tab.resume(tab.api.play(game, *moves)).play(one_before)
    for minutes, is_hidden in [(2, False), (45, True), (1, False)]:
        tab.set_hidden(is_hidden)
        tab.page.clock.fast_forward(minutes * 60_000)
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile(r"^3:\d\d$"))

    tab.play(last)
    expect(tab.dialog).to_contain_text("You won!")
    tab.expect_sent()
    time = tab.dialog.locator("dd").last.text_content()
    assert time.startswith("3:")
    tab.press("Close")
    tab.page.clock.fast_forward(60_000)
    tab.press("Statistics")
    expect(tab.dialog.get_by_role("row", name="All games")).to_contain_text(time)
    expect(tab.page.locator("#clock")).to_have_text(time)


def test_a_loss_is_known_again_after_undo_and_redo(tab):
    lost = "The game cannot be won from here."
    tab.load(WASTED_STOCK).press("Hint")
    expect(tab.message).to_have_text(lost)
    for key, is_known in (("u", False), ("r", True)):
        with tab.moving():
            tab.keys(key)
        assert (lost in tab.message.text_content()) == is_known


def test_a_refused_deal_number_is_told_at_its_field_until_it_is_changed(tab):
    number, alert = tab.dialog.get_by_label("deal number"), tab.dialog.locator(".remark")
    tab.press("New deal")
    number.fill("ms40000")
    tab.press("Deal")
    expect(number).to_be_focused()
    expect(number).to_have_accessible_description(
        "'ms40000' is not a deal here: numbers with ms end at 31999."
    )
    assert 0 < alert.bounding_box()["y"] - number.bounding_box()["y"] < 60
    tab.keys("Backspace")
    expect(alert).to_be_empty()


def test_a_failure_of_the_store_is_told_in_a_player_s_words(new_tab):
    tab = new_tab(fake_clock=True)
    tab.resume(tab.api.new_game()).page.evaluate("localStorage['little-forty.peek'] = 'on'")
    tab.allow_failure("503")
    problem = {"status": 503, "code": "store_unavailable", "detail": "It cannot reach its store."}
    longer = {"Retry-After": "60"}
    tab.page.route("**/hints*", lambda r: r.fulfill(status=503, json=problem, headers=longer))
    tab.press("Hint")
    expect(tab.message).to_have_text("The service cannot be reached just now.")
