"""Lists challenges by their closing time: `all` of them, and those that the `admin` has made.

A challenge whose close has moved is listed under both times until the earlier listing is removed.
"""

from typing import Literal, NamedTuple

from little_forty.store.database import StorePart
from little_forty.store.scripts import Script, Write

_TAG = "challenges"

# Every score is 0, so members sort by their text, and a page can start after any member.
_ADD = Write(
    keys="all admin",
    args="closing by_admin",
    lua="""
redis.call('ZADD', all, 0, closing)
if by_admin == '1' then redis.call('ZADD', admin, 0, closing) end""",
)

_REMOVE = Script(
    keys="all admin",
    args="closing",
    lua="redis.call('ZREM', all, closing) redis.call('ZREM', admin, closing)",
)


class Closing(NamedTuple):
    """A board's place in a list."""

    closes_at: int
    board: str

    @property
    def text(self) -> str:
        """The stored form, which sorts by time. It is also the cursor of a page."""
        return f"{self.closes_at:011d}.{self.board}"

    @classmethod
    def parse(cls, text: str) -> "Closing":
        closes_at, board = text.split(".")
        return cls(int(closes_at), board)


class ChallengeIndexStore(StorePart):
    def add(self, closing: Closing, by_admin: bool) -> None:
        self._database.run(_ADD, _TAG, closing=closing.text, by_admin=int(by_admin))

    def remove(self, closing: Closing) -> None:
        self._database.run(_REMOVE, _TAG, closing=closing.text)

    def page(
        self, which: Literal["all", "admin"], before: Closing | None, limit: int
    ) -> list[Closing]:
        """The latest close comes first."""
        start = f"({before.text}" if before else "+"
        members = self._database.send("zrevrangebylex", _TAG, which, start, "-", 0, limit)
        return [Closing.parse(member.decode()) for member in members]
