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

from little_forty.deals import GRADES, shipped_deal, shipped_numbers
from little_forty.rules import RULE_SETS, RuleSet, format_moves
from little_forty.solver import multi_pass, native, one_pass

SOLVER = Path(native.__file__).parent
# The library's largest search may take 60 MB, and needs room to move a buffer as it grows.
MAX_MEMORY = 96 * 2**20
STACK_BYTES = 2**19
# For each rule set and grade. A one-pass deal is often not proved in time, so more are listed.
LISTED_DEALS = 20
LISTED_ONE_PASS_DEALS = 100
BINARYEN = "binaryen@132.0.0"


def build(folder: Path) -> None:
    with TemporaryDirectory() as temporary:
        kernel = Path(temporary, "kernel.wasm")
        _compile(kernel)
        modules = {"kernel": _base64(kernel), "kernel_in_js": _as_javascript(kernel)}
    modules |= {file.stem: _base64(file) for file in sorted(SOLVER.glob("networks/*.bin"))}
    modules |= {f"{name}_deals": _listed_deals(rules) for name, rules in RULE_SETS.items()}

    files = {f"{name}.js": f"export default {value}" for name, value in modules.items()}
    # Bundlers follow only a name that is written out.
    files["imports.js"] = f"export default {_loaders('import', modules)}"
    files["requires.cjs"] = f"module.exports = {_loaders('require', modules)}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, code in files.items():
        (folder / name).write_text(f"// Written by `make solver`.\n// @ts-nocheck\n{code}\n")


def _base64(file: Path) -> str:
    return json.dumps(b64encode(file.read_bytes()).decode())


def _listed_deals(rules: RuleSet) -> str:
    """By grade, each deal's number and winning line."""
    deals, count = {}, LISTED_ONE_PASS_DEALS if rules.is_one_pass else LISTED_DEALS
    for grade in GRADES:
        deals[grade] = [
            [str(number), format_moves(shipped_deal(rules, number).line.moves())]
            for number in shipped_numbers(rules, grade)[:count]
        ]
    return json.dumps(deals)


def _loaders(function: str, names: Iterable[str]) -> str:
    return "{\n" + "".join(f'  {name}: () => {function}("./{name}.js"),\n' for name in names) + "};"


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
    """For runtimes that have no WebAssembly. It is a function that takes the imports."""
    npx = ["npx", "--yes", "--prefer-offline", f"--package={BINARYEN}"]
    code = subprocess.check_output([*npx, "wasm2js", "-O3", "--emscripten", module], text=True)
    return "\n".join(line.lstrip(" ") for line in code.splitlines())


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
