"""What the API does differently for Forty Thieves and Diplomat."""

import threading
from hashlib import sha256

import pytest

from little_forty.api import render
from little_forty.common.days import DAY
from little_forty.deals import shipped_deal, shipped_numbers
from little_forty.rules import (
    DIPLOMAT,
    FORTY_THIEVES,
    SAME_SUIT,
    Deal,
    Position,
    format_moves,
    parse_moves,
    replay,
)
from little_forty.solver import one_pass
from little_forty.solver.proving import prove_random_deal
from little_forty.worker.deal_pool import prove_next_deal
from little_forty.worker.par import find_pars
from tests.support.client import ADMIN_KEY, DRAW, RESIGN
from tests.support.daily import daily_board
from tests.support.games import ONE_PASS, blunder, opening, wasted_passes
from tests.support.processes import PATIENCE, eventually

each_game = pytest.mark.parametrize("rules", ONE_PASS.values(), ids=ONE_PASS)


def move(source, target, count=1):
    return {"type": "move", "source": f"pile_{source}", "target": f"pile_{target}", "count": count}


def test_the_rule_sets_say_how_they_differ(api):
    facts = ("pile_count", "builds_in_suit", "runs_move", "draw_size", "redeals", "opening_draw")
    listed = api.get("/v1/rules").expect(200)["rules"]
    by_name = {each["name"]: [each[fact] for fact in facts] for each in listed}
    assert by_name["same_suit"] == [10, False, True, 3, 3, False]
    assert by_name["forty_thieves"] == [10, True, False, 1, 0, True]
    assert by_name["diplomat"] == [8, False, False, 1, 0, True]


def test_diplomat_s_last_two_piles_are_empty_and_take_nothing(api):
    game = api.new_game(rules="diplomat")
    assert list(map(len, game["piles"])) == [4] * 8 + [0, 0]
    assert (len(game["waste"]), game["stock_count"], game["redeals_left"]) == (1, 71, 0)
    api.try_moves(game, move(0, 8)).expect(422, "pile_not_in_use")
    api.try_moves(game, move(0, 1, count=2)).expect(422, "runs_do_not_move")
    api.try_moves(game, {"type": "redeal"}).expect(422, "no_redeals_left")
    assert api.play(game, DRAW)["stock"] is None


@pytest.mark.parametrize("body", [{}, {"grade": "easy"}, {"deal_number": "7"}, {"position": "7 d"}])
def test_a_diplomat_deal_s_cards_number_and_commitment_agree(api, body):
    first = api.new_game(rules="diplomat", **body)
    deal = api.play(first, RESIGN)["deal"]
    assert deal["cards"] == Deal.numbered(int(deal["number"]), DIPLOMAT).faces
    assert [card[:2] for pile in first["piles"] for card in pile] == deal["cards"][:32]
    digest = sha256(f"{deal['salt']}:{' '.join(deal['cards'])}".encode()).hexdigest()
    assert first["commitment"] == (deal["salt"] and digest)
    line = api.get(f"/v1/games/{first['id']}/export").expect(200)["position"]
    assert api.new_game(rules="diplomat", position=line)["piles"] == first["piles"]


def test_a_saved_rule_set_can_be_any_and_can_change_back(api):
    player = api.guest()
    for rules in ("pysol", "diplomat", "any_suit", "forty_thieves"):
        player.request("PATCH", "/v1/me/settings", {"rules": rules}).expect(200)
        assert player.new_game()["rules"] == rules


@pytest.mark.redis_only
@pytest.mark.parametrize("peek", [True, False])
def test_guesses_are_searched_for_once_a_draw_never_cycle_and_are_no_win(make_service, peek):
    service = make_service(hint_positions=100)
    service.start_worker()
    api = service.client.but(checked=False)
    game, seen = api.new_game(rules="forty_thieves", deal_number="2"), set()
    while game["stock_count"] > 40:
        hint = api.hint(game, peek=peek)
        assert (hint["verdict"], hint["guess"], hint["moves_to_win"]) == ("unknown", True, None)
        game = api.play(game, hint["move"])
        seen.add(str((game["piles"], game["waste"], game["stock_count"])))
    assert len(seen) == game["move_count"] > 30
    assert sum(map(len, game["foundations"])) > 2
    assert service.store.leases.outcomes() == {"hint unknown": 63 - 40}
    api.try_moves(game, {"type": "rewind"}).expect(422, "no_winnable_position")


@pytest.mark.redis_only
def test_a_guess_does_not_stand_in_for_the_other_kind_of_hint(solving_api):
    moves = format_moves(wasted_passes(opening(1, FORTY_THIEVES))[:-1])
    game = solving_api.new_game(rules="forty_thieves", position=f"1 {moves}")
    verdicts = [solving_api.hint(game, peek=peek)["verdict"] for peek in (False, True, False)]
    assert verdicts == ["unknown", "unwinnable", "unknown"]


