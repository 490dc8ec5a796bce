"""nginx on deploy/nginx.conf, with only its addresses and paths changed."""

import json
import socket
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.processes import PATIENCE, eventually, free_port, require

DEPLOY = Path(__file__).parents[2] / "deploy"


class Nginx:
    def __init__(self, folder, api_urls, changes=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._output = folder / "nginx.txt"
        config = (DEPLOY / "nginx.conf").read_text()
        upstream = next(line for line in config.splitlines() if "server api:8000" in line)
        local = {
            upstream: "\n".join(upstream.replace("api:8000", urlsplit(u).netloc) for u in api_urls),
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            " /tmp/": f" {folder}/",
            "worker_processes auto": "worker_processes 1",
        }
        for old, new in (local | (changes or {})).items():
            assert old in config
            config = config.replace(old, new)
        (folder / "nginx.conf").write_text(config)
        command = [require("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
        with self._output.open("a") as file:
            self.process = subprocess.Popen(
                [*command, "-g", "daemon off;"], stdout=file, stderr=file
            )
        eventually(self._listens)

    @property
    def printed(self):
        return self._output.read_text()

    def logged(self, request_id):
        def find():
            lines = self.printed.split("\n")[:-1]
            return next((line for line in lines if f'"{request_id}"' in line), None)

        return json.loads(eventually(find))

    def close(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def _listens(self):
        assert self.process.poll() is None, self.printed
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
