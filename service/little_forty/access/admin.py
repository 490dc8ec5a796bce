"""The admin key: recognising it, acting as a player with it, and logging each use."""

import hmac
import logging
from collections.abc import Sequence
from hashlib import sha256

from little_forty.access.caller import AdminUse, Caller
from little_forty.access.seeds import is_id
from little_forty.common.errors import NotFound
from little_forty.store.player_keys import is_active
from little_forty.store.players import PlayerStore

log = logging.getLogger("little_forty.admin")


def active_profile(store: PlayerStore, player_id: str) -> dict[str, str]:
    """The profile of a player whom the admin names. Raises `NotFound`."""
    profile = store.profile(player_id) if is_id(player_id) else {}
    if not is_active(profile):
        raise NotFound("player_not_found", "There is no such player.")
    return profile


class Admin:
    def __init__(self, store: PlayerStore, keys: Sequence[str]) -> None:
        self._store = store
        self._digests = [_digest(key) for key in keys]

    def identify(self, caller: Caller, token: str) -> bool:
        """Marks the caller as the admin, if the token is one of the keys."""
        if self._digests:
            digest = _digest(token)
            if any(hmac.compare_digest(digest, each) for each in self._digests):
                caller.admin = AdminUse(key=digest.hex()[:8])
        return caller.admin is not None

    def act_as(self, caller: Caller, player_id: str) -> None:
        """Makes the admin's request that player's."""
        use = caller.require_admin()
        caller.named_id = player_id if is_id(player_id) else None
        caller.username = active_profile(self._store, player_id).get("username")
        caller.player_id = use.player_id = player_id


def log_use(use: AdminUse, operation: str, status: int) -> None:
    fields = {
        "key": use.key,
        "operation": operation,
        "status": status,
        "player": use.player_id,
        "changes": use.changes,
    }
    log.info("admin key used", extra={"fields": fields})


def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="surrogateescape")).digest()
