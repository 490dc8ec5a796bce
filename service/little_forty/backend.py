"""The use cases, wired to one store. The API and the worker each hold one of these."""

import time
from functools import partial

from little_forty.access import Idempotency, Limits
from little_forty.access.admin import Admin
from little_forty.access.tokens import Tokens
from little_forty.access.waiters import Waiters
from little_forty.archiving.archiver import Archiver
from little_forty.archiving.feed_copy import FeedCopy
from little_forty.boards.attempts import Attempts
from little_forty.boards.calendar import Calendar
from little_forty.boards.challenge_editor import ChallengeEditor
from little_forty.boards.challenge_lists import ChallengeLists
from little_forty.boards.challenge_maker import ChallengeMaker
from little_forty.boards.challenges import Challenges
from little_forty.boards.closing import BoardClosing
from little_forty.boards.daily import Daily
from little_forty.boards.handover import Handover
from little_forty.boards.leaderboards import Leaderboards
from little_forty.boards.repository import BoardRepository
from little_forty.boards.secret_deals import SecretDeals
from little_forty.common.days import Clock
from little_forty.export import Exports
from little_forty.games.access import GameAccess
from little_forty.games.archive import Archive
from little_forty.games.dealer import Dealer
from little_forty.games.play import Play
from little_forty.games.repository import GameRepository
from little_forty.games.results import Results
from little_forty.hints.analyses import Analyses
from little_forty.hints.help_requests import HelpRequests
from little_forty.hints.hints import Hints
from little_forty.hints.solver_client import SolverClient
from little_forty.hints.solves import Solves
from little_forty.migrations import migrate_tag, service_store
from little_forty.outbox import Outbox
from little_forty.players.external_logins import ExternalLogins
from little_forty.players.feed import Feed
from little_forty.players.guests import Guests
from little_forty.players.id_tokens import IdTokens
from little_forty.players.password_logins import PasswordLogins
from little_forty.players.profiles import Profiles
from little_forty.players.sanctions import Sanctions
from little_forty.players.stats import Statistics
from little_forty.players.usernames import Usernames
from little_forty.removal.deletion import Deletion
from little_forty.removal.expiry import GuestExpiry
from little_forty.removal.merging import Merging
from little_forty.removal.steps import RemovalSteps
from little_forty.settings import Settings
from little_forty.sql.database import open_database
from little_forty.store import Store
from little_forty.store.outbox import Task
from little_forty.store.timers import TimedTask
from little_forty.timers import Timers


class Backend:
    def __init__(
        self, settings: Settings, store: Store | None = None, clock: Clock = time.time
    ) -> None:
        self.settings = settings
        self.store = store = store or service_store(settings)
        self.database = open_database(settings)
        self.clock = clock

        self.limits = limits = Limits(store.counters, settings)
        self.idempotency = idempotency = Idempotency(store.idempotency, settings.secret_key)
        waiters = Waiters(settings.max_waiters, has_shares=settings.rate_limits)
        self.admin = Admin(store.players, settings.admin_keys)
        self.tokens = tokens = Tokens(store, limits, settings.token_ttl, clock)

        names = Usernames(store, settings.refused_names + settings.refused_names_file, clock)
        sanctions = Sanctions(store.identities, settings.secret_key)
        self.guests = Guests(store.players, tokens, limits, idempotency)
        self.password_logins = PasswordLogins(store.players, names, tokens, limits, idempotency)
        self.external_logins = ExternalLogins(
            store, names, sanctions, tokens, limits, idempotency, clock
        )
        self.id_tokens = IdTokens(settings.oidc_providers)
        self.profiles = Profiles(store, names, clock)
        self.statistics = statistics = Statistics(store.player_data)
        self.feed = feed = Feed(store, waiters)

        self.boards = boards = BoardRepository(store, clock)
        self.leaderboards = leaderboards = Leaderboards(store, boards, clock)
        ttls = settings.game_ttl, settings.finished_game_ttl or settings.game_ttl
        archive = Archive(store, self.database, clock)
        self.games = games = GameRepository(store, archive, settings.game_ttl, clock)
        self.game_access = access = GameAccess(games, store.players, limits, clock)
        results = Results(store, games, statistics, leaderboards.record, feed)
        self.play = play = Play(store, games, access, results, limits, *ttls, clock)
        self.dealer = dealer = Dealer(
            store, games, access, play, limits, idempotency, settings.game_ttl, min(ttls), clock
        )

        requests = HelpRequests(games, access, idempotency)
        solver = SolverClient(store, limits, waiters, settings)
        self.hints = Hints(access, requests, solver, settings.hint_positions, clock)
        self.analyses = Analyses(store.games, access, requests, solver, settings.hint_positions)
        self.solves = Solves(solver, idempotency, settings.solve_positions)

        attempts = Attempts(store, games, dealer, settings.secret_key, clock)
        deals = SecretDeals(store, boards, solver, waiters, settings, clock)
        self.challenges = Challenges(store, boards, attempts, dealer, limits, idempotency, clock)
        self.challenge_maker = ChallengeMaker(
            store, boards, access, deals, limits, idempotency, settings.challenge_ttl, clock
        )
        self.challenge_editor = ChallengeEditor(
            store, boards, self.challenges, deals, limits, clock
        )
        self.challenge_lists = ChallengeLists(store, boards, limits, clock)
        has_pars = settings.par_seconds > 0
        self.daily = Daily(
            boards, attempts, deals, dealer, limits, idempotency, store.queue, has_pars, clock
        )
        self.calendar = Calendar(store, clock)

        self.exports = Exports(store, games, boards, self.challenges, leaderboards, limits, clock)
        steps = RemovalSteps(store, results, feed, limits, clock)
        self.deletion = Deletion(store, steps, sanctions, clock)
        handover = Handover(store, boards, games, leaderboards)
        self.merging = Merging(store, steps, games, archive, results, statistics, handover, clock)

        self.archiver: Archiver | None = None
        if self.database:
            copy = FeedCopy(store, self.database)
            self.archiver = Archiver(store, copy, games, results, settings.archive_after, clock)

        self.outbox = Outbox(
            store.outbox,
            {
                Task.RECORD_RESULT: results.record_stored,
                Task.DELETE_PLAYER: self.deletion.step,
                Task.MERGE_GUEST: self.merging.step,
                Task.UPDATE_VISIBILITY: leaderboards.update_visibility,
                Task.FREE_USERNAME: names.free_if_abandoned,
                Task.MIGRATE: partial(migrate_tag, store),
            },
            clock,
        )
        closing = BoardClosing(boards, store.challenge_index, feed, clock)
        self.timers = Timers(
            store.timers,
            {
                TimedTask.CLOSE_BOARD: closing.announce,
                TimedTask.EXPIRE_GUEST: GuestExpiry(store.players, feed, clock).check,
            },
            clock,
        )

    def close(self) -> None:
        self.store.close()
        if self.database:
            self.database.close()
