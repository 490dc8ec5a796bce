"""Corrects, ends and cancels challenges."""

from dataclasses import dataclass
from typing import Any

from little_forty.access import Caller, Limits
from little_forty.boards.board import Board
from little_forty.boards.challenge_maker import MAX_POSTPONEMENT_DAYS, checked_times
from little_forty.boards.challenges import Challenges
from little_forty.boards.repository import BoardRepository
from little_forty.boards.secret_deals import SecretDeals
from little_forty.common.days import DAY, Clock, written
from little_forty.common.errors import Conflict, Forbidden
from little_forty.common.retries import retries
from little_forty.store import Store

# So near to the close, another process may show the deal before a later close has been stored.
_LAST_SECONDS = 10


@dataclass(repr=False)
class ChallengeEditor:
    _store: Store
    _boards: BoardRepository
    _challenges: Challenges
    _deals: SecretDeals
    _limits: Limits
    _clock: Clock

    def change(
        self, caller: Caller, challenge_id: str, *, end_now: bool = False, **terms: Any
    ) -> None:
        """`terms` may hold `label`, `opens_at` and `closes_at`."""
        self._limits.spend(caller, "challenges")
        for _ in retries():
            old, now = self._own(caller, challenge_id), int(self._clock())
            new = old._replace(**terms)
            if end_now and not old.is_closed(now):
                new = _closing_at(old, new._replace(opens_at=min(old.opens_at, now), closes_at=now))
            elif (new.opens_at, new.closes_at) != (old.opens_at, old.closes_at):
                new = self._moved(caller, old, new, now)
            if self._boards.change(old, new):
                break
        if new.maker_id:
            self._store.player_boards.add_made(new.maker_id, new.name, new.expires_at, now)

    def cancel(self, caller: Caller, challenge_id: str) -> None:
        for _ in retries():
            board = self._own(caller, challenge_id)
            if board.is_closed(self._clock()):
                raise _closed()
            if self._boards.cancel(board):
                break
        self._deals.release(board)
        if board.maker_id:
            self._store.player_boards.forget_made(board.maker_id, board.name)

    def _own(self, caller: Caller, challenge_id: str) -> Board:
        """The admin, acting as nobody, may change any."""
        board = self._challenges.get(challenge_id)
        if caller.player_id and caller.player_id != board.maker_id:
            raise Forbidden("maker_required", "Only its maker can change a challenge.")
        return board

    def _moved(self, caller: Caller, old: Board, new: Board, now: int) -> Board:
        if old.is_closed(now + _LAST_SECONDS * (new.closes_at > old.closes_at)):
            raise _closed()
        # An opening that stays may be any time ago.
        checked_times(
            now if new.opens_at == old.opens_at <= now else new.opens_at, new.closes_at, now
        )
        if old.players and new.opens_at != old.opens_at:
            raise Conflict("challenge_begun", "Someone has begun it, so its opening cannot move.")
        if old.players and new.closes_at > old.latest_close:
            detail = f"Someone has begun it, so it must close by {written(old.latest_close)}."
            raise Conflict("challenge_begun", detail)
        if old.players:
            new = new._replace(closes_by=old.latest_close)
        else:
            new = new._replace(closes_by=new.closes_at + MAX_POSTPONEMENT_DAYS * DAY)
            if new.holds_deal_until_close:
                self._deals.reserve(caller, new)
        return _closing_at(old, new)


def _closing_at(old: Board, new: Board) -> Board:
    """The challenge is kept for as long after its new close as after its old one."""
    return new._replace(expires_at=old.expires_at + new.closes_at - old.closes_at)


def _closed() -> Conflict:
    return Conflict("challenge_closed", "This challenge has closed, and its result is final.")
