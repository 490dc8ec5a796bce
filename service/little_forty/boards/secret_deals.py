"""Gets a board its proved deal, and keeps one secret deal from being on two boards."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from little_forty.access import Caller
from little_forty.access.waiters import Waiters
from little_forty.boards.board import Board, challenge_name
from little_forty.boards.repository import BoardRepository
from little_forty.common.days import DAY, Clock, day_of
from little_forty.common.errors import Conflict, Invalid
from little_forty.common.retries import retries
from little_forty.common.waiting import PROCESS_IS_STOPPING, announce_wait
from little_forty.deals import ProvedDeal, random_deal
from little_forty.deals.proved import ranked_grade
from little_forty.games.winnable import no_winnable_deal, take_secret_deal
from little_forty.hints.jobs import JobKind, JobResult, JobSpec
from little_forty.hints.solver_client import SolverClient
from little_forty.rules import RULE_SETS, Deal, Position, RuleSet, Verdict
from little_forty.settings import Settings
from little_forty.store import Store
from little_forty.store.reservations import Reservation

Found = TypeVar("Found")

# How long a request waits for a worker's proof, and how often it looks.
_WAIT_SECONDS, _POLL_SECONDS = 5, 0.25
# A search can run out of budget on one deal, so a request tries this many.
_RANDOM_DEALS = 3
# A reservation this old whose challenge does not exist was left by a request that died.
_ABANDONED_SECONDS = 60
# How long a challenge from a player's own game keeps others from using that deal.
PLAYER_HOLD_DAYS = 7


@dataclass(repr=False)
class SecretDeals:
    _store: Store
    _boards: BoardRepository
    _solver: SolverClient
    _waiters: Waiters
    _settings: Settings
    _clock: Clock

    def is_prepared(self, rules: RuleSet) -> bool:
        """Whether workers prove its deals before anyone asks."""
        return rules.name in self._settings.prepared_rules

    def wait_for(self, caller: Caller, find: Callable[[], Found | None]) -> Found | None:
        """What `find` returns once a worker has proved a deal. None if that takes too long."""
        if found := find():
            return found
        self._store.queue.want_deals()
        give_up = time.monotonic() + _WAIT_SECONDS
        with self._waiters.place(caller) as has_place:
            while has_place and not found and time.monotonic() < give_up and self._can_wait():
                announce_wait()
                time.sleep(_POLL_SECONDS)
                found = find()
        return found

    def fresh(self, caller: Caller, rules: RuleSet, grade: str | None) -> ProvedDeal:
        """A deal that nobody has seen. It is never from the shipped lists, which are public."""
        if grade := grade or ranked_grade(rules):
            if not self.is_prepared(rules):
                detail = f"This service prepares no {grade} deals of {rules.name}."
                raise Invalid("rules_not_prepared", detail)
            proved = self.wait_for(caller, lambda: take_secret_deal(self._store, rules, grade))
        elif not (proved := take_secret_deal(self._store, rules, None)):
            proved = self._prove_random_deal(caller, rules)
        if proved is None:
            raise no_winnable_deal()
        return proved

    def proved(self, caller: Caller, rules: RuleSet, deal: Deal, grade: str | None) -> ProvedDeal:
        """Has a worker prove the deal. Raises `Invalid` if it cannot."""
        result = self._solve(caller, rules, deal)
        if result.verdict is Verdict.UNWINNABLE:
            raise Invalid("deal_not_winnable", "This deal cannot be won.")
        if result.line is None:
            raise Invalid("deal_not_winnable", "The solver has found no way to win this deal.")
        return ProvedDeal(deal.under(rules), grade, result.line)

    def reserve(self, caller: Caller, board: Board) -> None:
        """Refuses a deal that another board keeps secret, since the first to close shows it.

        One shuffle counts as one deal, however many piles it is dealt to.
        """
        cards, now, challenge_id = _shuffle_of(board), int(self._clock()), str(board.challenge_id)
        if board.source != "service" and cards in self._secret_daily_deals(now):
            raise _deal_in_use()
        for _ in retries():
            held = self._store.secret_deals.holder(cards.hex())
            if held and held.holder_id != challenge_id:
                self._check_released(caller, held, now)
            new, ttl = Reservation.new(challenge_id, now), max(1, board.latest_close - now)
            if self._store.secret_deals.swap(cards.hex(), held, new, ttl):
                return

    def release(self, board: Board) -> None:
        self._store.secret_deals.release(_shuffle_of(board).hex(), str(board.challenge_id))

    def _prove_random_deal(self, caller: Caller, rules: RuleSet) -> ProvedDeal | None:
        for _ in range(_RANDOM_DEALS):
            deal = random_deal(rules)
            if line := self._solve(caller, rules, deal).line:
                return ProvedDeal(deal, None, line)
        return None

    def _solve(self, caller: Caller, rules: RuleSet, deal: Deal) -> JobResult:
        spec = JobSpec(JobKind.SOLVE, Position.opening(rules, deal), self._settings.solve_positions)
        result = self._solver.run(caller, spec, _WAIT_SECONDS if self._can_wait() else 0)
        # An empty result is that of a job that no worker finished in time.
        if result is None or result == JobResult():
            raise no_winnable_deal()
        return result

    def _can_wait(self) -> bool:
        return not PROCESS_IS_STOPPING.is_set() and self._store.leases.live_workers() > 0

    def _check_released(self, caller: Caller, held: Reservation, now: int) -> None:
        other = self._boards.find(challenge_name(held.holder_id))
        until = other.closes_at if other else held.made_at + _ABANDONED_SECONDS
        if other and not other.holds_deal_until_close:
            until = min(until, held.made_at + PLAYER_HOLD_DAYS * DAY)
        if now < until:
            # Its id lets anyone play it, so only its maker and the admin are told.
            may_know = other and (caller.admin or other.maker_id == caller.require_player())
            raise _deal_in_use(**({"challenge_id": held.holder_id} if may_know else {}))

    def _secret_daily_deals(self, now: int) -> list[bytes]:
        """Nobody can know a coming day's."""
        days = (day_of(now) - timedelta(1), day_of(now))
        boards = (self._boards.of_day(day, rules) for day in days for rules in RULE_SETS.values())
        return [_shuffle_of(board) for board in boards if board.proved and not board.is_closed(now)]


def _shuffle_of(board: Board) -> bytes:
    return board.require_deal().deal.over_ten_piles(board.rules)


def _deal_in_use(**extra: str) -> Conflict:
    detail = "Another challenge, or the daily deal, keeps this deal secret until it closes."
    return Conflict("deal_in_use", detail, **extra)
