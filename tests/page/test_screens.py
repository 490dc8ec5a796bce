"""Small screens, and what axe-core makes of every view."""

from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.page.tab import (
    DESKTOP,
    ONLY_SHUTTLING,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    WASTED_STOCK,
    phone,
)
from tests.support.client import DRAW

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# pile_0 holds 16 cards, from its four at the deal down to an Ace.
LONG_PILE = (
    "4 10 20 60 90 10 3f 5f 50 10 30 50 d w8 wf w3 43 83x2 d w7 w8 w8 d d wf 4f w2 w9 d w2 wf 29 d "
    "w2 w4 w4 79x2 7f 49 d d w0 d w1 w0 d d w4 w2 w4 d d d d 49 41x2 12x2 d d 24x2 d 94 d wf 6f w1 "
    "wf w1 w2 w3 w2 42 d 21 d d w5 19 58 r 85 37 53 78 87 d w9 w0 d"
)


def test_a_pile_of_sixteen_fits_every_screen_with_room_to_tap_each_card(new_tab):
    tab = new_tab().load(LONG_PILE)
    cards = tab.place("pile_0").locator(".card")
    expect(cards).to_have_count(16)
    for width, height, room in [
        (1280, 720, 19),
        (768, 1024, 24),
        (375, 667, 19),
        (320, 568, 15),
        (844, 370, 22),
        (740, 330, 19),
        (667, 375, 17),
    ]:
        tab.page.set_viewport_size({"width": width, "height": height})
        last_rank = cards.last.locator(".index")
        for part in (last_rank, tab.place("foundation_7"), tab.page.locator("#open-account")):
            expect(part).to_be_in_viewport(ratio=0.99)
        rank = cards.first.locator(".index").bounding_box()
        first, second = (cards.nth(index).bounding_box()["y"] for index in (0, 1))
        assert 12 <= rank["height"] <= second - rank["y"], (width, height)
        assert second - first >= room, (width, height)


def test_the_bars_fit_every_width(tab):
    tab.log_in("a_name_of_some_length", button="Register")
    overflow = """() => [document.body, ...document.querySelectorAll(".bar")]
        .filter(part => part.scrollWidth > part.clientWidth).map(part => part.id)"""
    for width in range(320, 1320, 50):
        for height in (320, 700) if width > 560 else (700,):
            tab.page.set_viewport_size({"width": width, "height": height})
            assert tab.page.evaluate(overflow) == [], (width, height)


@pytest.mark.parametrize(
    "device", [SMALL_PHONE, phone(568, 320), PHONE_ON_ITS_SIDE], ids=["320", "568", "740"]
)
def test_nothing_is_cut_off_on_a_small_screen(new_tab, device):
    tab = new_tab(**device).load(ONLY_SHUTTLING)
    expect(tab.button("Go back")).to_be_visible()
    expect(tab.sign).to_be_in_viewport(ratio=0.99)
    for button in tab.page.locator("button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)

    for name in ("Restart", "Resign"):
        box, label = (
            tab.button(name).bounding_box(),
            tab.button(name).locator("span").bounding_box(),
        )
        assert min(box["width"], box["height"]) >= 44
        assert label["width"] > 30
    assert tab.page.locator("#passes").evaluate("e => getComputedStyle(e).fontSize") == "12px"

    tab.resume(tab.api.play(tab.api.new_game(), DRAW))
    tab.press("New deal")
    # The longest that the warning gets.
    tab.page.locator("#leaving span").evaluate("e => e.replaceWith(e.textContent, e)")
    for part in (tab.dialog.get_by_label("deal number"), tab.page.locator("#leaving")):
        expect(part).to_be_in_viewport(ratio=0.99)
    title, first_choice = (
        tab.dialog.get_by_role("heading"),
        tab.dialog.get_by_label("Little Forty").first,
    )
    for part in (title, first_choice, tab.button("Deal")):
        expect(part).to_be_in_viewport(ratio=0.99)
    tab.dialog.get_by_label("deal number").fill("9" * 20)
    with tab.dealing():
        tab.press("Deal")
    expect(tab.page.locator("#deal-facts")).to_have_text(f"Little Forty · Deal {'9' * 20}")
    expect(tab.page.locator("#deal-facts")).to_be_in_viewport(ratio=0.99)
    assert tab.page.locator("#deal-facts").evaluate("e => e.scrollWidth <= e.clientWidth")
    expect(tab.sign).to_be_in_viewport(ratio=0.99)
    # A phone widens its viewport to fit whatever overflows.
    assert tab.page.evaluate("innerWidth") == device["viewport"]["width"]


def test_text_of_twice_the_size_overlaps_nothing_on_an_upright_phone(new_tab):
    tab = new_tab(**SMALL_PHONE).load("8 d d d")
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    parts = tab.page.locator("h1 img, .bar > *, #progress > *, #deal-facts, #passes, #look-through")
    boxes = [part.bounding_box() for part in parts.all()]
    for one, other in combinations(boxes, 2):
        shared = (
            min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at])
            for at, size in (("x", "width"), ("y", "height"))
        )
        assert min(shared) < 1, (one, other)
    assert all(0 <= box["x"] <= 321 - box["width"] for box in boxes)


def test_no_colour_mode_of_the_browser_s_changes_the_table(tab):
    usual = tab.load().table.screenshot()
    browser = tab.page.context.new_cdp_session(tab.page)
    tab.page.emulate_media(color_scheme="dark")
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert tab.table.screenshot() == usual
    tab.page.emulate_media(forced_colors="active")
    assert tab.table.screenshot() == usual


def test_a_long_message_moves_no_card_on_an_upright_phone(new_tab):
    tab = new_tab(**SMALL_PHONE).load(WASTED_STOCK)
    with tab.moving():
        tab.keys("1", "Enter")
    parts = (tab.place("foundation_7"), tab.place("pile_9").locator(".card").first)
    before = [part.bounding_box() for part in parts]
    tab.log_in("W" * 20, button="Register")
    expect(tab.message).to_contain_text("W. You are stuck")
    assert [part.bounding_box() for part in parts] == before


@pytest.mark.parametrize("device", [DESKTOP, SMALL_PHONE], ids=["desktop", "320"])
def test_axe_finds_nothing_serious_in_any_view(new_tab, device):
    tab = new_tab(**device).load("8 d d")
    tab.page.evaluate(AXE.read_text())
    found = {}
    run_axe = """async () => {
        const { passes, violations } = await axe.run({ resultTypes: ["violations"] });
        return { passes: passes.length, violations };
    }"""

    def check(view):
        result = tab.page.evaluate(run_axe)
        assert result["passes"]
        for violation in result["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found[view, violation["id"]] = [node["html"] for node in violation["nodes"]]

    def check_dialog(label):
        tab.press(label)
        expect(tab.page.locator("dialog[open]:not(.loading)")).to_be_visible()
        for summary in tab.dialog.locator("summary:visible").all():
            summary.click()
        check(label)
        tab.press("Close")

    tab.press("Hint")
    expect(tab.button("Play it")).to_be_visible()
    check("table")
    for label in (
        "New deal",
        "Resign",
        "Settings",
        "How to play",
        "Log in",
        "See 6 cards in the waste",
    ):
        check_dialog(label)
    name = f"axe_{device['viewport']['width']}"
    tab.log_in(name, button="Register")
    for label in (name, "Challenge a friend", "Statistics", "Daily"):
        check_dialog(label)
    tab.win(tab.api.new_game(deal_number="1"))
    check("win")
    assert found == {}
