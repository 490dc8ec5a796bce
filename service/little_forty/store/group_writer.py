"""Replaces all of a service's keys with those of a backup."""

from collections.abc import Iterable
from typing import Any

from more_itertools import chunked

from little_forty.store.archiving import DATABASE_KEY
from little_forty.store.database import StorePart, primaries
from little_forty.store.formats import FORMAT_KEY
from little_forty.store.health import RESTORING_KEY
from little_forty.store.key_groups import Chunk, Value, group_of, split_key
from little_forty.store.scripts import Script, pairs

_ITEMS_PER_PIPELINE = 10_000
# A stream is filled under another name, since it takes no older entry once a running service
# has added a new one.
_UNFINISHED = ":unfinished"

# A full Redis refuses SET only as a script's first write.
_BEGIN = Script(keys="marker", lua="redis.call('DEL', marker) redis.call('SET', marker, '')")


class GroupWriter(StorePart):
    def has_data(self) -> bool:
        with self._database.commands() as redis:
            keys = map(split_key, self._keys(redis))
            return any(group_of(*key) and key not in (FORMAT_KEY, DATABASE_KEY) for key in keys)

    def is_unfinished(self) -> bool:
        return bool(self._database.send("exists", *RESTORING_KEY))

    def begin(self) -> None:
        """Makes every process of the service refuse to use the store until `finish`."""
        self._database.run(_BEGIN, RESTORING_KEY[0], {"marker": RESTORING_KEY[1]})

    def clear(self) -> None:
        """Deletes every key of this service."""
        with self._database.commands() as redis:
            others = (key for key in self._keys(redis) if split_key(key) != RESTORING_KEY)
            for keys in chunked(others, 1000):
                pipeline = redis.pipeline(transaction=False)
                for key in keys:
                    pipeline.delete(key)
                pipeline.execute()

    def write(self, chunks: Iterable[Chunk]) -> None:
        streams, queued = set(), 0
        with self._database.commands() as redis:
            pipeline = redis.pipeline(transaction=False)
            for chunk in chunks:
                for name, value in chunk.keys.items():
                    key = self._database.key(chunk.tag, name)
                    if value and value.type == "stream" and value.items:
                        streams.add(key)
                    key += _UNFINISHED if key in streams else ""
                    if not chunk.append:
                        pipeline.delete(key)
                    if value and value.items:
                        _add(pipeline, key, value)
                    queued += 1 + len(value.items if value else ())
                if queued > _ITEMS_PER_PIPELINE:
                    pipeline.execute()
                    queued = 0
            pipeline.execute()
            for key in streams:
                redis.rename(key + _UNFINISHED, key)

    def finish(self) -> None:
        self._database.send("delete", *RESTORING_KEY)

    def _keys(self, redis: Any) -> Iterable[bytes]:
        for server in primaries(redis):
            yield from server.scan_iter(self._database.key("*", "*"), count=1000)


def _add(pipeline: Any, key: str, value: Value) -> None:
    match value.type, value.items:
        case "string", [text]:
            pipeline.set(key, text)
        case "list", items:
            pipeline.rpush(key, *items)
        case "set", items:
            pipeline.sadd(key, *items)
        case "hash", items:
            pipeline.hset(key, items=items)
        case "zset", items:
            pipeline.zadd(key, dict(pairs(items)))
        case "stream", items:
            for entry_id, field, text in chunked(items, 3):
                pipeline.xadd(key, {field: text}, id=entry_id)
    if value.expires_at:
        pipeline.pexpireat(key, value.expires_at)
