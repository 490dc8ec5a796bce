"""The feed and the queue ask Redis for no work that grows with their streams."""

from contextlib import closing
from dataclasses import replace

import pytest

from little_forty.hints.lanes import LANES
from little_forty.store.clients import open_client
from tests.support.client import ADMIN_KEY, RESIGN
from tests.support.service import Service


@pytest.fixture
def service_alone(own_redis):
    def connect(settings):
        return open_client(replace(settings, redis_url=own_redis.url))

    with closing(Service(connect, admin_key=ADMIN_KEY)) as service:
        yield service


def backward_reads(service):
    return service.redis.info("commandstats").get("cmdstat_xrevrange", {"calls": 0})["calls"]


def test_the_feed_is_searched_backwards_only_when_an_event_has_expired(service_alone):
    service, api = service_alone, service_alone.client
    admin = api.but(token=ADMIN_KEY)
    for _ in range(3):
        api.play(api.new_game(), RESIGN)
    service.store.events.trim()
    assert (len(admin.events()), backward_reads(service)) == (3, 0)

    (log,) = service.stored_keys("{events}:log")
    kept = service.redis.xrange(log)
    service.redis.delete(log)
    for entry_id, fields in [("1-1", kept[0][1]), ("2-7", kept[0][1]), *kept]:
        service.redis.xadd(log, fields, entry_id)
    assert (len(admin.events()), backward_reads(service)) == (3, 1)
    admin.get("/v1/admin/events?cursor=1-1").expect(410, "cursor_expired")
    assert len(admin.get("/v1/admin/events?cursor=2-7").expect(200)["events"]) == 3


def test_a_watch_passes_over_a_stream_whose_entry_was_deleted_as_it_woke(service, monkeypatch):
    stream = f"{service.settings.key_prefix}:{{jobs}}:hints".encode()
    replies = iter([[[stream, []]], [[stream, [(b"5-0", {})]]]])
    monkeypatch.setattr(service.redis, "xread", lambda *_, **__: next(replies))
    assert next(service.store.leases.watch(LANES, 60)) == "hints"
    assert next(replies, None) is None


def test_a_watch_reads_a_long_queue_in_pages(service):
    with service.redis.pipeline() as pipeline:
        for _ in range(1200):
            pipeline.xadd(f"{service.settings.key_prefix}:{{jobs}}:batch", {"job": "x"})
        pipeline.execute()
    watch = service.store.leases.watch(LANES, 30)
    assert [next(watch) for _ in range(3)] == ["batch"] * 3
