"""Removes a player: deleted with all they own, or, as a guest, merged into an account.

The first write ends the player's logins and writes. The rest is done in steps of a bounded size,
each safe to repeat. The request takes one, which is enough for most players, and a worker takes
any others from the outbox.
"""

from contextlib import suppress

from little_forty.access import Caller, Limits
from little_forty.access.tokens import invalid_token
from little_forty.common.days import Clock
from little_forty.common.errors import NotFound
from little_forty.games.record import GameRecord
from little_forty.games.repository import GameRepository, LoadedGame
from little_forty.games.results import Results, stage_of
from little_forty.players.feed import Feed
from little_forty.players.leaderboards import Leaderboards
from little_forty.players.player import identity_of
from little_forty.players.sanctions import Sanctions
from little_forty.players.stats import Statistics
from little_forty.players.usernames import Usernames
from little_forty.store import Store
from little_forty.store.player_data import Listing
from little_forty.store.player_keys import MERGING_FIELD, REMOVAL_FIELD

# The kind of outbox entry that calls `finish`. The text is stored, so it never changes.
REMOVE_PLAYER = "close"

GAMES_PER_STEP = 100
# Handing a board to an account costs several times what leaving it does.
_BOARDS_PER_DELETION_STEP, _BOARDS_PER_MERGE_STEP = 100, 20
# What moving or deleting one game is charged as, in the steps of `Limits.spend_on_work`.
_WORK_PER_GAME = 5


