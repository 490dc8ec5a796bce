"""Challenging a friend."""

from playwright.sync_api import expect

from tests.page.tab import PHONE
from tests.support.client import DRAW, RESIGN, RESTART, over_http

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


def test_a_link_opens_its_challenge_however_a_chat_app_has_written_it(tab):
    id_ = tab.api.challenge(label="Mangled")["id"]
    for link in (
        f"%23challenge={id_}",
        f"%2523challenge%253D{id_}?utm_source=chat",
        f"?from=chat%23challenge%3D{id_}",
        f"?from=chat#challenge%3d{id_}&seen=1",
        f"challenge={id_}.",
        f"%23challenge={id_}/",
        f"%23challenge={id_}/more/",
    ):
        tab.page.goto(f"{tab.site}/{link}")
        expect(tab.dialog.get_by_role("heading", name="Mangled")).to_be_visible()
        tab.press("Close")
        assert tab.page.url == f"{tab.site}/"
    tab.api.get("/challenges").expect(404)


def test_the_list_comes_from_the_service_and_a_maker_can_cancel(tab, site):
    maker, rival = map(over_http(site).register, ("maker", "rival"))
    won = maker.new_game(winnable=True)
    line = maker.hint(won, "&line=true")["line"]
    sent = maker.challenge(label="Sent", game_id=maker.play(won, *line)["id"])
    for player in (rival, over_http(site).guest(), over_http(site).guest()):
        # The guests take help, and so rank behind.
        player.play(player.attempt(sent), *([] if player is rival else [DRAW, RESTART]), *line)
    maker.play(maker.attempt(rival.challenge(label="Received")), RESIGN)
    tab.log_in("maker")
    tab.press("Statistics")
    listed = tab.page.locator("#challenges li")
    expect(listed.filter(has_text="Sent")).to_contain_text(
        "Won by rival and 2 more · you won · open until"
    )
    expect(listed.filter(has_text="Received")).to_contain_text("From rival · you resigned · open")
    expect(listed.get_by_role("button", name="Cancel")).to_have_count(1)
    listed.filter(has_text="Sent").get_by_role("button", name="Results").click()
    expect(rows(tab).filter(has_text="Guest")).to_contain_text(["Guest 1", "Guest 2"])
    for label in ("Close", "Statistics", "Cancel", "Cancel it"):
        tab.press(label)
    expect(tab.message).to_contain_text("The challenge is cancelled.")
    maker.get(f"/v1/challenges/{sent['id']}").expect(404)


def test_a_login_that_unranks_an_attempt_is_told_before_and_after(tab, site):
    account = over_http(site).register("has_had_a_go")
    maker = over_http(site).guest()
    won = maker.new_game(winnable=True)
    *moves, last = maker.hint(won, "&line=true")["line"]
    challenge = maker.challenge(game_id=maker.play(won, *moves, last)["id"])
    account.play(account.attempt(challenge), DRAW)
    attempt = tab.api.play(tab.api.attempt(challenge), *moves)
    tab.resume(attempt).press("Log in")
    expect(tab.dialog.get_by_text("leaves your attempt here unranked")).to_be_visible()
    tab.submit_login("Log in", "has_had_a_go")
    expect(tab.message).to_contain_text("This attempt is no longer ranked")
    tab.play(last)
    expect(tab.dialog).to_contain_text("This attempt is not ranked.")
