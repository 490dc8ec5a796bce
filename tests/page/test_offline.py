"""The installed page: with no network, across a restart of the browser, and across a release."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.utils import redirect
from werkzeug.wrappers import Request, Response

from little_forty.api import create_app, render
from little_forty.rules import RULE_SETS
from little_forty.web import release
from tests.page.conftest import CHROMIUM_FLAGS
from tests.page.tab import ACE, ONLY_SHUTTLING, PHONE, Tab
from tests.support.games import line_by_hand, winnable_numbers
from tests.support.processes import PATIENCE, eventually, require

INSTALLED = "navigator.serviceWorker.ready.then(({ active }) => active.scriptURL)"
IS_GONE = "navigator.serviceWorker.getRegistration().then((found) => !found)"
# What Chromium logs, in place of a network error, for a service worker that it cannot fetch.
WORKER_NOT_FETCHED = "An unknown error occurred when fetching the script."
HOLD_REGISTRATION = """{
    const workers = navigator.serviceWorker, real = workers.register.bind(workers);
    const allowed = new Promise((resolve) => (window.allowRegistration = resolve));
    workers.register = (script) => {
        window.isRegistering = true;
        return allowed.then(() => real(script));
    };
}"""


def under_prefix(app):
    return DispatcherMiddleware(NotFound(), {"/games/forty": app})


def commenting(app):
    """A proxy that adds a comment to the page."""

    @Request.application
    def proxy(request):
        request.environ.pop("HTTP_ACCEPT_ENCODING", None)
        response = Response.from_app(app, request.environ, buffered=True)
        if response.mimetype == "text/html":
            response.data += b"<!-- Served by a proxy -->"
        return response

    return proxy


@pytest.fixture
def service(own_site):
    return own_site()[0]


@pytest.fixture
def site(service, own_server):
    """The service, under a path prefix."""
    own_server.app = under_prefix(own_server.app)
    return f"http://127.0.0.1:{own_server.port}/games/forty"


@pytest.fixture
def phone(browser, site, tmp_path):
    """Starts a phone's browser, with all that it stored the last time."""

    @contextmanager
    def start(*failures, init_script="", **options):
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=require("chromium-headless-shell", "chromium"),
            args=CHROMIUM_FLAGS,
            reduced_motion="reduce",
            **PHONE | options,
        )
        context.set_default_timeout(PATIENCE * 1000)
        try:
            tab = Tab(context.pages[0], site)
            for failure in ("ERR_INTERNET_DISCONNECTED", WORKER_NOT_FETCHED, *failures):
                tab.allow_failure(failure)
            tab.page.add_init_script(init_script)
            tab.page.goto(f"{site}/")
            yield tab.ready()
            assert tab.faults == []
        finally:
            context.close()

    return start


def test_after_one_visit_a_game_is_dealt_and_won_offline_and_counted_once(phone, site):
    rules = RULE_SETS["forty_thieves"]
    number = next(winnable_numbers(rules))
    with phone() as tab:
        assert tab.page.evaluate(INSTALLED) == f"{site}/service-worker.js"
        cdp = tab.page.context.new_cdp_session(tab.page)
        found = cdp.send("Page.getAppManifest")
        assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{site}/")
        for icon in found["manifest"]["icons"]:
            assert tab.page.request.get(icon["url"]).headers["content-type"] == "image/png"

    with phone(offline=True) as tab:
        with tab.dealing():
            tab.button("New deal").tap()
            tab.choose_game("Forty Thieves")
            tab.dialog.get_by_label("deal number").fill(str(number))
            tab.button("Deal").tap()
        for move in line_by_hand(number, rules):
            tab.play(render.move(move))
        expect(tab.dialog).to_contain_text("It will be counted when the network is back.")
        expect(tab.dialog).to_contain_text("with no help at all")

    for _ in range(2):
        with phone() as tab:
            tab.button("Statistics").tap()
            wanted = {"Played": "1", "Won": "1", "Won unaided": "1", "Streak, all games": "1"}
            assert tab.figures().items() >= wanted.items()


def test_a_first_visit_that_is_cut_short_plays_on_and_gets_ready_later(phone, own_server):
    app = own_server.app

    @Request.application
    def cut(request):
        return Response(status=502) if "/solver/" in request.path else app

    own_server.app = cut
    with phone("502") as tab:
        tab.settled().load("8 d d d").page.context.set_offline(True)
        tab.press("Hint")
        expect(tab.message).to_contain_text("Better hints need the network")
        tab.page.context.set_offline(False)
        tab.load(ONLY_SHUTTLING).settled().page.context.set_offline(True)
        tab.press("Go back")
        expect(tab.message).to_contain_text("Back 1 move.")

        own_server.app = app
        tab.page.context.set_offline(False)
        tab.page.evaluate(INSTALLED)
        tab.load(ONLY_SHUTTLING).settled().page.context.set_offline(True)
        tab.press("Go back")
        expect(tab.message).to_contain_text("you can win from here")


def test_the_page_installs_later_if_the_network_drops_before_its_worker_is_fetched(phone):
    with phone(init_script=HOLD_REGISTRATION) as tab:
        tab.page.wait_for_function("() => window.isRegistering")
        tab.page.context.set_offline(True)
        with tab.page.expect_console_message(lambda message: WORKER_NOT_FETCHED in message.text):
            tab.page.evaluate("allowRegistration()")
        tab.page.context.set_offline(False)
        assert tab.page.evaluate(INSTALLED).endswith("/service-worker.js")


