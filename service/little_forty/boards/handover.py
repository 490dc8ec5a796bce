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
        if self.pass_rank(board, game_id, guest_id, account_id):
            for entry in self._store.leaderboards.entries([board], guest_id).get(board, ()):
                self._leaderboards.enter(
                    account_id, board, entry.game_id or game_id, entry.result, entry.is_disqualified
                )
        else:
            # The merge does this to a game that is in Redis, but meets none that is archived.
            for found in filter(None, self._games.find_own(account_id, [game_id])):
                with suppress(NotFound):
                    self._games.amend(found, GameRecord.as_unranked)

    def pass_rank(self, board: str, game_id: str, guest_id: str, account_id: str) -> bool:
        """Makes the guest's attempt the account's own if it can. Returns whether it stays ranked.

        A closed board is final, so there it stays ranked even beside the account's own.
        """
        lists = self._store.player_boards
        own_id = lists.reserve(account_id, board, game_id, guest_id=guest_id)
        if own_id in (game_id, None):
            return own_id == game_id
        if self._boards.has_closed(board):
            return True
        if self._is_played(board, game_id, guest_id, account_id) and self._unrank_if_unplayed(
            account_id, str(own_id)
        ):
            own_id = lists.reserve(account_id, board, game_id, guest_id=guest_id, replaces=own_id)
        return own_id == game_id

    def _is_played(self, board: str, game_id: str, guest_id: str, account_id: str) -> bool:
        (entry,) = self._store.calendar.entries(guest_id, [board])
        if entry and entry.status == "won" and entry.ranked:
            return True
        (found,) = self._games.find_own(account_id, [game_id])
        return found is not None and found.record.begun and found.record.setup.ranked

    def _unrank_if_unplayed(self, account_id: str, game_id: str) -> bool:
        """Returns whether the account's attempt is unranked. One with a move or help stays."""
        (found,) = self._games.find_own(account_id, [game_id])
        if found is None:
            return False
        record = self._games.amend(
            found, lambda game: game if game.begun or game.assisted else game.as_unranked()
        ).record
        return not record.setup.ranked
