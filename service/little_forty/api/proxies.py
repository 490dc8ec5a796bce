"""Takes the client's address and the path prefix from the headers of trusted proxies."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

MAX_PREFIX_LENGTH = 200
# The rest of a longer list counts as one entry that is no address.
MAX_FORWARDED = 20

# Python's `is_private` also covers ranges that no network of proxies uses, and leaves out the
# shared range (RFC 6598), which Kubernetes and several hosts do use.
_PRIVATE_NETWORKS = [
    ip_network(network)
    for network in (
        *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"),
        *("169.254.0.0/16", "100.64.0.0/10", "::1/128", "fc00::/7", "fe80::/10"),
    )
]
# How gunicorn and nginx name a peer on a Unix socket.
_UNIX_SOCKET = ("", "unix:")
# The key of the WSGI environment that keeps the address of whoever opened the connection.
_PEER = "little_forty.peer"
_FORWARDED_FOR = re.compile(r'\bfor="?([^";,]*)', re.IGNORECASE)
# No empty segment, which would name a host, and none that is `.` or `..`.
_PLAIN_PATH = re.compile(r"(?:/(?!\.\.?(?:/|\Z))[\w.~-]+)+", re.ASCII)


def behind_proxies(app: WSGIApplication, proxies: int | None) -> WSGIApplication:
    """Trusts that many proxies. With None it trusts those at private addresses, but no prefix."""
    if proxies is None:
        return _behind_private_proxies(app)
    return _behind_counted_proxies(app, proxies) if proxies else app


def is_from_private_network(environ: WSGIEnvironment) -> bool:
    """Whether the peer is private, and so is every address that any proxy has named.

    It trusts nobody: a header can only turn the answer to no.
    """
    named = (
        environ.get("HTTP_X_FORWARDED_FOR", ""),
        environ.get("HTTP_X_REAL_IP", ""),
        *_FORWARDED_FOR.findall(environ.get("HTTP_FORWARDED", "")),
    )
    peer = str(environ.get(_PEER, environ.get("REMOTE_ADDR", "")))
    return all(map(_is_private, [peer, *_entries(",".join(named))]))


def _behind_private_proxies(app: WSGIApplication) -> WSGIApplication:
    """The client is the last address that is not private, or else the first of them all."""

    def with_address(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if forwarded := environ.get("HTTP_X_FORWARDED_FOR"):
            environ[_PEER] = peer = environ.get("REMOTE_ADDR", "")
            chain = [*_entries(forwarded), peer]
            client = next((each for each in reversed(chain) if not _is_private(each)), chain[0])
            environ["REMOTE_ADDR"] = str(_parsed(client) or "unknown")
        return app(environ, start_response)

    return with_address


def _behind_counted_proxies(app: WSGIApplication, proxies: int) -> WSGIApplication:
    """A prefix that is not a plain path is ignored. ProxyFix would take any text for one."""

    def without_port(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if ":" in (address := environ.get("REMOTE_ADDR", "")):
            environ["REMOTE_ADDR"] = str(_parsed(address) or address)
        return app(environ, start_response)

    with_address = ProxyFix(without_port, x_for=proxies, x_proto=0)

    def with_prefix(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[_PEER] = environ.get("REMOTE_ADDR", "")
        prefix = environ.get("HTTP_X_FORWARDED_PREFIX", "").removesuffix("/")
        if 0 < len(prefix) <= MAX_PREFIX_LENGTH and _PLAIN_PATH.fullmatch(prefix):
            environ["SCRIPT_NAME"] = prefix
        return with_address(environ, start_response)

    return with_prefix


def _entries(header: str) -> list[str]:
    return list(filter(None, map(str.strip, header.rsplit(",", MAX_FORWARDED))))


def _is_private(text: str) -> bool:
    address = _parsed(text)
    if address is None:
        return text in _UNIX_SOCKET
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return any(address in network for network in _PRIVATE_NETWORKS)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    """Some load balancers add the client's port, which differs with every connection."""
    for host in (text, text.rpartition(":")[0]):
        with suppress(ValueError):
            return ip_address(host.strip("[]"))
    return None
