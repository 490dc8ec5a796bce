"""A first visit to the page, from `little-forty serve` with no proxy, until a card can be moved.

Chromium throttles the link. Each row is the median of its visits, each with a new profile.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.report import Cell, Options, table
from benchmarks.servers.command import Command, clean_environment
from benchmarks.servers.programs import find_program

# Kilobits a second, and milliseconds of latency.
_LINKS = {"400 kbit/s, 400 ms": (400, 400), "4G: 1,600 kbit/s, 150 ms": (1600, 150)}
_WATCH_TABLE = """
globalThis.playable = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#table:not([inert]) .card")) resolve(performance.now());
}).observe(document, { subtree: true, childList: true, attributes: true }));
"""


def measure(options: Options) -> str:
    chromium = find_program("chromium-headless-shell", "chromium")
    environment = clean_environment(pool_size=0, par_seconds=0, prepared_rules="same_suit")
    rows: list[list[Cell]] = []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        arguments = ("serve", "--port", 0, "--data-dir", Path(folder, "data"))
        server = Command(Path(folder, "output.txt"), *arguments, environment=environment)
        try:
            url, browser = server.ready_url(), playwright.chromium.launch(executable_path=chromium)
            for name, link in _LINKS.items():
                visits = [_visit(browser, url, *link) for _ in range(1 if options.quick else 5)]
                rows.append([name, *map(median, zip(*visits, strict=True))])
        finally:
            server.stop()
    return table(["Link", "Requests", "KB", "Seconds"], rows)


def _visit(browser: Any, url: str, kilobits: int, latency: int) -> tuple[int, float, float]:
    """Counts the requests that began before the table was playable, and all that they brought."""
    begun: dict[str, float] = {}
    sizes: dict[str, int] = {}
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_WATCH_TABLE)
        network = context.new_cdp_session(page)
        network.on(
            "Network.requestWillBeSent",
            lambda sent: begun.update({sent["requestId"]: sent["wallTime"]}),
        )
        network.on(
            "Network.loadingFinished",
            lambda done: sizes.update({done["requestId"]: done["encodedDataLength"]}),
        )
        network.send("Network.enable")
        speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), kilobits * 125)
        network.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": latency} | speeds
        )
        page.goto(url)
        origin, ms = page.evaluate("async () => [performance.timeOrigin, await playable]")
        page.wait_for_timeout(2 * latency)
    early = [name for name, at in begun.items() if at * 1000 <= origin + ms]
    return len(early), sum(sizes.get(name, 0) for name in early) / 1000, ms / 1000
