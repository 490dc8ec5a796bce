"""Tells which of the embedded store's keys have changed, from its keyspace notifications."""

from little_forty.store.database import Database
from little_forty.store.key_groups import KeyGroup, group_of, split_key


class Changes:
    def __init__(self, database: Database) -> None:
        with database.commands() as redis:
            redis.config_set("notify-keyspace-events", "KA")
            self._subscription = redis.pubsub()
            self._subscription.psubscribe(f"__keyspace@0__:{database.key('*', '*')}")

    def take(self) -> set[KeyGroup]:
        """The groups that have changed since the last call."""
        keys = set()
        while message := self._subscription.get_message():
            if message["type"] == "pmessage":
                keys.add(message["channel"])
        return {group for key in keys if (group := group_of(*split_key(key)))}
