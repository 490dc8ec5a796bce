"""Gives a guest's games, attempts and statistics to an account, and removes the guest.

If the account is deleted meanwhile, what the guest still has is deleted too.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from little_forty.access import Caller
from little_forty.boards.handover import Handover
from little_forty.common.days import Clock
from little_forty.common.errors import ArchiveUnavailable, NotFound
from little_forty.games.archive import Archive
from little_forty.games.record import GameRecord
from little_forty.games.repository import GameRepository, LoadedGame
from little_forty.games.results import Results
from little_forty.players.stats import Statistics
from little_forty.removal.steps import RemovalSteps
from little_forty.store import Store
from little_forty.store.outbox import Task
from little_forty.store.player_data import Listing
from little_forty.store.player_keys import MERGED_INTO_FIELD, MERGING_FIELD

# Fewer than in a deletion, since handing a board to an account costs several times more.
_BOARDS_PER_STEP = 20


class _Outage:
    """Skips a block that needs the database while it is down, so that all else still passes on."""

    refusal: ArchiveUnavailable | None = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if isinstance(error, ArchiveUnavailable):
            self.refusal = error
        return isinstance(error, ArchiveUnavailable)


@dataclass(repr=False)
class Merging:
    _store: Store
    _steps: RemovalSteps
    _games: GameRepository
    _archive: Archive
    _results: Results
    _statistics: Statistics
    _handover: Handover
    _clock: Clock

    def merge_if_guest(self, caller: Caller, account_id: str) -> None:
        """Merges a caller who is a guest, unless they have just become that account."""
        if caller.guest_id and caller.guest_id != account_id:
            first_write = partial(self._store.players.begin_merge, caller.guest_id, account_id)
            self._steps.begin(caller, Task.MERGE_GUEST, first_write, self.step)
        elif caller.has_invalid_token and caller.named_id:
            # This may be a retry, whose first try began a merge and so ended the token.
            with suppress(ArchiveUnavailable):
                self.step(caller.named_id)

    def step(self, guest_id: str) -> bool:
        """Returns whether nothing is left to do, as when no merge has begun."""
        players, data = self._store.players, self._store.player_data
        profile = players.profile(guest_id)
        account_id = profile.get(MERGED_INTO_FIELD)
        if account_id is None:
            return True
        self._statistics.add_guest(account_id, guest_id)
        data.add_seen_deals(account_id, *data.seen_deals(guest_id))
        if profile.get("hidden") == "1":
            players.update(account_id, {"hidden": "1"})
        outage = _Outage()
        with outage:
            self._archive.merge_guest(guest_id, account_id)
        has_more_boards = self._transfer_boards(guest_id, account_id, outage)
        listings, has_more_games = self._steps.next_games(guest_id)
        if listings and not self._transfer_games(listings, guest_id, account_id, outage):
            self._steps.delete_games(guest_id, listings)
        if has_more_boards:
            players.update(account_id, {MERGING_FIELD: guest_id})
        if outage.refusal:
            raise outage.refusal
        if has_more_boards or has_more_games:
            return False
        self._steps.announce("player_merged", guest_id, profile, account_id, guest_id=guest_id)
        players.delete(guest_id)
        return True

    def _transfer_boards(self, guest_id: str, account_id: str, outage: _Outage) -> bool:
        """Transfers one step's boards. Returns whether there are more."""
        lists, now = self._store.player_boards, int(self._clock())
        attempts, made = lists.attempts(guest_id), lists.made(guest_id, now)
        boards, done, has_account = list(attempts | made), [], True
        for board in boards[:_BOARDS_PER_STEP]:
            with outage:
                if board in attempts:
                    self._handover.pass_attempt(board, attempts[board], guest_id, account_id)
                if board in made:
                    has_account = lists.add_made(account_id, board, made[board], now)
                done.append(board)
        if has_account:
            self._store.boards.replace_player(done, guest_id, account_id)
        self._steps.leave_boards(guest_id, done)
        return len(boards) > len(done)

    def _transfer_games(
        self, listings: list[Listing], guest_id: str, account_id: str, outage: _Outage
    ) -> bool:
        """Makes the games the account's. False if the account is gone."""
        data, game_ids = self._store.player_data, [listing.game_id for listing in listings]
        stages, done = data.stages(guest_id, game_ids), []
        if not data.add_games(account_id, dict(zip(listings, stages, strict=True))):
            return False
        # A request of the guest's may still be bringing an archived game back, as the guest's.
        self._store.archiving.cancel_tickets(game_ids)
        games = self._games.find_live(game_ids)
        for listing, found, stage in zip(listings, games, stages, strict=True):
            with outage:
                with suppress(NotFound):
                    if found:
                        self._transfer_game(found, stage, guest_id, account_id)
                done.append(listing)
        data.unlist_games(guest_id, done)
        return True

    def _transfer_game(self, found: LoadedGame, stage: int, guest_id: str, account_id: str) -> None:
        """`stage` is how far it is counted."""
        setup = found.record.setup
        board = setup.board.name if setup.board and setup.ranked else None
        if board and not self._handover.pass_rank(board, setup.id, guest_id, account_id):
            found = self._games.amend(found, GameRecord.as_unranked)
        moved = self._games.amend(found, lambda game: game._replace(owner=account_id)).record
        # A game that has just ended may not be counted, on its board or in the feed.
        if moved.stage > stage or moved.setup.ranked or self._results.is_pending(moved):
            self._results.record_result(moved)
