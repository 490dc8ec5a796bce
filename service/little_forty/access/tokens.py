"""Bearer tokens: `<player id>.<secret>`. Only a digest is stored.

A retry derives its first try's token again. The store gives out each token only once, so a retry
gets that token only while it has not ended.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from little_forty.access import ID_PATTERN, Caller, Limits, Seed
from little_forty.access.caller import player_suspended
from little_forty.common.days import Clock, day_of
from little_forty.common.errors import Unauthenticated, Unavailable
from little_forty.store import Store
from little_forty.store.activity import NEW_PLAYERS
from little_forty.store.player_keys import SUSPENDED_FIELD
from little_forty.store.players import Grant
from little_forty.store.timers import TimedTask, Timer

_TOKEN = re.compile(rf"({ID_PATTERN})\.[A-Za-z0-9_-]{{43}}")


def _derive_token(kind: str, player_id: str, seed: Seed) -> str:
    return f"{player_id}.{seed.derive(f'{kind} token of {player_id}', 32)}"


def token_digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def invalid_token() -> Unauthenticated:
    return Unauthenticated("invalid_token", "This token is unknown or has expired. Log in again.")


def _player_gone() -> Unauthenticated:
    return Unauthenticated("invalid_token", "This token's player is not known.", player_gone=True)


@dataclass(repr=False)
class Tokens:
    _store: Store
    _limits: Limits
    _ttl: int
    _clock: Clock

    def identify(self, caller: Caller, token: str) -> None:
        """Fills in who the caller is, and counts the request against them."""
        caller.token_digest = digest = token_digest(token)
        match = _TOKEN.fullmatch(token)
        if not match:
            raise invalid_token()
        caller.named_id = player_id = match[1]
        now = int(self._clock())
        use = self._store.players.check_token(
            player_id, digest, now, self._ttl, self._limits.request_window, caller.early_read
        )
        if use is None:
            raise invalid_token() if self._store.players.profile(player_id) else _player_gone()
        caller.player_id, caller.username = player_id, use.username
        caller.is_suspended = use.is_suspended
        self._limits.check_requests(caller, use.usage)
        # A use is noted only now and then, so that most requests need no write.
        if use.idle_seconds > min(3600, self._ttl // 100):
            with suppress(Unavailable):
                self._store.players.touch_token(player_id, digest, now, self._ttl)

    def create_guest(self, player_id: str, seed: Seed) -> str | None:
        """Makes a guest with that id, once. Returns the guest's token, unless that has ended."""
        token = _derive_token("guest", player_id, seed)
        if not self._store.players.create_guest(player_id, self._grant(token, seed)):
            return None
        now = self._clock()
        self._store.timers.set(Timer(TimedTask.EXPIRE_GUEST, player_id), now + self._ttl)
        self._store.activity.add(day_of(now), NEW_PLAYERS, player_id)
        return token

    def has_made_guest(self, player_id: str, seed: Seed) -> bool:
        """Whether an earlier try got as far as `create_guest`. That guest may be gone."""
        digest = token_digest(_derive_token("guest", player_id, seed))
        return seed.is_retry and self._store.players.has_receipt(player_id, digest)

    def add(self, player_id: str, seed: Seed, field: str, checked: str) -> str | None:
        """A token, unless the profile's field no longer holds what the login was checked by.

        It is a new one if the seed's has ended.
        """
        if self._store.players.profile(player_id).get(SUSPENDED_FIELD) == "1":
            raise player_suspended()
        token = _derive_token("login", player_id, seed)
        if self._store.players.add_token(player_id, field, checked, self._grant(token, seed)):
            return token
        return self.add(player_id, Seed.fresh(), field, checked) if seed.is_kept else None

    def revoke(self, caller: Caller) -> None:
        """Ends the caller's token. The admin has none of the player's, and ends them all."""
        token = "" if caller.admin else caller.token_digest
        self._store.players.remove_tokens(caller.require_player(), token, caller.receipt)

    def has_receipt(self, caller: Caller) -> bool:
        """Whether an earlier try of this very request has ended the token."""
        player_id, receipt = caller.named_id, caller.receipt
        return bool(player_id and receipt and self._store.players.has_receipt(player_id, receipt))

    def _grant(self, token: str, seed: Seed) -> Grant:
        return Grant(token_digest(token), int(self._clock()), self._ttl, may_repeat=seed.is_kept)
