"""Reads and writes leaderboards, and keeps hidden and deleted players off them.

An entry is in another slot than the profile. So whoever writes one reads the profile again
afterwards, and follows any hiding or removal that came in between.
"""

from collections.abc import Sequence
from typing import NamedTuple

from little_forty.boards.calendar import put_in_calendar
from little_forty.boards.repository import BoardRepository
from little_forty.common.days import Clock
from little_forty.games.record import GameRecord
from little_forty.games.results import Placing
from little_forty.store import Store
from little_forty.store.leaderboards import Result
from little_forty.store.outbox import Task
from little_forty.store.player_keys import DELETION, REMOVAL_FIELD, is_active

# Hiding a player visits so many of their latest boards, and leaves the others to a worker.
_BOARDS_PER_REQUEST = 30


class Entry(NamedTuple):
    rank: int
    player_id: str
    # None for a guest.
    username: str | None
    external_id: str | None
    result: Result

    @classmethod
    def of(cls, rank: int, player_id: str, profile: dict[str, str], result: Result) -> "Entry":
        return cls(rank, player_id, profile.get("username"), profile.get("external_id"), result)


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
        total, results = self._store.leaderboards.page(board, offset, limit)
        entries: list[Entry] = []
        for winner_id, profile in zip(results, self._store.players.profiles(results), strict=True):
            # A guest expires without notice, and a deletion or hiding may not have come this far.
            if _is_deleted(profile) or _is_hidden(profile):
                self._follow_profile(winner_id, [board])
                total -= 1
            else:
                rank = offset + len(entries) + 1
                entries.append(Entry.of(rank, winner_id, profile, results[winner_id]))
        return Standings(total, offset, entries, self._visible_entry(board, player_id))

    def entries(self, boards: Sequence[str], player_id: str) -> dict[str, Entry]:
        """The player's entry on each board that has one, hidden or not."""
        profile = self._store.players.profile(player_id)
        found = self._store.leaderboards.entries(boards, player_id).items()
        return {board: Entry.of(rank, player_id, profile, won) for board, (rank, won) in found}

    def record(self, record: GameRecord) -> Placing:
        """Puts a board's game in its owner's calendar, and ranks a win. Safe to repeat."""
        if record.setup.board is None:
            return Placing()
        name, position = record.setup.board.name, None
        put_in_calendar(self._store, record)
        if record.owner and record.counts_for_board and record.game.position.is_won:
            result = Result(record.assisted, record.game.history.cursor, record.elapsed_ms)
            position = self.enter(record.owner, name, result)
        has_label = record.game.is_over and record.setup.board.challenge_id
        board = self._boards.find(name) if has_label else None
        return Placing(board and board.label, position)

    def enter(self, player_id: str, board: str, result: Result) -> int | None:
        """Returns the win's rank, or None if the player is hidden or gone. Safe to repeat."""
        players = self._store.players
        if not is_active(profile := players.profile(player_id)):
            return None
        self._store.leaderboards.enter(board, player_id, result, is_hidden=_is_hidden(profile))
        if not is_active(latest := players.profile(player_id)):
            self._store.leaderboards.withdraw([board], player_id)
        elif _is_hidden(latest) != _is_hidden(profile):
            self._follow_profile(player_id, [board])
        entry = self._visible_entry(board, player_id)
        return entry and entry.rank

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

    def _visible_entry(self, board: str, player_id: str | None) -> Entry | None:
        if player_id is None or _is_hidden(profile := self._store.players.profile(player_id)):
            return None
        found = self._store.leaderboards.entries([board], player_id).get(board)
        return found and Entry.of(found[0], player_id, profile, found[1])

    def _follow_profile(self, player_id: str, boards: Sequence[str]) -> None:
        """Hides, shows or withdraws the entries, until the profile has stayed the same."""
        written = None
        while not _is_deleted(profile := self._store.players.profile(player_id)):
            if written == _is_hidden(profile):
                return
            written = _is_hidden(profile)
            self._store.leaderboards.set_hidden(boards, player_id, written)
        self._store.leaderboards.withdraw(boards, player_id)


def _is_deleted(profile: dict[str, str]) -> bool:
    """A guest who is being merged is not, since their entries are to pass to the account."""
    return not profile or profile.get(REMOVAL_FIELD) == DELETION


def _is_hidden(profile: dict[str, str]) -> bool:
    return profile.get("hidden") == "1"
