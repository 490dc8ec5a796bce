"""A worker sleeps while it has nothing to do. Each kind of work must still wake it."""

import pytest

from little_forty.common.days import DAY
from little_forty.deals import GRADES
from little_forty.rules import RULE_SETS
from little_forty.worker import worker
from little_forty.worker.deal_pool import DAYS_AHEAD, prove_next_deal
from tests.support.daily import daily_board
from tests.support.processes import eventually

pytestmark = [pytest.mark.redis_only]


def start_with_all_deals_proved(service):
    while prove_next_deal(service.backend):
        pass
    service.start_worker()
    # By the end of a hint its threads have all started.
    service.client.hint(service.client.new_game(deal_number="1"))


def test_it_replaces_a_deal_that_was_taken_from_the_pool(make_service):
    service = make_service(pool_size=1)
    start_with_all_deals_proved(service)
    for _ in range(2):
        service.client.new_game(winnable=True)
        eventually(lambda: service.store.deals.sizes("same_suit", GRADES) == [1, 1, 1])
    eventually(lambda: not service.stored_keys("*deals_wanted"))


def test_it_proves_a_new_day_s_deals_and_those_that_redis_has_lost(service, monkeypatch):
    monkeypatch.setattr(worker, "HEARTBEAT_SECONDS", 0.1)
    start_with_all_deals_proved(service)
    service.clock.advance(DAY)
    eventually(lambda: daily_board(service, "pysol", DAYS_AHEAD).proved)
    service.redis.delete(*service.stored_keys())
    eventually(lambda: daily_board(service).proved)


def test_it_finds_a_par_that_a_dead_worker_had_taken(make_service, monkeypatch):
    monkeypatch.setattr(worker, "_PAR_RETRY_SECONDS", 0.1)
    service = make_service(par_seconds=0.01)
    prove_next_deal(service.backend)
    assert service.store.boards.lease_par(daily_board(service).name, 600)
    start_with_all_deals_proved(service)
    eventually(lambda: daily_board(service, days_ahead=1).par)
    service.redis.delete(*service.stored_keys(f"*{daily_board(service).name}*:par_line"))
    eventually(lambda: daily_board(service).par)


def test_it_prepares_the_rule_sets_that_the_settings_name(make_service):
    service = make_service(prepared_rules=["pysol", "diplomat"])
    start_with_all_deals_proved(service)
    eventually(lambda: daily_board(service, "diplomat").proved)
    prepared = [name for name in RULE_SETS if daily_board(service, name).proved]
    assert prepared == ["pysol", "diplomat"]
