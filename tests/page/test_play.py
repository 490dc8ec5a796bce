"""Moving cards by mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.page.tab import ACE, RUN

# The last card of pile_7 can leave it.
BEFORE_A_REFILL = "8 70x2 72 1f"
RUN_AND_TWO_SPACES = "15106470977607803239 3f 5f 04 02 0f 17 13 17 1f 57 57 53"


def test_click_drag_undo_redo_and_restart(tab):
    opening = tab.load().game["piles"]
    with tab.moving():
        tab.click(ACE)
    assert tab.cards_in("foundation_4") == [ACE]
    with tab.moving():
        tab.drag(RUN[0], "pile_0")
    assert tab.cards_in("pile_0")[-2:] == RUN
    with tab.moving():
        tab.press("Undo")
    assert tab.cards_in("pile_7")[-2:] == RUN
    with tab.moving(2):
        tab.press("Redo")
        tab.draw()
    assert tab.cards_in("pile_0")[-2:] == RUN
    tab.assert_shows_the_game()

    with tab.moving():
        tab.press("Restart")
        tab.press("Restart")
    assert tab.game["piles"] == opening
    tab.assert_shows_the_game()


def test_an_illegal_drag_names_the_rule_and_the_cards_go_back(tab):
    tab.load()
    home = tab.card(RUN[0]).bounding_box()
    tab.drag(RUN[0], "pile_4")
    expect(tab.message).to_contain_text("The Eight of Diamonds does not go on the King of Spades")
    assert tab.card(RUN[0]).bounding_box() == home
    assert tab.game["version"] == 0


@pytest.mark.parametrize(("clicks", "slide"), [(2, 0), (2, 4), (3, 0)])
def test_a_double_or_triple_click_moves_one_card_however_slow_it_is(tab, clicks, slide):
    before, mouse = tab.load("1 d").game["waste"], tab.page.mouse
    x, y = tab.point_on(tab.card(before[-1]))
    for count in range(1, clicks + 1):
        tab.pause()
        mouse.move(x, y)
        mouse.down(click_count=count)
        mouse.move(x + slide, y)
        mouse.up(click_count=count)
    assert tab.game["waste"] == before[:-1]


@pytest.mark.parametrize("deal", [{}, {"deal_number": "1"}], ids=["secret", "shown"])
def test_a_double_click_draws_twice_but_spends_no_redeal(tab, deal):
    tab.resume(tab.api.upload(tab.api.new_game(**deal), "d " * 19))
    for changes in (2, 1):
        with tab.moving(changes):
            tab.pause().page.mouse.dblclick(*tab.point_on(tab.place("stock")))
    assert (tab.game["stock_count"], tab.game["redeals_left"]) == (0, 3)


def test_a_card_that_is_put_on_the_waste_is_refused_in_plain_words(tab):
    tab.load("8 d").keys("2", "Space", "w", "Space")
    expect(tab.message).to_have_text("Cards cannot be put on the waste.")


def test_without_autoplay_a_click_picks_up_and_a_second_puts_down(tab):
    tab.load()
    tab.press("Settings")
    with tab.moving():
        tab.dialog.get_by_label("Autoplay").uncheck()
    tab.press("Close")
    tab.click("4H1")
    expect(tab.page.locator(".welcoming")).to_have_count(2)
    with tab.moving():
        tab.click("5H1")
    assert tab.cards_in("pile_5")[-1] == "4H1"


def test_the_keyboard_plays_and_a_screen_reader_is_told(tab):
    tab.load()
    narration, focused = tab.page.locator("#narration"), tab.page.locator(":focus")
    tab.keys("1", "ArrowRight")
    expect(focused).to_have_accessible_name("Ace of Hearts")
    with tab.moving():
        tab.keys("Enter")
    expect(narration).to_have_text("Ace of Hearts from pile 2 to the foundation.")
    expect(focused).to_have_accessible_name("Three of Spades")

    tab.keys("8", "ArrowUp", "Space")
    expect(narration).to_have_text("Holding the Eight of Diamonds. It can go to pile 1.")
    with tab.moving(4):
        tab.keys("1", "Space", "d", "d", "u")
    pile = tab.page.get_by_role("group", name="Pile 1", exact=True).get_by_role("button")
    expect(pile.last).to_have_accessible_name("Seven of Diamonds")
    expect(tab.page.get_by_role("button", name="61 cards in the stock. 3 redeals")).to_be_visible()


def test_cards_fly_unless_motion_is_reduced(tab):
    count_flights = """() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
            window.flights++;
            return animate.apply(this, given);
        };
    }"""
    tab.page.evaluate(count_flights)
    for motion, flights in [("no-preference", 2), ("reduce", 0)]:
        tab.page.emulate_media(reduced_motion=motion)
        tab.load(BEFORE_A_REFILL).page.evaluate("window.flights = 0")
        with tab.moving():
            tab.keys("8", "Enter")
        assert tab.page.evaluate("flights") == flights
        tab.assert_shows_the_game()


def test_a_click_on_a_card_that_cannot_move_says_why(tab):
    for card, reason in [
        ("KC1", "is covered. Cards move together only if they descend"),
        ("9D1", "has nowhere to go"),
    ]:
        tab.load().click(card)
        expect(tab.message).to_contain_text(reason)


def test_a_run_is_dragged_through_empty_piles_and_one_undo_takes_it_back(tab):
    before = tab.resume(tab.api.new_game(rules="diplomat", position=RUN_AND_TWO_SPACES)).game
    with tab.moving():
        tab.drag("TS1", "pile_3")
    assert tab.cards_in("pile_3")[-3:] == ["TS1", "9H1", "8H1"]
    assert tab.game["move_count"] == before["move_count"] + 5
    with tab.moving():
        tab.press("Undo")
    assert tab.game["piles"] == before["piles"]
    tab.click("QD2")
    expect(tab.message).to_contain_text("Moving these 5 cards takes 3 empty piles to spare.")
