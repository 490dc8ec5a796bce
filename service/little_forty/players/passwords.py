"""Hashes and checks passwords with Argon2id, one at a time, so that other players' moves go on."""

import threading
import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from little_forty.common.errors import Unavailable
from little_forty.common.slots import release_slot

MIN_LENGTH, MAX_LENGTH = 8, 256

# 19 MiB, two passes and one thread: OWASP's minimum, and no hash takes more than one core.
_ARGON2 = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# Every hash runs on this one thread. malloc keeps a freed block for the thread that used it, so
# hashing on the requests' own threads would keep 19 MiB for each.
_THREAD = ThreadPoolExecutor(1, "passwords")
_RUNNING = threading.Lock()
# Each waiting login holds a thread that a move may need.
_WAITING = threading.BoundedSemaphore(100)


class Hasher:
    """What `exclusive_hasher` yields."""

    def hash(self, password: str) -> str:
        return _THREAD.submit(_ARGON2.hash, _normal(password)).result()

    def is_correct(self, password: str, password_hash: str | None) -> bool:
        """Takes as long without a hash as with one, so timing tells nobody which names exist."""
        if password_hash is None:
            self.hash(password)
            return False
        try:
            return _THREAD.submit(_ARGON2.verify, password_hash, _normal(password)).result()
        except VerifyMismatchError:
            return False


@contextmanager
def exclusive_hasher() -> Iterator[Hasher]:
    """Waits until no other request here is hashing. Raises `Unavailable` if too many wait."""
    if not _WAITING.acquire(blocking=False):
        raise Unavailable("logins_busy", "Too many people are logging in. Try again.", 2)
    try:
        release_slot()
        with _RUNNING:
            yield Hasher()
    finally:
        _WAITING.release()


def hash_password(password: str) -> str:
    with exclusive_hasher() as hasher:
        return hasher.hash(password)


def _normal(password: str) -> str:
    # Keyboards differ in how they compose the same accented letter.
    return unicodedata.normalize("NFKC", password)
