"""A player's latest wins. They outlast their games, so that no upload counts one again."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from little_forty.rules import RULE_SETS

MAX_WINS = 1000
_DIGEST_LENGTH = 7


class WinKind(NamedTuple):
    """Where a win is counted."""

    rules: str
    chosen: bool
    assisted: bool
    had_help: bool


# Stored as one letter, by its place here. So a new rule set must come last in RULE_SETS.
_KINDS = [
    WinKind(rules, *flags) for rules in RULE_SETS for flags in product((False, True), repeat=3)
]
_FIRST_LETTER = ord("0")


def is_same_game(one_id: str, other_id: str) -> bool:
    """The ids of a game and its copies differ only in their last character."""
    return one_id[:-1] == other_id[:-1]


@dataclass
class RecentWins:
    """Each is a digest of what a game's id shares with its copies', the id's end, and its kind."""

    marks: list[str] = field(default_factory=list)

    def add(self, game_id: str, kind: WinKind) -> None:
        letter = chr(_FIRST_LETTER + _KINDS.index(kind))
        self.absorb(RecentWins([_name(game_id) + letter]))

    def absorb(self, newer: "RecentWins") -> list[WinKind]:
        """Returns the kinds of the newer wins that are here already."""
        known = {mark[:_DIGEST_LENGTH] for mark in self.marks}
        repeats = [mark for mark in newer.marks if mark[:_DIGEST_LENGTH] in known]
        self.marks = [*self.marks, *(m for m in newer.marks if m not in repeats)][-MAX_WINS:]
        return [_KINDS[ord(mark[-1]) - _FIRST_LETTER] for mark in repeats]

    def has(self, game_id: str) -> bool:
        """Whether the game has been won, or a copy or the original has."""
        digest = _name(game_id)[:_DIGEST_LENGTH]
        return any(mark.startswith(digest) for mark in self.marks)

    def has_other(self, game_id: str) -> bool:
        """Whether the win that counted is not this game's own."""
        name = _name(game_id)
        return self.has(game_id) and not any(mark.startswith(name) for mark in self.marks)


def _name(game_id: str) -> str:
    digest = urlsafe_b64encode(sha256(game_id[:-1].encode()).digest()).decode()
    return digest[:_DIGEST_LENGTH] + game_id[-1]
