"""Usernames, prepared by PRECIS (RFC 8265) and unique whatever their case or Unicode form."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import precis_i18n

from little_forty.common.errors import Conflict, Invalid, invalid_field
from little_forty.store import Store
from little_forty.store.reservations import Reservation

MIN_LENGTH, MAX_LENGTH = 2, 32
# A reservation this old whose player does not have the name was left by a sign-up that died.
_ABANDONED_SECONDS = 60

# A mix of these can pass for another player's name.
_LOOKALIKE_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC"}
_PUNCTUATION = "_-."
# The zero-width non-joiner and joiner, which Persian and Indic spelling need.
_JOINERS = "\u200c\u200d"
_WITHOUT_JOINERS = str.maketrans("", "", _JOINERS)
_WITHOUT_PUNCTUATION = str.maketrans("", "", _PUNCTUATION)

_PROFILE = precis_i18n.get_profile("UsernameCasePreserved")
# What to say when PRECIS gives one of these reasons.
_PRECIS_FAULTS = {
    "bidi_rule": "A name with right-to-left letters must start with one, end with one or a digit, "
    "and hold neither left-to-right letters nor two kinds of digits.",
    "zero_width": "A zero-width joiner or non-joiner may stand only where its script needs one.",
    "arabic_indic": "Do not mix Arabic and Persian digits.",
}
_PLAIN_CHARACTERS = "A username is made of letters or digits, with any of _ - and dots."


class Username(NamedTuple):
    shown: str
    folded: str


def fold(text: str) -> str:
    """The form in which two names are compared."""
    plain = unicodedata.normalize("NFKC", text).strip().translate(_WITHOUT_JOINERS)
    return unicodedata.normalize("NFKC", plain.casefold())


class Usernames:
    def __init__(self, store: Store, refused: Iterable[str]) -> None:
        """`refused` are names that nobody may take, in which `*` stands for any characters."""
        self._store = store
        patterns = (re.escape(_bare(name)).replace(r"\*", ".*") for name in refused)
        self._refused = re.compile("|".join(patterns))

    def parse(self, text: str) -> Username:
        """Raises `Invalid`, with the rule that the name breaks."""
        shown = _prepared(text)
        if not MIN_LENGTH <= len(shown) <= MAX_LENGTH:
            raise _invalid(f"A username has {MIN_LENGTH} to {MAX_LENGTH} characters.")
        letters = (each for each in shown if each not in _PUNCTUATION + _JOINERS)
        kinds = {unicodedata.category(letter)[0] for letter in letters}
        if not (kinds <= set("LNM") and kinds - {"M"}):
            raise _invalid(_PLAIN_CHARACTERS)
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in shown}
        if len(scripts & _LOOKALIKE_SCRIPTS) > 1:
            raise _invalid("Do not mix Latin, Greek and Cyrillic letters.")
        if self._refused.fullmatch(_bare(shown)):
            raise _invalid("That username is not allowed here.")
        return Username(shown, fold(shown))

    def holder(self, username: str) -> str | None:
        """The id of the player who has reserved the name."""
        held = self._store.usernames.holder(fold(username))
        return held.player_id if held else None

    def reserve(self, name: Username, player_id: str, now: int) -> None:
        """Takes the name for the player, or raises `Conflict`."""
        held = self._store.usernames.holder(name.folded)
        is_free = held is None or held.player_id == player_id or self._is_abandoned(name, held, now)
        is_mine = is_free and self._store.usernames.swap(
            name.folded, held, Reservation.new(player_id, now)
        )
        # The swap may have been lost to a retry of this very request.
        if not is_mine and self.holder(name.folded) != player_id:
            raise Conflict("username_taken", "That username is taken.")

    def release(self, username: str, player_id: str) -> None:
        self._store.usernames.release(fold(username), player_id)

    def _is_abandoned(self, name: Username, held: Reservation, now: int) -> bool:
        if now - held.made_at < _ABANDONED_SECONDS:
            return False
        profile = self._store.players.profile(held.player_id)
        in_use = (profile.get(field, "") for field in ("username", "former_username"))
        return name.folded not in map(fold, in_use)


def _prepared(text: str) -> str:
    try:
        return str(_PROFILE.enforce(unicodedata.normalize("NFKC", text).strip()))
    except UnicodeError as error:
        faults = (fault for reason, fault in _PRECIS_FAULTS.items() if reason in str(error))
        raise _invalid(next(faults, _PLAIN_CHARACTERS)) from None


def _bare(name: str) -> str:
    return fold(name).translate(_WITHOUT_PUNCTUATION)


def _invalid(message: str) -> Invalid:
    return invalid_field("username", message)