def test_a_secret_game_whose_draw_waits_is_still_there_after_a_reload(phone):
    with phone() as tab:
        tab.page.evaluate(INSTALLED)
        game = tab.resume(tab.api.new_game()).game
        tab.page.context.set_offline(True)
        tab.draw()
        expect(tab.message).to_contain_text("Your move is kept.")
    with phone(offline=True) as tab:
        assert tab.page.evaluate("navigator.onLine") is False
        expect(tab.message).to_contain_text("Your move is kept.")
        expect(tab.table).to_have_attribute("data-game", game["id"])


def test_a_new_release_replaces_the_stored_one_whole_and_keeps_the_game(
    phone, service, own_server, tmp_path, monkeypatch
):
    # A check joins one that is under way, which may have fetched the worker before the release.
    check = """async () => {
        const registration = await navigator.serviceWorker.ready;
        while (!registration.installing) await registration.update();
        const worker = registration.installing;
        await new Promise((resolve) => (worker.onstatechange = resolve));
        return worker.state;
    }"""

    def new_release(name):
        built = shutil.copytree(release.BUILT, tmp_path / name)
        with (built / "main.js").open("a") as script:
            script.write(f"document.documentElement.classList.add('{name}');")
        monkeypatch.setattr(release, "BUILT", built)
        return commenting(under_prefix(create_app(service.backend)))

    def is_offered_on_return():
        tab.set_hidden(False)
        tab.page.wait_for_timeout(500)
        return "A new version is ready." in tab.message.inner_text()

    with phone() as tab:
        tab.page.evaluate(INSTALLED)
        tab.page.reload()
        with tab.ready().load().moving():
            tab.click(ACE)
        # During an upgrade, the worker comes from one release and the page from another.
        old, new = own_server.app, new_release("new")
        own_server.app = lambda environ, start: (
            old if environ["PATH_INFO"].endswith("/") else new
        )(environ, start)
        assert tab.page.evaluate(check) == "redundant"
        tab.page.reload()
        assert tab.ready().page.locator("html").get_attribute("class") is None

        own_server.app = new
        eventually(is_offered_on_return)
        with tab.page.expect_event("load"):
            tab.press("Update")
        assert tab.ready().page.locator("html").get_attribute("class") == "new"
        assert tab.cards_in("foundation_4") == [ACE]
        assert tab.page.evaluate("caches.keys().then(({ length }) => length)") == 1

        own_server.app = new_release("newer")
        assert tab.page.evaluate(check) == "installed"
        tab.page.reload(wait_until="commit")
        expect(tab.page.locator("html.newer")).to_be_attached()
        assert tab.ready().cards_in("foundation_4") == [ACE]


def test_a_login_proxy_s_page_is_reached_when_its_cookie_ends(phone, own_server, site):
    app, refused = own_server.app, []

    @Request.application
    def proxy(request):
        if request.path.endswith("/sign-in"):
            return Response(
                "<title>Sign in</title><link rel=icon href=data:,>", mimetype="text/html"
            )
        if "session" in request.cookies:
            return app
        refused.append(request.path)
        return redirect(f"{site}/sign-in")

    def sign_in():
        tab.page.context.add_cookies([{"name": "session", "value": "1", "url": f"{site}/"}])
        tab.page.goto(f"{site}/")
        return tab.settled()

    with phone() as tab:
        tab.page.evaluate(INSTALLED)
        tab.allow_failure("redirect")
        game = sign_in().game
        own_server.app = proxy
        tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
        with tab.moving():
            tab.draw()
        assert refused == []
        tab.page.context.clear_cookies()
        tab.page.evaluate("dispatchEvent(new Event('focus'))")
        tab.press("Sign in")
        expect(tab.page).to_have_title("Sign in")

        assert sign_in().table.get_attribute("data-game") == game["id"]
        tab.page.evaluate("localStorage.removeItem('little-forty.proxy-login')")
        tab.page.context.clear_cookies()
        tab.page.goto(f"{site}/?from=chat#challenge=kept", wait_until="commit")
        expect(tab.page).to_have_title("Sign in")
        tab.allow_failure("404")
        expect(sign_in().dialog).to_have_accessible_name("Challenge")


def test_with_no_service_worker_cards_that_move_offline_are_drawn_whole(browser, site):
    pictures = []
    for is_offline in (False, True):
        with browser.new_context(reduced_motion="reduce") as context:
            # As on plain HTTP.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
            tab = Tab(context.new_page(), site)
            tab.allow_failure("ERR_INTERNET_DISCONNECTED")
            tab.page.goto(f"{site}/")
            tab.settled().load()
            context.set_offline(is_offline)
            with tab.moving(4):
                tab.click(ACE)
                tab.keys("d", "d", "d")
            pictures.append(tab.table.screenshot())
            tab.page.evaluate("document.querySelector('#art-H').remove()")
            assert (tab.faults, tab.table.screenshot() in pictures) == ([], False)
    assert pictures[0] == pictures[1]


def test_a_page_that_the_operator_turns_off_leaves_the_browser(phone, own_site, own_server):
    with phone() as tab:
        tab.page.evaluate(INSTALLED)
        own_site(page=False)
        own_server.app = under_prefix(own_server.app)
        for failure in ("401", "404"):
            tab.allow_failure(failure)
        tab.page.reload()
        eventually(lambda: tab.page.evaluate(IS_GONE))
