"""The keyboard always works: its ring shows, on any layout, and one press does one thing."""

import time

import pytest
from playwright.sync_api import expect

from tests.page.tab import ACE
from tests.support.client import DRAW


def by_keys(tab, *labels):
    for label in labels:
        expect(tab.button(label)).to_be_enabled()
        tab.pause().button(label).press("Enter")


def expect_ring(tab):
    expect(tab.dialog).to_have_count(0)
    expect(tab.page.locator(":is(.card, .placeholder, button):focus-visible")).to_be_visible()


def test_a_ring_shows_when_what_had_the_focus_has_gone(tab):
    other = tab.api.play(tab.api.new_game(), DRAW)
    with tab.dealing():
        by_keys(tab, "New deal", "Deal")
    expect_ring(tab)
    for labels in (["Restart", "Restart"], ["Undo"], ["Hint", "Play it"], ["Resign", "Resign"]):
        with tab.load().moving(2):
            tab.keys("d")
            by_keys(tab, *labels)
        expect_ring(tab)
    with tab.dealing():
        by_keys(tab, "Statistics")
        tab.pause().dialog.get_by_role("button", name="Resume").last.press("Enter")
    assert tab.game["id"] == other["id"]
    expect_ring(tab)


def test_undo_keeps_the_focus_even_when_it_is_pressed_once_too_often(tab):
    tab.load("8 d d d").button("Undo").focus()
    with tab.moving(2):
        tab.keys("Enter", "Enter")
    with tab.moving():
        tab.keys("Enter")
    tab.keys("Enter")
    expect(tab.button("Undo")).to_be_focused()
    expect(tab.button("Undo")).to_be_disabled()
    assert (tab.game["move_count"], tab.game["can_redo"]) == (0, True)


def test_a_shortcut_shows_no_ring_to_someone_who_plays_by_mouse(tab):
    with tab.load().moving(2):
        tab.click(ACE)
        tab.keys("d")
    expect(tab.table.locator(":focus-visible")).to_have_count(0)


def test_the_keys_work_on_other_layouts(tab):
    keyboard = tab.load().page.context.new_cdp_session(tab.page)

    def press(key, code, modifiers=0):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        keyboard.send("Input.dispatchKeyEvent", event)

    with tab.moving(4):
        press("в", "KeyD")
        press("δ", "KeyD")
        press("я", "KeyZ", modifiers=2)
        # Dvorak has its E there, and its D elsewhere.
        press("e", "KeyD")
        press("d", "KeyH")
    assert tab.game["move_count"] == 2
    press("é", "Digit2")
    expect(tab.page.locator(":focus")).to_have_accessible_name("Ace of Hearts")


@pytest.mark.parametrize("is_held", [True, False])
def test_enter_twice_or_held_does_one_thing(tab, is_held):
    keyboard = tab.page.context.new_cdp_session(tab.page)
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"}
    down, up = enter | {"type": "keyDown"}, enter | {"type": "keyUp"}
    events = [down, *[down | {"autoRepeat": True}] * 3, up] if is_held else [down, up] * 2

    def enter_twice():
        tab.pause()
        # The events state their times, so that a busy machine does not draw them apart.
        start = time.time()
        for index, event in enumerate(events):
            keyboard.send("Input.dispatchKeyEvent", event | {"timestamp": start + index / 20})

    before = tab.game["id"]
    tab.button("New deal").focus()
    enter_twice()
    assert (tab.game["id"], tab.dialog.count()) == (before, 1)
    tab.keys("Escape")

    game = tab.api.new_game(deal_number="1", auto_complete=False)
    *moves, last = tab.api.hint(game, "&line=true")["line"]
    tab.resume(tab.api.play(game, *moves)).keys(str((int(last["source"][-1]) + 1) % 10))
    enter_twice()
    expect(tab.dialog).to_contain_text("You won!")
    tab.keys("Enter")
    assert (tab.game["id"], tab.dialog.count()) == (game["id"], 1)


def test_a_refused_form_puts_the_focus_and_the_reason_at_the_field(tab):
    for failure in ("401", "422"):
        tab.allow_failure(failure)
    tab.press("Log in")
    for button, username, password, field, reason in [
        ("Register", "x" * 300, "long enough", "Username", "A username has 2 to 32 characters."),
        ("Register", "someone", "short", "Password", "A password has from 8 to 256 characters."),
        (
            "Log in",
            "nobody",
            "long enough",
            "Password",
            "The username or password is wrong. If you are new here, press Register.",
        ),
    ]:
        tab.submit_login(button, username, password)
        expect(tab.dialog.get_by_label(field)).to_have_accessible_description(reason)
        expect(tab.dialog.get_by_label(field)).to_be_focused()


def test_enter_after_play_it_asks_for_the_next_hint(tab):
    with tab.load().moving():
        by_keys(tab, "Hint", "Play it")
    tab.keys("Enter")
    expect(tab.button("Play it")).to_be_visible()
    assert tab.game["move_count"] == 1
