"""Unguessable ids and secrets."""

import hmac
import os
import re
from base64 import urlsafe_b64encode
from typing import NamedTuple

ID_PATTERN = r"[A-Za-z0-9_-]{22}"
_ID = re.compile(ID_PATTERN)


class Seed(NamedTuple):
    """Randomness that a request derives its ids and tokens from.

    A retry is given its first try's seed, so it derives the same ones and makes nothing new.
    """

    entropy: bytes
    is_retry: bool = False
    # Whether it is kept for retries.
    is_kept: bool = False

    @classmethod
    def fresh(cls) -> "Seed":
        return cls(os.urandom(32))

    def derive(self, purpose: str, size: int = 16) -> str:
        digest = hmac.digest(self.entropy, purpose.encode(), "sha256")
        return urlsafe_b64encode(digest[:size]).rstrip(b"=").decode()


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def keyed_digest(secret_key: str, *parts: str | bytes) -> bytes:
    """An HMAC, which Redis holds in place of what must not be readable, such as an address."""
    raw = (part if isinstance(part, bytes) else part.encode() for part in parts)
    message = b"".join(len(part).to_bytes(4) + part for part in raw)
    return hmac.digest(secret_key.encode(errors="surrogateescape"), message, "sha256")