class PlayerRemoval:
    def __init__(
        self,
        store: Store,
        games: GameRepository,
        results: Results,
        statistics: Statistics,
        usernames: Usernames,
        sanctions: Sanctions,
        leaderboards: Leaderboards,
        feed: Feed,
        limits: Limits,
        clock: Clock,
    ) -> None:
        self._store = store
        self._games = games
        self._results = results
        self._statistics = statistics
        self._usernames = usernames
        self._sanctions = sanctions
        self._leaderboards = leaderboards
        self._feed = feed
        self._limits = limits
        self._clock = clock

    def delete(self, caller: Caller) -> None:
        self._sanctions.keep(self._store.players.profile(caller.require_player()))
        if not self._remove(caller, account_id=""):
            raise invalid_token()

    def merge(self, guest: Caller, account_id: str) -> None:
        """Gives the guest's games, attempts and statistics to the account."""
        self._remove(guest, account_id)

    def resume(self, caller: Caller) -> None:
        """Takes a step of a removal that has begun, for a retry whose token it has ended."""
        if caller.named_id:
            self._step(caller.named_id)

    def finish(self, player_id: str) -> None:
        """Does all that is left of a removal that has begun."""
        while not self._step(player_id):
            pass

    def _remove(self, caller: Caller, account_id: str) -> bool:
        """False if the player is being removed in another way, or is no guest any more."""
        player_id, outbox = caller.require_player(), self._store.outbox
        work = _WORK_PER_GAME * self._store.player_data.game_count(player_id)
        self._limits.spend_on_work(caller, work)
        with outbox.recorded(REMOVE_PLAYER, player_id, self._clock()):
            has_begun = self._store.players.begin_removal(player_id, account_id, caller.receipt)
            if not self._step(player_id):
                outbox.add(REMOVE_PLAYER, player_id, self._clock())
        return has_begun

    def _step(self, player_id: str) -> bool:
        """Returns whether nothing is left to do."""
        profile, data = self._store.players.profile(player_id), self._store.player_data
        if REMOVAL_FIELD not in profile:
            return True
        if account_id := profile[REMOVAL_FIELD]:
            self._statistics.add_guest(account_id, player_id)
            data.mark_seen(account_id, *data.seen_deals(player_id))
            if profile.get("hidden") == "1":
                self._store.players.update(account_id, {"hidden": "1"})
        boards_remain = self._leave_boards(player_id, profile, account_id)
        listings = data.games(player_id, None, GAMES_PER_STEP + 1)
        if some := listings[:GAMES_PER_STEP]:
            if not (account_id and self._transfer_games(some, player_id, account_id)):
                self._results.record_and_delete([listing.game_id for listing in some])
            data.unlist_games(player_id, some)
        if boards_remain and account_id:
            self._store.players.update(account_id, {MERGING_FIELD: player_id})
        if boards_remain or len(listings) > GAMES_PER_STEP:
            return False
        self._delete_profile(player_id, profile, account_id)
        return True

    def _leave_boards(self, player_id: str, profile: dict[str, str], account_id: str) -> bool:
        """Takes the player off some boards, in favour of any account. True if more remain."""
        store, now = self._store, int(self._clock())
        attempts = store.player_boards.attempts(player_id)
        made = store.player_boards.made(player_id, now)
        boards = list(attempts | made)
        some = boards[: _BOARDS_PER_MERGE_STEP if account_id else _BOARDS_PER_DELETION_STEP]
        for board in some:
            if account_id and board in attempts:
                self._transfer_attempt(board, attempts[board], player_id, profile, account_id)
            if account_id and board in made:
                is_listed = store.player_boards.add_made(account_id, board, made[board], now)
                # If the account is gone, what the guest has made is erased as in a deletion.
                account_id = account_id if is_listed else ""
        store.leaderboards.withdraw(some, self._leaderboards.label(player_id, profile))
        store.boards.replace_player(some, player_id, account_id)
        store.player_boards.forget(player_id, some)
        return len(boards) > len(some)

    def _transfer_attempt(
        self, board: str, game_id: str, guest_id: str, profile: dict[str, str], account_id: str
    ) -> None:
        if self._keeps_rank(board, game_id, guest_id, account_id):
            for entry in self._leaderboards.entries([board], guest_id, profile).values():
                self._leaderboards.enter(account_id, board, entry.result)

    def _keeps_rank(self, board: str, game_id: str, guest_id: str, account_id: str) -> bool:
        """Makes the guest's attempt the account's, unless the account has one of its own."""
        ranked_id = self._store.player_boards.reserve(account_id, board, game_id, guest_id=guest_id)
        return ranked_id == game_id

    def _transfer_games(self, listings: list[Listing], guest_id: str, account_id: str) -> bool:
        """Makes the games the account's. False if the account is gone."""
        data, game_ids = self._store.player_data, [listing.game_id for listing in listings]
        stages = data.stages(guest_id, game_ids)
        if not data.add_games(account_id, dict(zip(listings, stages, strict=True))):
            return False
        for found, stage in zip(self._games.find_many(game_ids), stages, strict=True):
            with suppress(NotFound):
                moved = found and self._transfer_game(found, guest_id, account_id)
                # A game that has just ended may not be counted, on its board or in the feed.
                if moved and (
                    stage_of(moved) > stage or moved.setup.ranked or self._results.is_pending(moved)
                ):
                    self._results.record_result(moved)
        return True

    def _transfer_game(self, found: LoadedGame, guest_id: str, account_id: str) -> GameRecord:
        setup = found.record.setup
        if setup.board and setup.ranked:
            setup = setup._replace(
                ranked=self._keeps_rank(setup.board, setup.id, guest_id, account_id)
            )
        return self._games.amend(found, lambda r: r._replace(setup=setup, owner=account_id)).record

    def _delete_profile(self, player_id: str, profile: dict[str, str], account_id: str) -> None:
        subject, now = f"{player_id} {profile['created_at']}", int(self._clock())
        if account_id:
            self._feed.publish("player_merged", subject, now, account_id, guest_id=player_id)
        else:
            self._feed.publish("player_deleted", subject, now, player_id)
        for name in self._leaderboards.label(player_id, profile).names:
            self._usernames.release(name, player_id)
        if identity := identity_of(profile):
            self._store.identities.release(identity.reservation_name, player_id)
        self._store.players.delete(player_id)
