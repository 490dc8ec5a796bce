"""A player's latest wins. They outlast their games, so that no upload counts one again."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from hashlib import sha256

MAX_WINS = 1000


def is_same_game(one_id: str, other_id: str) -> bool:
    """The ids of a game and its copy differ only in their last character."""
    return one_id[:-1] == other_id[:-1]


@dataclass
class RecentWins:
    """Each is a short digest of what a game's id shares with its copy's, then the id's end."""

    marks: list[str] = field(default_factory=list)

    def add(self, game_id: str) -> None:
        self.absorb(RecentWins([_mark(game_id)]))

    def absorb(self, newer: "RecentWins") -> None:
        self.marks = [*self.marks, *newer.marks][-MAX_WINS:]

    def has(self, game_id: str) -> bool:
        """Whether the game has been won, or its copy or original has."""
        mark = _mark(game_id)
        return any(is_same_game(mark, each) for each in self.marks)

    def has_other(self, game_id: str) -> bool:
        """Whether the win that counted is not this game's own."""
        return self.has(game_id) and _mark(game_id) not in self.marks


def _mark(game_id: str) -> str:
    return urlsafe_b64encode(sha256(game_id[:-1].encode()).digest()).decode()[:7] + game_id[-1]
