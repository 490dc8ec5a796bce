"""Deletes a player, with their games, leaderboard entries, name and identity."""

from dataclasses import dataclass
from functools import partial

from little_forty.access import Caller
from little_forty.access.tokens import invalid_token
from little_forty.common.days import Clock
from little_forty.players.player import identity_of
from little_forty.players.sanctions import Sanctions
from little_forty.players.usernames import fold
from little_forty.removal.steps import RemovalSteps
from little_forty.store import Store
from little_forty.store.outbox import Task
from little_forty.store.player_keys import DELETION, REMOVAL_FIELD

_BOARDS_PER_STEP = 100


@dataclass(repr=False)
class Deletion:
    _store: Store
    _steps: RemovalSteps
    _sanctions: Sanctions
    _clock: Clock

    def delete(self, caller: Caller) -> None:
        player_id = caller.require_player()
        if not caller.guest_id:
            self._sanctions.keep(self._store.players.profile(player_id))
        first_write = partial(self._store.players.begin_deletion, player_id, caller.receipt)
        if not self._steps.begin(caller, Task.DELETE_PLAYER, first_write, self.step):
            raise invalid_token()

    def step(self, player_id: str) -> bool:
        """Returns whether nothing is left to do, as when no deletion has begun."""
        store, profile = self._store, self._store.players.profile(player_id)
        if profile.get(REMOVAL_FIELD) != DELETION:
            return True
        made = store.player_boards.made(player_id, int(self._clock()))
        boards = list(store.player_boards.attempts(player_id) | made)
        self._steps.leave_boards(player_id, boards[:_BOARDS_PER_STEP])
        listings, has_more_games = self._steps.next_games(player_id)
        self._steps.delete_games(player_id, listings)
        if has_more_games or len(boards) > _BOARDS_PER_STEP:
            return False
        self._steps.announce("player_deleted", player_id, profile, player_id)
        if "username" in profile:
            store.usernames.release(fold(profile["username"]), player_id)
        if identity := identity_of(profile):
            store.identities.release(identity.reservation_name, player_id)
        store.players.delete(player_id)
        return True
