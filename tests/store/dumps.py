"""A service's keys as JSON, in a form that no version of Redis is needed to read."""

import json
from base64 import b64decode, b64encode
from pathlib import Path


def read(name):
    return json.loads((Path(__file__).parent / f"format-{name}.json").read_text())


def _text(raw):
    return b64encode(raw).decode()


def dump(service):
    """Leaves out the queue, which holds nothing for longer than minutes."""
    redis, keys = service.redis, {}
    readers = {
        "string": lambda key: _text(redis.get(key)),
        "list": lambda key: list(map(_text, redis.lrange(key, 0, -1))),
        "set": lambda key: sorted(map(_text, redis.smembers(key))),
        "hash": lambda key: {_text(k): _text(v) for k, v in redis.hgetall(key).items()},
        "zset": lambda key: {_text(k): v for k, v in redis.zrange(key, 0, -1, withscores=True)},
        "stream": lambda key: {k.decode(): _text(v[b"event"]) for k, v in redis.xrange(key)},
    }
    for key in service.stored_keys():
        if "{jobs}" not in key:
            kind = redis.type(key).decode()
            keys[key.partition(":")[2]] = [kind, redis.ttl(key), readers[kind](key)]
    return keys


def contents(service):
    """The keys and their values, without their lifetimes."""
    return {name: value for name, (_kind, _ttl, value) in dump(service).items()}


def restore(service, keys):
    redis = service.redis
    writers = {
        "string": lambda key, value: redis.set(key, b64decode(value)),
        "list": lambda key, value: redis.rpush(key, *map(b64decode, value)),
        "set": lambda key, value: redis.sadd(key, *map(b64decode, value)),
        "hash": lambda key, value: redis.hset(
            key, mapping={b64decode(k): b64decode(v) for k, v in value.items()}
        ),
        "zset": lambda key, value: redis.zadd(key, {b64decode(k): v for k, v in value.items()}),
        # With new ids, since an event's age is on Redis's own clock.
        "stream": lambda key, value: [
            redis.xadd(key, {"event": b64decode(v)}) for v in value.values()
        ],
    }
    for name, (kind, ttl, value) in keys.items():
        key = f"{service.settings.key_prefix}:{name}"
        writers[kind](key, value)
        if ttl > 0:
            redis.expire(key, ttl)
