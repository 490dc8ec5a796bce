"""What deploy/compose.yaml describes, as local processes."""

import re
import secrets
from contextlib import closing, suppress

import psutil
import yaml

from tests.deploy.nginx import DEPLOY, Nginx
from tests.support.processes import (
    Command,
    PostgresServer,
    RedisServer,
    clean_environment,
    free_port,
)

SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]


def kill_with_descendants(command):
    parent = psutil.Process(command.process.pid)
    # Stopped first, so that it cannot start another child meanwhile.
    parent.suspend()
    for process in [parent, *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    command.process.wait()


class Container:
    """One replica of a service. `restart` does what Compose's restart policy would."""

    def __init__(self, output, arguments, environment):
        self._start = lambda: Command(output, *arguments, environment=environment)
        self.command = self._start()

    def kill(self):
        if self.command.process.poll() is None:
            kill_with_descendants(self.command)

    def restart(self):
        self.kill()
        self.command = self._start()


class Topology:
    def __init__(self, folder, cleanup):
        self._folder = folder
        self._cleanup = cleanup
        self.secrets = {
            name: secrets.token_hex(16)
            for name in ("REDIS_PASSWORD", "POSTGRES_PASSWORD", "LITTLE_FORTY_SECRET_KEY")
        }
        self.redis = RedisServer(
            folder, config=DEPLOY / "redis.conf", password=self.secrets["REDIS_PASSWORD"]
        )
        cleanup.callback(self.redis.kill)
        self.postgres = cleanup.enter_context(closing(PostgresServer()))

    def start(self, redis_port=None, **settings):
        """Returns the public URL."""
        self._redis_address = f"127.0.0.1:{redis_port or self.redis.port}"
        self.apis = self._replicas("api", settings)
        self.workers = self._replicas("worker", settings)
        self.api_urls = [api.command.ready_url() for api in self.apis]
        self.nginx = Nginx(self._folder, self.api_urls)
        self._cleanup.callback(self.nginx.close)
        return self.nginx.url

    def _replicas(self, name, settings):
        service = SERVICES[name]
        containers = []
        for number in range(service["deploy"]["replicas"]):
            port = free_port()
            command = [port if word == "8000" else word for word in service["command"]]
            environment = clean_environment(
                **{"port": port, "pool_size": 0, "par_seconds": 0} | settings
            )
            environment |= {k: self._expand(text) for k, text in service["environment"].items()}
            if "database_url" in settings:
                environment["LITTLE_FORTY_DATABASE_URL"] = settings["database_url"]
            environment["TMPDIR"] = str(self._folder)
            output = self._folder / f"{name}-{number}.txt"
            containers.append(Container(output, command, environment))
            self._cleanup.callback(containers[-1].kill)
        return containers

    def _expand(self, text):
        def value(match):
            name, sign, default = match.groups()
            return self.secrets[name] if sign == "?" else default

        expanded = re.sub(r"\$\{(\w+):([-?])([^}]*)}", value, text)
        expanded = expanded.replace("@postgres:5432", f"@127.0.0.1:{self.postgres.port}")
        return expanded.replace("@redis:6379", f"@{self._redis_address}")
