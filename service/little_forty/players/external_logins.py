"""Logs in a player whom a provider, or the app's backend, has vouched for."""

import secrets
from dataclasses import dataclass

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits, Seed
from little_forty.access.tokens import Tokens
from little_forty.common.days import Clock
from little_forty.common.errors import Conflict
from little_forty.common.retries import retries
from little_forty.players.player import Identity, Login, identity_of, load_player
from little_forty.players.sanctions import Sanctions
from little_forty.players.usernames import Username, Usernames, username_taken
from little_forty.store import Store
from little_forty.store.player_keys import REMOVAL_FIELD
from little_forty.store.reservations import Reservation


@dataclass(repr=False)
class ExternalLogins:
    """A first login reserves its identity for a player's id, then makes that player an account.

    Any request for the same identity finishes what it finds begun, and none takes a reservation
    back, so neither a race nor a crash leaves two accounts.
    """

    _store: Store
    _usernames: Usernames
    _sanctions: Sanctions
    _tokens: Tokens
    _limits: Limits
    _idempotency: Idempotency
    _clock: Clock

    def log_in(
        self, caller: Caller, identity: Identity, username: str | None, key: IdempotencyKey | None
    ) -> Login:
        """`username` counts only at the first login, which makes a guest caller the account."""
        stranger = Caller(caller.address)
        seed = self._idempotency.token_seed(stranger, f"identity {identity.reservation_name}", key)
        guest_id, tries = caller.guest_id, retries()
        while True:
            next(tries)
            held = self._store.identities.holder(identity.reservation_name)
            profile = self._store.players.profile(held.holder_id) if held else {}
            is_ours = identity_of(profile) == identity
            if held is None or REMOVAL_FIELD in profile or ("username" in profile and not is_ours):
                self._limits.spend_by_address(caller, "signups")
                if self._sanctions.kept(identity).fields:
                    # The guest then joins the account as at a later login, which hides its wins.
                    guest_id = None
                player_id = guest_id or Seed.fresh().derive("player")
                # Asked before the identity is reserved, so that a refused name leaves nothing.
                if username and not self._usernames.is_free(username, player_id):
                    # A racing login of the same identity may be what has taken it.
                    if self._store.identities.holder(identity.reservation_name) == held:
                        raise username_taken()
                    continue
                new = Reservation.new(player_id, int(self._clock()))
                # The guest is tried once, as it may have been registered or removed meanwhile.
                if self._store.identities.swap(identity.reservation_name, held, new):
                    guest_id = None
            elif not is_ours:
                self._make_account(held.holder_id, identity, username)
            elif token := self._tokens.add(
                held.holder_id, seed, "external_id", identity.external_id
            ):
                return Login(token, load_player(self._store.players, held.holder_id))

    def _make_account(self, player_id: str, identity: Identity, username: str | None) -> None:
        name, reservation = self._reserve_name(player_id, username)
        self._tokens.create_guest(player_id, Seed.fresh())
        kept = self._sanctions.kept(identity)
        fields = {"issuer": identity.issuer, "external_id": identity.external_id, **kept.fields}
        if self._store.players.register(player_id, name.shown, fields):
            self._sanctions.forget(identity, kept)
        else:
            self._usernames.cancel(name, player_id, reservation)

    def _reserve_name(
        self, player_id: str, username: str | None
    ) -> tuple[Username, Reservation | None]:
        """The chosen name, or else one made up of nothing personal."""
        while True:
            made_up = f"player{secrets.randbelow(10**9):09d}"
            name = self._usernames.parse(username) if username else Username(made_up, made_up)
            try:
                return name, self._usernames.reserve(name, player_id)
            except Conflict:
                if username:
                    raise
