"""Real servers for tests, each on a port of its own."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
import redis
import requests

# Generous, since it only bounds how long a broken test takes to fail.
PATIENCE = 60


def require(*programs):
    """The path of the first that is installed. With none a test skips, or in CI fails."""
    for program in programs:
        if path := shutil.which(program, path=os.environ["PATH"] + ":/usr/sbin"):
            return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def free_port():
    """A port that is reserved until this process ends, whether or not a server is on it.

    A socket stays bound to it, so the kernel gives it to no other. That socket never listens, so
    a server can still bind the port with SO_REUSEADDR, as Redis, nginx and gunicorn do.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("", 0))
    _, port = holder.getsockname()
    holder.detach()
    return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def listens_on(process, port):
    """Whether this very process does. An answer on the port could be another's."""
    sockets = psutil.Process(process.pid).net_connections("tcp4")
    return any(each.status == psutil.CONN_LISTEN and each.laddr.port == port for each in sockets)


def eventually(check, seconds=PATIENCE):
    """The first true value that `check` returns."""
    give_up = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < give_up, f"still not true after {seconds} s"
        time.sleep(0.02)
    return value


def clean_environment(**settings):
    """The environment without the developer's own settings, and with these.

    Unless asked to, workers prove no one-pass deals, which would keep a core busy for a minute.
    """
    settings = {"prepared_rules": "same_suit any_suit pysol"} | settings
    own = ("LITTLE_FORTY_", "REDIS_URL", "PORT")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {f"LITTLE_FORTY_{name.upper()}": str(value) for name, value in settings.items()}


class RedisServer:
    def __init__(self, folder, *options, config=None, password=None):
        self.port = free_port()
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}/0"
        # A copy, since Sentinel makes a server rewrite its file.
        self.command = [require("redis-server"), *([shutil.copy(config, folder)] if config else [])]
        self.command += ["--port", str(self.port), "--bind", "127.0.0.1"]
        self.command += ["--requirepass", password] if password else []
        self.command += [] if config else ["--appendonly", "yes", "--appendfsync", "no"]
        self.command += ["--dir", str(folder), "--save", "", "--logfile", "redis.log", *options]
        self.client = redis.Redis.from_url(self.url, protocol=2)
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command)
        eventually(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.client.close()

    def _answers(self):
        assert self.process.poll() is None, "redis-server did not start"
        with suppress(redis.RedisError):
            return listens_on(self.process, self.port) and self.client.ping()


class Command:
    """A running `little-forty` command. What it prints goes to a file."""

    def __init__(self, output, *arguments, environment, program=None):
        self._output = output
        program = program or [sys.executable, "-m", "little_forty"]
        with output.open("w") as file:
            self.process = subprocess.Popen(
                [*program, *map(str, arguments)],
                env=environment,
                stdout=file,
                stderr=file,
                cwd=output.parent,
            )

    @property
    def printed(self):
        return self._output.read_text()

    def ready_url(self):
        """Waits until the API listens and its store answers."""
        url = eventually(lambda: self._find(r"listening on (http://\S+)"))
        eventually(lambda: requests.get(f"{url}/readyz", timeout=PATIENCE).ok)
        return url

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def _find(self, pattern):
        assert self.process.poll() is None, self.printed
        match = re.search(pattern, self.printed)
        return match and match[1]
