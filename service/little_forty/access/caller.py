"""The sender of one request."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from little_forty.common.errors import Forbidden, Unauthenticated
from little_forty.store.games import EarlyRead


def player_suspended() -> Forbidden:
    return Forbidden("player_suspended", "This player is suspended.")


class Quota(NamedTuple):
    limit: int
    remaining: int
    reset_seconds: int


@dataclass(slots=True)
class AdminUse:
    """What the log will say of a request with the admin key."""

    # The first digits of the key's SHA-256, to tell keys apart during a rotation.
    key: str
    player_id: str | None = None
    changes: dict[str, object] | None = None


@dataclass(slots=True)
class Caller:
    address: str
    player_id: str | None = None
    username: str | None = None
    is_suspended: bool = False
    # The digest of the token that was sent, and the player whom it or `Act-As` names. Both are set
    # even if the token has ended or the player is gone, which is how a retry is recognised.
    token_digest: str = ""
    named_id: str | None = None
    # For a request that ends its own token: the name under which the store notes that it did.
    receipt: str = ""
    admin: AdminUse | None = None
    # The limit that this request came nearest to.
    quota: Quota | None = None
    # The game that the request names. Only `GameAccess` may look at what was read.
    early_read: EarlyRead | None = None

    @property
    def network(self) -> str:
        """The address, widened to its /64 under IPv6, where one subscriber holds all of that."""
        try:
            address = ip_address(self.address)
        except ValueError:
            return self.address
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return self.address

    @property
    def guest_id(self) -> str | None:
        return self.player_id if self.username is None else None

    @property
    def has_invalid_token(self) -> bool:
        return bool(self.token_digest) and self.player_id is None

    def check_not_suspended(self) -> None:
        if self.is_suspended:
            raise player_suspended()

    def require_admin(self) -> AdminUse:
        if self.admin is None:
            raise Forbidden("admin_required", "This needs the admin key.")
        return self.admin

    def require_player(self) -> str:
        if self.player_id is None and self.admin:
            raise Unauthenticated("token_required", "Name a player in the `Act-As` header.")
        if self.player_id is None:
            raise Unauthenticated("token_required", "Send a token as `Authorization: Bearer`.")
        return self.player_id

    def require_account(self) -> str:
        player_id = self.require_player()
        if self.username is None:
            raise Forbidden("account_required", "This needs an account, and you are a guest.")
        return player_id
