"""Finds a challenge, tells how it stands for a player, and starts their attempt."""

from dataclasses import dataclass
from typing import NamedTuple

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits, is_id
from little_forty.boards.attempts import Attempts, BoardGame
from little_forty.boards.board import Board, challenge_name
from little_forty.boards.repository import BoardRepository
from little_forty.common.days import Clock
from little_forty.common.errors import Conflict, NotFound
from little_forty.games.dealer import Dealer, NewGame
from little_forty.store import Store
from little_forty.store.calendar import CalendarEntry


class ChallengeView(NamedTuple):
    board: Board
    # None for a guest, for the admin, and for a maker who is hidden or gone.
    maker_username: str | None
    attempt: CalendarEntry | None


@dataclass(repr=False)
class Challenges:
    _store: Store
    _boards: BoardRepository
    _attempts: Attempts
    _dealer: Dealer
    _limits: Limits
    _idempotency: Idempotency
    _clock: Clock

    def get(self, challenge_id: str) -> Board:
        if is_id(challenge_id) and (board := self._boards.find(challenge_name(challenge_id))):
            return board
        raise NotFound("challenge_not_found", "There is no such challenge. It may have expired.")

    def view(self, board: Board, caller: Caller) -> ChallengeView:
        """A hidden maker's name, label and result are shown only to them and to the admin."""
        player_id = caller.player_id
        board, maker = self._boards.with_maker(board)
        may_see = player_id == board.maker_id or (caller.admin and player_id is None)
        if maker.get("hidden") == "1" and not may_see:
            maker, board = {}, board._replace(label=None, maker_result=None)
        attempt = self._store.calendar.entries(player_id, [board.name])[0] if player_id else None
        return ChallengeView(board, maker.get("username"), attempt)

    def start(
        self, caller: Caller, challenge_id: str, request: NewGame, key: IdempotencyKey | None
    ) -> BoardGame:
        board = self.get(challenge_id)
        if board.accounts_only:
            caller.require_account()
        if self._clock() < board.opens_at:
            raise Conflict("challenge_not_open", "This challenge has not opened yet.")
        self._limits.spend(caller, "games")
        new_id = self._idempotency.seed(caller, board.name, key).derive("game")
        aids = self._dealer.options(caller, request).aids
        return self._attempts.start(caller, board, new_id, aids)
