"""The solver on the device, on the openings of deals 1 and up.

Node's worker and the native kernel take each deal in turn, and both times include a replay of the
line. Chromium times the library's whole `hint`, on the page's thread, since it cannot slow a worker
down. Hermes runs the kernel alone, as JavaScript, with the limits that the library gives it there.
"""

import json
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import fmean, median, quantiles
from subprocess import PIPE
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.report import Cell, Options, table
from benchmarks.servers.programs import find_program
from benchmarks.stack import ROOT
from little_forty.rules import RULE_SETS, SAME_SUIT, RuleSet
from little_forty.solver import DEFAULT_MAX_POSITIONS, native, solve
from little_forty.solver_tools.samples import opening

Hint = dict[str, Any]

_HERMES = "hermes-engine-cli@0.12.0"
_SLOWDOWN = 4
_IN_CHROMIUM = """async ([count, peek]) => {
  delete globalThis.Worker;
  return (await import("/benchmarks/device_hints.js")).timeHints(count, peek);
}"""
_IN_HERMES = """
var kernel = instantiate({
  env: { clock_seconds: function () { return Date.now() / 1000; } },
  wasi_snapshot_preview1: { random_get: function () { return 0; } },
});
kernel._initialize();
print(JSON.stringify(positions.map(function (position) {
  new Uint8Array(kernel.memory.buffer).set(position, kernel.position());
  kernel.multi_pass_load(position.length, 20);
  var began = Date.now();
  search;
  var moves = new Int32Array(kernel.memory.buffer, kernel.line(), 1)[0];
  return { ms: Date.now() - began, moves: moves };
})));
"""


def measure(options: Options) -> str:
    count, few = (2, 2) if options.quick else (200, 40)
    rows = [
        _beside_native(rules, few if rules.is_one_pass else count) for rules in RULE_SETS.values()
    ]
    header = ["Rule set", "Deals", "Same verdict and length", "Native, ms", "Node, ms", "Ratio"]
    runs = {
        f"Chromium, {_SLOWDOWN} times slower": partial(_in_chromium, count),
        "Hermes": partial(_in_hermes, few),
    }
    slow = [
        _percentiles(name, kind, run(kind == "peeking"))
        for name, run in runs.items()
        for kind in ("peeking", "fair")
    ]
    slow_header = ["`same_suit` in", "Hint", "Median, ms", "p95, ms", "Median moves"]
    return f"{table(header, rows)}\n{table(slow_header, slow)}"


def _beside_native(rules: RuleSet, count: int) -> list[Cell]:
    natives: list[Hint] = []
    devices: list[Hint] = []
    command = [find_program("node"), str(ROOT / "benchmarks/device_solves.js")]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as node:
        assert node.stdin
        assert node.stdout
        # One more deal comes first, to load both kernels.
        for number in (count + 1, *range(1, count + 1)):
            found = solve(opening(rules, number))
            ms = 1000 * found.seconds
            natives.append({"ms": ms, "verdict": found.verdict, "moves": len(found.moves)})
            print(rules.name, number, file=node.stdin, flush=True)
            devices.append(json.loads(node.stdout.readline()))
    del natives[0], devices[0]
    same = sum(a | {"ms": 0} == b | {"ms": 0} for a, b in zip(natives, devices, strict=True))
    native_ms, device_ms = (_mean_ms(hints) for hints in (natives, devices))
    return [rules.name, count, same, native_ms, device_ms, device_ms / native_ms]


def _mean_ms(hints: list[Hint]) -> float:
    return fmean(hint["ms"] for hint in hints)


def _percentiles(runtime: str, kind: str, hints: list[Hint]) -> list[Cell]:
    times = [float(hint["ms"]) for hint in hints]
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    moves = round(median(hint["moves"] for hint in hints)) if kind == "peeking" else ""
    return [runtime, kind, median(times), p95, moves]


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def _in_chromium(count: int, peek: bool) -> list[Hint]:
    chromium = find_program("chromium-headless-shell", "chromium")
    files = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=str(ROOT)))
    Thread(target=files.serve_forever, daemon=True).start()
    with files, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(f"http://127.0.0.1:{files.server_port}/benchmarks/")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        hints: list[Hint] = page.evaluate(_IN_CHROMIUM, [count, peek])
        files.shutdown()
    return hints


def _in_hermes(count: int, peek: bool) -> list[Hint]:
    kernel = (ROOT / "client/src/solver/built/kernel_in_js.js").read_text()
    positions = [list(native.encode(opening(SAME_SUIT, number + 1))) for number in range(count)]
    limits = f"{DEFAULT_MAX_POSITIONS}, 1.5"
    search = f"kernel.multi_pass_{f'solve(1, {limits})' if peek else f'plan({limits})'}"
    with TemporaryDirectory() as folder:
        install = [find_program("npm"), "install", "--silent", "--prefer-offline", _HERMES]
        subprocess.run([*install, "--prefix", folder], check=True)
        program = Path(folder, "program.js")
        program.write_text(
            f"{kernel.replace('export default ', '')}\nvar positions = {positions};"
            + _IN_HERMES.replace("search", search)
        )
        hermes = Path(folder, "node_modules/hermes-engine-cli/linux64-bin/hermes")
        hints: list[Hint] = json.loads(subprocess.check_output([hermes, "-O", "-w", program]))
    return hints
