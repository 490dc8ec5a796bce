"""Keeps a player's hiding and suspension from the deletion of their account until they return."""

from collections.abc import Mapping
from typing import NamedTuple

from little_forty.access.seeds import keyed_digest
from little_forty.players.player import Identity, identity_of
from little_forty.store.player_keys import SUSPENDED_FIELD
from little_forty.store.reservations import Reservation, ReservationStore

_FIELDS = ("hidden", SUSPENDED_FIELD)


class Kept(NamedTuple):
    # What a new account's profile gets.
    fields: dict[str, str]
    reservation: Reservation | None


class Sanctions:
    """They are a reservation under a keyed digest of the identity, which names only the fields."""

    def __init__(self, identities: ReservationStore, secret_key: str) -> None:
        self._identities = identities
        self._secret_key = secret_key

    def keep(self, profile: Mapping[str, str]) -> None:
        """Call it before the deletion begins, which a worker with no secret key may finish."""
        if identity := identity_of(profile):
            name = self._name(identity)
            fields = ",".join(field for field in _FIELDS if profile.get(field) == "1")
            held = self._identities.holder(name)
            if held or fields:
                self._identities.swap(name, held, Reservation.new(fields, 0) if fields else None)

    def kept(self, identity: Identity) -> Kept:
        held = self._identities.holder(self._name(identity))
        return Kept(dict.fromkeys(held.holder_id.split(",") if held else (), "1"), held)

    def forget(self, identity: Identity, kept: Kept) -> None:
        """Once a new account has them. What a later deletion has kept stays."""
        if kept.reservation:
            self._identities.swap(self._name(identity), kept.reservation, None)

    def _name(self, identity: Identity) -> str:
        # It has no space, so it is never an identity's own name.
        return keyed_digest(self._secret_key, "sanctions", identity.reservation_name).hex()
