"""The arithmetic of statistics."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from little_forty.players.wins import GameKind, is_same_game

_MAX_OPEN_GAMES = 10
_SUMS = (
    *("played", "won", "won_unassisted", "won_without_help"),
    *("measured_wins", "total_moves", "total_time_ms"),
)


@dataclass
class Streak:
    current_streak: int = 0
    best_streak: int = 0
    # Beginning another game while one of these is unfinished ends the streak. Only a login can
    # make them more than one.
    open_games: list[str] = field(default_factory=list)

    def begin(self, game_id: str, *, is_ranked: bool) -> None:
        """A ranked daily game does not count as leaving another."""
        if not is_ranked and not self.is_open(game_id):
            if self.open_games:
                self.current_streak = 0
            self.open_games = [game_id]

    def resign(self, game_id: str) -> None:
        self.end(game_id)
        self.current_streak = 0

    def win(self, game_id: str) -> None:
        self.end(game_id)
        self.current_streak += 1
        self.best_streak = max(self.best_streak, self.current_streak)

    def end(self, game_id: str) -> None:
        self.open_games = [each for each in self.open_games if not is_same_game(game_id, each)]

    def is_open(self, game_id: str) -> bool:
        """Whether it is an unfinished game, or the copy of one."""
        return any(is_same_game(game_id, each) for each in self.open_games)

    def join(self, newer: "Streak") -> None:
        """Joins a guest's. The longer streak stands, and unfinished games stay unfinished."""
        self.current_streak = max(self.current_streak, newer.current_streak)
        self.best_streak = max(self.best_streak, newer.best_streak)
        self.open_games = (self.open_games + newer.open_games)[-_MAX_OPEN_GAMES:]


@dataclass
class Tally(Streak):
    played: int = 0
    won: int = 0
    won_unassisted: int = 0
    won_without_help: int = 0
    fewest_moves: int | None = None
    best_time_ms: int | None = None
    # The wins that were timed, and their sums, which averages come from.
    measured_wins: int = 0
    total_moves: int = 0
    total_time_ms: int = 0

    def begin(self, game_id: str, *, is_ranked: bool) -> None:
        # The copy of an unfinished game has been counted here already.
        self.played += not self.is_open(game_id)
        super().begin(game_id, is_ranked=is_ranked)

    def add_win(self, kind: GameKind, moves: int, milliseconds: int) -> None:
        """Counts all of a win but its streak."""
        self.won += 1
        self.won_unassisted += not kind.assisted
        self.won_without_help += not kind.had_help
        self.fewest_moves = _least(self.fewest_moves, moves)
        self.best_time_ms = _least(self.best_time_ms, milliseconds)
        # A time of zero was not measured.
        if milliseconds:
            self.measured_wins += 1
            self.total_moves += moves
            self.total_time_ms += milliseconds

    def take_back_win(self, kind: GameKind) -> None:
        self.played -= 1
        self.won -= 1
        self.won_unassisted -= not kind.assisted
        self.won_without_help -= not kind.had_help

    def absorb(self, newer: "Tally") -> None:
        """Adds a guest's tally."""
        self.join(newer)
        for name in _SUMS:
            setattr(self, name, getattr(self, name) + getattr(newer, name))
        self.fewest_moves = _least(self.fewest_moves, newer.fewest_moves)
        self.best_time_ms = _least(self.best_time_ms, newer.best_time_ms)


@dataclass
class DailyTally:
    played: int = 0
    won: int = 0
    # Runs of days with a win, as [first, last] ordinals. Yesterday's win may come after today's.
    runs: list[list[int]] = field(default_factory=list)

    def win(self, day: int) -> None:
        self.won += 1
        self.runs = _joined([*self.runs, [day, day]])

    @property
    def best_streak(self) -> int:
        return max((last - first + 1 for first, last in self.runs), default=0)

    def current_streak(self, open_day: int) -> int:
        """A streak lives through the first day that the player may yet win."""
        first, last = self.runs[-1] if self.runs else (1, 0)
        return last - first + 1 if last >= open_day - 1 else 0


def _least(one: int | None, other: int | None) -> int | None:
    """The better of two records. Zero is none: it was not measured, and could never be beaten."""
    return min(filter(None, (one, other)), default=None)


def _joined(runs: Iterable[list[int]]) -> list[list[int]]:
    joined: list[list[int]] = []
    for first, last in sorted(runs):
        if joined and first <= joined[-1][1] + 1:
            joined[-1][1] = max(joined[-1][1], last)
        else:
            joined.append([first, last])
    return joined
