"""The parts that deleting a player and merging a guest share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from little_forty.access import Caller, Limits
from little_forty.common.days import Clock
from little_forty.common.errors import ArchiveUnavailable
from little_forty.games.results import Results
from little_forty.players.feed import Feed
from little_forty.store import Store
from little_forty.store.outbox import Task
from little_forty.store.player_data import Listing
from little_forty.store.timers import TimedTask, Timer

GAMES_PER_STEP = 100
# What moving or deleting one game is charged as, in the steps of `Limits.spend_on_work`.
_WORK_PER_GAME = 5


@dataclass(repr=False)
class RemovalSteps:
    _store: Store
    _results: Results
    _feed: Feed
    _limits: Limits
    _clock: Clock

    def begin(
        self,
        caller: Caller,
        task: Task,
        first_write: Callable[[], bool],
        step: Callable[[str], bool],
    ) -> bool:
        """Makes the first write and takes one step. Returns what the first write did."""
        player_id, outbox = caller.require_player(), self._store.outbox
        work = _WORK_PER_GAME * self._store.player_data.game_count(player_id)
        self._limits.spend_on_work(caller, work)
        with outbox.pending(task, player_id, self._clock()):
            has_begun = first_write()
            is_done = False
            with suppress(ArchiveUnavailable):
                is_done = step(player_id)
            if not is_done:
                outbox.add(task, player_id, self._clock())
        return has_begun

    def next_games(self, player_id: str) -> tuple[list[Listing], bool]:
        """One step's games, and whether there are more."""
        listings = self._store.player_data.games(player_id, None, GAMES_PER_STEP + 1)
        return listings[:GAMES_PER_STEP], len(listings) > GAMES_PER_STEP

    def delete_games(self, player_id: str, listings: Sequence[Listing]) -> None:
        self._results.record_and_delete([listing.game_id for listing in listings])
        self._store.player_data.unlist_games(player_id, listings)

    def leave_boards(self, player_id: str, boards: Sequence[str]) -> None:
        self._store.leaderboards.withdraw(boards, player_id)
        self._store.boards.erase_player(boards, player_id)
        self._store.calendar.forget(player_id, boards)
        self._store.player_boards.forget(player_id, boards)

    def announce(
        self, event: str, removed_id: str, profile: dict[str, str], player_id: str, **more: str
    ) -> None:
        self._store.timers.cancel(Timer(TimedTask.EXPIRE_GUEST, removed_id))
        subject = f"{removed_id} {profile['created_at']}"
        self._feed.publish(self._feed.event(event, subject, int(self._clock()), player_id, **more))
