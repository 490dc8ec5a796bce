"""Where hints lead, with the network off."""

import pytest
from playwright.sync_api import expect

from tests.page.tab import WASTED_STOCK

GAMES = [
    "Little Forty",
    "Little Forty, any suit",
    "Little Forty, PySol",
    "Forty Thieves",
    "Diplomat",
]


@pytest.fixture
def tab(new_tab):
    tab = new_tab(viewport={"width": 480, "height": 320})
    tab.allow_failure("ERR_INTERNET_DISCONNECTED")
    return tab


def deal(tab, game, number=""):
    with tab.dealing():
        tab.keys("n")
        tab.choose_game(game)
        tab.dialog.get_by_label("deal number").fill(number)
        tab.press("Deal")


def test_a_beginner_who_follows_the_hints_wins_the_default_deal_of_each_game(tab):
    tab.page.context.set_offline(True)
    for game in GAMES:
        if game != GAMES[0]:
            deal(tab, game)
        hints = tab.follow_hints()
        expect(tab.dialog).to_contain_text("You won!")
        assert not [text for text in hints if "in time" in text]
        tab.press("Close")
    tab.press("Statistics")
    assert tab.figures()["Streak, all games"] == "5"
    tab.page.context.set_offline(False)
    tab.expect_sent()
    assert tab.api.stats()["overall"]["current_streak"] == 5


def test_after_going_back_the_hints_follow_the_line_that_was_proved(tab):
    tab.page.context.set_offline(True)
    # Fair hints lose this deal, which can be won.
    deal(tab, "Diplomat", "4894314430019832715")
    tab.follow_hints()
    tab.press("Go back")
    expect(tab.message).to_contain_text("you can win from here")
    tab.follow_hints()
    expect(tab.dialog).to_contain_text("You won!")


def test_a_resigned_game_tells_where_it_went_wrong(tab):
    tab.load(WASTED_STOCK).page.context.set_offline(True)
    for label in ("Resign", "Resign", "Where did it go wrong?"):
        tab.press(label)
    expect(tab.message).to_contain_text("It could still be won after move")
    expect(tab.message).to_contain_text("It was lost by")


def test_go_back_is_the_main_button_only_where_a_win_is_known(tab):
    main_button = tab.page.locator("#message .primary")
    tab.load(WASTED_STOCK).press("Hint")
    expect(main_button).to_have_text("New deal")
    tab.press("Go back")
    expect(tab.message).to_contain_text("you can win from here")
    while tab.button("Redo").is_enabled():
        tab.keys("r")
    expect(main_button).to_have_text("Go back")


def test_a_hint_with_no_useful_move_offers_the_way_back(secret_tab):
    tab = secret_tab
    reason = {"code": "no_progress", "text": "No move looks useful.", "card": None}
    hint = tab.api.hint(tab.game, peek=False) | {
        "verdict": "unknown",
        "move": None,
        "reason": reason,
    }
    tab.page.route("**/hints*", lambda route: route.fulfill(json=hint))
    tab.page.evaluate("localStorage['little-forty.peek'] = 'on'")
    tab.press("Hint")
    expect(tab.message).to_have_text("No move looks useful.")
    expect(tab.button("Go back")).to_be_visible()
