"""The use cases, wired to one store. The API and the worker each hold one of these."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from little_forty.access import Idempotency, Limits
from little_forty.access.admin import Admin
from little_forty.access.tokens import Tokens
from little_forty.access.waiters import Waiters
from little_forty.challenges.attempts import Attempts
from little_forty.challenges.making import ChallengeMaker
from little_forty.challenges.playing import Challenges
from little_forty.challenges.secret_deals import SecretDeals
from little_forty.common.days import Clock
from little_forty.common.errors import Unavailable
from little_forty.daily.calendar import Calendar
from little_forty.daily.days import Days
from little_forty.daily.games import DailyGames
from little_forty.export import Exports
from little_forty.games.dealer import Dealer
from little_forty.games.play import Play
from little_forty.games.repository import GameRepository
from little_forty.games.results import RECORD_RESULT, Results
from little_forty.hints.analyses import Analyses
from little_forty.hints.help_requests import HelpRequests
from little_forty.hints.hints import Hints
from little_forty.hints.solver_client import SolverClient
from little_forty.hints.solves import Solves
from little_forty.players.external_logins import ExternalLogins
from little_forty.players.feed import Feed
from little_forty.players.id_tokens import IdTokens
from little_forty.players.leaderboards import Leaderboards
from little_forty.players.password_logins import PasswordLogins
from little_forty.players.profiles import RELABEL_BOARDS, Profiles
from little_forty.players.sanctions import Sanctions
from little_forty.players.stats import Statistics
from little_forty.players.usernames import Usernames
from little_forty.removal import REMOVE_PLAYER, PlayerRemoval
from little_forty.settings import Settings
from little_forty.store import Store
from little_forty.store.outbox import OutboxEntry

log = logging.getLogger(__name__)


class Backend:
    def __init__(
        self, settings: Settings, store: Store | None = None, clock: Clock = time.time
    ) -> None:
        self.settings = settings
        self.store = store = store or Store.configured(settings)
        self.clock = clock

        self.limits = limits = Limits(store.counters, settings)
        self.idempotency = idempotency = Idempotency(store.idempotency, settings.secret_key)
        waiters = Waiters(settings.max_waiters, has_shares=settings.rate_limits)
        self.admin = Admin(store.players, settings.admin_keys)
        self.tokens = tokens = Tokens(store.players, limits, settings.token_ttl, clock)
        self.statistics = Statistics(store.player_data)
        self.leaderboards = leaderboards = Leaderboards(store, clock)
        self.feed = feed = Feed(store, waiters)

        ttls = settings.game_ttl, settings.finished_game_ttl or settings.game_ttl
        self.games = games = GameRepository(store, limits, settings.game_ttl)
        results = Results(store, games, self.statistics, leaderboards, feed)
        self.play = play = Play(store, games, results, limits, *ttls, clock)
        self.dealer = dealer = Dealer(store, games, play, limits, idempotency, *ttls, clock)

        names = Usernames(store, settings.refused_names + settings.refused_names_file)
        self.password_logins = PasswordLogins(
            store.players, names, tokens, limits, idempotency, clock
        )
        sanctions = Sanctions(store.identities, settings.secret_key)
        self.external_logins = ExternalLogins(
            store, names, sanctions, tokens, limits, idempotency, clock
        )
        self.id_tokens = IdTokens(settings.oidc_providers)
        self.profiles = Profiles(store, names, leaderboards, clock)
        self.removal = PlayerRemoval(
            store,
            games,
            results,
            self.statistics,
            names,
            sanctions,
            leaderboards,
            feed,
            limits,
            clock,
        )

        requests = HelpRequests(store.games, games, idempotency)
        solver = SolverClient(store, limits, waiters, settings)
        self.hints = Hints(games, requests, solver, settings.hint_positions, clock)
        self.analyses = Analyses(store.games, games, requests, solver, settings.hint_positions)
        self.solves = Solves(solver, idempotency, settings.solve_positions)

        attempts = Attempts(store, games, dealer, settings.secret_key, clock)
        deals = SecretDeals(store, solver, waiters, settings, clock)
        self.challenges = Challenges(store, attempts, dealer, limits, idempotency, clock)
        self.challenge_maker = ChallengeMaker(
            store, games, deals, limits, idempotency, settings.challenge_ttl, clock
        )
        self.days = Days(store, clock)
        self.calendar = Calendar(store, games, leaderboards, clock)
        self.daily_games = DailyGames(store, attempts, deals, dealer, limits, idempotency, clock)
        self.exports = Exports(store, games, self.challenges, leaderboards, limits, clock)

        # What finishes each kind of outbox entry, given its subject.
        self._outbox_handlers: dict[str, Callable[[str], None]] = {
            RECORD_RESULT: results.record_stored,
            REMOVE_PLAYER: self.removal.finish,
            RELABEL_BOARDS: self.profiles.relabel_boards,
        }

    def record_overdue_results(self) -> None:
        """Records a few results from the outbox, so that a read is right even if no worker runs."""
        with suppress(Unavailable):
            self.process_outbox(limit=5, kind=RECORD_RESULT)

    def process_outbox(self, limit: int, kind: str = "") -> int:
        """Finishes what a process that died, or lost Redis, left half done. Returns how much."""
        entries = self.store.outbox.take(self.clock(), limit, kind)
        for entry in entries:
            if self._handle(entry):
                self.store.outbox.finish(entry, self.clock())
            else:
                self.store.outbox.back_off(entry, self.clock())
        return len(entries)

    def _handle(self, entry: OutboxEntry) -> bool:
        """Whether the entry's work is done. A failure is only logged, so that it stops no other."""
        handler = self._outbox_handlers.get(entry.kind)
        if handler is None:
            log.warning("An outbox entry of kind %r is left for a later release.", entry.kind)
            return False
        try:
            handler(entry.subject)
        except Unavailable as outage:
            log.warning("An outbox entry of kind %r has to wait: %s", entry.kind, outage.detail)
        except Exception:
            log.exception("An outbox entry of kind %r failed, and will be tried again.", entry.kind)
        else:
            return True
        return False
