"""Installs examples/expo, as its README says, and runs it in Jest, Chromium and Hermes."""

import fcntl
import json
import os
import re
import shutil
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from little_forty.rules import RULE_SETS
from tests.page.conftest import CHROMIUM_FLAGS, new_device
from tests.page.tab import PHONE
from tests.support.client import over_http
from tests.support.processes import PATIENCE, require

ROOT = Path(__file__).parents[2]
QUIET_EXPO = {"CI": "1", "EXPO_NO_TELEMETRY": "1", "EXPO_OFFLINE": "1"}
# The last Hermes VM that Meta put on npm. Later packages hold only the compiler.
HERMES = "hermes-engine-cli@0.12.0"
HERMES_BYTECODE = bytes.fromhex("c61fbc03c103191f")
# What React Native gives an app, and that VM alone lacks.
HERMES_HOST = """
globalThis.performance = { now: Date.now };
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
globalThis.atob = (text) =>
  text.replace(/.{4}/g, (four) => {
    const bits = [...four].reduce((all, one) => all * 64 + Math.max(DIGITS.indexOf(one), 0), 0);
    const bytes = String.fromCharCode(bits >> 16, (bits >> 8) & 255, bits & 255);
    return bytes.slice(0, four.replace(/=/g, "").length - 1);
  });
globalThis.AbortController = class { abort() {} };
globalThis.fetch = () => Promise.reject(new TypeError("Network request failed"));
Object.defineProperty(Array.prototype, "at", {
  value(index) { return this[index < 0 ? this.length + index : index]; },
});
// The VM's own timers ignore their delay.
const soon = setTimeout;
globalThis.clearTimeout = (timer) => timer && (timer.isCleared = true);
globalThis.setTimeout = (run, ms = 0) => {
  const [timer, due] = [{}, Date.now() + ms];
  const poll = () => timer.isCleared || (Date.now() < due ? soon(poll) : run());
  soon(poll);
  return timer;
};
"""
# The profile for phones whose Hermes has no classes, as this one has none.
HERMES_BABEL = {"presets": [["babel-preset-expo", {"unstable_transformProfile": "hermes-v0"}]]}
HERMES_PLAYER = """
import "./host.js";
import { Client } from "little-forty";
import { solver } from "little-forty/solver";

async function play(client) {
  await client.start();
  await solver.load();
  for (const rules of RULES) {
    // This takes a search, where the hints below follow the line that comes with their deal.
    await client.deal({ local: true, deal_number: "1", rules });
    const { move } = await client.hint({ peek: false });
    let game = await client.deal({ local: true, winnable: true, rules });
    while (game.status === "playing") game = await client.play((await client.hint()).move);
    print(JSON.stringify({ ...game, ...(await client.export()), move }));
  }
}

const client = new Client({ url: "http://127.0.0.1:8000", solver });
play(client).catch((error) => print(error.stack)).finally(() => client.close());
"""


def run(folder, *command, **variables):
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | QUIET_EXPO | variables,
        capture_output=True,
        text=True,
        timeout=10 * PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def app(tmp_path_factory, worker_id):
    """A copy of the example. The first worker to come installs it for all of them."""
    npm, base = require("npm"), tmp_path_factory.getbasetemp()
    checkout = (base if worker_id == "master" else base.parent) / "expo"
    example, installed = checkout / "examples/expo", checkout / "installed"
    with checkout.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not installed.exists():
            built = shutil.ignore_patterns("node_modules", "dist", ".expo")
            for folder in ("client", "examples/expo"):
                shutil.copytree(ROOT / folder, checkout / folder, ignore=built, dirs_exist_ok=True)
            shutil.copy(ROOT / "package.json", checkout)
            options = ("--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline")
            run(example, npm, "install", *options, HERMES)
            installed.touch()
    return example


@pytest.fixture
def expo(app, tmp_path):
    """Runs Expo's command. Metro's cache, which holds the service's URL, goes in TMPDIR."""

    def run_expo(*arguments, project=app, **variables):
        program = app / "node_modules/.bin/expo"
        run(project, program, *arguments, "--max-workers", "1", TMPDIR=tmp_path, **variables)

    return run_expo


