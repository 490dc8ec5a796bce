"""Notices that a guest's keys have expired, and tells the feed. SQL's rows go with that event."""

from dataclasses import dataclass

from little_forty.common.days import Clock
from little_forty.players.feed import Feed
from little_forty.store.players import PlayerStore


@dataclass(repr=False)
class GuestExpiry:
    _players: PlayerStore
    _feed: Feed
    _clock: Clock

    def check(self, guest_id: str) -> float | None:
        """Returns when to look again. A guest who has registered never expires."""
        seconds, now = self._players.seconds_left(guest_id), int(self._clock())
        if seconds is None:
            self._feed.publish(self._feed.event("player_deleted", guest_id, now, guest_id))
            return None
        return now + seconds + 1 if seconds >= 0 else None
