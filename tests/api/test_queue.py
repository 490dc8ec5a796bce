import threading

import pytest

from little_forty.hints.jobs import JobKind
from little_forty.hints.lanes import LANES
from little_forty.store import leases
from little_forty.store.queue import GROUP
from little_forty.worker import searches
from tests.support.games import opening
from tests.support.processes import eventually


def ask(api, number):
    return api.post(f"/v1/games/{api.new_game(deal_number=str(number))['id']}/hints?wait=0")


def result(api, pending):
    return api.get(pending.headers["Location"] + "?wait=20").expect(200)


def take_and_die(service):
    store = service.store.leases
    return eventually(
        lambda: store.take_abandoned("hints", "dead") or store.take_new("hints", "dead")
    )


@pytest.fixture
def blocked_solves(monkeypatch):
    """Workers that take a solve stay on it until the test ends or sets the event."""
    release, search = threading.Event(), searches._SEARCHES[JobKind.SOLVE]

    def slow_search(*arguments):
        release.wait(60)
        return search(*arguments)

    monkeypatch.setitem(searches._SEARCHES, JobKind.SOLVE, slow_search)
    yield release
    release.set()


def test_a_dead_worker_s_job_is_retaken(service, api, monkeypatch):
    monkeypatch.setattr(leases, "LEASE_SECONDS", 0.05)
    pending = ask(api, 1)
    take_and_die(service)
    service.start_worker()
    assert result(api, pending)["verdict"] == "winnable"
    assert service.store.leases.backlog("hints").jobs == 0


def test_a_job_that_keeps_killing_workers_is_given_up(service, api, monkeypatch):
    monkeypatch.setattr(leases, "LEASE_SECONDS", 0.05)
    pending = ask(api, 1)
    assert [take_and_die(service).tries for _ in range(searches.MAX_TRIES)] == [1, 2, 3]
    service.start_worker()
    assert result(api, pending)["guess"]
    assert service.store.leases.outcomes() == {"hint abandoned": 1}


def test_an_old_lease_is_retaken_unless_it_is_renewed(service, api):
    ask(api, 1)
    store, lease = service.store.leases, take_and_die(service)
    (stream,) = service.stored_keys("{jobs}:hints")

    def make_a_minute_old():
        service.redis.xclaim(stream, GROUP, "dead", 0, [lease.entry_id], idle=60_000)

    make_a_minute_old()
    store.renew(lease, "dead")
    assert store.take_abandoned("hints", "other") is None
    make_a_minute_old()
    assert store.take_abandoned("hints", "other").job_id == lease.job_id


def test_a_search_that_fails_still_ends_its_hint(service, solving_api, monkeypatch):
    monkeypatch.setattr(searches, "solve", lambda *_, **__: 1 / 0)
    assert solving_api.hint(solving_api.new_game())["verdict"] == "unknown"
    assert service.store.leases.outcomes() == {"hint failed": 1}


