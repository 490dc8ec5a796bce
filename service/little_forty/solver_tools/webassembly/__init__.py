"""Builds what the library's solver loads: the kernel as WebAssembly, its networks, and some deals.

`python -m little_forty.solver_tools.webassembly FOLDER` writes each as a JavaScript module, which
every bundler can load with no set-up. The same source gives the same bytes.
"""

import json
import subprocess
import sys
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from little_forty.deals import GRADES, shipped_numbers
from little_forty.rules import RULE_SETS, RuleSet
from little_forty.solver import multi_pass, native, one_pass

SOLVER = Path(native.__file__).parent
# The library's largest search may take 60 MB, and needs room to move a buffer as it grows.
MAX_MEMORY = 96 * 2**20
STACK_BYTES = 2**19
# For each rule set and grade.
LISTED_DEALS = 100
BINARYEN = "binaryen@132.0.0"

_HEADING = "// Written by `make solver`.\n"


def build(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary:
        module = Path(temporary, "kernel.wasm")
        _compile(module)
        _write_module(folder / "kernel.js", b64encode(module.read_bytes()).decode())
        (folder / "kernel_in_js.js").write_text(_as_javascript(module))
    for network in (SOLVER / "networks").glob("*.bin"):
        _write_module(folder / f"{network.stem}.js", b64encode(network.read_bytes()).decode())
    deals = {
        name: {
            grade: list(map(str, shipped_numbers(rules, grade)[:LISTED_DEALS])) for grade in GRADES
        }
        for name, rules in RULE_SETS.items()
    }
    _write_module(folder / "deals.js", deals)


def _compile(module: Path) -> None:
    kernel = SOLVER / "kernel"
    searches = (path for path in kernel.glob("*/*.c") if path.name != "binding.c")
    sources = [*sorted(Path(__file__).parent.glob("*.c")), *sorted(searches)]
    command = [
        *(sys.executable, "-m", "ziglang", "cc", "--target=wasm32-wasi", "-mcpu=mvp"),
        *("-mexec-model=reactor", "-O2", "-flto", "-s", "-fno-stack-protector", "-Wall", "-Werror"),
        *(f"-I{kernel}", f"-Wl,--max-memory={MAX_MEMORY}", f"-Wl,-z,stack-size={STACK_BYTES}"),
        *(f"-D{name}={value}" for name, value in _macros().items()),
        *(*map(str, sources), "-o", str(module)),
    ]
    subprocess.run(command, check=True)


def _as_javascript(module: Path) -> str:
    """For runtimes that have no WebAssembly. It exports a function that takes the imports."""
    npx = ["npx", "--yes", "--prefer-offline", f"--package={BINARYEN}"]
    code = subprocess.check_output([*npx, "wasm2js", "-O3", "--emscripten", module], text=True)
    unindented = "".join(line.lstrip(" ") for line in code.splitlines(keepends=True))
    return f"{_HEADING}// @ts-nocheck\nexport default {unindented}"


def _macros() -> dict[str, object]:
    multi = (_multi_pass_tuning(RULE_SETS[name]) for name in ("any_suit", "same_suit"))
    one = (_one_pass_tuning(RULE_SETS[name]) for name in ("diplomat", "forty_thieves"))
    return {
        "MULTI_PASS_TUNINGS": _braced(multi),
        "ONE_PASS_TUNINGS": _braced(one),
        "BASE_BYTES": native.BASE_BYTES,
        "BYTES_PER_POSITION": native.BYTES_PER_POSITION,
        "SHORTENING_POSITIONS": one_pass.SHORTENING_POSITIONS,
    }


def _multi_pass_tuning(rules: RuleSet) -> str:
    tuned = native.tuned(rules)
    phases = {
        phase: _fields({"of": _braced(multi_pass.tuned_weights(rules, phase))})
        for phase in ("finding", "persisting", "shortening", "planning")
    }
    planning = phases.pop("planning")
    strategy = _fields({**phases, "beam_width": tuned["beam_width"]})
    return _fields({"strategy": strategy, "planning": planning, "scale": _fields(tuned["scale"])})


def _one_pass_tuning(rules: RuleSet) -> str:
    tuned = native.tuned(rules)
    weights = _braced(tuned["finding"][name] for name in one_pass.weight_names())
    guide = _fields({"network": "&network", "weights": weights})
    player = _fields({"guide": guide, "quota": tuned["choosing_positions"]})
    return _fields({"player": player, "medium_wins": tuned["medium_wins"]})


def _fields(values: dict[str, object]) -> str:
    return _braced(f".{name} = {value}" for name, value in values.items())


def _braced(values: Iterable[object]) -> str:
    return f"{{{', '.join(map(str, values))}}}"


def _write_module(file: Path, value: object) -> None:
    text = json.dumps(value, separators=(",", ":"))
    file.write_text(f"{_HEADING}export default {text};\n")
