"""How many requests may wait at once, and whose."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from little_forty.access import Caller
from little_forty.access.waiters import Waiters
from little_forty.boards import secret_deals
from tests.support.daily import fix_daily_deals
from tests.support.processes import eventually


def places_won(waiters, stack, callers):
    return sum(stack.enter_context(waiters.place(caller)) for caller in callers)


def test_a_player_and_an_address_each_get_a_share_and_give_it_back():
    waiters = Waiters(40, has_shares=True)
    for _ in range(2):
        with ExitStack() as stack:
            assert places_won(waiters, stack, [Caller("a", "player")] * 50) == 4
            assert places_won(waiters, stack, (Caller("a", str(n)) for n in range(50))) == 6
            assert places_won(waiters, stack, (Caller(str(n)) for n in range(50))) == 30


def test_an_address_that_has_used_its_share_leaves_others_theirs(make_service):
    service = make_service(max_waiters=4, rate_limits=True)
    api = service.client

    def hint(address, number):
        client = api.but(address=address)
        game = client.new_game(deal_number=str(number))
        return client.post(f"/v1/games/{game['id']}/hints?wait=20").status

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(hint, "192.0.2.1", 1)
        eventually(lambda: len(service.store.wakeups._events) == 1)
        assert hint("192.0.2.1", 2) == 202
        other = pool.submit(hint, "192.0.2.2", 3)
        eventually(lambda: len(service.store.wakeups._events) == 2)
        service.start_worker()
        assert (first.result(), other.result()) == (200, 200)


@pytest.mark.parametrize(("max_waiters", "status"), [(0, 503), (1, 201)])
def test_the_wait_for_an_unproved_daily_deal_needs_a_place(
    make_service, monkeypatch, max_waiters, status
):
    service = make_service(max_waiters=max_waiters)
    service.store.leases.heartbeat("a worker")
    monkeypatch.setattr(secret_deals, "announce_wait", lambda: fix_daily_deals(service))
    service.client.register("player_one").post("/v1/daily/games").expect(status)
