"""The rules for who waits and who is refused, without a server."""

from contextlib import ExitStack
from types import SimpleNamespace

import gevent
import pytest
from gevent.event import Event

from little_forty.api import admission
from little_forty.api.admission import (
    CLIENT_MAX_WAIT_SECONDS,
    CLIENT_SHARE,
    MAX_RUNNING,
    MAX_WAIT_SECONDS,
    OVERLOADED_MAX_AHEAD,
    PLAYING_SECONDS,
    ClientShares,
    CpuMeter,
    Overloaded,
    Priority,
    RequestQueue,
)
from little_forty.api.shedding import priority_of
from tests.support.processes import PATIENCE


@pytest.fixture
def clock(monkeypatch):
    """It moves only when the test moves it, or when a client sleeps until it has paid."""
    clock = SimpleNamespace(now=1000.0, was_read=Event())

    def read():
        clock.was_read.set()
        return clock.now

    def sleep(seconds):
        clock.now += max(0, seconds)

    clock.monotonic = clock.thread_time = read
    monkeypatch.setattr(admission, "time", clock)
    monkeypatch.setattr(admission, "gevent", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(admission, "OVERLOADED_MAX_WAIT_SECONDS", 0.001)
    return clock


def send(turn):
    """Starts a request, and lets it get as far as it can."""

    def request():
        try:
            with turn:
                return "served"
        except Overloaded:
            return "refused"

    greenlet = gevent.spawn(request)
    gevent.idle()
    return greenlet


def keeps_waiting(request, clock):
    """Whether a request is still in the queue after its next look at the clock."""
    clock.was_read.clear()
    return clock.was_read.wait(PATIENCE) and not request.ready()


def fill(queue, running):
    for _ in range(MAX_RUNNING):
        running.enter_context(queue.turn(Priority.OTHER))


def spend(shares, clock, address, cpu_seconds, **options):
    """Runs a request. Returns how long it waited."""
    sent = clock.now
    with shares.turn(address, **options):
        waited = clock.now - sent
        clock.now += cpu_seconds
        shares.charge(address, cpu_seconds)
    return waited


def test_moves_go_first_and_new_games_last(clock):
    queue, order = RequestQueue(), []

    def request(priority):
        with queue.turn(priority):
            order.append(priority)

    with ExitStack() as running:
        for _ in range(MAX_RUNNING - 1):
            running.enter_context(queue.turn(Priority.OTHER))
        with queue.turn(Priority.OTHER):
            requests = [gevent.spawn(request, priority) for priority in reversed(Priority)]
            gevent.idle()
            assert order == []
        gevent.joinall(requests, raise_error=True)
    assert order == [Priority.MOVE, Priority.OTHER, Priority.NEWCOMER]


def test_a_refused_newcomer_shortens_no_move_s_wait(clock):
    queue = RequestQueue()
    with ExitStack() as running:
        fill(queue, running)
        newcomer = send(queue.turn(Priority.NEWCOMER))
        clock.now += MAX_WAIT_SECONDS * 1.1
        assert newcomer.get() == "refused"
        move = send(queue.turn(Priority.MOVE))
        assert keeps_waiting(move, clock)
    assert move.get() == "served"


def test_a_long_wait_is_refused_and_for_a_second_so_is_a_short_one(clock):
    queue = RequestQueue()
    with ExitStack() as running:
        fill(queue, running)
        first = send(queue.turn(Priority.MOVE))
        clock.now += MAX_WAIT_SECONDS * 0.9
        assert keeps_waiting(first, clock)
        clock.now += MAX_WAIT_SECONDS * 0.2
        assert first.get() == "refused"
        assert send(queue.turn(Priority.MOVE)).get() == "refused"
        clock.now += 1.1
        later = send(queue.turn(Priority.NEWCOMER))
        assert keeps_waiting(later, clock)
    assert later.get() == "served"
    # No refusal has kept or freed a turn.
    with ExitStack() as running:
        fill(queue, running)
        last = send(queue.turn(Priority.MOVE))
        assert keeps_waiting(last, clock)
    assert last.get() == "served"


def test_under_overload_a_request_far_back_is_refused_at_once(clock, monkeypatch):
    queue = RequestQueue()
    with ExitStack() as running:
        fill(queue, running)
        first = send(queue.turn(Priority.MOVE))
        clock.now += 2 * MAX_WAIT_SECONDS
        assert first.get() == "refused"
        monkeypatch.setattr(admission, "OVERLOADED_MAX_WAIT_SECONDS", 60)
        waiting = [send(queue.turn(Priority.OTHER)) for _ in range(OVERLOADED_MAX_AHEAD)]
        assert send(queue.turn(Priority.OTHER)).value == "refused"
        clock.now += 0.9
        assert send(queue.turn(Priority.NEWCOMER)).value == "refused"
        waiting.append(send(queue.turn(Priority.MOVE)))
        # Those refusals do not prolong the overload.
        clock.now += 0.2
        waiting.append(send(queue.turn(Priority.NEWCOMER)))
    assert {each.get() for each in waiting} == {"served"}


@pytest.mark.parametrize("cost", [0.002, 0.1])
def test_a_greedy_client_gets_its_share_and_others_do_not_wait(clock, cost):
    shares, started, used = ClientShares(), clock.now, 0
    while clock.now < started + 30:
        assert spend(shares, clock, "player", 0) == 0
        spend(shares, clock, "greedy", cost)
        used += cost
    assert used / 30 == pytest.approx(CLIENT_SHARE, abs=0.02)


def test_300_players_behind_one_address_do_not_wait(clock):
    shares = ClientShares()
    for _ in range(1000):
        clock.now += 4 / 300 - 0.002
        assert spend(shares, clock, "player", 0) == spend(shares, clock, "carrier", 0.002) == 0


@pytest.mark.parametrize("addresses", [["alone"], ["one proxy", "another"]])
def test_clients_are_not_slowed_where_no_light_one_plays(clock, addresses):
    shares, waits = ClientShares(), []
    while clock.now < 1000 + 3 * PLAYING_SECONDS:
        spend(shares, clock, "prober", 0, is_playing=False)
        waits += [spend(shares, clock, address, 0.01) for address in addresses]
    assert set(waits[-100:]) == {0}


def test_a_client_too_far_over_its_share_is_refused(clock):
    shares = ClientShares()
    spend(shares, clock, "player", 0)
    shares.charge("greedy", (CLIENT_MAX_WAIT_SECONDS + 2) * CLIENT_SHARE)
    assert send(shares.turn("greedy")).get() == "refused"
    clock.now += 2
    assert send(shares.turn("greedy")).get() == "served"


def test_one_client_s_burst_cannot_take_every_turn(clock):
    shares = ClientShares()
    spend(shares, clock, "player", 0)
    with ExitStack() as running:
        for _ in range(MAX_RUNNING // 2):
            running.enter_context(shares.turn("greedy"))
        further = send(shares.turn("greedy"))
        assert not further.ready()
        assert send(shares.turn("player")).get() == "served"
    assert further.get() == "served"


def test_only_a_heavy_client_s_requests_run_one_at_a_time(clock):
    shares = ClientShares()
    spend(shares, clock, "player", 0)
    shares.charge("heavy", CLIENT_SHARE)
    with shares.turn("heavy"):
        second = send(shares.turn("heavy"))
        assert not second.ready()
    assert second.get() == "served"

    running, seen = [], []

    def request():
        with shares.turn("carrier"):
            running.append(None)
            gevent.sleep(0.001)
            seen.append(len(running))
            running.pop()

    gevent.joinall([gevent.spawn(request) for _ in range(40)], raise_error=True)
    assert max(seen[20:]) == MAX_RUNNING // 2


def test_cpu_time_is_split_among_the_requests_that_were_running(clock):
    meter = CpuMeter()
    long = meter.start()
    clock.now += 3
    short = meter.start()
    clock.now += 2
    assert meter.stop(short) == 1
    assert meter.stop(long) == 4
    clock.now += 100
    assert meter.stop(meter.start()) == 0


@pytest.mark.parametrize(
    ("route", "priority"),
    [
        ("POST /v1/games/a/moves", Priority.MOVE),
        ("POST /v1/games/", Priority.NEWCOMER),
        ("POST /v1/daily/games", Priority.NEWCOMER),
        ("POST /v1/games/a/hints", Priority.OTHER),
        ("GET /readyz", None),
        ("OPTIONS /v1/games", None),
    ],
)
def test_priorities(route, priority):
    assert priority_of(*route.split()) is priority
