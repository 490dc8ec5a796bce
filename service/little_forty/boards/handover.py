"""Gives a guest's attempts and leaderboard entries to the account that the guest logs in to."""

from contextlib import suppress
from dataclasses import dataclass

from little_forty.boards.leaderboards import Leaderboards
from little_forty.boards.repository import BoardRepository
from little_forty.common.errors import NotFound
from little_forty.games.record import GameRecord
from little_forty.games.repository import GameRepository
from little_forty.store import Store


@dataclass(repr=False)
class Handover:
    _store: Store
    _boards: BoardRepository
    _games: GameRepository
    _leaderboards: Leaderboards

    def pass_attempt(self, board: str, game_id: str, guest_id: str, account_id: str) -> None:
        """Safe to repeat, until the guest is taken off the board."""
        if self.keeps_rank(board, game_id, guest_id, account_id):
            for entry in self._store.leaderboards.entries([board], guest_id).get(board, ()):
                self._leaderboards.enter(
                    account_id, board, entry.game_id or game_id, entry.result, entry.is_disqualified
                )
        else:
            # The merge does this to a game that is in Redis, but meets none that is archived.
            for found in filter(None, self._games.find_own(account_id, [game_id])):
                with suppress(NotFound):
                    self._games.amend(found, GameRecord.as_unranked)

    def keeps_rank(self, board: str, game_id: str, guest_id: str, account_id: str) -> bool:
        """Whether the guest's attempt stays ranked. If it can, it becomes the account's own.

        A closed board is final, so there it does even beside the account's own.
        """
        lists = self._store.player_boards
        own_id = lists.reserve(account_id, board, game_id, guest_id=guest_id)
        if own_id in (game_id, None):
            return own_id == game_id
        if self._boards.has_closed(board):
            return True
        if self._is_played(board, game_id, guest_id, account_id) and self._gives_way(
            account_id, str(own_id)
        ):
            own_id = lists.reserve(account_id, board, game_id, guest_id=guest_id, replaces=own_id)
        return own_id == game_id

    def _is_played(self, board: str, game_id: str, guest_id: str, account_id: str) -> bool:
        (found,) = self._games.find_own(account_id, [game_id])
        if found:
            return found.record.begun and found.record.setup.ranked
        (entry,) = self._store.calendar.entries(guest_id, [board])
        return entry is not None and entry.status == "won"

    def _gives_way(self, account_id: str, game_id: str) -> bool:
        """Unranks the account's attempt, if it has had no move and no help."""
        (found,) = self._games.find_own(account_id, [game_id])
        if found is None:
            return False
        record = self._games.amend(
            found, lambda game: game if game.begun or game.assisted else game.as_unranked()
        ).record
        return not record.setup.ranked
