from playwright.sync_api import expect

from tests.support.client import PASSWORD, over_http

MARKUP = "<img src=x onerror=f()>"


def test_a_guest_registers_and_carries_on_from_another_device(tab, open_tab):
    with tab.moving():
        tab.draw()
    tab.log_in("two_devices", button="Register")

    other = open_tab()
    with other.dealing():
        other.log_in("two_devices")
    assert other.game == tab.game

    for _ in range(101):
        untouched = other.api.new_game()
    other.resume(untouched)
    with other.dealing():
        other.press("Statistics")
        other.press("Resume")
    assert other.game == tab.game

    with other.dealing():
        other.press("two_devices")
        other.press("Log out")
    assert other.api.get("/v1/me").expect(200)["guest"]


def test_a_new_password_ends_the_other_login_and_an_account_can_be_deleted(tab, site):
    elsewhere = over_http(site).register("short_lived")
    tab.allow_failure("401")
    tab.press("Log in")
    tab.submit_login("Log in", "short_lived", "not the password")
    expect(tab.dialog.get_by_role("alert")).to_have_text("The username or password is wrong.")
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


def test_a_login_that_has_ended_leaves_a_playable_page(tab):
    tab.allow_failure("401")
    tab.allow_failure("404")
    tab.api.request("DELETE", "/v1/tokens/current").expect(204)
    tab.draw()
    expect(tab.message).to_contain_text("Your login has ended")
    with tab.moving():
        tab.draw()
    tab.assert_shows_the_game()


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
