"""Every Redis key and script. Nothing else in the package imports redis."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from little_forty.settings import Settings
from little_forty.store import health
from little_forty.store.activity import ActivityStore
from little_forty.store.archive_index import ArchiveIndexStore
from little_forty.store.archiving import ArchivingStore
from little_forty.store.boards import BoardStore
from little_forty.store.calendar import CalendarStore
from little_forty.store.challenge_index import ChallengeIndexStore
from little_forty.store.clients import open_client, open_memory_client
from little_forty.store.counters import CounterStore
from little_forty.store.database import Database
from little_forty.store.deals import DealStore
from little_forty.store.events import EventStore
from little_forty.store.games import GameStore
from little_forty.store.group_reader import GroupReader
from little_forty.store.group_writer import GroupWriter
from little_forty.store.idempotency import IdempotencyStore
from little_forty.store.leaderboards import LeaderboardStore
from little_forty.store.leases import LeaseStore
from little_forty.store.outbox import OutboxStore
from little_forty.store.player_boards import PlayerBoardStore
from little_forty.store.player_data import PlayerDataStore
from little_forty.store.players import PlayerStore
from little_forty.store.queue import QueueStore
from little_forty.store.reservations import ReservationStore
from little_forty.store.sweeps import SweepStore
from little_forty.store.timers import TimerStore
from little_forty.store.wakeups import Wakeups


class Store:
    """All the stores, on one Redis. It connects at the first use, and again whenever it has to."""

    def __init__(
        self,
        connect: Callable[[], Any],
        settings: Settings,
        check: health.FitnessCheck | None = None,
    ) -> None:
        self._allows_data_loss = settings.allow_data_loss
        waits = settings.redis_wait_replicas, settings.redis_timeout / 2
        self.database = database = Database(connect, settings.key_prefix, *waits, check)
        self.player_data = PlayerDataStore(database)
        self.player_boards = PlayerBoardStore(database)
        self.outbox = OutboxStore(database)
        self.timers = TimerStore(database)
        self.activity = ActivityStore(database)
        self.challenge_index = ChallengeIndexStore(database)
        self.leases = LeaseStore(database)
        self.calendar = CalendarStore(database)
        self.counters = CounterStore(database)
        self.boards = BoardStore(database)
        self.leaderboards = LeaderboardStore(database)
        self.events = EventStore(database, settings.event_ttl, bool(settings.database_url))
        self.games = GameStore(database, bool(settings.database_url))
        self.archiving = ArchivingStore(database)
        self.archive_index = ArchiveIndexStore(database)
        self.sweeps = SweepStore(database)
        self.usernames = ReservationStore(database, "n")
        self.identities = ReservationStore(database, "x")
        self.secret_deals = ReservationStore(database, "s")
        self.identity_attempts = ReservationStore(database, "a")
        self.players = PlayerStore(database)
        self.deals = DealStore(database)
        self.queue = QueueStore(database)
        self.idempotency = IdempotencyStore(database)
        self.wakeups = Wakeups(database)
        self.reader = GroupReader(database)
        self.writer = GroupWriter(database)

    @classmethod
    def configured(cls, settings: Settings, check: health.FitnessCheck | None = None) -> "Store":
        return cls(lambda: open_client(settings), settings, check)

    @classmethod
    def in_memory(cls, settings: Settings) -> "Store":
        client = open_memory_client()
        return cls(lambda: client, replace(settings, redis_wait_replicas=0))

    def ping(self) -> bool:
        """Returns whether Redis has room. Raises `Unavailable` if it cannot serve at all."""
        return health.ping(self.database)

    def faults(self) -> health.Faults:
        return health.faults(self.database, self._allows_data_loss)

    def close(self) -> None:
        self.wakeups.close()
        self.database.close()
