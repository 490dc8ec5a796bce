"""Runs a `little-forty` command with given settings."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.servers.waiting import PATIENCE, eventually


def clean_environment(**settings: object) -> dict[str, str]:
    """The environment without the developer's own settings, and with these.

    Unless asked to, workers prove no one-pass deals, which would keep a core busy for a minute.
    """
    settings = {"prepared_rules": "same_suit any_suit pysol", **settings}
    own = ("LITTLE_FORTY_", "REDIS_URL", "PORT")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {f"LITTLE_FORTY_{name.upper()}": str(value) for name, value in settings.items()}


class Command:
    """A running command. What it prints goes to a file."""

    def __init__(
        self,
        output: Path,
        *arguments: object,
        environment: Mapping[str, str],
        program: Sequence[str | Path] | None = None,
    ) -> None:
        self._output = output
        program = program or [sys.executable, "-m", "little_forty"]
        with output.open("w") as file:
            self.process = subprocess.Popen(
                [*program, *map(str, arguments)],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                cwd=output.parent,
            )

    @property
    def printed(self) -> str:
        return self._output.read_text()

    def ready_url(self) -> str:
        """Waits until the API listens and its store answers."""
        url = eventually(lambda: self._find(r"listening on (http://\S+)"))
        eventually(lambda: _is_ready(url))
        return url

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def _find(self, pattern: str) -> str | None:
        assert self.process.poll() is None, self.printed
        match = re.search(pattern, self.printed)
        return match[1] if match else None


def _is_ready(url: str) -> bool:
    address = urlsplit(url)
    with closing(HTTPConnection(address.netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", f"{address.path}/readyz")
        with connection.getresponse() as response:
            response.read()
            return response.status == 200
