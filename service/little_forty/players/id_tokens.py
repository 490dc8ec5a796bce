"""Verifies OpenID Connect ID tokens from the providers that the operator lists."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

import jwt

from little_forty.common.errors import Unauthenticated
from little_forty.players.player import Identity
from little_forty.players.signing_keys import SigningKeys, canonical_issuer

MAX_SUBJECT_LENGTH = 255
# Public-key algorithms only: with a shared-secret one, a published key could sign tokens.
_ALGORITHMS = (
    *(kind + bits for kind in ("RS", "PS", "ES") for bits in ("256", "384", "512")),
    "EdDSA",
)
_CLOCK_SKEW_SECONDS = 10


class IdTokens:
    def __init__(self, audiences_by_issuer: Mapping[str, Sequence[str]]) -> None:
        self._audiences = {
            canonical_issuer(name): each for name, each in audiences_by_issuer.items()
        }
        self._keys = {issuer: SigningKeys(issuer) for issuer in self._audiences}

    def verify(self, token: str, nonce: str | None) -> Identity:
        """Raises `Unauthenticated` with the reason, or `Unavailable` if the provider is down."""
        try:
            issuer, claims = self._decode(token)
        except jwt.PyJWTError as error:
            raise _refused(str(error)) from None
        if not 1 <= len(claims["sub"]) <= MAX_SUBJECT_LENGTH or not claims["sub"].isprintable():
            raise _refused("Its subject is empty, too long or not text")
        if nonce is not None and claims.get("nonce") != nonce:
            raise _refused("Its nonce does not match")
        # Firebase asks for this check.
        logged_in_at = claims.get("auth_time")
        if (
            isinstance(logged_in_at, int | float)
            and logged_in_at > time.time() + _CLOCK_SKEW_SECONDS
        ):
            raise _refused("Its auth_time is in the future")
        return Identity(issuer, claims["sub"])

    def _decode(self, token: str) -> tuple[str, dict[str, Any]]:
        """The token's own word picks among the listed issuers, whose key must then bear it out."""
        header = jwt.get_unverified_header(token)
        written = str(jwt.decode(token, options={"verify_signature": False}).get("iss"))
        issuer = canonical_issuer(written)
        if issuer not in self._keys:
            raise _refused("Its issuer is not one that this service lists")
        if header.get("alg") not in _ALGORITHMS:
            raise _refused("Its algorithm is not allowed")
        key = self._keys[issuer].find(header.get("kid"))
        if key is None:
            raise _refused("Its issuer has no such signing key")
        claims = jwt.decode(
            token,
            key,
            algorithms=_ALGORITHMS,
            audience=self._audiences[issuer],
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "iat", "sub"]},
        )
        return issuer, claims


def _refused(reason: str) -> Unauthenticated:
    return Unauthenticated(
        "invalid_id_token", f"The ID token is refused. {reason[:200].rstrip('.')}."
    )
