import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.tab import Tab
from tests.support.processes import PATIENCE, Command, clean_environment, require

DESKTOP = {"width": 1280, "height": 720}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The URL of one `little-forty serve` for all these tests. Each test is a player of its own."""
    folder = tmp_path_factory.mktemp("site")
    environment = clean_environment(
        api_processes=1, pool_size=1, rate_limits="off", access_log="off"
    )
    arguments = ("serve", "--port", 0, "--data-dir", folder / "data")
    server = Command(folder / "output.txt", *arguments, environment=environment)
    try:
        yield server.ready_url()
    finally:
        server.stop()


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    chromium = require("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        # Without a graphics card, emulating one costs more than drawing directly.
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def open_tab(browser, site):
    """Opens the page on a new device, or `beside` another tab. Any error in it fails the test."""
    tabs = []

    def open_one(path="/", *, beside=None, **device):
        device = {"viewport": DESKTOP, "reduced_motion": "reduce"} | device
        context = beside.page.context if beside else browser.new_context(**device)
        context.set_default_timeout(PATIENCE * 1000)
        tabs.append(Tab(context.new_page(), site))
        tabs[-1].page.goto(site + path)
        return tabs[-1].ready() if path == "/" else tabs[-1]

    yield open_one
    for context in browser.contexts:
        context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def tab(open_tab):
    return open_tab()