def test_a_search_that_the_clock_cut_short_is_not_kept_for_others(solving_api, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(searches, "_TIME_SHARE", 0)
        assert solving_api.hint(solving_api.new_game(deal_number="16"))["verdict"] == "unknown"
    assert solving_api.hint(solving_api.new_game(deal_number="16"))["verdict"] == "winnable"


def test_a_search_that_spent_its_budget_is_not_repeated(make_service):
    service = make_service(hint_positions=10)
    service.start_worker()
    for _ in range(2):
        service.client.hint(service.client.new_game(deal_number="16"))
    assert service.store.leases.outcomes() == {"hint unknown": 1}


def test_a_full_queue_sheds_load_and_marks_nobody_as_helped(make_service):
    api = make_service(queue_limit=2).client
    assert [ask(api, number).status for number in (1, 2, 1)] == [202, 202, 202]
    game = api.new_game()
    api.post(f"/v1/games/{game['id']}/hints?wait=0").expect(503, "queue_full")
    assert not api.game(game)["assisted"]


def test_jobs_past_their_deadline_make_room(make_service):
    api = make_service(queue_limit=1, hint_deadline=0.1).client
    result(api, ask(api, 1))
    eventually(lambda: ask(api, 2).status == 202)


def test_solves_never_stand_before_a_hint(make_service, blocked_solves):
    service = make_service(rate_limits=True)
    solving_api = service.client
    solves = [solving_api.post("/v1/solves?wait=0", {"deal_number": n}) for n in "123"]
    hints = [ask(solving_api, number) for number in range(4, 9)]
    service.start_worker()
    assert [result(solving_api, hint)["verdict"] for hint in hints] == ["winnable"] * 5
    assert solving_api.get(solves[0].headers["Location"]).body["status"] == "pending"
    blocked_solves.set()
    assert result(solving_api, solves[2])["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("route", "rules", "lane", "long_lane"),
    [
        ("hints", "same_suit", "hints", "long_hints"),
        ("hints", "diplomat", "one_pass_hints", "long_hints"),
        ("analyses", "same_suit", "batch", "long_batch"),
        ("analyses", "diplomat", "one_pass_batch", "long_batch"),
    ],
)
def test_a_job_enters_its_lane_and_goes_to_a_long_one_if_it_is_not_settled(
    service, api, monkeypatch, route, rules, lane, long_lane
):
    monkeypatch.setattr(searches, "SHORT_POSITIONS", 1)
    game = api.new_game(rules=rules, deal_number="1")
    api.post(f"/v1/games/{game['id']}/{route}?wait=0").expect(202)
    assert searches.run_job(service.store.leases.take_new(lane, "worker")) == LANES[long_lane]


def test_one_client_cannot_fill_the_lane_that_hints_wait_in(make_service):
    service = make_service(rate_limits=True)
    statuses = [ask(service.client, number).status for number in range(1, 37)]
    assert statuses == [202] * 34 + [429] * 2
    assert service.store.leases.backlog("hints").jobs == 2
    ask(service.client.but(address="192.0.2.9"), 99).expect(202)
    assert service.store.leases.backlog("hints").jobs == 3


def test_a_job_counts_against_its_client_until_it_ends_in_a_long_lane(make_service):
    service = make_service(rate_limits=True)
    store = service.store.leases
    for number in (1, 2):
        ask(service.client, number)
        store.move(store.take_new("hints", "worker"), "long_hints")
    ask(service.client, 3)
    store.finish(store.take_new("long_hints", "worker"), b"{}", "hint unknown", final=False)
    ask(service.client, 4)
    assert [store.backlog(lane).jobs for lane in ("hints", "overflow")] == [1, 1]


def test_past_the_limit_of_waiters_a_hint_is_pending_at_once(make_service):
    api = make_service(max_waiters=0, hint_deadline=10).client
    api.post(f"/v1/games/{api.new_game()['id']}/hints?wait=20").expect(202)


def test_a_worker_carries_on_when_redis_has_lost_its_data(service, solving_api):
    solving_api.hint(solving_api.new_game(deal_number="1"))
    service.redis.delete(*service.stored_keys())
    assert solving_api.hint(solving_api.new_game(deal_number="2"))["verdict"] == "winnable"


def test_a_job_of_an_unknown_kind_fails_and_is_not_searched(service, api):
    pending = ask(api, 1)
    (job,) = service.stored_keys("*:job:*")
    service.redis.hset(job, "spec", service.redis.hget(job, "spec").replace(b"hint", b"riddle"))
    service.start_worker()
    assert result(api, pending)["verdict"] == "unknown"
    assert service.store.leases.outcomes() == {"unreadable failed": 1}


@pytest.mark.parametrize("hard", ["solves", "hints"])
def test_a_long_search_stands_before_no_short_one(service, api, monkeypatch, hard):
    release, solve, hard_position = threading.Event(), searches.solve, opening(7)

    def solve_slowly(position, *, max_positions, **options):
        if position == hard_position and max_positions == searches.SHORT_POSITIONS:
            max_positions = 1
        elif position == hard_position:
            release.wait(60)
        return solve(position, max_positions=max_positions, **options)

    monkeypatch.setattr(searches, "solve", solve_slowly)
    long = ask(api, 7) if hard == "hints" else api.post("/v1/solves?wait=0", {"deal_number": "7"})
    analysis = api.post(f"/v1/games/{api.new_game(deal_number='2')['id']}/analyses?wait=0")
    short = [ask(api, 1), analysis, api.post("/v1/solves?wait=0", {"deal_number": "3"})]
    service.start_worker()
    assert [result(api, each)["verdict"] for each in short] == ["winnable"] * 3
    assert api.get(long.headers["Location"]).body["status"] == "pending"
    release.set()
    assert result(api, long)["verdict"] == "winnable"
