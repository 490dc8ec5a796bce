"""The queue's streams keep nothing of jobs and workers that are gone."""

from little_forty.store import leases


def lane_of(service):
    return f"{service.settings.key_prefix}:{{jobs}}:hints"


def test_the_entry_of_an_expired_job_is_dropped(service):
    service.redis.xadd(lane_of(service), {"job": "expired"})
    assert service.store.leases.take_new("hints", "worker") is None
    assert service.redis.xlen(lane_of(service)) == 0
    assert service.redis.xpending(lane_of(service), leases.GROUP)["pending"] == 0


def test_an_absent_worker_is_forgotten_unless_it_holds_a_job(service, monkeypatch):
    redis, lane = service.redis, lane_of(service)
    redis.xadd(lane, {"job": "held"})
    redis.xgroup_create(lane, leases.GROUP, "0")
    redis.xreadgroup(leases.GROUP, "holding", {lane: ">"})
    redis.xgroup_createconsumer(lane, leases.GROUP, "absent")
    monkeypatch.setattr(leases, "_ABSENT_MS", -1)
    service.store.leases.forget_absent_workers(["hints"])
    assert [each["name"] for each in redis.xinfo_consumers(lane, leases.GROUP)] == [b"holding"]
