"""The outbox: work that crosses slots is noted before it starts, so a crash cannot lose it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from typing import NamedTuple

from little_forty.store.database import StorePart
from little_forty.store.scripts import Script, Write

_TAG = "outbox"

# An entry comes due after this, since the process that added it may have died.
_DUE_SECONDS = 2
# That process may only be slow, and still write, so the work is done a last time after this.
_FINAL_SECONDS = 60
# An entry that was taken and not finished comes due again after this.
_LEASE_SECONDS = 5
_MAX_BACKOFF_SECONDS = 300

_ADD = Write(keys="entries", args="entry due_at", lua="redis.call('ZADD', entries, due_at, entry)")

# Looks at a bounded number of entries, so that those of other tasks cannot slow it.
_TAKE = Script(
    keys="entries",
    args="now due_again limit prefix",
    lua="""
local taken = {}
for _, entry in ipairs(redis.call('ZRANGEBYSCORE', entries, '-inf', now, 'LIMIT', 0, 200)) do
  if #taken < tonumber(limit) and entry:sub(1, #prefix) == prefix then
    redis.call('ZADD', entries, due_again, entry)
    taken[#taken + 1] = entry
  end
end
return taken""",
)


class Task(StrEnum):
    """What an entry asks for. The names are stored, so they are part of the format."""

    RECORD_RESULT = auto()
    DELETE_PLAYER = auto()
    MERGE_GUEST = auto()
    UPDATE_VISIBILITY = auto()
    FREE_USERNAME = auto()
    MIGRATE = auto()


class OutboxEntry(NamedTuple):
    task: str
    # 0 if it was requested and has not failed yet.
    added_at: int
    nonce: str
    # The game, player, username or tag that the task is about.
    subject: str

    @property
    def text(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> "OutboxEntry":
        task, added_at, nonce, subject = text.split(" ", 3)
        return cls(task, int(added_at), nonce, subject)


class OutboxStore(StorePart):
    def add(self, task: Task, subject: str, now: float, delay: int = 0) -> OutboxEntry:
        """Leaves work for a worker."""
        entry = OutboxEntry(task, int(now), secrets.token_hex(4), subject)
        self._database.run(_ADD, _TAG, entry=entry.text, due_at=str(now + delay))
        return entry

    def request(self, task: Task, subject: str) -> None:
        """Leaves work that is due at once. Asking again makes no second entry."""
        self._database.run(_ADD, _TAG, entry=OutboxEntry(task, 0, "-", subject).text, due_at=0)

    @contextmanager
    def pending(self, task: Task, subject: str, now: float) -> Iterator[None]:
        """Keeps an entry in the outbox until the block has run to its end."""
        entry = self.add(task, subject, now, _DUE_SECONDS)
        yield
        self._remove(entry)

    def take(self, now: float, limit: int, task: Task | None = None) -> list[OutboxEntry]:
        """Entries that are due, of one task or any. They come due again until they are finished."""
        again, prefix = int(now) + _LEASE_SECONDS, f"{task} " if task else ""
        taken = self._database.run(
            _TAKE, _TAG, now=str(now), due_again=again, limit=limit, prefix=prefix
        )
        return [OutboxEntry.parse(text.decode()) for text in taken]

    def finish(self, entry: OutboxEntry, now: float) -> None:
        final_at = entry.added_at + _FINAL_SECONDS
        if now >= final_at:
            self._remove(entry)
        else:
            self._postpone(entry, final_at)

    def back_off(self, entry: OutboxEntry, now: float) -> None:
        """Waits as long again as the entry has existed, so each pause is twice the last."""
        if not entry.added_at:
            self.add(Task(entry.task), entry.subject, now, _LEASE_SECONDS)
            return self._remove(entry)
        pause = min(max(now - entry.added_at, _LEASE_SECONDS), _MAX_BACKOFF_SECONDS)
        return self._postpone(entry, now + pause)

    def count(self) -> int:
        return int(self._database.send("zcard", _TAG, "entries"))

    def _postpone(self, entry: OutboxEntry, due_at: float) -> None:
        self._database.send("zadd", _TAG, "entries", {entry.text: due_at}, xx=True)

    def _remove(self, entry: OutboxEntry) -> None:
        self._database.send("zrem", _TAG, "entries", entry.text)
