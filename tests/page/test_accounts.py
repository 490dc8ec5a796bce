import re

from playwright.sync_api import expect

from tests.page.tab import PHONE
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD, RESTART, over_http
from tests.support.daily import fix_daily_deals

MARKUP = "<img src=x onerror=f()>"
OFFERS = re.compile("log in|register|password|username", re.IGNORECASE)


def test_a_guest_registers_and_carries_on_from_another_device(tab, new_tab):
    with tab.moving():
        tab.draw()
    tab.log_in("two_devices", button="Register")
    expect(tab.message).to_contain_text("Your account is made.")

    other = new_tab()
    with other.dealing():
        other.log_in("two_devices")
    assert other.game == tab.game

    unchecked = other.api.but(checked=False)
    for _ in range(101):
        untouched = unchecked.new_game()
    other.resume(untouched)
    with other.dealing():
        other.press("Statistics")
        other.press("Resume")
    assert other.game == tab.game

    with other.dealing():
        other.press("two_devices")
        other.press("Log out")
    expect(other.message).to_contain_text("You are logged out")
    assert other.api.get("/v1/me").expect(200)["guest"]


def test_a_new_password_ends_the_other_login_and_an_account_can_be_deleted(tab, site):
    elsewhere = over_http(site).register("short_lived")
    tab.allow_failure("401")
    tab.press("Log in")
    tab.submit_login("Log in", "short_lived", "not the password")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("is wrong. If you are new here, press")
    tab.press("Close")
    tab.log_in("short_lived")

    tab.press("short_lived")
    tab.dialog.get_by_text("Change password").click()
    tab.dialog.get_by_label("Current password").fill(PASSWORD)
    tab.dialog.get_by_label("New password").fill("four passes, no more")
    tab.press("Save password")
    expect(tab.message).to_contain_text("Your password is changed")
    elsewhere.get("/v1/me").expect(401)

    account = tab.api
    with tab.dealing():
        for label in ("short_lived", "Delete account", "Delete"):
            tab.press(label)
    account.get("/v1/me").expect(401)
    expect(tab.message).to_contain_text("Your account is deleted.")


def test_a_player_renames_themselves(tab, site):
    over_http(site).register("name_in_use")
    tab.allow_failure("409")
    tab.log_in("first_name", button="Register")
    tab.press("first_name")
    tab.dialog.get_by_text("Change username").click()
    tab.dialog.get_by_label("New username").fill("name_in_use")
    tab.press("Save username")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("taken")
    tab.dialog.get_by_label("New username").fill("second_name")
    tab.press("Save username")
    expect(tab.message).to_have_text("Your username is now second_name.")
    expect(tab.page.locator("#open-account")).to_have_text("second_name")
    over_http(site).log_in("second_name")


def test_deleting_after_the_login_has_ended_says_that_nothing_was_deleted(tab, site):
    tab.allow_failure("401")
    tab.log_in("survivor", button="Register")
    tab.api.request("DELETE", "/v1/tokens/current").expect(204)
    with tab.dealing():
        for label in ("survivor", "Delete account", "Delete"):
            tab.press(label)
    expect(tab.message).to_contain_text("nothing was deleted")
    over_http(site).log_in("survivor")


def test_a_closed_dialog_keeps_no_password(tab):
    def assert_all_are_empty():
        fields = tab.page.locator("[type='password']")
        expect(fields).to_have_count(3)
        for field in fields.all():
            expect(field).to_have_value("")

    tab.press("Log in")
    tab.dialog.get_by_label("Password").fill(PASSWORD)
    tab.press("Show")
    tab.keys("Escape")
    assert_all_are_empty()
    tab.log_in("forgetful", button="Register")
    tab.press("forgetful")
    tab.dialog.get_by_text("Change password").click()
    tab.dialog.get_by_label("Current password").fill(PASSWORD)
    with tab.dealing():
        tab.press("Log out")
    assert_all_are_empty()


