"""Takes the client's address and the path prefix from the headers of trusted proxies."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

MAX_PREFIX_LENGTH = 200

# No empty segment, which would name a host, and none that is `.` or `..`.
_PLAIN_PATH = re.compile(r"(?:/(?!\.\.?(?:/|\Z))[\w.~-]+)+", re.ASCII)


def behind_proxies(app: WSGIApplication, proxies: int) -> WSGIApplication:
    """A prefix that is not a plain path is ignored. ProxyFix would take any text for one."""

    def without_port(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["REMOTE_ADDR"] = _host_of(environ.get("REMOTE_ADDR", ""))
        return app(environ, start_response)

    with_address = ProxyFix(without_port, x_for=proxies, x_proto=0)

    def with_prefix(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        prefix = environ.get("HTTP_X_FORWARDED_PREFIX", "").removesuffix("/")
        if 0 < len(prefix) <= MAX_PREFIX_LENGTH and _PLAIN_PATH.fullmatch(prefix):
            environ["SCRIPT_NAME"] = prefix
        return with_address(environ, start_response)

    return with_prefix


def _host_of(address: str) -> str:
    """Some load balancers add the client's port, which differs with every connection."""
    if ":" in address:
        for host in (address.strip("[]"), address.rpartition(":")[0].strip("[]")):
            with suppress(ValueError):
                return str(ip_address(host))
    return address
