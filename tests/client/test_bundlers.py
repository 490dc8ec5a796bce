"""The library and its solver in apps that set nothing up: Vite, webpack, a plain page and Jest."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
import requests
from playwright.sync_api import sync_playwright

from tests.page.conftest import CHROMIUM_FLAGS
from tests.support.processes import PATIENCE, eventually, free_port, require

ROOT = Path(__file__).parents[2]
VITE, WEBPACK = ["vite@8.4.6"], ["webpack@5.114.5", "webpack-cli@6.0.1"]
JEST = ["jest@30.5.2", "@babel/preset-env@7"]

PAGE = '<!doctype html><title>App</title><script type="module" src="{}"></script>'
APP = """
import { Client } from "little-forty";
import { solver } from "little-forty/solver";

const client = new Client({ solver, fetch: () => Promise.reject(new TypeError("offline")) });
globalThis.hintFor = async (rules) => {
  await client.deal({ local: true, rules, deal_number: "1" });
  return (await client.hint({ peek: false })).verdict;
};
"""
JEST_TEST = """
const { Client } = require("little-forty");
const { solver } = require("little-forty/solver");

test("a hint", async () => {
  const client = new Client({ solver, fetch: () => Promise.reject(new TypeError("offline")) });
  await client.deal({ local: true, winnable: true });
  expect((await client.hint()).verdict).toBe("winnable");
  await client.close();
});
"""


@pytest.fixture
def install(run, app, tmp_path):
    """Makes `tmp_path` a new project that has the library, these tools, and the app's source."""

    def install(tools):
        shutil.copytree(app, tmp_path, dirs_exist_ok=True)
        run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", *tools, cwd=tmp_path)
        (tmp_path / "src").mkdir()
        (tmp_path / "src/index.js").write_text(APP)

    return install


@contextmanager
def serving(folder, upstream=None, policy=None):
    """Serves a folder, and `/assets` from the service, as an app's own proxy might."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if not (upstream and self.path.startswith("/assets/")):
                return super().do_GET()
            reply = requests.get(upstream + self.path, timeout=PATIENCE)
            self.send_response(reply.status_code)
            for name in ("Content-Type", "Content-Security-Policy"):
                self.send_header(name, reply.headers[name])
            super().end_headers()
            return self.wfile.write(reply.content)

        def end_headers(self):
            if policy:
                self.send_header("Content-Security-Policy", policy)
            super().end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def use_app(url):
    """The bytes that the page loads at first and for each of two games' hints, and its workers."""
    chromium = require("chromium-headless-shell", "chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS).new_page()
        responses, sizes = [], []
        page.on("response", lambda response: responses.append(response))
        page.goto(url)
        for rules in (None, "same_suit", "diplomat"):
            assert not rules or page.evaluate("(rules) => hintFor(rules)", rules) == "likely"
            sizes.append(sum(int(each.headers.get("content-length", 0)) for each in responses))
            responses.clear()
        return sizes, len(page.workers)


def assert_loads_at_first_use_in_a_worker(url):
    (first, kernel, network), workers = use_app(url)
    assert workers == 1
    assert first < 120_000 < kernel < 170_000 < network < 200_000


def test_vite_builds_and_serves_it(run, install, tmp_path):
    install(VITE)
    (tmp_path / "index.html").write_text(PAGE.format("/src/index.js"))
    run("npx", "vite", "build", cwd=tmp_path)
    with serving(tmp_path / "dist") as url:
        assert_loads_at_first_use_in_a_worker(url)

    port = free_port()
    command = ["node_modules/.bin/vite", "--host", "127.0.0.1", "--port", str(port), "--strictPort"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as server:
        try:
            eventually((tmp_path / "node_modules/.vite/deps/_metadata.json").exists)
            assert use_app(f"http://127.0.0.1:{port}")[1] == 1
        finally:
            server.terminate()

    (tmp_path / "src/index.js").write_text('import { Client } from "little-forty"; new Client();')
    run("npx", "vite", "build", cwd=tmp_path)
    (bundle,) = tmp_path.glob("dist/assets/*")
    assert "WebAssembly" not in bundle.read_text()


def test_webpack_builds_it(run, install, tmp_path):
    install(WEBPACK)
    run("npx", "webpack", "--mode", "production", cwd=tmp_path)
    (tmp_path / "dist/index.html").write_text(PAGE.format("main.js"))
    with serving(tmp_path / "dist") as url:
        assert_loads_at_first_use_in_a_worker(url)


@pytest.mark.parametrize(
    ("origin", "policy", "workers"),
    [("same", None, 1), ("other", None, 0), ("same", "default-src 'self'; worker-src 'none'", 0)],
    ids=["same origin", "another origin", "neither WebAssembly nor workers"],
)
def test_a_page_imports_it_from_the_service(url, tmp_path, origin, policy, workers):
    folder = f"{url if origin == 'other' else ''}/assets/client"
    source = APP.replace("little-forty/solver", f"{folder}/solver.js")
    (tmp_path / "app.js").write_text(source.replace("little-forty", f"{folder}/index.js"))
    (tmp_path / "index.html").write_text(PAGE.format("app.js"))
    with serving(tmp_path, url, policy) as page:
        assert use_app(page)[1] == workers


def test_jest_names_the_manual_s_remedy_which_works(run, install, tmp_path):
    install(JEST)
    (tmp_path / "package.json").write_text("{}")
    (tmp_path / "hint.test.js").write_text(JEST_TEST)
    with pytest.raises(AssertionError, match="could not be loaded") as failure:
        run("npx", "jest", cwd=tmp_path)
    manual = (ROOT / "docs/library.md").read_text()
    (remedy,) = re.findall(r"```json\n(.*?transform.*?)```", manual, re.DOTALL)
    assert all(line.strip() in str(failure.value) for line in remedy.splitlines()[1:-1])
    (tmp_path / "jest.config.json").write_text(remedy)
    assert json.loads(run("npx", "jest", "--json", cwd=tmp_path))["numPassedTests"] == 1
