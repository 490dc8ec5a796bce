"""The files of the page, and what the service writes into them."""

from base64 import b64encode
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import orjson
from flask import render_template

from little_forty.deals import GRADES
from little_forty.deals.shipped_lists import shipped_numbers
from little_forty.rules import RULE_SETS

STATIC = Path(__file__).with_name("static")
CLIENT = Path(str(files("little_forty_client")))

# For each rule set and grade, how many winnable deals the page has for play with no network.
OFFLINE_DEALS = 100

_SERVICE_WORKER = STATIC / "service_worker.js"
_NOT_THE_PAGE_S = {"docs.html", "docs.js", "solver.js", "solver.node.js", _SERVICE_WORKER.name}


@cache
def page() -> str:
    rule_sets = [
        asdict(rules)
        | {
            "winnable": {
                grade: list(map(str, shipped_numbers(rules, grade)[:OFFLINE_DEALS]))
                for grade in GRADES
            }
        }
        for rules in RULE_SETS.values()
    ]
    modules = [address for address in _files() if address.endswith(".js")]
    return render_template("little_forty/index.html", rule_sets=rule_sets, modules=modules)


@cache
def service_worker() -> str:
    """It lists the digest of every file, so a browser sees any new release as a new worker."""
    digests = {"./": _digest(page().encode())}
    digests |= {address: _digest(file.read_bytes()) for address, file in _files().items()}
    listed = orjson.dumps(digests)
    release = f'const RELEASE = "{sha256(listed).hexdigest()[:16]}";'
    return f"{release}\nconst FILES = {listed.decode()};\n{_SERVICE_WORKER.read_text('utf-8')}"


def _files() -> dict[str, Path]:
    """By their addresses, relative to the page."""
    folders = (("assets", STATIC, "*.*"), ("assets/client", CLIENT, "*.js"))
    return {
        f"{prefix}/{file.relative_to(folder).as_posix()}": file
        for prefix, folder, pattern in folders
        for file in sorted(folder.rglob(pattern))
        if file.name not in _NOT_THE_PAGE_S and not file.is_relative_to(CLIENT / "src/solver")
    }


def _digest(content: bytes) -> str:
    """In the form of Subresource Integrity."""
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
