import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import count

import orjson
import pytest

from little_forty.common.errors import Unavailable
from little_forty.players.stats import Stats
from little_forty.players.wins import RULE_SET_CODES, GameKind, RecentWins
from little_forty.rules import RULE_SETS, format_moves
from tests.support.client import DRAW, RESIGN, RESTART
from tests.support.games import line_by_hand, winning_line


@pytest.fixture
def player(api):
    return api.guest()


def counts(tally, *names):
    return tuple(tally[name] for name in ("played", "won", *names))


def end_a_game(player, ending):
    """Wins, resigns or leaves a new game."""
    game = player.new_game(winnable=True)
    if ending == "w":
        return player.win_by_line(game)
    return player.play(game, *{"r": [RESIGN], "l": [DRAW, RESTART]}[ending])


def test_a_game_counts_from_its_first_move_under_its_rule_set(player):
    game = player.new_game(rules="pysol")
    player.request("PATCH", f"/v1/games/{game['id']}", {"autoplay": False}).expect(200)
    assert counts(player.stats()) == (0, 0)
    player.play(game, DRAW)
    by_rules = player.stats()["by_rules"]
    assert (counts(by_rules["pysol"]), counts(by_rules["same_suit"])) == ((1, 0), (0, 0))


def test_deals_that_the_client_chose_are_counted_apart(service, player):
    game = player.new_game(deal_number="1")
    service.clock.advance(90)
    game = player.upload(game, format_moves(line_by_hand()))
    stats = player.stats()
    assert counts(stats) == (0, 0)
    records = counts(stats["chosen"], "won_unassisted", "fewest_moves", "best_time_ms")
    assert records == (1, 1, 1, game["move_count"], 90_000)


def test_a_streak_ends_by_resigning_or_by_leaving_a_game(player):
    streaks = []
    for ending in "wwrwlw":
        end_a_game(player, ending)
        streaks.append(player.stats()["current_streak"])
    assert streaks == [1, 2, 0, 1, 1, 1]
    assert counts(player.stats(), "best_streak", "won_unassisted") == (6, 4, 2, 0)


def test_the_overall_streak_runs_through_dealt_and_chosen_games(player):
    end_a_game(player, "w")
    player.upload(player.new_game(deal_number="1"), format_moves(line_by_hand()))
    left = player.play(player.new_game(deal_number="2"), DRAW)
    streak = {"current_streak": 2, "best_streak": 2, "streak_game_id": left["id"]}
    assert player.stats()["overall"] == streak
    end_a_game(player, "w")
    stats = player.stats()
    assert (stats["overall"]["current_streak"], stats["current_streak"]) == (1, 2)


def test_the_overall_streak_carries_on_from_statistics_that_lack_it():
    dealt = {"current_streak": 3, "best_streak": 5, "open_games": ["left"]}
    assert asdict(Stats.decode(orjson.dumps({"dealt": {"all": dealt}})).overall) == dealt


@pytest.mark.parametrize(
    ("account_s", "guest_s", "streak"),
    [("www", "wr", 3), ("www", "w", 3), ("w", "rww", 2), ("wwr", "", 0), ("ww", "l", 2)],
)
def test_logging_in_keeps_the_longer_streak(api, player, account_s, guest_s, streak):
    for who, endings in ((api.register("player_one"), account_s), (player, guest_s)):
        for ending in endings:
            end_a_game(who, ending)
    stats = player.log_in("player_one").stats()
    assert stats["overall"]["current_streak"] == streak
    assert (stats["current_streak"], stats["by_rules"]["same_suit"]["current_streak"]) == (
        streak,
    ) * 2


def test_a_game_counts_once_through_restarts_retries_and_races(player):
    game = player.play(player.play(player.new_game(winnable=True), DRAW), RESTART)
    line = player.hint(game, "&line=true")["line"]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: player.try_moves(game, *line, key=f"k{n % 2}"), range(8)))
    assert sorted(answer.status for answer in answers) == [200] * 4 + [422] * 4
    assert counts(player.stats()) == (1, 1)


