"""Gathers a page of all that is stored about a player."""

from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from little_forty.access import Caller, Limits
from little_forty.boards.board import is_challenge_name, parse_daily_name
from little_forty.boards.challenges import Challenges, ChallengeView
from little_forty.boards.leaderboards import Entry, Leaderboards
from little_forty.boards.repository import BoardRepository
from little_forty.common.days import Clock
from little_forty.games.log import LogEntry
from little_forty.games.record import GameRecord
from little_forty.games.repository import GameRepository, Page
from little_forty.rules import RuleSet
from little_forty.store import Store
from little_forty.store.player_data import Listing

GAMES_PER_PAGE = BOARDS_PER_PAGE = 100
# As many as the longest game has, or a hundred usual ones.
COMMANDS_PER_PAGE = 20_000
# What reading one board is charged as, in the steps of `Limits.spend_on_work`.
_WORK_PER_BOARD = 5


class ExportCursor(NamedTuple):
    """Where the games and the boards go on. None for those that have ended."""

    games: Listing | None
    boards: int | None

    @property
    def text(self) -> str:
        return (self.games.text if self.games else "") + (f"~{self.boards}" if self.boards else "")


class ExportPage(NamedTuple):
    games: list[tuple[GameRecord, list[LogEntry]]]
    daily_results: list[tuple[date, RuleSet, Entry]]
    challenges: list[tuple[ChallengeView, Entry | None]]
    next: ExportCursor


@dataclass(repr=False)
class Exports:
    _store: Store
    _games: GameRepository
    _boards: BoardRepository
    _challenges: Challenges
    _leaderboards: Leaderboards
    _limits: Limits
    _clock: Clock

    def page(self, caller: Caller, cursor: ExportCursor | None) -> ExportPage:
        player_id = caller.require_player()
        self._limits.spend(caller, "exports")
        games = Page([], None)
        if cursor is None or cursor.games:
            before = cursor and cursor.games
            games = _cut(self._games.page(player_id, before, GAMES_PER_PAGE, with_evidence=True))
        names, next_board = self._board_names(player_id, cursor.boards if cursor else 0)
        # A log's entry that is only read costs about a tenth of one that is replayed.
        work = sum(each.version for each in games.records) // 10 + _WORK_PER_BOARD * len(names)
        self._limits.spend_on_work(caller, work)
        wins = self._leaderboards.entries(names, player_id)
        days = [name for name in wins if not is_challenge_name(name)]
        challenges = self._boards.find_many(list(filter(is_challenge_name, names)))
        return ExportPage(
            games=[(record, self._games.log(record)) for record in games.records],
            daily_results=[(*parse_daily_name(name), wins[name]) for name in days],
            challenges=[
                (self._challenges.view(board, caller), wins.get(board.name))
                for board in filter(None, challenges)
            ],
            next=ExportCursor(games.next, next_board),
        )

    def _board_names(self, player_id: str, start: int | None) -> tuple[list[str], int | None]:
        """A page of the boards that the player has attempted or made, and where the next starts."""
        if start is None:
            return [], None
        attempted = self._store.player_boards.attempts(player_id)
        boards = sorted(attempted | self._store.player_boards.made(player_id, int(self._clock())))
        stop = start + BOARDS_PER_PAGE
        return boards[start:stop], stop if stop < len(boards) else None


def _cut(page: Page) -> Page:
    """The page, ended before the game whose log would make it too long. The first always fits."""
    lengths = accumulate(max(each.command_count, each.version) for each in page.records)
    count = max(1, sum(length <= COMMANDS_PER_PAGE for length in lengths))
    if count >= len(page.records):
        return page
    return Page(page.records[:count], page.records[count - 1].listing)
