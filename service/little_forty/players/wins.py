"""A player's latest wins. They outlast their games, so that no upload counts one again."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import product
from typing import NamedTuple

MAX_WINS = 1000
_DIGEST_LENGTH = 7
# These are stored, so a rule set keeps its code for good, and a new one gets an unused code.
RULE_SET_CODES = {"same_suit": 0, "any_suit": 1, "pysol": 2, "forty_thieves": 3, "diplomat": 4}


class GameKind(NamedTuple):
    """Where a game is counted."""

    rules: str
    chosen: bool
    assisted: bool
    # Whether it had a hint or an undo. An open deal is assisted without either.
    had_help: bool


# A kind is stored as one letter: eight for each rule set, one for each set of flags.
_LETTERS = {
    GameKind(rules, *flags): chr(ord("0") + 8 * code + index)
    for rules, code in RULE_SET_CODES.items()
    for index, flags in enumerate(product((False, True), repeat=3))
}
_KINDS = {letter: kind for kind, letter in _LETTERS.items()}


def shared_by_copies(game_id: str) -> str:
    """The ids of a game and its copies differ only in their last character."""
    return game_id[:-1]


def is_same_game(one_id: str, other_id: str) -> bool:
    return shared_by_copies(one_id) == shared_by_copies(other_id)


@dataclass
class RecentWins:
    """Each is a digest of what a game's id shares with its copies', the id's end, and its kind."""

    entries: list[str] = field(default_factory=list)

    def add(self, game_id: str, kind: GameKind) -> None:
        self.absorb(RecentWins([_name(game_id) + _LETTERS[kind]]))

    def absorb(self, newer: "RecentWins") -> list[GameKind]:
        """Returns the kinds of the newer wins that are here already."""
        known = {each[:_DIGEST_LENGTH] for each in self.entries}
        repeats = [each for each in newer.entries if each[:_DIGEST_LENGTH] in known]
        added = [each for each in newer.entries if each not in repeats]
        self.entries = (self.entries + added)[-MAX_WINS:]
        return [_KINDS[each[-1]] for each in repeats]

    def has(self, game_id: str) -> bool:
        """Whether the game has been won, or a copy or the original has."""
        digest = _name(game_id)[:_DIGEST_LENGTH]
        return any(each.startswith(digest) for each in self.entries)

    def has_other(self, game_id: str) -> bool:
        """Whether the win that counted is not this game's own."""
        name = _name(game_id)
        return self.has(game_id) and not any(each.startswith(name) for each in self.entries)


def _name(game_id: str) -> str:
    digest = urlsafe_b64encode(sha256(shared_by_copies(game_id).encode()).digest()).decode()
    return digest[:_DIGEST_LENGTH] + game_id[-1]
