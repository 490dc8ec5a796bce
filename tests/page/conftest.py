import threading
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

from little_forty.api import create_app
from little_forty.store.clients import open_memory_client
from tests.page.tab import DESKTOP, Tab
from tests.support.processes import PATIENCE, Command, clean_environment, require
from tests.support.service import Service

CHROMIUM_FLAGS = [
    # Without a graphics card, emulating one costs more than drawing directly.
    "--disable-gpu",
    # The same cards then give the same pixels, in whatever order they were drawn.
    "--disable-partial-raster",
    # Fewer processes pass fewer messages.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # The first two load pages for each window's address bar, which cost as much as ours.
    # This flag replaces Playwright's own, so the others are from its list.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch",
]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The URL of one `little-forty serve` for all these tests. Each test is a new player."""
    folder = tmp_path_factory.mktemp("site")
    environment = clean_environment(
        api_processes=1, pool_size=1, par_seconds=0, rate_limits="off", access_log="off"
    )
    arguments = ("serve", "--port", 0, "--data-dir", folder / "data")
    server = Command(folder / "output.txt", *arguments, environment=environment)
    try:
        yield server.ready_url()
    finally:
        server.stop()


@pytest.fixture(scope="package")
def own_server():
    """Serves the app of each `own_site` in turn at one URL, so that they can share a tab."""
    server = make_server("127.0.0.1", 0, None, threaded=True)
    threading.Thread(target=server.serve_forever).start()
    yield server
    server.shutdown()
    server.server_close()


def buffered(app):
    """Werkzeug's server leaves a file open if the browser gives up on it."""
    return lambda environ, start: Response.from_app(app, environ, buffered=True)(environ, start)


@pytest.fixture
def own_site(own_server):
    """Starts a service for one test, with settings of its own and a clock that the test moves."""
    with ExitStack() as stack:

        def start(**settings):
            service = Service(lambda _: open_memory_client(), **settings)
            stack.enter_context(closing(service))
            own_server.app = buffered(create_app(service.backend))
            return service, f"http://127.0.0.1:{own_server.port}"

        yield start


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    chromium = require("chromium-headless-shell", "chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


def new_device(browser, **device):
    defaults = {"reduced_motion": "reduce", "timezone_id": "UTC", "locale": "en-US"}
    # A worker would fetch every file a second time, and answer before a test's own routes.
    defaults["service_workers"] = "block"
    context = browser.new_context(**DESKTOP | defaults | device)
    context.set_default_timeout(PATIENCE * 1000)
    return context


@pytest.fixture
def new_tab(browser, site):
    """Loads the page on a new device, or `beside` another tab. Any error in it fails the test."""
    tabs = []

    def open_one(path="/", *, beside=None, **device):
        context = beside.page.context if beside else new_device(browser, **device)
        tabs.append(Tab(context.new_page(), site))
        tabs[-1].page.goto(site + path)
        return tabs[-1].ready() if path == "/" else tabs[-1]

    yield open_one
    for tab in tabs:
        tab.page.close()
        if not tab.page.context.pages:
            tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture(scope="package")
def idle_tabs(browser):
    """Tabs to reuse, since loading the page costs more than most tests do."""
    tabs = {}
    yield tabs
    for tab in tabs.values():
        tab.page.context.close()


@pytest.fixture
def open_tab(request, browser, idle_tabs, site, own_site):
    """Gives a tab that a new guest is playing in. Any error in it fails the test."""
    taken, failures = {}, request.session.testsfailed

    def open_one(*, site=site, fake_clock=False, reduced_motion="reduce", **device):
        viewport = device.pop("viewport", DESKTOP["viewport"])
        # What cannot be changed once the page is open.
        kind = (site, fake_clock, *sorted(device.items()))
        assert kind not in taken, "use new_tab for a second tab"
        is_reused = kind in idle_tabs
        if is_reused:
            tab = taken[kind] = idle_tabs.pop(kind)
        else:
            tab = taken[kind] = Tab(new_device(browser, **device).new_page(), site)
        tab.page.set_viewport_size(viewport)
        tab.page.emulate_media(reduced_motion=reduced_motion)
        if is_reused:
            tab.start_as_new_guest()
        else:
            if fake_clock:
                tab.page.clock.install()
            tab.page.goto(site)
        return tab.ready()

    yield open_one
    for kind, tab in taken.items():
        # Neither a failure nor an earlier player's moves may reach the next test.
        if tab.faults or request.session.testsfailed > failures or tab.holds_moves():
            tab.page.context.close()
        else:
            tab.reconnect()
            idle_tabs[kind] = tab
    assert [fault for tab in taken.values() for fault in tab.faults] == []


@pytest.fixture
def tab(open_tab):
    return open_tab()
