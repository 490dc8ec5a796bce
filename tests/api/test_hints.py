from concurrent.futures import ThreadPoolExecutor

import pytest

from little_forty.games import repository
from little_forty.hints.guess import best_guess
from little_forty.rules import RULE_SETS, format_moves, parse_moves, play, replay
from tests.support.client import DRAW, RESIGN, UNDO
from tests.support.games import DEAD_END, lost_game, opening, random_walk, winning_line
from tests.support.processes import eventually

HINT = {"type": "hint"}


def searches(service):
    return sum(service.store.leases.outcomes().values())


@pytest.mark.redis_only
def test_following_hints_wins_with_one_search(service, solving_api):
    game = solving_api.new_game(deal_number="4")
    promised = solving_api.hint(game)["moves_to_win"]
    won = solving_api.win_by_hints(game)
    assert (won["version"], won["assisted"], searches(service)) == (promised, True, 1)
    solving_api.post(f"/v1/games/{game['id']}/hints").expect(422, "game_over")


def test_the_game_keeps_its_line_when_the_job_has_expired(service):
    worker, api = service.start_worker(), service.client
    game = api.new_game(deal_number="4")
    first = api.hint(game)
    worker.stop()
    service.redis.delete(*service.stored_keys("*job*"))
    assert api.hint(api.play(game, first["move"]))["moves_to_win"] == first["moves_to_win"] - 1
    assert api.hint(api.play(game, UNDO))["move"] == first["move"]


@pytest.mark.parametrize("auto_complete", [True, False])
def test_the_whole_line_can_be_posted_as_it_is(api, auto_complete):
    game = api.new_game(winnable=True, auto_complete=auto_complete)
    hint = api.hint(game, "&line=true")
    assert (hint["line"][0], len(hint["line"])) == (hint["move"], hint["moves_to_win"])
    assert api.play(game, *hint["line"])["status"] == "won"


@pytest.mark.redis_only
def test_reasons_name_their_cards_and_count_their_draws(solving_api):
    api = solving_api.but(checked=False)
    game, codes = api.new_game(deal_number="1"), set()
    while game["status"] == "playing":
        hint = api.hint(game, "&line=true")
        codes.add(hint["reason"]["code"])
        draws = hint["draws"]
        shown = [card for place in (*game["piles"], game["waste"]) for card in place]
        assert hint["reason"]["card"] in ([None] if hint["move"]["type"] != "move" else shown)
        assert hint["line"][:draws] == [DRAW] * draws
        assert hint["line"][draws:][:1] != [DRAW]
        if hint["reason"]["code"] == "frees_card":
            pile = game["piles"][int(hint["move"]["source"][-1])]
            suit = hint["reason"]["text"].split()[-1][0]
            assert pile[-hint["move"]["count"] - 1][1] == suit
        game = api.play(game, hint["move"])
    assert codes >= {"draw", "to_foundation", "frees_card", "plays_waste", "empties_pile"}


def test_a_pending_hint_is_read_from_its_location(service, api):
    pending = api.post(f"/v1/games/{api.new_game(deal_number='1')['id']}/hints?wait=0")
    assert pending.expect(202)["status"] == "pending"
    assert api.get(pending.headers["Location"]).expect(200)["verdict"] is None
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(api.get, pending.headers["Location"] + "?wait=20")
        service.start_worker()
        assert waiting.result().expect(200)["verdict"] == "winnable"


def test_jobs_for_one_position_merge(service, api):
    games = [api.new_game(deal_number="1") for _ in range(3)]
    for game in games:
        api.post(f"/v1/games/{game['id']}/hints?wait=0").expect(202)
    assert service.store.leases.backlog("hints").jobs == 1
    service.start_worker()
    assert [api.hint(game)["verdict"] for game in games] == ["winnable"] * 3
    assert searches(service) == 1


def test_with_no_worker_a_hint_ends_by_its_deadline_as_a_labelled_guess(make_service):
    service = make_service(hint_deadline=0.2)
    game = service.client.new_game(deal_number="1")
    hint = service.client.hint(game)
    assert (hint["verdict"], hint["guess"], hint["reason"]["code"]) == ("unknown", True, "guess")
    assert hint["move"] in game["legal_moves"]
    assert hint["reason"]["text"] == "A best guess: frees the Ace of Diamonds."
    assert service.client.get(f"/v1/hints/{hint['id']}").expect(200) == hint


def test_a_missed_deadline_does_not_stand_in_the_way_of_the_next_hint(make_service):
    service = make_service(hint_deadline=1)
    game = service.client.new_game(deal_number="1")
    assert service.client.hint(game)["verdict"] == "unknown"
    service.start_worker()
    eventually(lambda: service.client.hint(game)["verdict"] == "winnable")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_guesses_never_cycle(rules):
    for number in range(1, 31):
        *_, (position, _) = random_walk(opening(number, rules), number, number)
        seen = set()
        while move := best_guess(position):
            assert position not in seen
            seen.add(position)
            position = play(position, move)


def test_a_stuck_game_is_unwinnable_without_a_search(api):
    hint = api.hint(api.new_game(position=DEAD_END))
    assert (hint["verdict"], hint["move"], hint["reason"]["code"]) == ("unwinnable", None, "stuck")


