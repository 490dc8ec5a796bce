"""Finds and reads groups of keys with ordinary commands, while the service runs."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any

from more_itertools import chunked
from redis.exceptions import WatchError

from little_forty.common.errors import Unavailable
from little_forty.store import health
from little_forty.store.database import StorePart, primaries, server_of
from little_forty.store.key_groups import (
    ITEMS_PER_ELEMENT,
    Chunk,
    KeyGroup,
    Value,
    changes_all_the_time,
    group_of,
    split_key,
)
from little_forty.store.queue import NOW_LUA
from little_forty.store.scripts import Script

# The most elements in a chunk. A larger group is read in pages, so that Redis is not held up.
PAGE = 2000
_GROUPS_PER_PIPELINE = 100
_KEYS_PER_SCAN, _SCANS_PER_PAGE = 1000, 100

# Gives each key's type and expiry, and its items unless the keys have more than `limit` elements.
_READ = Script(
    keys="*names",
    args="limit",
    lua=f"""{NOW_LUA}
local counters = {{list = 'LLEN', set = 'SCARD', hash = 'HLEN', zset = 'ZCARD', stream = 'XLEN'}}
local readers = {{
  string = {{'GET'}}, list = {{'LRANGE', 0, -1}}, set = {{'SMEMBERS'}}, hash = {{'HGETALL'}},
  zset = {{'ZRANGE', 0, -1, 'WITHSCORES'}}, stream = {{'XRANGE', '-', '+'}},
}}
local values, size = {{}}, 0
for i, key in ipairs(names) do
  local kind, ttl = redis.call('TYPE', key).ok, redis.call('PTTL', key)
  values[i] = {{kind, whole(ttl < 0 and 0 or now + ttl), {{}}}}
  if counters[kind] then size = size + redis.call(counters[kind], key) end
end
if limit ~= '' and size > tonumber(limit) then return {{0, values}} end
for i, key in ipairs(names) do
  local reader = readers[values[i][1]]
  if reader then values[i][3] = redis.call(reader[1], key, unpack(reader, 2)) end
end
return {{1, values}}""",
)


class GroupReader(StorePart):
    def scan(self, kinds: str = "") -> Iterator[KeyGroup]:
        """Every group that exists throughout, or those whose kind is one of these letters."""
        for tag, name in chain.from_iterable(self.scan_pages(f"[{kinds}]:*" if kinds else "*")):
            if (group := group_of(tag, name)) and name == group.names[0]:
                yield group

    def scan_pages(self, tags: str) -> Iterator[list[tuple[str, str]]]:
        """The tag and name of each key whose tag fits the pattern. A key can come twice.

        A page comes soon even where few keys fit, so that the caller can renew a lease.
        """
        pattern = self._database.key(tags, "*")
        with self._database.commands() as redis:
            layout = health.layout(redis)
            for server in primaries(redis):
                yield from _scan(server, pattern)
            if layout != health.layout(redis):
                detail = (
                    "Redis restarted, failed over or moved slots, so keys may have been missed."
                )
                raise Unavailable("store_unavailable", detail)

    def read(self, groups: Iterable[KeyGroup]) -> Iterator[Chunk]:
        """A group's first chunk names all its keys, and so replaces any earlier reading."""
        for batch in chunked(groups, _GROUPS_PER_PIPELINE):
            for group, (is_whole, values) in zip(batch, self._read(batch, PAGE), strict=True):
                yield from [Chunk(group.tag, values)] if is_whole else self._read_large(group)

    def _read(
        self, groups: list[KeyGroup], limit: int | str
    ) -> list[tuple[bool, dict[str, Value | None]]]:
        calls = [
            self._database.call(_READ, group.tag, {"names": group.names}, limit=limit)
            for group in groups
        ]
        return [
            (is_whole, dict(zip(group.names, map(_value, values), strict=True)))
            for group, (is_whole, values) in zip(groups, self._database.run_all(calls), strict=True)
        ]

    def _read_large(self, group: KeyGroup) -> Iterator[Chunk]:
        """Reads in pages. If the group changes meanwhile, reads it again in one step."""
        keys = {name: self._database.key(group.tag, name) for name in group.names}
        with self._database.commands() as redis:
            server = server_of(redis, keys[group.names[0]])
            with server.pipeline() as watcher:
                if not changes_all_the_time(group):
                    watcher.watch(*keys.values())
                [(_, values)] = self._read([group], -1)
                yield Chunk(group.tag, dict.fromkeys(group.names))
                for name, value in values.items():
                    # `dropped` is made when the first event expires, which may be meanwhile.
                    if value := value or self._read([KeyGroup(group.tag, (name,))], -1)[0][1][name]:
                        items = _items(server, keys[name], value.type)
                        yield from _pages(group.tag, name, value, items)
                if _is_unchanged(watcher):
                    return
        [(_, values)] = self._read([group], "")
        yield Chunk(group.tag, dict.fromkeys(group.names))
        for name, value in values.items():
            yield from _pages(group.tag, name, value, value.items) if value else ()


def _scan(server: Any, pattern: str) -> Iterator[list[tuple[str, str]]]:
    cursor = 0
    page: list[tuple[str, str]] = []
    for calls in count(1):
        cursor, keys = server.scan(cursor, pattern, count=_KEYS_PER_SCAN)
        page += map(split_key, keys)
        if cursor == 0 or len(page) >= _KEYS_PER_SCAN or calls % _SCANS_PER_PAGE == 0:
            yield page
            page = []
        if cursor == 0:
            return


def _value(reply: list[Any]) -> Value | None:
    kind, expires_at, items = reply
    if kind == b"stream":
        items = [item for entry_id, (field, value) in items for item in (entry_id, field, value)]
    if kind == b"none":
        return None
    return Value(kind.decode(), int(expires_at), items if isinstance(items, list) else [items])


def _pages(tag: str, name: str, value: Value, items: Iterable[bytes]) -> Iterator[Chunk]:
    for page in chunked(items, PAGE * ITEMS_PER_ELEMENT[value.type]):
        yield Chunk(tag, {name: value._replace(items=page)}, append=True)


def _items(server: Any, key: str, kind: str) -> Iterator[bytes]:
    match kind:
        case "string":
            yield from (text for text in [server.get(key)] if text is not None)
        case "set":
            yield from server.sscan_iter(key, count=PAGE)
        case "hash":
            yield from chain.from_iterable(server.hscan_iter(key, count=PAGE))
        case "zset":
            for member, score in server.zscan_iter(key, count=PAGE):
                yield from (member, repr(score).encode())
        case "list":
            for start in range(0, server.llen(key), PAGE):
                yield from server.lrange(key, start, start + PAGE - 1)
        case "stream":
            after = b"-"
            while entries := server.xrange(key, after, count=PAGE):
                for entry_id, fields in entries:
                    yield from (entry_id, *fields.popitem())
                after = b"(" + entries[-1][0]


def _is_unchanged(watcher: Any) -> bool:
    try:
        watcher.multi()
        watcher.execute()
    except WatchError:
        return False
    return True
