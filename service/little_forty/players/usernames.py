"""Usernames, prepared by PRECIS (RFC 8265) and unique whatever their case or Unicode form."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import precis_i18n

from little_forty.common.days import Clock
from little_forty.common.errors import Conflict, Invalid, invalid_field
from little_forty.common.retries import retries
from little_forty.store import Store
from little_forty.store.reservations import Reservation

MIN_LENGTH, MAX_LENGTH = 2, 32
# As typed, before spaces are trimmed and accents composed.
MAX_TYPED_LENGTH = 256
# A reservation this old whose player does not have the name was left by a request that died.
_ABANDONED_SECONDS = 60

# A mix of these can pass for another player's name.
_LOOKALIKE_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC"}
_PUNCTUATION = "_-."
# The zero-width non-joiner and joiner, which Persian and Indic spelling need.
_JOINERS = "\u200c\u200d"
_WITHOUT_JOINERS = str.maketrans("", "", _JOINERS)
_WITHOUT_PUNCTUATION = str.maketrans("", "", _PUNCTUATION)

_PROFILE = precis_i18n.get_profile("UsernameCasePreserved")

# Why a name is refused: the reason that a program reads, and what a player is told.
_LENGTH = f"A username has {MIN_LENGTH} to {MAX_LENGTH} characters."
REASONS = {
    "too_short": _LENGTH,
    "too_long": _LENGTH,
    "invalid_characters": "A username is made of letters or digits, with any of _ - and dots.",
    "mixed_scripts": "Do not mix Latin, Greek and Cyrillic letters.",
    "mixed_directions": "A name with right-to-left letters must start with one, end with one or a "
    "digit, and hold neither left-to-right letters nor two kinds of digits.",
    "misplaced_joiner": "A zero-width joiner or non-joiner may stand only where its "
    "script needs one.",
    "not_allowed": "That username is not allowed here.",
    "taken": "That username is taken.",
}
# Our reason for each of PRECIS's. Any other is `invalid_characters`.
_PRECIS_REASONS = {
    "empty": "too_short",
    "bidi_rule": "mixed_directions",
    "zero_width": "misplaced_joiner",
}


class Username(NamedTuple):
    shown: str
    folded: str


def fold(text: str) -> str:
    """The form in which two names are compared."""
    plain = unicodedata.normalize("NFKC", text).strip().translate(_WITHOUT_JOINERS)
    return unicodedata.normalize("NFKC", plain.casefold())


def check_length(name: str, least: int = 1, most: int = MAX_TYPED_LENGTH) -> None:
    if not least <= len(name) <= most:
        raise _invalid("too_short" if len(name) < least else "too_long")


def username_taken() -> Conflict:
    return Conflict("username_taken", REASONS["taken"], reason="taken")


class Usernames:
    def __init__(self, store: Store, refused: Iterable[str], clock: Clock) -> None:
        """`refused` are names that nobody may take, in which `*` stands for any characters."""
        self._store = store
        self._clock = clock
        patterns = (re.escape(_bare(name)).replace(r"\*", ".*") for name in refused)
        self._refused = re.compile("|".join(patterns))

    def parse(self, text: str) -> Username:
        """Raises `Invalid`, with the rule that the name breaks."""
        shown = _prepared(text)
        check_length(shown, MIN_LENGTH, MAX_LENGTH)
        letters = (each for each in shown if each not in _PUNCTUATION + _JOINERS)
        kinds = {unicodedata.category(letter)[0] for letter in letters}
        if not (kinds <= set("LNM") and kinds - {"M"}):
            raise _invalid("invalid_characters")
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in shown}
        if len(scripts & _LOOKALIKE_SCRIPTS) > 1:
            raise _invalid("mixed_scripts")
        if self._refused.fullmatch(_bare(shown)):
            raise _invalid("not_allowed")
        return Username(shown, fold(shown))

    def holder(self, username: str) -> str | None:
        """The id of the player who has reserved the name."""
        held = self._store.usernames.holder(fold(username))
        return held.holder_id if held else None

    def is_free(self, text: str, player_id: str) -> bool:
        name = self.parse(text)
        return self._may_replace(self._store.usernames.holder(name.folded), name, player_id)

    def reserve(self, name: Username, player_id: str) -> Reservation | None:
        """Takes the name for the player, or raises `Conflict`.

        Returns what `cancel` takes: None if the player had the name, since another request of
        theirs may rely on it. The reservation is renewed even so, which keeps that request from
        cancelling it.
        """
        tries = retries()
        while True:
            next(tries)
            held = self._store.usernames.holder(name.folded)
            new = Reservation.new(player_id, int(self._clock()))
            if not self._may_replace(held, name, player_id):
                raise username_taken()
            if self._store.usernames.swap(name.folded, held, new):
                return None if held and held.holder_id == player_id else new

    def cancel(self, name: Username, player_id: str, reservation: Reservation | None) -> None:
        """Frees the name, unless the player has it or a later request has reserved it again."""
        if reservation and not self.is_name_of(player_id, name.folded):
            self._store.usernames.swap(name.folded, reservation, None)

    def is_name_of(self, player_id: str, folded: str) -> bool:
        return folded == fold(self._store.players.profile(player_id).get("username", ""))

    def free_if_abandoned(self, folded: str) -> None:
        held = self._store.usernames.holder(folded)
        if held and self._is_abandoned(folded, held):
            self._store.usernames.swap(folded, held, None)

    def _may_replace(self, held: Reservation | None, name: Username, player_id: str) -> bool:
        return held is None or held.holder_id == player_id or self._is_abandoned(name.folded, held)

    def _is_abandoned(self, folded: str, held: Reservation) -> bool:
        is_old = self._clock() - held.made_at >= _ABANDONED_SECONDS
        return is_old and not self.is_name_of(held.holder_id, folded)


def _prepared(text: str) -> str:
    try:
        return str(_PROFILE.enforce(unicodedata.normalize("NFKC", text).strip()))
    except UnicodeEncodeError as error:
        reasons = (ours for theirs, ours in _PRECIS_REASONS.items() if theirs in error.reason)
        raise _invalid(next(reasons, "invalid_characters")) from None


def _bare(name: str) -> str:
    return fold(name).translate(_WITHOUT_PUNCTUATION)


def _invalid(reason: str) -> Invalid:
    return invalid_field("username", REASONS[reason], reason=reason)
