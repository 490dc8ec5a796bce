"""nginx on deploy/nginx.conf, with only its addresses and paths changed."""

import json
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.servers.ports import free_port, is_listening
from benchmarks.servers.programs import find_program
from benchmarks.servers.waiting import PATIENCE, eventually

DEPLOY = Path(__file__).parents[2] / "deploy"


class Nginx:
    def __init__(
        self, folder: Path, api_urls: Sequence[str], changes: Mapping[str, str] | None = None
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._output = folder / "nginx.txt"
        config = (DEPLOY / "nginx.conf").read_text()
        upstreams = re.sub(
            r"server api:8000 resolve(.*)",
            lambda line: "".join(f"server {urlsplit(url).netloc}{line[1]}" for url in api_urls),
            (DEPLOY / "upstream.conf").read_text(),
        )
        local = {
            "include upstream.conf;": upstreams,
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            " /tmp/": f" {folder}/",
            "worker_processes auto": "worker_processes 1",
            **(changes or {}),
        }
        for old, new in local.items():
            assert old in config
            config = config.replace(old, new)
        (folder / "nginx.conf").write_text(config)
        command = [find_program("nginx"), "-e", "stderr", "-c", str(folder / "nginx.conf")]
        with self._output.open("a") as file:
            self.process = subprocess.Popen(
                [*command, "-g", "daemon off;"], stdout=file, stderr=file
            )
        eventually(self._listens)

    @property
    def printed(self) -> str:
        return self._output.read_text()

    def logged(self, request_id: str) -> Any:
        def find() -> str | None:
            lines = self.printed.split("\n")[:-1]
            return next((line for line in lines if f'"{request_id}"' in line), None)

        return json.loads(eventually(find))

    def close(self) -> None:
        self.process.terminate()
        self.process.wait(PATIENCE)

    def _listens(self) -> bool:
        assert self.process.poll() is None, self.printed
        return is_listening(self.port)
