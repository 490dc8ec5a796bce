"""Reads and writes leaderboards, and keeps hidden and deleted players off them.

An entry is in another slot than the profile. So whoever writes one reads the profile again
afterwards, and follows any hiding or removal that came in between.
"""

from collections.abc import Sequence
from typing import NamedTuple

from little_forty.boards.calendar import put_in_calendar
from little_forty.boards.repository import BoardRepository
from little_forty.common.days import Clock
from little_forty.common.errors import NotFound, invalid_field
from little_forty.games.record import GameRecord
from little_forty.games.results import Placing
from little_forty.store import Store
from little_forty.store.leaderboards import DISQUALIFIED, HIDDEN, WINNERS, Result, StoredEntry
from little_forty.store.outbox import Task
from little_forty.store.player_keys import is_active, is_deleted

# Hiding a player visits so many of their latest boards, and leaves the others to a worker.
_BOARDS_PER_REQUEST = 30


class Entry(NamedTuple):
    rank: int
    player_id: str
    # None for a guest.
    username: str | None
    external_id: str | None
    # Filled in by `with_game_ids`.
    game_id: str | None
    result: Result
    is_disqualified: bool

    @classmethod
    def of(cls, stored: StoredEntry, profile: dict[str, str]) -> "Entry":
        return cls(
            stored.rank,
            stored.player_id,
            profile.get("username"),
            profile.get("external_id"),
            stored.game_id,
            stored.result,
            stored.is_disqualified,
        )


class Standings(NamedTuple):
    """A page of a leaderboard, and the reader's own entry."""

    total: int
    offset: int
    entries: list[Entry]
    mine: Entry | None


