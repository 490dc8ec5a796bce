"""The daily deal: finds a day's boards, and starts a player's game on one."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits
from little_forty.boards.attempts import Attempts, BoardGame
from little_forty.boards.board import Board, daily_name, parse_daily_name
from little_forty.boards.repository import BoardRepository
from little_forty.boards.secret_deals import SecretDeals
from little_forty.common.days import DAY, Clock, day_of
from little_forty.common.errors import Forbidden, NotFound, Unavailable
from little_forty.games.dealer import Dealer, NewGame
from little_forty.rules import RuleSet
from little_forty.store.queue import QueueStore

# Under this name a key keeps the date and rule set of its first try, which may have been defaults.
_FIRST_TRY = "daily board"


@dataclass(repr=False)
class Daily:
    _boards: BoardRepository
    _attempts: Attempts
    _deals: SecretDeals
    _dealer: Dealer
    _limits: Limits
    _idempotency: Idempotency
    _queue: QueueStore
    _has_pars: bool
    _clock: Clock

    def boards(self, day: date, rule_sets: Iterable[RuleSet]) -> list[Board]:
        """Raises `NotFound` for a coming day, and for a past one that had none of these deals."""
        today = day_of(self._clock())
        _check_has_begun(day, today)
        boards = [self._boards.of_day(day, rules) for rules in rule_sets]
        if day < today and not any(each.proved or each.winners for each in boards):
            raise _no_deal_that_day()
        return boards

    def start(
        self, caller: Caller, day: date | None, request: NewGame, key: IdempotencyKey | None
    ) -> BoardGame:
        """Today's one ranked attempt, or a new unranked game of a day that has closed."""
        caller.require_account()
        self._limits.spend(caller, "games")
        options = self._dealer.options(caller, request)
        defaults = daily_name(day_of(self._clock()), options.rules).encode()
        first = (key and self._idempotency.recall(caller, _FIRST_TRY, key)) or defaults
        today, rules = parse_daily_name(first.decode())
        board = self._board_with_deal(caller, day or today, rules, today)
        # Kept only now, so that a request that found no deal is free to mean another day.
        if key and self._idempotency.remember(caller, _FIRST_TRY, key, first, DAY) != first:
            return self.start(caller, day, request, key)
        new_id = self._idempotency.seed(caller, "daily", key).derive("game")
        if board.day == today:
            return self._attempts.start(caller, board, new_id, options.aids)
        if board.is_closed(self._clock()):
            record = self._attempts.deal(
                caller, board, new_id, options.aids, ranked=False, is_open=request.is_open
            )
            return BoardGame(record, is_new=True)
        if earlier := self._attempts.resume(caller, board, new_id):
            return earlier
        raise Forbidden("deal_secret", "Yesterday's deal can be played again from 02:00 UTC.")

    def ask_for_par(self, board: Board) -> None:
        """Has a worker find it now, if it is missing. Otherwise it could take hours."""
        if self._has_pars and board.proved and not board.par:
            self._queue.ask_for(board.name)

    def _board_with_deal(self, caller: Caller, day: date, rules: RuleSet, today: date) -> Board:
        _check_has_begun(day, today)
        name, is_due = daily_name(day, rules), day == today and self._deals.is_prepared(rules)
        if is_due:
            # On a first start, a worker is still proving today's.
            board = self._deals.wait_for(caller, lambda: self._boards.find(name))
        else:
            board = self._boards.find(name)
        if board and board.proved:
            self.ask_for_par(board)
            return board
        if is_due:
            raise Unavailable("daily_not_ready", "Today's deal is not ready yet.", 5)
        raise _no_deal_that_day()


def _check_has_begun(day: date, today: date) -> None:
    if day > today:
        raise NotFound("daily_not_found", "That day has not begun yet, in UTC.")


def _no_deal_that_day() -> NotFound:
    return NotFound("daily_not_found", "There was no daily deal on that date.")
