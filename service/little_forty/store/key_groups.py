"""Which keys a backup holds, and which of them it reads together."""

from typing import NamedTuple

from little_forty.store import queue
from little_forty.store.player_keys import LASTING_KEYS

# A tag's first word.
GAME, PLAYER, BOARD = "g", "p", "d"

BOARD_KEYS = (
    *("deal", "terms", "par_line", "players"),
    *("winners", "hidden_winners", "disqualified", "joined"),
)
# The first name exists for as long as its game, player or board does.
_NAMES = {
    GAME: ("state", "turns", "log", "keys", "lines", "analyses", "unrecorded", "superseded"),
    PLAYER: tuple(LASTING_KEYS.split()),
    BOARD: BOARD_KEYS,
    "outbox": ("entries",),
    # `dropped` comes second, so that it covers any event that expires while the log is read.
    "events": ("log", "dropped"),
}

# Jobs, rate counters and markers last minutes at most.
_TRANSIENT_KINDS = (queue.TAG, "r")
# Without `copied`, the whole feed is applied to SQL again after a restore.
_TRANSIENT_NAMES = ("rate", "marker", "restoring", "migration_lock", "tickets", "leaving", "copied")

# How many items make one element in each of Redis's types: a hash's field and value, a sorted
# set's member and score, and a stream entry's id, field and value.
ITEMS_PER_ELEMENT = {"string": 1, "list": 1, "set": 1, "hash": 2, "zset": 2, "stream": 3}


class KeyGroup(NamedTuple):
    """Keys of one tag that are read at one moment."""

    tag: str
    names: tuple[str, ...]

    @property
    def kind(self) -> str:
        return _kind(self.tag)


class Value(NamedTuple):
    type: str
    # Milliseconds since 1970, or 0 for never.
    expires_at: int
    items: list[bytes]


class Chunk(NamedTuple):
    """Replaces keys of one tag, where None deletes; or, with `append`, adds to them."""

    tag: str
    keys: dict[str, Value | None]
    append: bool = False


OUTBOX = KeyGroup("outbox", _NAMES["outbox"])
FEED = KeyGroup("events", _NAMES["events"])


def changes_all_the_time(group: KeyGroup) -> bool:
    """Whether it may never be still for a whole reading. Its elements are independent."""
    return group == FEED or group.kind in ("timers", "challenges", "t")


def main_group(kind: str, name: str) -> KeyGroup:
    """The keys of a game or a player."""
    return KeyGroup(f"{kind}:{name}", _NAMES[kind])


def group_of(tag: str, name: str) -> KeyGroup | None:
    """None for a key that is not worth keeping. A key that no group lists is a group of its own."""
    if _kind(tag) in _TRANSIENT_KINDS or name.rpartition(":")[2] in _TRANSIENT_NAMES:
        return None
    names = _NAMES.get(_kind(tag), ())
    return KeyGroup(tag, names if name in names else (name,))


def split_key(key: bytes) -> tuple[str, str]:
    """The tag and the name in `PREFIX:{TAG}:NAME`."""
    tag, _, name = key.decode().partition("{")[2].partition("}:")
    return tag, name


def _kind(tag: str) -> str:
    return tag.partition(":")[0]
