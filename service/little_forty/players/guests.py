"""Makes guests, and recognises a guest's token in a request's body."""

from contextlib import suppress
from dataclasses import dataclass

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits
from little_forty.access.tokens import Tokens, invalid_token
from little_forty.common.errors import Invalid, Unauthenticated
from little_forty.players.player import Login, load_player
from little_forty.store.players import PlayerStore


@dataclass(repr=False)
class Guests:
    _store: PlayerStore
    _tokens: Tokens
    _limits: Limits
    _idempotency: Idempotency

    def create(self, caller: Caller, key: IdempotencyKey | None) -> Login:
        if caller.has_invalid_token:
            raise invalid_token()
        self._limits.spend_by_address(caller, "signups")
        seed = self._idempotency.token_seed(caller, "players", key)
        player_id = seed.derive("player")
        if token := self._tokens.create_guest(player_id, seed):
            return Login(token, load_player(self._store, player_id))
        if "username" in self._store.profile(player_id):
            raise Invalid("idempotency_key_reused", "The guest that this key made has registered.")
        # The token that this key made has ended, and a guest has no other way in.
        return self.create(caller, None)

    def holder_of(self, token: str, sender: Caller) -> Caller:
        """An ended token is no error, since a retry sends the one that its first try ended."""
        holder = Caller(sender.address, admin=sender.admin)
        with suppress(Unauthenticated):
            self._tokens.identify(holder, token.strip())
        holder.check_not_suspended()
        return holder
