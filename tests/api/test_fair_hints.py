import random

import pytest

from little_forty.hints.jobs import JobSpec
from little_forty.rules import RULE_SETS, Deal, View, format_moves
from tests.support.client import DRAW
from tests.support.daily import fix_daily_deals
from tests.support.games import DEAD_END, winning_line


def fair(api, game):
    """The hint, without what names its game."""
    hint = api.hint(game, "&line=true", peek=False)
    return {name: value for name, value in hint.items() if name not in ("id", "game_id")}


def forget_jobs(service):
    for key in service.stored_keys("*:job:*"):
        service.redis.delete(key)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.redis_only
def test_games_that_have_looked_the_same_get_the_same_hint(service, solving_api, rules, seed):
    """One game is a winnable one, with its line. The other differs below the cards shown."""
    api, chance = solving_api.but(checked=False), random.Random(seed)
    first = api.new_game(rules=rules, winnable=True, open=True)
    cards, shared = first["deal"]["cards"], 46 + 4 * seed
    rest = chance.sample(cards[shared:], len(cards) - shared)
    second = api.new_game(rules=rules, cards=cards[:shared] + rest)
    compared = 0
    while first["stock_count"] >= len(rest):
        hint = fair(api, first)
        forget_jobs(service)
        assert fair(api, second) == hint
        assert (hint["moves_to_win"], hint["peek"]) == (None, False)
        assert hint["verdict"] == "likely" or (hint["guess"] and RULE_SETS[rules].is_one_pass)
        move = chance.choice(first["legal_moves"]) if chance.random() < 0.2 else hint["move"]
        first, second = api.play(first, move), api.play(second, move)
        compared += 1
    assert compared >= 2


def test_the_job_holds_no_unseen_order_and_is_shared_by_games_that_look_alike(service, api):
    cards = Deal.numbered(1).faces
    for stock in (cards[40:], cards[:39:-1]):
        game = api.new_game(cards=cards[:40] + stock)
        api.post(f"/v1/games/{game['id']}/hints?wait=0", {"peek": False}).expect(202)
    (job,) = service.stored_keys("*:job:*")
    view = JobSpec.decode(service.redis.hget(job, "spec")).position
    assert isinstance(view, View)
    assert list(view.pack()[-64:]) == sorted(view.pack()[-64:])


def test_a_plan_runs_to_the_next_reveal_and_is_kept_until_then(service, solving_api):
    game, longest = solving_api.new_game(deal_number="1"), 0
    for reveal in range(1, 4):
        line, stock_count = fair(solving_api, game)["line"], game["stock_count"]
        for played, move in enumerate(line):
            assert (game["stock_count"], fair(solving_api, game)["line"]) == (
                stock_count,
                line[played:],
            )
            game = solving_api.play(game, move)
        assert game["stock_count"] < stock_count
        assert service.store.leases.outcomes() == {"hint likely": reveal}
        longest = max(longest, len(line))
    assert longest > 1


def test_a_pending_fair_hint_is_read_as_a_fair_one(service, api):
    game = api.new_game(winnable=True)
    pending = api.post(f"/v1/games/{game['id']}/hints?wait=0", {"peek": False})
    service.start_worker()
    hint = api.get(pending.headers["Location"] + "?wait=20").expect(200)
    assert (hint["verdict"], api.hint(game)["verdict"]) == ("likely", "winnable")


def test_once_every_card_is_seen_a_fair_hint_is_the_exact_one(solving_api):
    game = solving_api.play(solving_api.new_game(deal_number="1"), *[DRAW] * 22)
    exact = solving_api.hint(game, "&line=true")
    assert (
        fair(solving_api, game) | {"peek": True, "id": exact["id"], "game_id": game["id"]} == exact
    )
    assert exact["verdict"] == "winnable"


def test_without_a_plan_a_fair_hint_is_unknown(make_service):
    api = make_service(hint_deadline=0.1).client
    game = api.new_game(position=f"1 {format_moves(winning_line()[:3])}")
    hint = fair(api, game)
    assert (hint["verdict"], hint["guess"], hint["move"] in game["legal_moves"]) == (
        "unknown",
        True,
        True,
    )
    stuck = fair(api, api.new_game(position=DEAD_END))
    assert (stuck["verdict"], stuck["reason"]["code"]) == ("unknown", "stuck")


def test_a_daily_game_s_line_is_given_only_as_far_as_the_next_reveal(service, solving_api):
    fix_daily_deals(service, days=8)
    player = solving_api.register("player_one")
    game = player.post("/v1/daily/games").expect(201)
    assert fair(player, game)["verdict"] == "likely"
    player.play(game, *[DRAW] * 22)
    player.post(f"/v1/games/{game['id']}/hints?line=true", {"peek": False}).expect(
        403, "line_secret"
    )
