"""Hashes and checks passwords with Argon2id, one at a time, so that other players' moves go on."""

import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from little_forty.common.errors import Unavailable
from little_forty.common.threads import NativeThread
from little_forty.common.waiting import WaitingRoom

MIN_LENGTH, MAX_LENGTH = 8, 256

# 19 MiB, two passes and one thread: OWASP's minimum, and no hash takes more than one core.
_ARGON2 = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# A Lock that was made before gevent patched the process would block its event loop. This does not.
_RUNNING = threading.Semaphore()
_WAITING = WaitingRoom(
    100, lambda: Unavailable("logins_busy", "Too many people are logging in. Try again.", 2)
)
# About what one hash takes.
HASH_CPU_SECONDS = 0.04


class Hasher:
    """What `exclusive_hasher` yields."""

    def hash(self, password: str) -> str:
        return _thread().run(partial(_ARGON2.hash, _normal(password)))

    def is_correct(self, password: str, password_hash: str | None) -> bool:
        """Takes as long without a hash as with one, so timing tells nobody which names exist."""
        if password_hash is None:
            self.hash(password)
            return False
        try:
            return _thread().run(partial(_ARGON2.verify, password_hash, _normal(password)))
        except VerifyMismatchError:
            return False


@contextmanager
def exclusive_hasher() -> Iterator[Hasher]:
    """Waits until no other request here is hashing. Raises `Unavailable` if too many wait."""
    with _WAITING.place(HASH_CPU_SECONDS), _RUNNING:
        yield Hasher()


def hash_password(password: str) -> str:
    with exclusive_hasher() as hasher:
        return hasher.hash(password)


@cache
def _thread() -> NativeThread:
    """There is only one, since malloc keeps a hash's 19 MiB for each thread that has used them."""
    return NativeThread("passwords")


def _normal(password: str) -> str:
    # Keyboards differ in how they compose the same accented letter.
    return unicodedata.normalize("NFKC", password)