def test_racing_games_are_all_counted(player):
    games = [player.new_game() for _ in range(12)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda game: player.play(game, DRAW), games))
    assert counts(player.stats()) == (12, 0)


@pytest.mark.parametrize("write_lands", [False, True])
def test_a_crash_in_mid_update_counts_the_game_once(service, player, monkeypatch, write_lands):
    recount = service.store.player_data.recount

    def crash(*arguments):
        if write_lands:
            recount(*arguments)
        raise Unavailable("store_unavailable", "Down.")

    with monkeypatch.context() as patch:
        patch.setattr(service.store.player_data, "recount", crash)
        player.win_by_line(player.new_game(winnable=True))
    for seconds in (3, 62):
        service.clock.advance(seconds)
        assert counts(player.stats()) == (1, 1)
    assert service.store.outbox.count() == 0


def test_a_game_that_starts_won_sets_no_best_time(service, player, monkeypatch):
    ticks = count(service.clock(), 0.002)
    monkeypatch.setattr(type(service.clock), "__call__", lambda _: next(ticks))
    player.new_game(position=f"1 {format_moves(line_by_hand())}")
    assert counts(player.stats()["chosen"], "best_time_ms") == (1, 1, None)


@pytest.mark.parametrize(("finished", "streak"), [((0, 1), 4), ((0,), 1), ((1,), 1), ((), 1)])
def test_after_a_login_leaving_either_player_s_game_ends_the_streak(api, player, finished, streak):
    account = api.register("player_one")
    end_a_game(account, "w")
    games = [end_a_game(who, "l") for who in (account, player)]
    stats = player.log_in("player_one").stats()
    assert (stats["current_streak"], stats["streak_game_id"]) == (1, games[1]["id"])
    for index in finished:
        account.win_by_line(games[index])
    end_a_game(account, "w")
    assert account.stats()["current_streak"] == streak


def test_hints_and_undos_are_counted_and_so_are_wins_with_neither(player):
    helped = player.new_game(winnable=True)
    for _ in range(2):
        player.hint(helped)
    helped = player.win_by_line(player.upload(helped, "d undo d rewind:0 d restart"))
    assert (helped["hints_used"], helped["undos_used"]) == (2, 3)
    opened = player.new_game(winnable=True, open=True)
    player.upload(opened, format_moves(winning_line(int(opened["deal"]["number"]))))
    assert counts(player.stats(), "won_unassisted", "won_without_help") == (2, 2, 0, 1)


def test_the_metrics_count_games_begun_and_won(api):
    def counted():
        pattern = r'little_forty_games_(begun|won)_total{rules="pysol"} (\d+)'
        exposed = api.but(address="127.0.0.1").get("/metrics").expect(200)
        return Counter({name: int(n) for name, n in re.findall(pattern, exposed)})

    before = counted()
    api.new_game(rules="pysol")
    begun = api.new_game(rules="pysol", winnable=True)
    for key in "aab":
        api.play(begun, DRAW, RESTART, key=key)
    api.win_by_line(api.new_game(rules="pysol", winnable=True))
    assert counted() - before == {"begun": 2, "won": 1}


def test_each_rule_set_is_stored_under_a_code_that_never_changes():
    assert set(RULE_SET_CODES) == set(RULE_SETS)
    letters = {}
    for rules in RULE_SETS:
        wins = RecentWins()
        wins.add("a-game", GameKind(rules, chosen=False, assisted=True, had_help=False))
        letters[rules] = wins.entries[0][-1]
    released = {
        "same_suit": "2",
        "any_suit": ":",
        "pysol": "B",
        "forty_thieves": "J",
        "diplomat": "R",
    }
    assert letters.items() >= released.items()
    assert len(set(letters.values())) == len(RULE_SETS)
