"""Playing with a finger."""

import time

import pytest
from playwright.sync_api import expect

from tests.page.tab import ACE, PHONE, RUN, SMALL_PHONE

# The top two cards of the waste can both be played.
TWO_FROM_THE_WASTE = "1 d"


@pytest.fixture
def tab(new_tab):
    return new_tab(**PHONE)


def tap_twice(tab, locator, seconds_apart):
    point, now = tab.point_on(locator), time.time()
    tab.touch(point, at=now)
    tab.touch(point, at=now + seconds_apart)


def test_a_finger_taps_and_drags(tab):
    tab.load()
    with tab.moving(2):
        tab.card(ACE).tap()
        tab.touch(tab.point_on(tab.card(RUN[0])), tab.point_on(tab.place("pile_0")))
    assert tab.cards_in("foundation_4") == [ACE]
    assert tab.cards_in("pile_0")[-2:] == RUN


def test_a_tap_that_slides_plays_one_card(tab):
    for pixels in (3, 9, 15):
        x, y = tab.point_on(tab.load().card(ACE))
        with tab.moving():
            tab.touch((x, y), (x + pixels, y))
        assert tab.game["move_count"] == 1


@pytest.mark.parametrize(("seconds_apart", "cards"), [(0.12, 1), (0.3, 1), (0.6, 2)])
def test_a_double_tap_plays_one_card_and_two_taps_apart_play_two(tab, seconds_apart, cards):
    before = tab.load(TWO_FROM_THE_WASTE).game
    top = tab.card(before["waste"][-1])
    with tab.moving(cards):
        tap_twice(tab, top, seconds_apart)
    assert tab.game["waste"] == before["waste"][:-cards]


def test_tapping_hint_again_does_not_play_the_move(tab):
    tab.load().button("Hint").tap()
    expect(tab.button("Play it")).to_be_visible()
    tap_twice(tab, tab.button("Hint"), 0.12)
    assert tab.game["move_count"] == 0


def test_a_double_tap_on_a_button_leaves_its_dialog_open(tab):
    tap_twice(tab, tab.load().button("Settings"), 0.3)
    assert tab.game["move_count"] == 0
    expect(tab.dialog).to_be_visible()


def test_a_tap_outside_a_dialog_only_closes_it(tab):
    before = tab.load("8 d").game
    for behind in (tab.place("stock"), tab.button("Undo"), tab.button("Hint")):
        point = tab.point_on(behind)
        tab.press("Resign")
        tab.pause().touch(point)
        expect(tab.dialog).to_have_count(0)
    assert tab.game == before


def test_the_second_tap_on_deal_reaches_nothing_behind_the_dialog(tab):
    tab.page.set_viewport_size(SMALL_PHONE["viewport"])
    tab.press("New deal")
    tab.dialog.get_by_label("deal number").fill("8")
    clicks = "window.clicks = 0; addEventListener('click', () => clicks++)"
    tab.page.evaluate(clicks)
    point, now = tab.point_on(tab.button("Deal")), time.time()
    with tab.dealing():
        tab.touch(point, at=now)
    tab.touch(point, at=now + 0.3)
    assert (tab.game["move_count"], tab.page.evaluate("clicks")) == (0, 1)


def test_a_card_in_flight_takes_no_tap_from_the_stock(tab):
    tab.load().page.emulate_media(reduced_motion="no-preference")
    freeze = """() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...given) {
            const flight = animate.apply(this, given);
            flight.pause();
            flight.currentTime = 30;
            return flight;
        };
        window.thaw = () => {
            Element.prototype.animate = animate;
            for (const flight of document.getAnimations()) flight.cancel();
        };
    }"""
    tab.page.evaluate(freeze)
    with tab.moving():
        tab.keys("d")
    box = tab.place("stock").bounding_box()
    places = """({ x, y, width }) => [0.2, 0.5, 0.8].map((part) =>
        document.elementFromPoint(x + width * part, y + 20).closest(".place").dataset.place)"""
    under_the_finger = tab.page.evaluate(places, box)
    tab.page.evaluate("thaw()")
    assert under_the_finger == ["stock"] * 3


def test_a_tap_works_just_after_a_quick_drag_and_two_fingers_zoom(tab):
    screen = tab.load().page.context.new_cdp_session(tab.page)
    (x, y), (to_x, _) = tab.point_on(tab.card(RUN[0])), tab.point_on(tab.place("pile_0"))
    with tab.moving(2):
        tab.touch(*[(x + (to_x - x) * step / 6, y) for step in range(7)])
        tab.touch(tab.point_on(tab.place("stock")))
    for kind, spread in [
        ("Start", 10),
        *(("Move", each) for each in range(20, 90, 10)),
        ("End", 0),
    ]:
        fingers = [
            {"id": id_, "x": x / 2 + side * spread, "y": y} for id_, side in enumerate((-1, 1))
        ]
        event = {"type": f"touch{kind}", "touchPoints": fingers if spread else []}
        screen.send("Input.dispatchTouchEvent", event)
    assert tab.page.evaluate("visualViewport.scale") > 1.2


def test_a_first_visitor_is_pointed_to_rules_that_say_tap(tab):
    tab.page.locator("#message").get_by_role("button", name="How to play").tap()
    expect(tab.dialog).to_contain_text("Tap a card to move it")
    assert "click" not in tab.dialog.inner_text().lower()
