"""A player who takes hints of both kinds."""

from itertools import cycle, islice

import pytest

from little_forty.rules import RULE_SETS

pytestmark = pytest.mark.redis_only


@pytest.fixture
def make_api(make_service):
    def make_api(hint_positions):
        service = make_service(hint_positions=hint_positions, hint_deadline=120, prepared_rules=())
        service.start_worker()
        return service.client.but(checked=False)

    return make_api


def table(game):
    return str((game["piles"], game["waste"], game["stock_count"], game["redeals_left"]))


def fair(api, game):
    hint = api.hint(game, "&line=true", peek=False)
    return hint["verdict"], hint["move"], hint["line"]


@pytest.mark.parametrize(
    ("rules", "number", "positions", "peeks", "length"),
    [
        ("same_suit", 1, 30_000, (True, False), 64),
        ("diplomat", 3, 1_000_000, (False, True), 20),
        ("forty_thieves", 10, 20_000, (True, False), 80),
    ],
)
def test_hints_in_turn_never_come_back_to_a_position(
    make_api, rules, number, positions, peeks, length
):
    api = make_api(positions)
    game = api.new_game(rules=rules, deal_number=str(number))
    seen = {table(game)}
    for peek in islice(cycle(peeks), length):
        game = api.play(game, api.hint(game, peek=peek)["move"])
        assert table(game) not in seen
        seen.add(table(game))


@pytest.mark.parametrize("first_peeks", [False, True])
def test_where_no_win_is_found_both_kinds_follow_one_guess(make_api, first_peeks):
    api = make_api(1)
    plain, mixed = (api.new_game(rules="diplomat", deal_number="3") for _ in range(2))
    for peek in islice(cycle((first_peeks, not first_peeks)), 120):
        plain = api.play(plain, api.hint(plain, peek=False)["move"])
        hint = api.hint(mixed, peek=peek)
        mixed = api.play(mixed, hint["move"])
        assert (hint["guess"], table(mixed)) == (True, table(plain))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_peeked_move_is_followed_up_only_as_far_as_the_next_unseen_card(make_api, rules):
    api = make_api(20_000)
    game = api.new_game(rules=rules, grade="easy")
    first, *rest = api.hint(game, "&line=true")["line"]
    game = api.play(game, first)
    verdict, _move, line = fair(api, game)
    assert (verdict, line) == ("likely", rest[: len(line)])
    stock_counts = [game["stock_count"]]
    for move in line:
        game = api.play(game, move)
        stock_counts.append(game["stock_count"])
    assert stock_counts[0] == stock_counts[-2] > stock_counts[-1]


def test_a_peek_whose_move_is_not_played_leaves_the_fair_plan(service, solving_api):
    api, ignored = solving_api.but(checked=False), 0
    for number in range(1, 11):
        game = api.new_game(deal_number=str(number))
        before = fair(api, game)
        ignored += api.hint(game)["move"] != before[1]
        for key in service.stored_keys("*:job:*"):
            service.redis.delete(key)
        searches = service.store.leases.outcomes()
        assert (fair(api, game), service.store.leases.outcomes()) == (before, searches)
    assert ignored
