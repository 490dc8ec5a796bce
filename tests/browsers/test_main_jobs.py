from contextlib import closing

from selenium.webdriver import Keys
from werkzeug.wrappers import Response

from tests.browsers.site import Site
from tests.browsers.window import Window
from tests.page.tab import ACE, OPENING, RUN
from tests.support.client import PASSWORD

# WebKitGTK's driver takes a touch pointer, but sends the page a mouse's events.
FINGERS = {"firefox": "touch", "MiniBrowser": "mouse"}
NOTE_POINTERS = """window.pointers = [];
    addEventListener("pointerdown", (event) => pointers.push(event.pointerType), true);"""
BROKEN_PAGE = """<head></head>
    <script>Promise.reject(new Error("rejected")); throw new Error("thrown");</script>"""


def card(name):
    return f"#table [data-card='{name}']"


def shows(window, game):
    places = {"waste": game["waste"]}
    for kind in ("foundation", "pile"):
        places |= {f"{kind}_{index}": cards for index, cards in enumerate(game[f"{kind}s"])}
    return window.cards() == places


def submit_login(window, button):
    window.click("#open-account")
    window.fill("#login [name='username']", "marta")
    window.fill("#login [name='password']", PASSWORD)
    window.press(button)
    window.expect_text("#open-account", "marta")
    window.expect_no_dialog()


def test_a_touch_pointer_taps_and_drags(window):
    window.deal(OPENING)
    window.run(NOTE_POINTERS)
    window.touch(card(ACE))
    window.expect_on_top("foundation_4", [ACE])
    window.touch(card(RUN[0]), "[data-place='pile_0']")
    window.expect_on_top("pile_0", RUN)
    window.expect_text("#move-count", "2 moves")
    assert window.run("return pointers") == [FINGERS[window.driver.name]] * 2


def test_the_keyboard_deals_moves_draws_and_undoes(window):
    window.keys("n")
    window.fill("#deal-number input", OPENING)
    with window.dealing():
        window.keys(Keys.ENTER)
    window.keys("2", Keys.ENTER)
    window.expect_on_top("foundation_4", [ACE])
    window.keys("8", Keys.ARROW_UP, Keys.SPACE, "1", Keys.SPACE)
    window.expect_on_top("pile_0", RUN)
    before = window.cards()
    window.keys("d")
    window.until(lambda: window.cards()["waste"] != before["waste"])
    window.keys("u")
    window.until(lambda: window.cards() == before)


def test_play_it_makes_the_move_that_the_solver_finds(window):
    api = window.api.guest()
    game = api.new_game(deal_number=OPENING)
    game = api.play(game, api.hint(game, peek=False)["move"])
    window.deal(OPENING)
    window.click("#hint")
    window.press("Play it")
    window.until(lambda: shows(window, game))


def test_with_the_service_gone_a_reload_keeps_the_game_and_it_plays_on(window):
    window.deal(OPENING)
    window.touch(card(ACE))
    window.expect_on_top("foundation_4", [ACE])
    before = window.game_id, window.cards()

    window.site.close()
    window.reload()
    assert window.run("return fetch('healthz').then(() => 'answered', () => 'gone')") == "gone"
    assert (window.game_id, window.cards()) == before
    window.touch(card(RUN[0]), "[data-place='pile_0']")
    window.expect_on_top("pile_0", RUN)
    window.keys("d")
    window.expect_text("#move-count", "3 moves")


def test_a_guest_registers_logs_out_and_logs_in(window):
    submit_login(window, "Register")
    player = window.api.get("/v1/me").expect(200)
    assert player["username"] == "marta"

    window.click("#open-account")
    with window.dealing():
        window.press("Log out")
    window.expect_text("#open-account", "Log in")
    assert window.api.player_id() != player["id"]

    submit_login(window, "Log in")
    assert window.api.player_id() == player["id"]


def test_another_guest_opens_a_challenge_s_link_and_begins_the_attempt(window, new_site):
    maker = window.api.player_id()
    window.click("#open-challenge")
    link = window.until(lambda: window.find("#challenge-link").get_property("value"))
    site, _, challenge = link.partition("/#challenge=")
    assert site == window.site.url

    window.visit(new_site(), link.removeprefix(site))
    window.expect_text("#challenge-about", "challenges you")
    with window.dealing():
        window.press("Play this deal")
    assert window.api.player_id() != maker
    attempt = window.api.game({"id": window.game_id})
    assert attempt["challenge"]["id"] == challenge
    assert shows(window, attempt)


def test_these_tests_see_a_page_s_uncaught_errors(driver):
    window = Window(driver)
    with closing(Site(Response(BROKEN_PAGE, mimetype="text/html"))) as site:
        driver.get(site.url)
        window.until(lambda: window.run("return faults.length") == 2)
        assert sorted(window.take_faults()) == ["Error: rejected", "Error: thrown"]
