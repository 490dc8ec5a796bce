"""Moving cards by mouse, finger and keyboard."""

from playwright.sync_api import expect

from tests.page.tab import ACE, RUN

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
# pile_0 holds 16 cards, from its four at the deal down to an Ace.
LONG_PILE = (
    "4 10 20 60 90 10 3f 5f 50 10 30 50 d w8 wf w3 43 83x2 d w7 w8 w8 d d wf 4f w2 w9 d w2 wf 29 d "
    "w2 w4 w4 79x2 7f 49 d d w0 d w1 w0 d d w4 w2 w4 d d d d 49 41x2 12x2 d d 24x2 d 94 d wf 6f w1 "
    "wf w1 w2 w3 w2 42 d 21 d d w5 19 58 r 85 37 53 78 87 d w9 w0 d"
)
# The last card of pile_7 can leave it.
BEFORE_A_REFILL = "8 70x2 72 1f"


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
    tab.load().allow_failure("422")
    home = tab.card(RUN[0]).bounding_box()
    tab.drag(RUN[0], "pile_4")
    expect(tab.message).to_contain_text("The Eight of Diamonds does not go on the King of Spades")
    assert tab.card(RUN[0]).bounding_box() == home
    assert tab.game["version"] == 0


def test_a_double_click_moves_one_card(tab):
    tab.load()
    with tab.moving(2):
        tab.card("4H1").dblclick()
        tab.draw()
    assert tab.game["move_count"] == 2
    assert len(tab.cards_in("waste")) == 3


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


def test_a_finger_taps_and_drags(open_tab):
    tab = open_tab(**PHONE).load()
    with tab.moving():
        tab.card(ACE).tap()
    start, end = tab.point_on(tab.card(RUN[0])), tab.point_on(tab.place("pile_0"))
    screen = tab.page.context.new_cdp_session(tab.page)
    with tab.moving():
        for kind, points in [("Start", [start]), ("Move", [end]), ("End", [])]:
            touches = [{"x": x, "y": y} for x, y in points]
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
    assert tab.cards_in("foundation_4") == [ACE]
    assert tab.cards_in("pile_0")[-2:] == RUN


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


def test_a_pile_of_sixteen_fits_every_screen_with_each_rank_in_sight(tab):
    tab.load(LONG_PILE)
    for width, height in [(1280, 720), (768, 1024), (375, 667), (320, 568), (844, 370)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        cards = tab.place("pile_0").locator(".card")
        expect(cards).to_have_count(16)
        for part in (cards.last, tab.place("foundation_7"), tab.page.locator("#open-account")):
            expect(part).to_be_in_viewport(ratio=0.99)
        rank, next_card = cards.first.locator(".index").bounding_box(), cards.nth(1).bounding_box()
        assert 12 <= rank["height"] <= next_card["y"] - rank["y"], (width, height)


def test_cards_fly_unless_motion_is_reduced(open_tab):
    count_flights = """() => {
        const animate = Element.prototype.animate;
        window.flights = 0;
        Element.prototype.animate = function (...given) {
            window.flights++;
            return animate.apply(this, given);
        };
    }"""
    for motion, flights in [("no-preference", 2), ("reduce", 0)]:
        tab = open_tab(reduced_motion=motion).load(BEFORE_A_REFILL)
        tab.page.evaluate(count_flights)
        with tab.moving():
            tab.keys("8", "Enter")
        assert tab.page.evaluate("flights") == flights
        tab.assert_shows_the_game()
