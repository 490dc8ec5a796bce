from hashlib import sha256
from itertools import count

import pytest

from little_forty.common.days import DAY
from little_forty.games import changes
from little_forty.rules import RULE_SETS, SAME_SUIT, Deal, format_moves, parse_position, replay
from little_forty.solver_tools.samples import careless_game
from tests.support.client import DRAW, REDO, RESIGN, RESTART, UNDO
from tests.support.games import DEAD_END, line_by_hand, opening, winnable_numbers, winning_line

TABLE = ("piles", "foundations", "waste", "stock_count", "redeals_left")


def table_of(game):
    return {name: game[name] for name in TABLE}


def test_a_new_game_keeps_its_stock_secret_until_it_is_over(api):
    game = api.new_game()
    assert (game["version"], game["rules"], game["status"]) == (0, "same_suit", "playing")
    assert (game["stock_count"], game["deal"]) == (64, None)
    api.get(f"/v1/games/{game['id']}/export").expect(403, "deal_secret")

    deal = api.play(game, RESIGN)["deal"]
    assert deal["cards"] == Deal.numbered(int(deal["number"])).faces
    assert deal["cards"][:40] == [card[:2] for pile in game["piles"] for card in pile]
    opened = f"{deal['salt']}:{' '.join(deal['cards'])}"
    assert sha256(opened.encode()).hexdigest() == game["commitment"]