def test_a_made_up_id_gives_no_help_to_a_game_that_is_not_marked(api):
    game = api.new_game(winnable=True)
    api.get(f"/v1/hints/{game['id']}.0").expect(404)
    assert not api.game(game)["assisted"]


def test_a_lost_game_learns_which_move_lost_it_rewinds_and_wins(solving_api):
    api = solving_api
    number, moves = lost_game()
    game = api.new_game(deal_number=str(number))
    for move in moves:
        game = api.but(checked=False).upload(game, format_moves([move]))
    api.try_moves(game, {"type": "rewind"}).expect(422, "no_winnable_position")
    assert api.hint(game)["verdict"] == "unwinnable"

    asked = api.post(f"/v1/games/{game['id']}/analyses?wait=20").body
    analysis = eventually(
        lambda: (a := api.get(f"/v1/analyses/{asked['id']}?wait=20").expect(200))["verdict"] and a
    )
    last = analysis["last_winnable_move_count"]
    assert (analysis["verdict"], analysis["last_winnable_version"]) == ("unwinnable", last)
    assert analysis["losing_move"] in ({"type": "draw"}, {"type": "redeal"})

    just_lost = api.new_game(position=f"{number} {format_moves(moves[: last + 1])}")
    assert api.hint(just_lost)["verdict"] == "unwinnable"
    assert api.play(game, {"type": "rewind"})["move_count"] == last
    api.win_by_line(api.play(game, analysis["rewind"]))


def test_a_winnable_game_has_nothing_to_rewind_even_once_resigned(solving_api):
    game = solving_api.play(solving_api.new_game(deal_number="1"), DRAW, RESIGN)
    analysis = solving_api.post(f"/v1/games/{game['id']}/analyses?wait=20").expect(200)
    assert (analysis["verdict"], analysis["rewind"]) == ("winnable", None)
    assert analysis["last_winnable_version"] == 1
    assert solving_api.game(game) == game


def test_an_analysis_that_cannot_decide_says_unknown(make_service):
    service = make_service(hint_positions=10)
    service.start_worker()
    game = service.client.play(service.client.new_game(deal_number="1"), DRAW)
    analysis = service.client.post(f"/v1/games/{game['id']}/analyses?wait=20").expect(200)
    assert (analysis["verdict"], analysis["losing_move"]) == ("unknown", None)


def test_any_position_is_solved_without_a_game(service, solving_api):
    played = winning_line(2, RULE_SETS["pysol"])[:9]
    body = {"rules": "pysol", "position": f"2 {format_moves(played)}"}
    solve = solving_api.post("/v1/solves?wait=20", body).expect(200)
    assert replay(opening(2, RULE_SETS["pysol"]), played + parse_moves(solve["notation"])).is_won
    assert solving_api.get(f"/v1/solves/{solve['id']}").expect(200) == solve
    assert service.stored_keys("{g:*") == []


def test_a_solve_s_budget_is_bounded(solving_api):
    def solve(budget):
        return solving_api.post("/v1/solves?wait=20", {"deal_number": "1", "max_positions": budget})

    assert solve(10).expect(200)["verdict"] == "unknown"
    assert "10000000" in solve(10_000_001).expect(422, "invalid_field")["detail"]


@pytest.mark.redis_only
def test_a_finished_analysis_is_read_and_asked_again_without_a_replay(solving_api, monkeypatch):
    number, moves = lost_game()
    game = solving_api.new_game(position=f"{number} {format_moves(moves)}")
    path = f"/v1/games/{game['id']}/analyses?wait=20"
    analysis = eventually(lambda: (answer := solving_api.post(path).body)["verdict"] and answer)
    monkeypatch.setattr(repository, "versions", None)
    assert solving_api.get(f"/v1/analyses/{analysis['id']}").expect(200) == analysis
    assert solving_api.post(path).expect(200) == analysis


def test_an_analysis_that_nobody_asked_for_is_not_found(api):
    hint = api.post(f"/v1/games/{api.new_game(deal_number='1')['id']}/hints?wait=0").expect(202)
    api.get(f"/v1/analyses/{hint['id']}").expect(404, "analysis_not_found")


def test_a_client_reports_its_own_hints_with_its_moves(api):
    game = api.new_game(winnable=True)
    hinted = api.play(game, HINT, key="first")
    assert (hinted["hints_used"], hinted["assisted"], hinted["begun"]) == (1, True, False)
    assert hinted["piles"] == game["piles"]
    # The service's hint is about the same position, so it is no more help.
    api.hint(hinted)
    assert api.upload(game, "d hint undo HINT d undo")["hints_used"] == 3
    api.hint(game)
    assert api.game(game)["hints_used"] == 4
    assert api.play(game, HINT, key="first") == hinted
    entries = api.get(f"/v1/games/{game['id']}/log").expect(200)["entries"]
    assert (entries[0]["moves"], entries[1]["notation"]) == ([HINT], "d hint undo hint d undo")
    api.try_moves(api.play(game, RESIGN), HINT).expect(422, "game_over")