def test_login_opens_the_game_last_played_and_a_restarted_game_is_unfinished(own_site, new_tab):
    service, site = own_site()
    tab, account = new_tab(site=site), service.client.register("returning")
    older, newer = (account.new_game(deal_number=number) for number in "12")
    account.play(newer, DRAW, RESTART)
    service.clock.advance(60)
    account.play(older, DRAW)
    with tab.dealing():
        tab.log_in("returning")
    assert tab.game["id"] == older["id"]
    tab.press("Statistics")
    expect(tab.dialog.get_by_role("listitem")).to_contain_text(["Deal 2"])


def test_a_streak_never_ends_without_a_warning(tab, site):
    account = over_http(site).register("on_a_streak")
    account.win_by_line(account.new_game(winnable=True))
    set_aside = account.play(account.new_game(), DRAW, RESTART)
    tab.log_in("on_a_streak")
    tab.resume(account.new_game())
    expect(tab.message).to_contain_text("A move here ends your streak of 1 win")

    for leaving_the_daily_deal in (False, True):
        tab.resume(set_aside)
        if leaving_the_daily_deal:
            with tab.dealing():
                tab.press("Daily")
                tab.press("Play today’s deal")
            tab.call("refresh")
            tab.page.route("**/me/stats", lambda _: None)
        tab.press("New deal")
        if not leaving_the_daily_deal:
            expect(tab.dialog.get_by_text("ends a winning streak")).to_be_visible()
        with tab.dealing():
            tab.press("Deal")
        expect(tab.message).to_contain_text("A move here ends your streak of 1 win")
        with tab.dealing():
            tab.press("Resume that game")
        assert tab.game["id"] == set_aside["id"]
    assert account.stats()["overall"]["current_streak"] == 1


def test_the_streak_is_read_again_after_an_outage(new_tab):
    tab = new_tab(fake_clock=True)
    tab.allow_failure("ERR_FAILED")
    tab.api.win_by_line(tab.api.new_game(winnable=True))
    tab.api.play(tab.api.new_game(), DRAW)
    tab.page.route("**/me/stats", lambda route: route.abort())
    with tab.page.expect_event("requestfailed", lambda request: "stats" in request.url):
        tab.page.reload()
    tab.ready().page.clock.run_for(10_000)
    tab.page.unroute("**/me/stats")
    tab.call("refresh")
    expect(tab.message).to_contain_text("A move here ends your streak")


def test_a_login_that_ends_with_moves_unsent_says_how_to_save_them(tab):
    tab.allow_failure("401")
    tab.allow_failure("404")
    tab.log_in("cut_short", button="Register")
    game = tab.resume(tab.api.new_game()).game
    tab.page.route("**/moves", lambda _: None)
    with tab.page.expect_request("**/moves"):
        tab.draw()
    with tab.dealing():
        tab.api.request("DELETE", "/v1/tokens/current").expect(204)
        tab.page.unroute("**/moves")
    expect(tab.message).to_contain_text("Log in again to save 1 move.")
    tab.log_in("cut_short")
    tab.expect_sent()
    assert tab.api.game(game)["move_count"] == 1


def test_a_first_move_that_finds_the_login_ended_says_only_that(new_tab):
    tab = new_tab(fake_clock=True)
    tab.allow_failure("401")
    tab.log_in("gone_already", button="Register")
    tab.resume(tab.api.new_game()).api.request("DELETE", "/v1/tokens/current").expect(204)
    # By then the move waits for fresh word of the streak.
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 60)
    with tab.dealing():
        tab.keys("d")
        expect(tab.message).to_contain_text("Your login has ended")
        tab.page.clock.resume()
    assert tab.idle().message.text_content().endswith("so you are playing as a guest.")


def test_a_login_that_has_ended_leaves_a_playable_page(secret_tab):
    tab = secret_tab
    tab.allow_failure("401")
    tab.allow_failure("404")
    tab.api.request("DELETE", "/v1/tokens/current").expect(204)
    with tab.dealing():
        tab.draw()
    expect(tab.message).to_contain_text("Your login has ended")
    with tab.moving():
        tab.draw()
    tab.assert_shows_the_game()

    tab.api.request("DELETE", "/v1/tokens/current").expect(204)
    tab.page.reload()
    expect(tab.message).to_contain_text("Your login has ended")
    tab.ready().assert_shows_the_game()