class Leaderboards:
    """Every `board` here is a board's name."""

    def __init__(self, store: Store, boards: BoardRepository, clock: Clock) -> None:
        self._store = store
        self._boards = boards
        self._clock = clock

    def standings(
        self, board: str, player_id: str | None, offset: int | None, limit: int
    ) -> Standings:
        """With no offset, the page around the player, or the top if they are not on the board."""
        if offset is None:
            mine = self._visible_entry(board, player_id)
            offset = max(0, mine.rank - 1 - limit // 2) if mine else 0
        total, page = self._page(board, WINNERS, offset, limit)
        entries: list[Entry] = []
        for stored, profile in page:
            # A guest expires without notice, and a deletion or hiding may not have come this far.
            if is_deleted(profile) or _is_hidden(profile):
                self._follow_profile(stored.player_id, [board])
                total -= 1
            else:
                entries.append(Entry.of(stored._replace(rank=offset + len(entries) + 1), profile))
        return Standings(total, offset, entries, self._visible_entry(board, player_id))

    def disqualified(self, board: str, offset: int, limit: int) -> Standings:
        total, page = self._page(board, DISQUALIFIED, offset, limit)
        return Standings(total, offset, [Entry.of(*each) for each in page], None)

    def with_game_ids(self, board: str, entries: Sequence[Entry]) -> list[Entry]:
        attempts = self._store.player_boards.attempts_at(board, (e.player_id for e in entries))
        both = zip(entries, attempts, strict=True)
        return [entry._replace(game_id=entry.game_id or game_id) for entry, game_id in both]

    def entries(self, boards: Sequence[str], player_id: str) -> dict[str, Entry]:
        """The player's best entry on each board that has one, shown or not."""
        profile = self._store.players.profile(player_id)
        found = self._store.leaderboards.entries(boards, player_id).items()
        return {board: Entry.of(best, profile) for board, (best, *_) in found}

    def record(self, record: GameRecord) -> Placing:
        """Puts a board's game in its owner's calendar, and ranks a win. Safe to repeat."""
        if record.setup.board is None:
            return Placing()
        put_in_calendar(self._store, record)
        board = self._boards.find(record.setup.board.name) if record.game.is_over else None
        if board is None:
            return Placing()
        board, _maker = self._boards.with_maker(board)
        placing, owner = Placing(board.label, board.maker_id), record.owner
        if not (owner and record.setup.ranked and record.game.position.is_won):
            return placing
        if record.counts_for_board:
            result = Result(record.assisted, record.game.history.cursor, record.elapsed_ms)
            position = self.enter(owner, board.name, record.setup.id, result)
            placing = placing._replace(position=position)
        # A challenge that was ended in the second of the win has its entry all the same.
        elif not self._store.leaderboards.entries([board.name], owner):
            return placing
        latest_expiry = board.expires_at + board.latest_close - board.closes_at
        return placing._replace(kept_seconds=latest_expiry - int(self._clock()))

    def enter(
        self,
        player_id: str,
        board: str,
        game_id: str,
        result: Result,
        is_disqualified: bool = False,
    ) -> int | None:
        """Returns the player's rank, or None if it is not shown. Safe to repeat."""
        players = self._store.players
        if not is_active(profile := players.profile(player_id)):
            return None
        is_own = self._store.player_boards.attempt(player_id, board) in (game_id, None)
        if not (is_own or self._boards.has_closed(board)):
            return None
        target = DISQUALIFIED if is_disqualified else HIDDEN if _is_hidden(profile) else WINNERS
        self._store.leaderboards.enter(
            board, player_id, None if is_own else game_id, result, target
        )
        if not is_active(latest := players.profile(player_id)):
            self._store.leaderboards.withdraw([board], player_id)
        elif _is_hidden(latest) != _is_hidden(profile):
            self._follow_profile(player_id, [board])
        entry = self._visible_entry(board, player_id)
        return entry and entry.rank

    def entry(self, board: str, player_id: str, game_id: str | None) -> Entry:
        """The player's entry for that game, or their only one. Raises a `Refusal`."""
        stored = self._stored_entry(board, player_id, game_id)
        entry = Entry.of(stored, self._store.players.profile(player_id))
        return self.with_game_ids(board, [entry])[0]

    def set_disqualified(
        self, board: str, player_id: str, game_id: str | None, is_disqualified: bool
    ) -> None:
        """Takes that `entry` off the board, or puts it back."""
        entry = self._stored_entry(board, player_id, game_id)
        if is_disqualified:
            self._store.leaderboards.move_entry(board, entry, DISQUALIFIED, WINNERS, HIDDEN)
        else:
            self._store.leaderboards.move_entry(board, entry, HIDDEN, DISQUALIFIED)
            self._follow_profile(player_id, [board])

    def set_hidden(self, player_id: str, is_hidden: bool) -> None:
        outbox = self._store.outbox
        with outbox.pending(Task.UPDATE_VISIBILITY, player_id, self._clock()):
            self._store.players.update(player_id, {"hidden": str(int(is_hidden))})
            boards = list(self._store.player_boards.attempts(player_id))
            self._follow_profile(player_id, boards[-_BOARDS_PER_REQUEST:])
            if len(boards) > _BOARDS_PER_REQUEST:
                outbox.add(Task.UPDATE_VISIBILITY, player_id, self._clock())

    def update_visibility(self, player_id: str) -> None:
        """Hides or shows all of the player's entries, as the profile says."""
        self._follow_profile(player_id, list(self._store.player_boards.attempts(player_id)))

    def _stored_entry(self, board: str, player_id: str, game_id: str | None) -> StoredEntry:
        own_id = self._store.player_boards.attempt(player_id, board)
        entries = self._store.leaderboards.entries([board], player_id).get(board, ())
        found = [each for each in entries if game_id in (None, each.game_id or own_id)]
        if not found:
            raise NotFound("entry_not_found", "That player has no such entry on this leaderboard.")
        if len(found) > 1:
            raise invalid_field("game_id", "This player has several entries here. Name one's game.")
        return found[0]

    def _page(
        self, board: str, which: str, offset: int, limit: int
    ) -> tuple[int, list[tuple[StoredEntry, dict[str, str]]]]:
        """The number of entries in all, and the page's, each with its player's profile."""
        total, stored = self._store.leaderboards.page(board, which, offset, limit)
        profiles = self._store.players.profiles(each.player_id for each in stored)
        return total, list(zip(stored, profiles, strict=True))

    def _visible_entry(self, board: str, player_id: str | None) -> Entry | None:
        if player_id is None or _is_hidden(profile := self._store.players.profile(player_id)):
            return None
        found = self._store.leaderboards.entries([board], player_id).get(board, ())
        return next((Entry.of(each, profile) for each in found if not each.is_disqualified), None)

    def _follow_profile(self, player_id: str, boards: Sequence[str]) -> None:
        """Hides, shows or withdraws the entries, until the profile has stayed the same."""
        written = None
        while not is_deleted(profile := self._store.players.profile(player_id)):
            if written == _is_hidden(profile):
                return
            written = _is_hidden(profile)
            sets = (HIDDEN, WINNERS) if written else (WINNERS, HIDDEN)
            self._store.leaderboards.move(boards, player_id, *sets)
        self._store.leaderboards.withdraw(boards, player_id)


def _is_hidden(profile: dict[str, str]) -> bool:
    return profile.get("hidden") == "1"
