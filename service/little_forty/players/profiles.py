"""Finds players, and changes their name, password and suspension."""

from little_forty.common.days import Clock
from little_forty.common.errors import invalid_field
from little_forty.common.retries import retries
from little_forty.players.passwords import hash_password
from little_forty.players.player import Identity, Player
from little_forty.players.usernames import Username, Usernames, fold
from little_forty.store import Store
from little_forty.store.outbox import Task
from little_forty.store.player_keys import SUSPENDED_FIELD, is_active


class Profiles:
    def __init__(self, store: Store, usernames: Usernames, clock: Clock) -> None:
        self._store = store
        self._usernames = usernames
        self._clock = clock

    def by_username(self, username: str) -> Player | None:
        player = self._active(self._usernames.holder(username))
        return player if player and fold(player.username or "") == fold(username) else None

    def by_identity(self, identity: Identity) -> Player | None:
        held = self._store.identities.holder(identity.reservation_name)
        player = self._active(held and held.holder_id)
        return player if player and player.identity == identity else None

    def change(
        self,
        player: Player,
        username: str | None = None,
        password: str | None = None,
        suspended: bool | None = None,
    ) -> None:
        """Changes what is given; nothing, if the name is refused. A password ends every login."""
        if player.username is None and (username or password):
            field = "username" if username else "password"
            raise invalid_field(field, "This player is a guest, and has to register first.")
        name = self._usernames.parse(username) if username else None
        password_hash = hash_password(password) if password else None
        if name:
            self._rename(player.id, name)
        if suspended is not None:
            self._store.players.update(player.id, {SUSPENDED_FIELD: str(int(suspended))})
        if password_hash:
            self._store.players.set_password(player.id, password_hash)

    def _rename(self, player_id: str, name: Username) -> None:
        store = self._store
        for _ in retries():
            profile = store.players.profile(player_id)
            if not is_active(profile):
                return
            self._usernames.reserve(name, player_id)
            # Read before the write. A racing rename back to the former name renews its
            # reservation, which is then not the one that is released below.
            former = fold(profile["username"])
            held = store.usernames.holder(former)
            with store.outbox.pending(Task.FREE_USERNAME, former, self._clock()):
                if store.players.rename(player_id, name.shown, profile.get("renames", "0")):
                    if held and held.holder_id == player_id and former != name.folded:
                        store.usernames.swap(former, held, None)
                    return

    def _active(self, player_id: str | None) -> Player | None:
        profile = self._store.players.profile(player_id) if player_id else {}
        return Player.of_profile(player_id, profile) if player_id and is_active(profile) else None
