"""Challenging a friend."""

from playwright.sync_api import expect

from tests.page.tab import PHONE

MARKUP = "<img src=x onerror=f()>"
SHARE_SHEET = "window.shared = []; void (navigator.share = async ({ url }) => shared.push(url))"


def link_of(tab):
    field = tab.dialog.get_by_label("Link for a friend")
    expect(field).to_be_visible()
    return field.input_value()


def rows(tab):
    return tab.dialog.locator("tbody th")


def test_a_friend_plays_a_won_deal_as_a_guest_and_both_see_the_results(tab, new_tab):
    game = tab.api.new_game(winnable=True)
    line = tab.api.hint(game, "&line=true")["line"]
    tab.win(game)
    tab.page.evaluate(SHARE_SHEET)
    tab.press("Challenge a friend")
    link = link_of(tab)
    assert tab.page.evaluate("shared") == [link]
    expect(rows(tab)).to_have_text(["1You assisted"])
    tab.press("Close")

    friend = new_tab(link.removeprefix(tab.site) + ").", **PHONE)
    expect(friend.dialog).to_contain_text("A friend challenges you to a deal of Little Forty")
    friend.button("Close").tap()
    friend.press("See challenge")
    with friend.ready().dealing():
        friend.button("Play this deal").tap()
    assert (friend.game["piles"], friend.page.url) == (game["piles"], f"{tab.site}/")
    tab.press("Challenge a friend")
    expect(tab.dialog).to_contain_text("Begun, but not won: 1 other player.")
    tab.press("Close")
    friend.api.play(friend.game, *line[:-1])
    with friend.moving():
        friend.call("refresh")
    friend.play(line[-1])
    expect(friend.dialog).to_contain_text("You won!")
    friend.press("See results")
    expect(rows(friend)).to_have_text(["1You", "2Your challenger assisted"])

    tab.page.reload()
    tab.ready().press("See results")
    expect(rows(tab)).to_have_text(["1A friend", "2You assisted"])
    tab.press("Close")
    expect(tab.message).to_have_text("You won this game.")


def test_in_mid_game_both_get_a_new_deal_and_the_link_stays_the_same(tab):
    tab.page.evaluate("delete navigator.share")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.press("Challenge a friend")
    link = link_of(tab)
    tab.press("Copy link")
    expect(tab.dialog).to_contain_text("The link is copied.")
    assert tab.page.evaluate("navigator.clipboard.readText()") == link
    tab.press("Close")
    tab.press("Challenge a friend")
    assert link_of(tab) == link
    with tab.dealing():
        tab.press("Play this deal")
    expect(tab.page.locator("#deal-facts")).to_contain_text("Challenge")
    tab.load().press("Statistics")
    tab.press("Results")
    expect(rows(tab)).to_have_text(["You playing"])
    with tab.dealing():
        tab.press("Resume your attempt")


def test_a_label_stays_text_and_a_broken_link_says_so(tab):
    tab.allow_failure("404")
    challenge = tab.api.challenge(label=MARKUP)
    tab.page.goto(f"{tab.site}/#challenge={challenge['id']}")
    expect(tab.dialog.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(tab.dialog.locator("img")).to_have_count(0)
    tab.page.goto(f"{tab.site}/#challenge=cut")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("its link is not whole")
