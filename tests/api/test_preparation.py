"""A worker prepares what a first player needs, and the costly rest when someone asks for it."""

import threading
from itertools import count
from types import SimpleNamespace

import pytest

from little_forty.common.days import DAY
from little_forty.deals import GRADES, shipped_deal, shipped_numbers
from little_forty.rules import RULE_SETS
from little_forty.worker import deal_pool, par, preparation
from little_forty.worker.preparation import Preparation
from tests.support.daily import daily_board
from tests.support.processes import eventually


@pytest.fixture
def proved(monkeypatch):
    """The rule set of each deal that was proved. Shipped deals stand in for the searches."""
    names = []

    def prove(rules, grades, _max_seconds):
        names.append(rules.name)
        return shipped_deal(rules, shipped_numbers(rules, min(grades or GRADES))[0])

    monkeypatch.setattr(deal_pool, "prove_random_deal", prove)
    monkeypatch.setattr(par, "shortest", lambda *_, **__: SimpleNamespace(moves=()))
    return names


@pytest.fixture
def service(make_service, proved):
    return make_service(prepared_rules=tuple(RULE_SETS), pool_size=4, par_seconds=5)


@pytest.fixture
def work(service):
    """A worker's preparation, without its threads."""
    return Preparation(service.backend, threading.Event())


def prepare(work):
    while work.prove_deals():
        pass
    list(work.find_pars())


def pools(service):
    return {name: service.store.deals.sizes(name, GRADES) for name in RULE_SETS}


def pars(service, days_ahead=0):
    return [name for name in RULE_SETS if daily_board(service, name, days_ahead).par]


def test_with_no_player_it_proves_the_daily_deals_and_finds_one_par(service, work):
    service.client.get("/v1/daily").expect(200)
    prepare(work)
    assert list(pools(service).values()) == [[4, 4, 4]] * 3 + [[3, 1, 1]] * 2
    assert all(daily_board(service, name, deal_pool.DAYS_AHEAD).proved for name in RULE_SETS)
    assert (pars(service), pars(service, 1)) == (["same_suit"], [])


@pytest.mark.parametrize("path", ["/v1/games", "/v1/challenges"])
def test_a_first_player_gets_a_secret_deal_and_then_that_pool_fills(service, work, path):
    prepare(work)
    service.client.guest().post(path, {"rules": "diplomat", "grade": "medium"}).expect(201)
    assert pools(service)["diplomat"] == [3, 0, 1]
    prepare(work)
    assert (pools(service)["diplomat"], pools(service)["forty_thieves"]) == ([3, 4, 1], [3, 1, 1])


def test_playing_a_daily_deal_or_reading_its_leaderboard_brings_its_par(service, work):
    prepare(work)
    player = service.client.register("player_one")
    player.post("/v1/daily/games", {"rules": "diplomat"}).expect(201)
    service.client.get("/v1/daily/today/leaderboard?rules=pysol").expect(200)
    prepare(work)
    assert pars(service) == ["same_suit", "pysol", "diplomat"]


def test_the_other_pars_come_one_an_hour(service, work):
    for found in range(1, 11):
        prepare(work)
        assert len(pars(service) + pars(service, 1)) == found
        service.clock.advance(3600)


def test_a_par_that_was_put_off_is_not_forgotten_when_its_day_has_passed(service, work):
    prepare(work)
    service.clock.advance(2 * DAY)
    prepare(work)
    service.client.get("/v1/daily/2027-03-10/leaderboard?rules=diplomat").expect(200)
    prepare(work)
    assert pars(service, -2) == ["same_suit", "diplomat"]


def test_during_a_par_only_urgent_deals_are_proved(service, work):
    prepare(work)
    service.clock.advance(8 * DAY)
    for rules in ["pysol"] * 4 + ["diplomat"] * 3:
        service.client.new_game(rules=rules, grade="easy")
    finding = work.find_pars()
    assert next(finding)
    while work.prove_deals():
        pass
    assert (pools(service)["pysol"], pools(service)["diplomat"]) == ([2, 4, 4], [1, 1, 1])
    assert daily_board(service).proved
    assert not daily_board(service, days_ahead=1).proved
    finding.close()
    prepare(work)
    assert (pools(service)["pysol"], pools(service)["diplomat"]) == ([4, 4, 4], [4, 1, 1])


def test_rule_sets_take_turns_and_a_first_player_s_deals_come_first(
    service, work, proved, monkeypatch
):
    # Each proof takes a second.
    monkeypatch.setattr(preparation, "time", SimpleNamespace(monotonic=count().__next__))
    assert work.prove_deals()
    assert all(daily_board(service, name).proved for name in RULE_SETS)
    assert work.prove_deals()
    quick = ["same_suit", "any_suit", "pysol"]
    assert proved == 2 * [*quick, "forty_thieves", *quick, "diplomat"]
    assert pools(service)["forty_thieves"] == [1, 0, 0]


def test_without_the_kernel_little_forty_s_deals_are_still_proved(service, work, monkeypatch):
    monkeypatch.setattr(preparation, "SLOW_RULE_SETS", [])
    prepare(work)
    assert list(pools(service).values()) == [[4, 4, 4]] * 3 + [[0, 0, 0]] * 2
    assert daily_board(service).proved


def test_a_par_that_another_worker_has_taken_uses_none_of_this_one_s_hour(service, work):
    while work.prove_deals():
        pass
    assert service.store.boards.lease_par(daily_board(service).name, 60)
    assert list(work.find_pars()) == [False, True]
    assert pars(service) == ["any_suit"]


def test_a_request_wakes_an_idle_worker_for_a_par(service):
    service.start_worker()
    eventually(lambda: pars(service))
    path = "/v1/daily/today/leaderboard?rules=forty_thieves"
    assert eventually(lambda: service.client.get(path).expect(200)["par"])
