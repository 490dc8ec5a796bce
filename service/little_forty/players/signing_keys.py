"""An OpenID Connect provider's signing keys, found through discovery and cached."""

import logging
import threading
import time
import urllib.request
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError, URLError

import orjson
from jwt import PyJWK, PyJWKSet, PyJWTError

from little_forty.common.background import BackgroundWork
from little_forty.common.errors import Unavailable
from little_forty.common.urls import is_secure_url
from little_forty.common.waiting import announce_wait

log = logging.getLogger(__name__)

# Older keys are fetched again in the background, and go on being used meanwhile.
REFRESH_SECONDS = 600
# Keys that could not be fetched again for this long are no longer trusted.
MAX_AGE_SECONDS = 86_400
# Fetches begin this far apart, so that made-up key ids cannot flood the provider.
FETCH_GAP_SECONDS = 1.0
WAIT_SECONDS = 3.0
_MAX_WAITERS = 50
_MAX_BYTES = 256 * 1024

# RFC 9864 names an EdDSA signature after its curve. PyJWT knows only the name "EdDSA".
EDDSA_CURVES = ("Ed25519", "Ed448")

# Google's tokens write its issuer both ways. Apple's discovery has at times named its other host.
_ISSUER_ALIASES = {
    "accounts.google.com": "https://accounts.google.com",
    "https://account.apple.com": "https://appleid.apple.com",
}


def canonical_issuer(issuer: str) -> str:
    return _ISSUER_ALIASES.get(issuer, issuer)


class SigningKeys:
    """One fetch runs at a time, and every request that needs a key shares its result."""

    def __init__(self, issuer: str) -> None:
        self._issuer = issuer
        self._keys: list[PyJWK] = []
        self._fetched_at = self._began_at = -float("inf")
        self._fetch = BackgroundWork("signing keys", self._refresh)
        self._last_fetch_worked = False
        self._waiters = threading.BoundedSemaphore(_MAX_WAITERS)

    def find(self, key_id: str | None) -> PyJWK | None:
        """None if the provider has no such key. Raises `Unavailable` if it cannot be asked."""
        age = time.monotonic() - self._fetched_at
        if age < MAX_AGE_SECONDS and (key := self._cached(key_id)):
            if age > REFRESH_SECONDS:
                self._fetch.start()
            return key
        # The provider may have rotated its keys.
        if not self._wait_for_fetch():
            raise Unavailable("provider_unavailable", "The login provider does not answer.", 5)
        return self._cached(key_id)

    def _cached(self, key_id: str | None) -> PyJWK | None:
        """A token need not name its key if the provider has only one."""
        keys = [key for key in self._keys if key_id in (None, key.key_id)]
        return keys[0] if len(keys) == 1 or (keys and key_id) else None

    def _wait_for_fetch(self) -> bool:
        if not self._waiters.acquire(blocking=False):
            return False
        try:
            announce_wait()
            (fetch := self._fetch.start()).join(WAIT_SECONDS)
            return not fetch.is_alive() and self._last_fetch_worked
        finally:
            self._waiters.release()

    def _refresh(self) -> None:
        time.sleep(max(0.0, self._began_at + FETCH_GAP_SECONDS - time.monotonic()))
        self._began_at = time.monotonic()
        try:
            discovery = _get(f"{self._issuer.rstrip('/')}/.well-known/openid-configuration")
            if canonical_issuer(discovery["issuer"]) != self._issuer:
                raise ValueError(f"discovery names the issuer {discovery['issuer']!r}")
            key_set = PyJWKSet([_for_pyjwt(key) for key in _get(discovery["jwks_uri"])["keys"]])
        except (OSError, HTTPException, PyJWTError, ValueError, LookupError, TypeError) as error:
            log.error("The keys of %s could not be fetched: %r", self._issuer, error)
            self._last_fetch_worked = False
            return
        self._keys = [key for key in key_set.keys if key.public_key_use in (None, "sig")]
        self._fetched_at, self._last_fetch_worked = time.monotonic(), True


def _for_pyjwt(key: Any) -> Any:
    """Renames an EdDSA key's algorithm, since PyJWT drops a key whose `alg` it does not know."""
    curve = key.get("crv") if isinstance(key, dict) else None
    if curve in EDDSA_CURVES and key.get("alg") in (None, curve):
        return key | {"alg": "EdDSA"}
    return key


class _SecureOnly(urllib.request.BaseHandler):
    """Refuses any request that is not over https. Redirects pass through it too."""

    def default_open(self, request: urllib.request.Request) -> None:
        if not is_secure_url(request.full_url):
            raise URLError(f"{request.full_url!r} is not https")


def _get(url: str) -> dict[str, Any]:
    request = urllib.request.Request(url, headers={"User-Agent": "little-forty"})
    try:
        with urllib.request.build_opener(_SecureOnly).open(request, timeout=WAIT_SECONDS) as reply:
            return dict(orjson.loads(reply.read(_MAX_BYTES)))
    except HTTPError as error:
        error.close()
        raise
