"""The page follows the game in play, and the player's taste."""

import pytest
from playwright.sync_api import expect

from tests.page.tab import ACE, PHONE


@pytest.mark.parametrize(
    ("name", "rules", "piles", "welcome", "rule"),
    [
        ("Little Forty", "same_suit", 10, "in any suit.", "in one suit, move together"),
        ("Little Forty, any suit", "any_suit", 10, "in any suit.", "An empty pile takes any"),
        ("Little Forty, PySol", "pysol", 10, "in any suit.", "after a draw if that is empty"),
        ("Forty Thieves", "forty_thieves", 10, "in suit, one card", "only on the Eight of Clubs"),
        ("Diplomat", "diplomat", 8, "in any suit, one card", "eight piles"),
    ],
)
def test_the_table_keys_help_and_statistics_follow_the_game(tab, name, rules, piles, welcome, rule):
    with tab.dealing():
        tab.press("New deal")
        tab.choose_game(name)
        tab.press("Deal")
    assert tab.game["rules"] == rules
    expect(tab.page.locator("#piles .place:visible")).to_have_count(piles)
    expect(tab.message).to_contain_text(f"Build down {welcome}")
    tab.keys("1", "ArrowLeft")
    expect(tab.place(f"pile_{piles - 1}").locator(":focus")).to_be_visible()
    tab.keys("?")
    for text in (f"{name}: bring", rule, f"1 to {piles % 10}"):
        expect(tab.dialog).to_contain_text(text)
    assert ("four passes" in tab.dialog.inner_text()) == name.startswith("Little")
    tab.press("Close")
    tab.press("Statistics")
    expect(tab.dialog.get_by_label("Game")).to_have_value(rules)


def test_a_long_waste_can_be_looked_through_and_a_spent_stock_says_so(new_tab):
    tab = new_tab(**PHONE)
    tab.resume(tab.api.new_game(rules="diplomat", position="1" + " d" * 71))
    tab.place("stock").tap()
    expect(tab.message).to_contain_text("The stock is used up, and there is no redeal left.")
    tab.button("See 72 cards in the waste").tap()
    shown = tab.dialog.locator(".card").evaluate_all("all => all.map(c => c.dataset.card)")
    assert shown == tab.game["waste"][::-1]
    rank = tab.dialog.locator(".index").first
    usual = rank.bounding_box()["height"]
    tab.page.evaluate("document.body.classList.add('large-faces')")
    assert rank.bounding_box()["height"] > 1.5 * usual


def test_statistics_give_the_win_rate_and_averages_of_all_kinds_of_deal(tab):
    api, moves = tab.api, []
    for deal, seconds in (({"winnable": True, "open": True}, 60), ({"deal_number": "1"}, 120)):
        game = api.new_game(**deal)
        line = api.hint(game, "&line=true")["line"]
        moves.append(api.play(game, *line, elapsed_ms=seconds * 1000)["move_count"])
    api.upload(api.new_game(), "resign")
    api.upload(api.new_game(rules="pysol"), "resign")
    tab.press("Statistics")
    figures = tab.figures()
    assert (figures["Win rate"], figures["Average time"]) == ("66%", "1:30")
    assert int(figures["Average moves"]) == (sum(moves) + 1) // 2
    tab.dialog.get_by_label("Game").select_option(label="All games")
    assert tab.figures()["Win rate"] == "50%"


def test_the_clock_the_sides_and_the_faces_can_be_changed_for_good(tab):
    def stock_is_left():
        return tab.place("stock").bounding_box()["x"] < tab.place("waste").bounding_box()["x"]

    def rank_height():
        return tab.card(ACE).locator(".index").bounding_box()["height"]

    tab.load()
    assert stock_is_left()
    assert tab.button("Undo").bounding_box()["x"] < tab.button("Hint").bounding_box()["x"]
    small = rank_height()
    tab.press("Settings")
    for label in ("Hide the clock", "Left-handed layout", "Large card faces"):
        tab.dialog.get_by_label(label).check()
    tab.page.reload()
    expect(tab.ready().page.get_by_role("timer")).to_be_hidden()
    assert (stock_is_left(), rank_height() > 1.5 * small) == (False, True)
    assert tab.button("Undo").bounding_box()["x"] > tab.button("Hint").bounding_box()["x"]
    tab.keys("w", "ArrowRight")
    expect(tab.place("stock").locator(":focus")).to_be_visible()
