"""The secret key, which an API on an outside Redis needs once other machines can reach it."""

import logging
from collections.abc import Iterable
from ipaddress import ip_address
from typing import Any

from little_forty.settings import PREFIX, Settings

log = logging.getLogger("little_forty.startup")

_SHORTEST = 16
_FAULT = (
    f"No secret key of {_SHORTEST} characters or more is set, so whoever reads Redis could work "
    f"out clients' addresses from it. Set {PREFIX}SECRET_KEY, the same for every API process, to "
    "the output of `openssl rand -hex 32`."
)


def require_secret_key(settings: Settings, addresses: Iterable[Any]) -> None:
    """Exits if the key is missing and one of these sockets' addresses is beyond this machine."""
    hosts = (address[0] for address in addresses if isinstance(address, tuple))
    if len(settings.secret_key) < _SHORTEST and not all(ip_address(h).is_loopback for h in hosts):
        raise SystemExit(f"Error: The API listens beyond this machine. {_FAULT}")


def warn_without_secret_key(settings: Settings) -> None:
    if len(settings.secret_key) < _SHORTEST:
        log.warning(_FAULT)
