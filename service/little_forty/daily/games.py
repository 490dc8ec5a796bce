"""Starts a player's game on a daily deal."""

import time
from datetime import date
from typing import NamedTuple

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits
from little_forty.access.tokens import invalid_token
from little_forty.common.days import DAY, Clock, day_of
from little_forty.common.errors import Unavailable
from little_forty.common.waiting import announce_wait
from little_forty.daily.boards import check_has_begun, no_deal_that_day
from little_forty.deals import ProvedDeal
from little_forty.games.dealer import Dealer, NewGame
from little_forty.games.record import GameRecord, Setup
from little_forty.games.repository import GameRepository
from little_forty.store import Store
from little_forty.store.daily import board_name

# How long a request waits for today's deal. On a first start, the worker is still proving it.
_FIRST_PROOF_SECONDS = 5


class Attempt(NamedTuple):
    record: GameRecord
    is_new: bool


class DailyGames:
    def __init__(
        self,
        store: Store,
        games: GameRepository,
        dealer: Dealer,
        limits: Limits,
        idempotency: Idempotency,
        clock: Clock,
    ) -> None:
        self._store = store
        self._games = games
        self._dealer = dealer
        self._limits = limits
        self._idempotency = idempotency
        self._clock = clock

    def start(
        self, caller: Caller, day: date | None, request: NewGame, key: IdempotencyKey | None
    ) -> Attempt:
        """Today's one ranked game, made at the first call; or a new unranked one of a past day."""
        player_id = caller.require_account()
        self._limits.spend(caller, "games")
        new_id = self._idempotency.seed(caller, "daily", key).derive("game")
        today = self._day_of_first_try(caller, key)
        day, options = day or today, self._dealer.options(caller, request)
        check_has_begun(day, self._clock())
        board, ranked = board_name(day, options.rules.name), day == today
        proved = self._proved_deal(board, ranked)
        # The id is reserved before its game is made, so no crash or race can make a second one.
        if ranked:
            game_id = self._store.player_data.reserve_daily(player_id, board, new_id)
        else:
            game_id = self._attempt_that_can_rank(player_id, board) or new_id
        if game_id is None:
            raise invalid_token()
        is_mine = game_id == new_id
        if not is_mine and (earlier := self._games.find(game_id)):
            self._store.games.confirm(game_id)
            self._dealer.list_under_owner(earlier.record)
            return Attempt(earlier.record, is_new=False)
        if not is_mine and self._has_vanished(player_id, board, game_id):
            game_id, ranked, is_mine = new_id, False, True
        setup = Setup(
            id=game_id,
            rules=options.rules,
            deal=proved.deal,
            aids=options.aids,
            created_ms=int(self._clock() * 1000),
            winnable=True,
            grade=proved.grade,
            day=day,
            ranked=ranked,
        )
        # Of racing requests, the one whose id was reserved is the one that made the game.
        return Attempt(self._dealer.create(caller, setup.made_secret(), proved.line), is_mine)

    def _has_vanished(self, player_id: str, board: str, game_id: str) -> bool:
        """Whether a reserved game was made and is gone, as opposed to not made yet."""
        (entry,) = self._store.calendar.entries(player_id, [board])
        was_made = entry or any(self._store.player_data.stages(player_id, [game_id]))
        # Looked for again, since a racing request may have made it a moment ago.
        return bool(was_made) and self._games.find(game_id) is None

    def _day_of_first_try(self, caller: Caller, key: IdempotencyKey | None) -> date:
        """Today's date; for a retry, that of its first try, so it cannot start the next day."""
        today = day_of(self._clock()).isoformat().encode()
        first = self._idempotency.remember(caller, "daily date", key, today, DAY) if key else today
        return date.fromisoformat(first.decode())

    def _attempt_that_can_rank(self, player_id: str, board: str) -> str | None:
        """The id of yesterday's attempt, while it can be ranked. A copy would be a rehearsal."""
        game_id = self._store.player_data.daily_game(player_id, board)
        found = self._games.find(game_id) if game_id else None
        if (
            found
            and found.record.is_before_day_closes(self._clock())
            and not found.record.game.is_over
        ):
            return game_id
        return None

    def _proved_deal(self, board: str, is_today: bool) -> ProvedDeal:
        give_up = time.monotonic() + _FIRST_PROOF_SECONDS
        while (stored := self._store.daily.deal(board)) is None:
            if not is_today:
                raise no_deal_that_day()
            self._store.queue.want_deals()
            if time.monotonic() > give_up or not self._store.leases.live_workers():
                raise Unavailable("daily_not_ready", "Today's deal is not ready yet.", 5)
            announce_wait()
            time.sleep(0.1)
        return ProvedDeal.decode(stored)
