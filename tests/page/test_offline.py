"""The installed page: with no network, across a restart of the browser, and across a release."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from little_forty.api import render
from little_forty.rules import RULE_SETS
from little_forty.web import release
from tests.page.conftest import CHROMIUM_FLAGS
from tests.page.tab import ACE, PHONE, Tab
from tests.support.games import line_by_hand, winnable_numbers
from tests.support.processes import PATIENCE, eventually, require

INSTALLED = "navigator.serviceWorker.ready.then(({ active }) => active.scriptURL)"
IS_GONE = "navigator.serviceWorker.getRegistration().then((found) => !found)"


@pytest.fixture
def site(own_site, own_server):
    """A service under a path prefix."""
    _, url = own_site()
    own_server.app = DispatcherMiddleware(NotFound(), {"/games/forty": own_server.app})
    return f"{url}/games/forty"


@pytest.fixture
def phone(browser, site, tmp_path):
    """Starts a phone's browser, with all that it stored the last time."""

    @contextmanager
    def start(**options):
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
            tab.allow_failure("ERR_INTERNET_DISCONNECTED")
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
        # The untouched secret deal has given way to one that needs no network.
        expect(tab.page.locator("#deal-facts")).to_contain_text(re.compile(r"Deal \d+"))
        with tab.dealing():
            tab.button("New deal").tap()
            tab.choose_game("Forty Thieves")
            tab.dialog.get_by_label("deal number").fill(str(number))
            tab.button("Deal").tap()
        for move in line_by_hand(number, rules):
            tab.play(render.move(move))
        expect(tab.dialog).to_contain_text("It will be counted when the network is back.")

    for _ in range(2):
        with phone() as tab:
            tab.button("Statistics").tap()
            assert tab.figures().items() >= {"Played": "1", "Won": "1"}.items()


def test_a_new_release_replaces_the_stored_one_whole_and_keeps_the_game(
    phone, tmp_path, monkeypatch, request
):
    static = shutil.copytree(release.STATIC, tmp_path / "static")
    monkeypatch.setattr(release, "STATIC", static)
    request.addfinalizer(release.service_worker.cache_clear)
    files = (static / "main.js", static / "words.js")
    # A check joins one that is under way, which may have fetched the worker before the release.
    check = """async () => {
        const registration = await navigator.serviceWorker.ready;
        while (!registration.installing) await registration.update();
        const worker = registration.installing;
        await new Promise((resolve) => (worker.onstatechange = resolve));
        return worker.state;
    }"""

    def mark(file, name):
        file.write_text(f"{file.read_text()}\ndocument.documentElement.classList.add('{name}');")

    def is_offered_on_return():
        tab.set_hidden(False)
        tab.page.wait_for_timeout(500)
        return "A new version is ready." in tab.message.inner_text()

    with phone() as tab:
        tab.page.evaluate(INSTALLED)
        tab.page.reload()
        with tab.ready().load().moving():
            tab.click(ACE)
        # During an upgrade, the worker comes from one release and a file from another.
        mark(files[0], "one")
        release.service_worker.cache_clear()
        tab.allow_failure("integrity")
        tab.api.get("/service-worker.js").expect(200)
        mark(files[1], "other")
        assert tab.page.evaluate(check) == "redundant"
        tab.page.reload()
        assert tab.ready().page.locator("html").get_attribute("class") is None

        release.service_worker.cache_clear()
        eventually(is_offered_on_return)
        with tab.page.expect_event("load"):
            tab.press("Update")
        assert tab.ready().page.locator("html").get_attribute("class") == "other one"
        assert tab.cards_in("foundation_4") == [ACE]
        assert tab.page.evaluate("caches.keys().then(({ length }) => length)") == 1

        mark(files[1], "newer")
        release.service_worker.cache_clear()
        assert tab.page.evaluate(check) == "installed"
        tab.page.reload(wait_until="commit")
        expect(tab.page.locator("html.newer")).to_be_attached()
        assert tab.ready().cards_in("foundation_4") == [ACE]


def test_with_no_service_worker_cards_that_move_offline_are_drawn_whole(browser, site):
    pictures = []
    for is_offline in (False, True):
        with browser.new_context(reduced_motion="reduce") as context:
            # As on plain HTTP.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
            tab = Tab(context.new_page(), site)
            tab.allow_failure("ERR_INTERNET_DISCONNECTED")
            tab.page.goto(f"{site}/")
            tab.ready().load()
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
        own_server.app = DispatcherMiddleware(NotFound(), {"/games/forty": own_server.app})
        for failure in ("401", "404"):
            tab.allow_failure(failure)
        tab.page.reload()
        eventually(lambda: tab.page.evaluate(IS_GONE))
