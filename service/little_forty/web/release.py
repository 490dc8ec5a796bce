"""The files of the page, and what the service writes into them."""

import gzip
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import orjson
from flask import render_template

from little_forty.deals import GRADES
from little_forty.deals.shipped_lists import shipped_numbers
from little_forty.rules import RULE_SETS

STATIC = Path(__file__).with_name("static")
BUILT = Path(__file__).with_name("built")
CLIENT = Path(str(files("little_forty_client")))
SERVICE_WORKER = STATIC / "service_worker.js"

# For each rule set and grade, how many winnable deals the page has before its solver has loaded.
LISTED_DEALS = 25


class Content(NamedTuple):
    plain: bytes
    compressed: bytes
    digest: str

    @classmethod
    def of(cls, plain: bytes) -> "Content":
        return cls(plain, gzip.compress(plain, 6, mtime=0), _digest(plain))


@cache
def content_of(file: Path) -> Content:
    return Content.of(file.read_bytes())


def files_in(folder: Path, *patterns: str) -> dict[str, Path]:
    """By their paths within the folder."""
    found = sorted(file for pattern in patterns for file in folder.glob(pattern))
    return {file.relative_to(folder).as_posix(): file for file in found}


class Release:
    """One version of the page. Its scripts and styles are in a folder that is named by its id."""

    def __init__(self, features: Mapping[str, bool]) -> None:
        self._features = features
        # The library's solver looks for these beside the bundle.
        solver = ("src/solver/browser_worker.js", "src/solver/kernel.js", "src/solver/built/*.js")
        self.code = files_in(BUILT, "main.*") | files_in(CLIENT, *solver)
        # A browser knows an installed app by these addresses, so they never change.
        self.app_files = files_in(STATIC, "app.webmanifest", "images/*")

    @cached_property
    def id(self) -> str:
        """A digest of all that a browser stores."""
        stored = (*self.code.values(), *self.app_files.values(), SERVICE_WORKER)
        return _digest(b"".join([self._render(""), *map(Path.read_bytes, stored)]))

    @cached_property
    def page(self) -> Content:
        return Content.of(self._render(self.id))

    @cached_property
    def service_worker(self) -> Content:
        """It names the release, so a browser sees any new release as a new worker."""
        addresses = [f"assets/release-{self.id}/{name}" for name in self.code]
        addresses += [f"assets/{name}" for name in self.app_files]
        constants = (
            f'const RELEASE = "{self.id}";\nconst ASSETS = {orjson.dumps(addresses).decode()};\n'
        )
        return Content.of(constants.encode() + SERVICE_WORKER.read_bytes())

    def _render(self, release_id: str) -> bytes:
        rule_sets = [
            asdict(rules)
            | {
                "winnable": {
                    grade: list(map(str, shipped_numbers(rules, grade)[:LISTED_DEALS]))
                    for grade in GRADES
                }
            }
            for rules in RULE_SETS.values()
        ]
        facts = {"rule_sets": rule_sets, "features": self._features}
        return render_template("little_forty/index.html", facts=facts, release=release_id).encode()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