def test_a_deal_is_the_same_by_number_by_cards_and_as_people_type_them(api):
    numbered = api.new_game(deal_number="77")
    cards = numbered["deal"]["cards"]
    typed = [card.replace("T", "10").replace("S", "♠").lower() for card in cards]
    for body in ({"deal_number": 77}, {"cards": typed}, {"cards": ", ".join(cards)}):
        assert api.new_game(**body)["piles"] == numbered["piles"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_offered_move_and_click_does_what_it_says(api, rules):
    number = next(winnable_numbers(RULE_SETS[rules]))
    game = api.new_game(rules=rules, deal_number=number)
    game = api.upload(game, format_moves(winning_line(number, RULE_SETS[rules])[:40]))
    assert game["clicks"]
    for move in game["legal_moves"]:
        assert table_of(api.play(game, move, UNDO)) == table_of(game)
    for click in game["clicks"]:
        command = {"type": "click", "source": click["source"], "count": click["count"]}
        event = api.try_moves(game, command, UNDO).expect(200)["events"][0]
        assert event["cards"][0] == click["card"]
        assert event["target"].startswith(click["target"])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_events_are_enough_to_animate_a_whole_game(api, rules):
    rule_set = RULE_SETS[rules]
    number = next(
        n
        for n in winnable_numbers(rule_set)
        if line_by_hand(n, rule_set) != winning_line(n, rule_set)
    )
    game = api.new_game(rules=rules, deal_number=number)
    places = {f"pile_{n}": list(pile) for n, pile in enumerate(game["piles"])}
    places |= {f"foundation_{n}": [] for n in range(8)}
    places |= {"waste": list(game["waste"]), "stock": [None] * game["stock_count"]}
    line = format_moves(line_by_hand(number, rule_set))
    log = f"{line} undo undo redo rewind:30 restart {line}"
    result = api.post(f"/v1/games/{game['id']}/moves", {"log": log}).expect(200)
    for event in result["events"]:
        lifted = [places[event["source"]].pop() for _ in range(event["count"])][::-1]
        assert "stock" in (event["source"], event["target"]) or lifted == event["cards"]
        places[event["target"]] += event["cards"] or [None] * event["count"]
    assert [places[f"foundation_{n}"] for n in range(8)] == result["game"]["foundations"]
    causes = {event["cause"] for event in result["events"]}
    assert causes >= {"player", "auto_complete", "undo", "redo", "rewind", "restart"}


def test_a_batch_applies_all_or_none(api):
    game = api.new_game()
    problem = api.try_moves(game, DRAW, DRAW, {"type": "redeal"}).expect(422, "stock_not_empty")
    assert problem["index"] == 2
    assert api.game(game) == game | {"assisted": True}


def test_a_stale_move_is_refused_with_the_current_game(api):
    game = api.play(api.new_game(), DRAW, version=0)
    assert api.try_moves(game, DRAW, version=0).expect(409, "version_conflict")["game"] == game


def test_undo_redo_and_restart_work_across_requests(api):
    games = [api.new_game(deal_number="1")]
    for move in winning_line()[:12]:
        games.append(api.upload(games[0], format_moves([move])))
    game = games[-1]
    assert table_of(api.play(game, UNDO, UNDO, UNDO)) == table_of(games[9])
    assert table_of(api.play(game, REDO, UNDO, UNDO, REDO, REDO)) == table_of(games[10])
    assert table_of(api.play(game, {"type": "rewind", "move_count": 2})) == table_of(games[2])
    assert table_of(api.play(game, *[REDO] * 10)) == table_of(games[12])
    api.try_moves(game, REDO).expect(422, "nothing_to_redo")
    restarted = api.play(game, RESTART)
    assert table_of(restarted) == table_of(games[0])
    assert (restarted["can_undo"], restarted["can_redo"], restarted["version"]) == (
        False,
        False,
        17,
    )
    assert table_of(api.play(api.play(game, DRAW), UNDO)) == table_of(games[0])


def test_a_stuck_game_says_so_and_can_be_undone(api):
    game = api.new_game(position=DEAD_END)
    assert game["status"] == "stuck"
    assert api.play(game, UNDO)["status"] == "playing"


def test_settings_change_mid_game(api):
    game = api.new_game(deal_number="1", auto_complete=False)
    path = f"/v1/games/{game['id']}"
    changed = api.request("PATCH", path, {"autoplay": False}).expect(200)["game"]
    assert (changed["autoplay"], changed["auto_complete"], changed["version"]) == (False, False, 1)
    click = {"type": "click", "source": game["clicks"][0]["source"]}
    api.try_moves(game, click).expect(422, "autoplay_off")

    assert api.upload(game, format_moves(line_by_hand()))["status"] == "playing"
    finished = api.request("PATCH", path, {"auto_complete": True}).expect(200)
    assert finished["game"]["status"] == "won"
    assert {event["cause"] for event in finished["events"]} == {"auto_complete"}


def test_an_etag_holds_until_the_game_changes(api):
    game = api.new_game(winnable=True)
    path = f"/v1/games/{game['id']}"
    for change in (lambda: api.play(game, DRAW), lambda: api.post(f"{path}/hints?wait=0")):
        cached = {"If-None-Match": api.get(path).headers["ETag"]}
        api.get(path, headers=cached).expect(304)
        change()
        api.get(path, headers=cached).expect(200)


def test_the_log_reads_from_any_version_and_replays_the_game(api):
    game = api.new_game(deal_number="1")
    api.play(game, {"type": "click", "source": "stock"}, DRAW)
    api.request("PATCH", f"/v1/games/{game['id']}", {"autoplay": False}).expect(200)
    game = api.play(game, UNDO)
    log = f"/v1/games/{game['id']}/log"
    page = api.get(f"{log}?since=1&limit=1").expect(200)
    assert ([entry["notation"] for entry in page["entries"]], page["next"]) == (["aids:01"], 2)
    assert api.get(f"{log}?since=9").expect(200)["entries"] == []

    copy = api.new_game(deal_number="1")
    for entry in api.get(log).expect(200)["entries"]:
        copy = api.play(copy, *entry["moves"], version=entry["version"] - 1)
    assert copy | {"id": game["id"]} == game


def test_a_game_expires_when_idle_and_says_when(make_service):
    service = make_service(game_ttl=2 * DAY)
    game = service.client.new_game(winnable=True)
    assert game["expires_at"] == "2027-03-12T12:00:00Z"
    service.clock.advance(DAY)
    for key in service.stored_keys():
        service.redis.expire(key, DAY)
    assert service.client.play(game, DRAW)["expires_at"] == "2027-03-13T12:00:00Z"
    assert all(DAY < service.redis.ttl(key) <= 2 * DAY for key in service.stored_keys("{g:*"))


def test_an_open_deal_is_played_offline_and_verified_by_replay(api):
    game = api.new_game(open=True, winnable=True)
    assert game["assisted"]
    line = format_moves(winning_line(int(game["deal"]["number"])))
    forged = api.post(f"/v1/games/{game['id']}/moves", {"log": f"d r {line}"})
    assert forged.expect(422, "stock_not_empty")["index"] == 1
    assert api.upload(game, f"\ufeffD, UNDO\r\n{line}")["status"] == "won"


def test_a_finished_game_exports_as_a_position_that_can_start_a_game(api):
    game = api.upload(api.new_game(deal_number="1"), f"d undo {format_moves(line_by_hand())}")
    exported = api.get(f"/v1/games/{game['id']}/export").expect(200)
    assert replay(opening(), parse_position(exported["position"])[1]).is_won
    assert table_of(api.new_game(position=exported["position"])) == table_of(game)


def test_a_position_that_cannot_be_reached_leaves_no_game(service):
    assert service.client.post("/v1/games", {"position": "1 d r"}).expect(422)["index"] == 1
    assert service.stored_keys() == []


def test_a_game_that_is_too_long_can_only_be_resigned(api, monkeypatch):
    monkeypatch.setattr(changes, "MAX_COMMANDS_PER_GAME", 2)
    game = api.play(api.new_game(), DRAW, UNDO)
    api.try_moves(game, DRAW).expect(422, "game_too_long")
    assert api.play(game, RESIGN)["status"] == "resigned"


def test_the_rule_sets_are_listed(api):
    listed = api.get("/v1/rules").expect(200)["rules"]
    assert [(rules["name"], rules["default"]) for rules in listed] == [
        ("same_suit", True),
        ("any_suit", False),
        ("pysol", False),
        ("forty_thieves", False),
        ("diplomat", False),
    ]


def test_a_game_says_when_only_shuttling_is_left_and_that_is_no_help(api):
    for number in count(1):
        game = api.new_game(position=f"{number} {format_moves(careless_game(SAME_SUIT, number))}")
        if game["status"] == "playing" and game["out_of_moves"]:
            break
        assert number < 30
    assert (bool(game["legal_moves"]), game["assisted"]) == (True, False)
    assert not api.play(game, RESTART)["out_of_moves"]
    assert api.new_game(position=DEAD_END)["out_of_moves"]
