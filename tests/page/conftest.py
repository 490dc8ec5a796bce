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
DEVICE = DESKTOP | {
    "reduced_motion": "reduce",
    "timezone_id": "UTC",
    "locale": "en-US",
    # A worker would fetch every file a second time, and answer before a test's own routes.
    "service_workers": "block",
}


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
    """Serves the app of each `own_site` in turn."""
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
    context = browser.new_context(**DEVICE | device)
    context.set_default_timeout(PATIENCE * 1000)
    return context


@pytest.fixture
def new_tab(browser, site):
    """Loads the page on a new device, or `beside` another tab. Any error in it fails the test."""
    tabs = []

    def open_one(path="/", *, site=site, beside=None, fake_clock=False, **device):
        context = beside.page.context if beside else new_device(browser, **device)
        tabs.append(tab := Tab(context.new_page(), site))
        if fake_clock:
            tab.page.clock.install()
        tab.page.goto(site + path)
        return tab.settled() if path == "/" else tab

    yield open_one
    for tab in tabs:
        tab.page.close()
        if not tab.page.context.pages:
            tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def secret_tab(new_tab):
    """Its game is one whose draws need the service."""
    tab = new_tab()
    return tab.resume(tab.api.new_game())
