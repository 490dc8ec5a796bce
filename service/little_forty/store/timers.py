"""Work that is due at a set time: a sorted set of tasks and their subjects, scored by that time."""

from enum import StrEnum, auto
from typing import NamedTuple

from little_forty.store.database import StorePart
from little_forty.store.scripts import Write

_TAG = "timers"
# A timer that was taken and not finished comes due again after this.
_LEASE_SECONDS = 30

_SET = Write(keys="due", args="timer at", lua="redis.call('ZADD', due, at, timer)")


class TimedTask(StrEnum):
    """The names are stored, so they are part of the format."""

    CLOSE_BOARD = auto()
    EXPIRE_GUEST = auto()


class Timer(NamedTuple):
    task: str
    subject: str

    @property
    def text(self) -> str:
        return f"{self.task} {self.subject}"


class TimerStore(StorePart):
    def set(self, timer: Timer, at: float) -> None:
        self._database.run(_SET, _TAG, timer=timer.text, at=int(at))

    def cancel(self, timer: Timer) -> None:
        self._database.send("zrem", _TAG, "due", timer.text)

    def finish(self, timer: Timer, again_at: float | None) -> None:
        """A timer that was cancelled while it ran stays so."""
        if again_at is None:
            self.cancel(timer)
        else:
            self._database.send("zadd", _TAG, "due", {timer.text: int(again_at)}, xx=True)

    def take(self, now: float, limit: int) -> list[Timer]:
        """Two workers may take the same one, which is safe."""
        taken = self._database.send("zrangebyscore", _TAG, "due", "-inf", int(now), 0, limit)
        if taken:
            leases = dict.fromkeys(taken, int(now) + _LEASE_SECONDS)
            self._database.send("zadd", _TAG, "due", leases, xx=True)
        return [Timer(*text.decode().split(" ", 1)) for text in taken]
