"""The benchmarks' nginx, for tests. If it is not installed, the test skips."""

from benchmarks.servers import nginx
from tests.support.processes import require

DEPLOY = nginx.DEPLOY


class Nginx(nginx.Nginx):
    def __init__(self, *arguments, **keywords):
        require("nginx")
        super().__init__(*arguments, **keywords)