@pytest.mark.redis_only
def test_no_short_little_forty_search_waits_for_a_one_pass_one(service, solving_api, monkeypatch):
    may_end, search = threading.Event(), one_pass.search_with
    monkeypatch.setattr(one_pass, "search_with", lambda *a: may_end.wait(PATIENCE) and search(*a))
    slow = solving_api.new_game(rules="diplomat", deal_number="1")
    pending = solving_api.post(f"/v1/games/{slow['id']}/hints?wait=0")
    solving_api.post("/v1/solves?wait=0", {"rules": "diplomat", "deal_number": "2"}).expect(202)
    assert solving_api.hint(solving_api.new_game(deal_number="1"))["verdict"] == "winnable"
    assert solving_api.post("/v1/solves?wait=20", {"deal_number": "2"}).expect(200)["moves"]
    assert service.store.leases.backlog("one_pass_hints").jobs == 1
    may_end.set()
    assert solving_api.get(pending.headers["Location"] + "?wait=20").body["verdict"] == "winnable"


@each_game
@pytest.mark.redis_only
def test_an_analysis_names_the_losing_move_and_rewinds_to_before_it(solving_api, rules):
    number, moves = blunder(rules)
    game = solving_api.new_game(rules=rules.name, position=f"{number} {format_moves(moves)}")
    analysis = solving_api.post(f"/v1/games/{game['id']}/analyses?wait=20").expect(200)
    assert (analysis["verdict"], analysis["losing_move"]) == ("unwinnable", render.move(moves[-1]))
    solving_api.win_by_line(solving_api.play(game, analysis["rewind"]))


@each_game
@pytest.mark.redis_only
def test_the_daily_deal_is_easy_has_a_par_and_counts(make_service, rules):
    service = make_service(par_seconds=0.3, prepared_rules=[rules.name])
    while not daily_board(service, rules.name).proved:
        prove_next_deal(service.backend, [rules])
    assert list(find_pars(service.backend)) == [True]
    start = Position.opening(rules, daily_board(service, rules.name).proved.deal)
    assert one_pass.grade(start) == "easy"

    player = service.client.register("player_one")
    game = player.post("/v1/daily/games", {"rules": rules.name}).expect(201)
    par = daily_board(service, rules.name).par
    assert replay(start, parse_moves(" ".join(par))).is_won
    assert (game["grade"], player.upload(game, " ".join(par))["status"]) == ("easy", "won")
    assert player.stats()["daily"]["won"] == 1
    path = f"/v1/daily/{game['daily']['date']}/leaderboard?rules={rules.name}"
    assert player.get(path).expect(200)["total"] == 1


@each_game
def test_a_challenge_takes_an_easy_deal_unless_its_maker_asks_for_another(make_service, rules):
    service = make_service(prepared_rules=[rules.name])
    player, pool = service.client.guest(), service.store.deals
    proved = eventually(lambda: prove_random_deal(rules, {"easy"}))
    hard = shipped_deal(rules, shipped_numbers(rules, "hard")[0])
    pool.put(rules.name, "hard", hard.encode(), 1)
    player.post("/v1/challenges", {"rules": rules.name}).expect(503, "no_winnable_deal")
    pool.put(rules.name, "easy", proved.encode(), 1)
    game = player.attempt(player.challenge(rules=rules.name))
    assert game["grade"] == "easy"
    assert player.upload(game, format_moves(proved.line.moves()))["status"] == "won"
    assert player.challenge(rules=rules.name, grade="hard")["grade"] == "hard"


@pytest.mark.redis_only
def test_one_deal_number_is_on_one_board_however_it_is_laid_out(make_service):
    service = make_service(admin_key=ADMIN_KEY)
    service.start_worker()
    admin = service.client.but(token=ADMIN_KEY)
    challenge = admin.challenge(rules="diplomat", deal_number="2")
    admin.post("/v1/challenges", {"deal_number": "2"}).expect(409, "deal_in_use")
    for rules in (SAME_SUIT, DIPLOMAT):
        body = {"rules": rules.name, "cards": Deal.numbered(2, rules).faces}
        admin.post("/v1/challenges", body).expect(409, "deal_in_use")
    service.clock.advance(8 * DAY)
    deal = admin.get(f"/v1/challenges/{challenge['id']}").expect(200)["deal"]
    assert deal["cards"] == Deal.numbered(2, DIPLOMAT).faces


def test_a_rule_set_that_is_not_prepared_is_refused_for_good_and_can_still_be_played(make_service):
    player = make_service(prepared_rules=["pysol"]).client.register("player_one")
    assert [each["rules"] for each in player.get("/v1/daily").expect(200)["deals"]] == ["pysol"]
    player.post("/v1/daily/games", {"rules": "diplomat"}).expect(404, "daily_not_found")
    player.post("/v1/challenges", {"rules": "diplomat"}).expect(422, "rules_not_prepared")
    assert player.new_game(rules="diplomat", grade="easy")["winnable"]
