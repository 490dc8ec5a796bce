import random
from collections import Counter

import pytest

from little_forty.deals import GRADES, shipped_deal, shipped_numbers
from little_forty.games import winnable
from little_forty.rules import DIPLOMAT, FORTY_THIEVES, RULE_SETS, SAME_SUIT
from little_forty.worker.deal_pool import prove_next_deal
from tests.support.client import RESIGN
from tests.support.games import LITTLE_FORTY


def number_of(api, **body):
    return int(api.play(api.new_game(winnable=True, **body), RESIGN)["deal"]["number"])


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("grade", GRADES)
def test_a_winnable_deal_of_any_grade_needs_no_worker(api, rules, grade):
    game = api.new_game(rules=rules, grade=grade)
    assert (game["winnable"], game["grade"], game["deal"]) == (True, grade, None)
    api.win_by_line(game)


def test_workers_fill_the_pool_with_fresh_deals_and_each_is_dealt_once(make_service):
    service = make_service(pool_size=1)
    while prove_next_deal(service.backend):
        pass
    assert [service.store.deals.sizes(rules, GRADES) for rules in LITTLE_FORTY] == [[1, 1, 1]] * 3
    shipped = shipped_numbers(SAME_SUIT)
    assert [number_of(service.client) in shipped for _ in range(4)] == [False] * 3 + [True]
    service.client.win_by_line(service.client.new_game(rules="pysol", grade="hard"))
    assert prove_next_deal(service.backend)


def test_a_player_never_gets_the_same_shipped_deal_twice(api, monkeypatch):
    few = shipped_numbers(SAME_SUIT)[:6]
    monkeypatch.setattr(winnable, "shipped_numbers", lambda *_: few)
    account, guest = api.register("player_one"), api.guest()
    numbers = [number_of(guest) for _ in range(3)]
    guest.log_in("player_one")
    numbers += [number_of(account) for _ in range(3)]
    assert sorted(numbers) == sorted(few)
    account.post("/v1/games", {"winnable": True}).expect(503, "no_winnable_deal")


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr(winnable, "random", random.Random(1))


@pytest.mark.parametrize(("rules", "easy"), [(DIPLOMAT, 91), (FORTY_THIEVES, 54)])
@pytest.mark.parametrize("pooled", [(), GRADES, ("medium", "hard")])
@pytest.mark.redis_only
def test_grades_fall_as_in_proved_deals_whatever_the_pool_holds(
    service, seeded, rules, easy, pooled
):
    secret = {each: shipped_deal(rules, shipped_numbers(rules, each)[0]) for each in pooled}
    counts = Counter()
    for _ in range(200):
        for grade, proved in secret.items():
            service.store.deals.put(rules.name, grade, proved.encode(), 1)
        dealt = winnable.take_proved_deal(service.store, rules, None, None)
        assert dealt == secret.get(dealt.grade, dealt)
        counts[dealt.grade] += 1
    assert counts["easy"] / 2 == pytest.approx(easy, abs=8)
    assert 0 < counts["medium"] < 20


def test_a_player_who_has_seen_every_deal_of_a_grade_gets_another(service, seeded):
    player = service.client.guest()
    service.store.player_data.add_seen_deals(player.player_id(), *shipped_numbers(DIPLOMAT, "easy"))
    grades = {player.new_game(rules="diplomat", winnable=True)["grade"] for _ in range(8)}
    assert grades == {"medium", "hard"}