@pytest.fixture
def service_url(launch):
    return launch("serve", "--port", 0).ready_url()


@pytest.fixture
def site(app, expo, service_url):
    """The URL of the web build."""
    folder = app / "dist/web"
    expo("export", "--platform", "web", "--output-dir", folder, EXPO_PUBLIC_API_URL=service_url)
    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def page():
    """A phone's browser. An uncaught error in it fails the test."""
    chromium, errors = require("chromium-headless-shell", "chromium"), []
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        page = new_device(browser, **PHONE).new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert errors == []


def test_it_compiles_and_passes_its_own_tests(app, tmp_path):
    report = tmp_path / "report.json"
    run(app, require("npm"), "test", "--", "--json", f"--outputFile={report}", TMPDIR=tmp_path)
    counts = json.loads(report.read_text())
    assert counts["numPassedTests"] == counts["numTotalTests"] > 0


def test_the_web_build_plays_offline_and_sends_the_moves_later(site, page, service_url):
    def tap(name):
        page.get_by_role("button", name=name, exact=True).tap()

    def table(moves):
        expect(page.get_by_text(f"Moves: {moves} ")).to_be_visible()
        return page.get_by_label(",").evaluate_all("tiles => tiles.map(tile => tile.ariaLabel)")

    page.route(f"{service_url}/**", lambda route: route.abort())
    page.goto(site)
    tap("Little Forty")
    tables = [table(0)]
    for moves in range(1, 6):
        tap("Hint")
        expect(page.get_by_role("status")).to_have_text(re.compile(r"\w\.$"))
        tap(re.compile("move this$"))
        tables.append(table(moves))
        assert tables[-1] != tables[-2]
    tap("Undo")
    assert table(4) == tables[4]
    expect(page.get_by_text("Offline, saved on this device")).to_be_visible()

    page.reload()
    assert table(4) == tables[4]

    page.unroute_all()
    expect(page.get_by_text("Saved online")).to_be_visible()
    api = over_http(service_url).but(token=page.evaluate("localStorage['little-forty.token']"))
    (game,) = api.get("/v1/me/games").expect(200)["games"]
    assert (game["move_count"], game["undos_used"], game["hints_used"]) == (4, 1, 5)


def test_the_android_build_compiles_to_hermes_bytecode(app, expo):
    expo("export", "--platform", "android", "--output-dir", "dist/android")
    (bundle,) = app.glob("dist/android/**/*.hbc")
    assert bundle.read_bytes().startswith(HERMES_BYTECODE)


def test_the_library_deals_and_plays_by_its_own_hints_under_hermes(
    app, expo, service_url, tmp_path
):
    # A project of its own, so that its Babel settings do not reach the app's builds.
    project, bundle = app / "hermes", tmp_path / "bundle.js"
    project.mkdir()
    (project / "package.json").write_text("{}")
    (project / "babel.config.js").write_text(f"module.exports = {json.dumps(HERMES_BABEL)};")
    (project / "host.js").write_text(HERMES_HOST)
    (project / "index.js").write_text(HERMES_PLAYER.replace("RULES", json.dumps(list(RULE_SETS))))
    options = ("--platform", "android", "--dev", "false", "--entry-file", "index.js")
    # Expo does not minify for a phone's Hermes either.
    options += ("--minify", "false")
    expo("export:embed", *options, "--bundle-output", bundle, project=project)
    printed = run(app, app / "node_modules/hermes-engine-cli/linux64-bin/hermes", "-w", bundle)

    assert re.fullmatch(r"(\{.*\}\n)+", printed), printed
    games, api = [json.loads(line) for line in printed.splitlines()], over_http(service_url)
    assert [game["rules"] for game in games] == list(RULE_SETS)
    for game in games:
        replayed = api.new_game(rules=game["rules"], position=game["position"])
        assert (replayed["piles"], replayed["status"]) == (game["piles"], game["status"])
        assert (game["winnable"], game["status"]) == (True, "won")
        first = api.new_game(rules=game["rules"], deal_number="1")
        assert game["move"] == api.hint(first, peek=False)["move"]