def test_a_username_made_of_markup_is_refused_and_would_be_shown_as_text(tab):
    tab.allow_failure("422")
    tab.press("Log in")
    tab.submit_login("Register", MARKUP)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("letters")
    tab.press("Close")

    entry = {"rank": 1, "username": MARKUP, "moves": 200, "time_ms": 1000, "assisted": False}
    board = {"entries": [entry], "me": None, "next": None}
    tab.page.route("**/leaderboard?*", lambda route: route.fulfill(json=board))
    tab.press("Daily")
    expect(tab.dialog.get_by_role("rowheader")).to_contain_text(MARKUP)
    expect(tab.dialog.locator("img")).to_have_count(0)


def test_nothing_that_is_off_is_offered(own_site, new_tab):
    service, site = own_site(passwords=False, renames=False, admin_key=ADMIN_KEY)
    fix_daily_deals(service)
    tab = new_tab(site=site, **PHONE)

    def assert_no_offer_beside(text):
        expect(tab.dialog).to_contain_text(text, use_inner_text=True)
        assert not OFFERS.search(tab.page.locator("body").inner_text())

    tab.button("Account").tap()
    assert_no_offer_beside("You are playing as a guest")
    tab.button("Close").tap()
    tab.button("Daily").tap()
    assert_no_offer_beside("The daily deal needs an account")

    user = {"external_id": "1", "username": "from_the_app"}
    login = service.client.but(token=ADMIN_KEY).post("/v1/admin/tokens", user).expect(201)
    tab.call("account.useToken", login["token"])
    tab.button("from_the_app").tap()
    assert_no_offer_beside("Delete account")
    tab.button("Log out").tap()
    expect(tab.dialog).to_contain_text("You cannot log in again on this page.")
    with tab.dealing():
        tab.button("Log out").tap()


def test_a_suspended_player_is_told_keeps_their_moves_and_can_log_out(own_site, new_tab):
    service, site = own_site(admin_key=ADMIN_KEY)
    tab, admin = new_tab(site=site), service.client.but(token=ADMIN_KEY)
    tab.allow_failure("403")
    tab.log_in("in_trouble", button="Register")
    path = f"/v1/admin/players/{tab.api.get('/v1/me').expect(200)['id']}"

    admin.request("PATCH", path, {"suspended": True}).expect(200)
    tab.keys("d")
    expect(tab.message).to_contain_text("You have been suspended")
    admin.request("PATCH", path, {"suspended": False}).expect(200)
    expect(tab.message).to_be_empty()
    assert tab.game["move_count"] == 1

    admin.request("PATCH", path, {"suspended": True}).expect(200)
    tab.press("Statistics")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("You have been suspended")
    tab.keys("Escape")
    with tab.dealing():
        tab.button("Log out").press("Enter")
    expect(tab.message).to_contain_text("You are logged out")
    tab.press("Log in")
    tab.submit_login("Log in", "in_trouble")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("That account is suspended")


def test_enter_registers_a_new_player_and_logs_in_one_who_has_had_an_account(tab):
    for outcome in ("Your account is made.", "You are logged in"):
        tab.press("Log in")
        tab.dialog.get_by_label("Username").fill("by_enter")
        password = tab.dialog.get_by_label("Password")
        password.fill(PASSWORD)
        tab.press("Show")
        expect(password).to_have_attribute("type", "text")
        tab.pause()
        password.press("Enter")
        expect(tab.message).to_contain_text(outcome)
        with tab.dealing():
            tab.press("by_enter")
            tab.press("Log out")


def test_a_long_wait_is_told_as_long(tab):
    tab.allow_failure("429")
    problem = {"status": 429, "code": "rate_limited", "detail": "Too many requests."}
    later = {"Retry-After": "290"}
    tab.page.route("**/tokens", lambda r: r.fulfill(status=429, json=problem, headers=later))
    tab.press("Log in")
    tab.submit_login("Log in", "hurried")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("Try again in 5 minutes.")
