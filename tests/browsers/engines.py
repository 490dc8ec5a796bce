"""Starts Debian's Firefox and WebKitGTK, which Playwright cannot drive.

Each driver is named by its path, so Selenium Manager, which downloads and reports, never runs.
"""

import os
import subprocess
import warnings
from contextlib import contextmanager

from selenium import webdriver

from tests.support.processes import require

# geckodriver itself turns off updates, telemetry, safe browsing and the like.
FIREFOX_PREFERENCES = {
    # The rest of Firefox's own traffic. Loopback addresses need no name lookup.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    "media.gmp-manager.updateEnabled": False,
    # Fewer processes cost less.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.newtab.preload": False,
    "dom.w3c_touch_events.enabled": 1,
    "ui.prefersReducedMotion": 1,
}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(require("geckodriver"), **_kept_in(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """The driver starts WebKitGTK's MiniBrowser, which has no traffic of its own."""
    program = require("WebKitWebDriver")
    with _screen() as display:
        variables = {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        # Without a graphics card, emulating one costs more than drawing directly.
        variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(program, **_kept_in(folder, **variables))
        # Selenium's class for WebKitGTK uses a call that Selenium has deprecated.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(service=service)
        with driver:
            yield driver


def _kept_in(folder, **variables):
    """A driver's options, so that its browser uses no settings or caches of the developer's."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return {"env": kept | {"HOME": str(folder)} | variables, "log_output": str(folder / "log.txt")}


@contextmanager
def _screen():
    """The name of a new virtual display, since WebKitGTK has no headless mode."""
    command = [
        require("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x1024x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
