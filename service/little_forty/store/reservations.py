"""Who holds each username, identity from elsewhere, secret deal and identity's attempt."""

import secrets
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from little_forty.store.database import Database
from little_forty.store.scripts import Script, Write

_READ = Script(keys="claim", lua="return redis.call('GET', claim)")

_SWAP = Write(
    keys="claim",
    args="old new ttl",
    lua="""
if (redis.call('GET', claim) or '') ~= old then return 0 end
if new == '' then redis.call('DEL', claim) else redis.call('SET', claim, new) end
if ttl ~= '0' then redis.call('EXPIRE', claim, ttl) end
return 1""",
)


class Reservation(NamedTuple):
    holder_id: str
    made_at: int
    # Tells apart two reservations by one player in one second.
    nonce: str = ""

    @classmethod
    def new(cls, holder_id: str, now: int) -> "Reservation":
        return cls(holder_id, now, secrets.token_hex(4))


class ReservationStore:
    """Gives each name to at most one holder."""

    def __init__(self, database: Database, tag_prefix: str) -> None:
        self._database = database
        self._tag_prefix = tag_prefix

    def holder(self, name: str) -> Reservation | None:
        stored = self._database.send("get", self._tag(name), "claim")
        return _reservation(stored)

    def holders(self, names: Iterable[str]) -> list[Reservation | None]:
        return list(map(_reservation, self._database.run_each(_READ, map(self._tag, names))))

    def swap(
        self, name: str, old: Reservation | None, new: Reservation | None, ttl: int = 0
    ) -> bool:
        """Replaces the reservation if it is still `old`. None stands for a free name."""
        tag = self._tag(name)
        return bool(self._database.run(_SWAP, tag, old=_text(old), new=_text(new), ttl=ttl))

    def release(self, name: str, player_id: str) -> None:
        """Frees the name, if that player holds it."""
        held = self.holder(name)
        if held and held.holder_id == player_id:
            self.swap(name, held, None)

    def _tag(self, name: str) -> str:
        # A digest keeps a user's text out of the key.
        return f"{self._tag_prefix}:{sha256(name.encode()).hexdigest()[:32]}"


def _reservation(stored: bytes | None) -> Reservation | None:
    if not stored:
        return None
    holder_id, made_at, *nonce = stored.decode().split()
    return Reservation(holder_id, int(made_at), *nonce)


def _text(reservation: Reservation | None) -> str:
    if reservation is None:
        return ""
    return f"{reservation.holder_id} {reservation.made_at} {reservation.nonce}".rstrip()
