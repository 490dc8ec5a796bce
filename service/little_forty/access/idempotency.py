"""Idempotency keys. A move's is kept with its game; any other request leaves a short note here."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2b

from little_forty.access.caller import Caller
from little_forty.access.seeds import Seed, keyed_digest
from little_forty.common.days import DAY
from little_forty.common.errors import Invalid
from little_forty.store.idempotency import IdempotencyStore

BODY_DIGEST_BYTES = 4
# How long most keys are kept: as long as a client goes on retrying.
RETRY_SECONDS = 600
# What a random key has at least, such as a UUID or 32 hex digits.
_RANDOM_KEY_LENGTH, _RANDOM_KEY_VARIETY = 32, 8
_PADDING = re.compile(r"(.)\1{7}")


@dataclass(slots=True)
class IdempotencyKey:
    """A request's `Idempotency-Key`, and the body that it came with."""

    text: str
    # In a canonical form, so that the order of its members does not matter.
    body: bytes = b""
    # The names of the notes that this request was the first to leave.
    new_notes: list[str] = field(default_factory=list)

    @property
    def is_guessable(self) -> bool:
        """Whether a stranger may pick the same key, such as `1` or a counter padded with zeros."""
        text = self.text
        is_plain = len(text) < _RANDOM_KEY_LENGTH or len(set(text)) < _RANDOM_KEY_VARIETY
        return is_plain or bool(_PADDING.search(text))

    @property
    def digest(self) -> bytes:
        return blake2b(self.text.encode(), digest_size=8).digest()

    @property
    def body_digest(self) -> bytes:
        # Mixed with the key, which is stored nowhere, since the body may hold a password.
        keyed = self.text.encode() + b"\n" + self.body
        return blake2b(keyed, digest_size=BODY_DIGEST_BYTES).digest()

    def check_same_body(self, first_digest: bytes) -> None:
        if first_digest != self.body_digest:
            raise Invalid(
                "idempotency_key_reused",
                "This Idempotency-Key was used with another body. Make a new key for each request.",
            )


class Idempotency:
    def __init__(self, store: IdempotencyStore, secret_key: str) -> None:
        self._store = store
        self._secret_key = secret_key

    def remember(
        self, caller: Caller, route: str, key: IdempotencyKey, value: bytes, ttl: int
    ) -> bytes:
        """Returns the value that the first request with this key gave: `value`, if this is it.

        Raises `Invalid` if that request had another body.
        """
        name = self._name(caller, route, key)
        first = self._store.remember(name, key.body_digest + value, ttl)
        if first is None:
            key.new_notes.append(name)
            return value
        key.check_same_body(first[:BODY_DIGEST_BYTES])
        return first[BODY_DIGEST_BYTES:]

    def release(self, key: IdempotencyKey) -> None:
        """Leaves the key unused again, for a request that was refused."""
        for name in key.new_notes:
            self._store.forget(name)

    def recall(self, caller: Caller, route: str, key: IdempotencyKey) -> bytes | None:
        """What `remember` holds for this key, if anything. Raises `Invalid` for another body."""
        kept = self._store.recall(self._name(caller, route, key))
        if kept is None:
            return None
        key.check_same_body(kept[:BODY_DIGEST_BYTES])
        return kept[BODY_DIGEST_BYTES:]

    def once(
        self, caller: Caller, route: str, key: IdempotencyKey | None, write: Callable[[], object]
    ) -> None:
        """Makes the write, unless a request with this key has. A late retry then undoes nothing.

        The write must be safe to repeat at once, since a crash can come before it is noted.
        """
        if key is None:
            write()
        elif self.recall(caller, route, key) is None:
            write()
            self.remember(caller, route, key, b"", RETRY_SECONDS)

    def seed(self, caller: Caller, route: str, key: IdempotencyKey | None, ttl: int = DAY) -> Seed:
        """A random seed for a request that creates something; for a retry, the same one again."""
        if key is None:
            return Seed.fresh()
        fresh = os.urandom(16)
        kept = self.remember(caller, route, key, fresh, ttl)
        # Mixed with the key, so that what Redis holds is not enough to derive a token from.
        entropy = keyed_digest(self._secret_key, "seed", kept, key.text)
        return Seed(entropy, is_retry=kept != fresh, is_kept=True)

    def token_seed(self, caller: Caller, route: str, key: IdempotencyKey | None) -> Seed:
        """The seed of a request that gives a token. A guessable key never gets the same again."""
        return self.seed(caller, route, None if key and key.is_guessable else key, RETRY_SECONDS)

    def _name(self, caller: Caller, route: str, key: IdempotencyKey) -> str:
        # A guessable key is tied to its address, so that strangers do not share a game.
        sender = caller.player_id or (caller.network if key.is_guessable else "")
        return keyed_digest(self._secret_key, "note", route, sender, key.text)[:16].hex()
