"""The feed that tells an app's backend what its players have done."""

import time
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from little_forty.access import Caller
from little_forty.access.waiters import Waiters
from little_forty.common.errors import Gone, invalid_field
from little_forty.common.formats import encode_json
from little_forty.common.waiting import announce_wait
from little_forty.store import Store
from little_forty.store.events import WAKEUP, Cursor
from little_forty.store.player_keys import is_deleted

# After a failover, the new server's clock may be behind the old one's.
_CLOCK_SKEW_MS = 60_000


Event = dict[str, Any]


class FeedPage(NamedTuple):
    events: list[Event]
    next: Cursor


class Feed:
    def __init__(self, store: Store, waiters: Waiters) -> None:
        self._store = store
        self._waiters = waiters

    def event(self, kind: str, subject: str, at: int, player_id: str | None, **more: Any) -> Event:
        """Its id comes from its kind and subject, so a repeat has the same one."""
        profile = self._store.players.profile(player_id) if player_id else {}
        return {
            "id": sha256(f"{kind} {subject}".encode()).hexdigest()[:32],
            "type": kind,
            "at": at,
            "player_id": player_id,
            "issuer": profile.get("issuer") or None,
            "external_id": profile.get("external_id"),
            **more,
        }

    def publish(self, event: Event) -> None:
        """A player's last event is their deletion, even if a slow request reports after it."""
        self._add(event)
        player_id = event["type"] != "player_deleted" and event["player_id"]
        if player_id and is_deleted(self._store.players.profile(player_id)):
            self._add(self.event("player_deleted", event["id"], event["at"], player_id))

    def read(self, caller: Caller, cursor: Cursor | None, limit: int, wait: float) -> FeedPage:
        """The events after the cursor. If there is none, it waits up to `wait` seconds for one."""
        if not wait:
            return self._page(cursor, limit)
        until, wakeups = time.monotonic() + wait, self._store.wakeups
        # Watching starts first, so that an event that comes at once is not missed.
        with self._waiters.place(caller) as has_place, wakeups.watching(WAKEUP) as news:
            page = self._page(cursor, limit)
            while has_place and not (page.events or wakeups.is_closed) and time.monotonic() < until:
                announce_wait()
                news.wait(until - time.monotonic())
                news.clear()
                page = self._page(page.next, limit)
            return page

    def _add(self, event: Event) -> None:
        present = {name: value for name, value in event.items() if value is not None}
        self._store.events.add(encode_json(present))

    def _page(self, cursor: Cursor | None, limit: int) -> FeedPage:
        stored = self._store.events.read(cursor or Cursor(), limit)
        cursor = cursor or stored.last_dropped
        if cursor < stored.last_dropped:
            detail = (
                "Events after this cursor have expired. An empty cursor reads those that remain."
            )
            raise Gone("cursor_expired", detail)
        if cursor.milliseconds > stored.now_ms + _CLOCK_SKEW_MS:
            raise invalid_field("cursor", "This feed has not given that cursor.")
        events = list(map(orjson.loads, stored.events.values()))
        return FeedPage(events, max(stored.events, default=cursor))
