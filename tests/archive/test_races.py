"""Requests and crashes between the steps of archiving a game, and of bringing it back."""

import random
from contextlib import suppress

import pytest

from little_forty.common.errors import Unavailable
from little_forty.store.database import Database
from tests.support.archive import before
from tests.support.client import DRAW, RESIGN, UNDO
from tests.support.service import fail

STEPS = [
    ("archiving", "copy"),
    ("archive_index", "begin_leaving"),
    ("archiving", "evict"),
    ("archive_index", "end_leaving"),
]


def at_step(service, step, act):
    return before(getattr(service.store, step[0]), step[1], act)


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_a_move_at_any_step_is_kept_and_its_game_is_counted_once(service, player, step):
    game = player.play(player.new_game(), DRAW)
    with at_step(service, step, lambda: player.play(game, DRAW)):
        service.archive()
    assert player.play(game, RESIGN, version=2)["move_count"] == 2
    service.archive()
    stats = player.stats()
    assert (stats["played"], stats["streak_game_id"]) == (1, None)
    assert [each["version"] for each in player.get("/v1/me/games").body["games"]] == [3]


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_a_game_that_is_deleted_at_any_step_stays_gone(service, api, step):
    game = api.new_game()
    with at_step(service, step, lambda: api.delete(f"/v1/games/{game['id']}").expect(204)):
        service.archive()
    api.get(f"/v1/games/{game['id']}").expect(404)
    service.sweep()
    assert service.sql("SELECT id FROM archived_games") == []


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_a_player_who_is_deleted_at_any_step_leaves_no_row(service, player, step):
    player.play(player.new_game(), RESIGN)
    with at_step(service, step, lambda: player.delete("/v1/me").expect(204)):
        service.archive()
    service.sweep()
    assert service.sql("SELECT id FROM archived_games UNION SELECT id FROM results") == []


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_a_guest_who_logs_in_at_any_step_keeps_the_game(service, api, player, step):
    account, game = api.register("keeper"), player.play(player.new_game(), DRAW)
    with at_step(service, step, lambda: player.log_in("keeper")):
        service.archive()
    for _ in range(2):
        assert account.get("/v1/me/games").body["games"] == [game]
        service.archive()
    account.play(game, RESIGN)
    assert account.stats()["played"] == 1


def test_a_slow_request_does_not_bring_back_a_row_that_is_out_of_date(service, api):
    game = api.new_game()
    service.archive()

    def overtake():
        api.play(game, DRAW)
        service.archive()

    with before(service.store.archiving, "revive", overtake):
        assert api.play(game, DRAW)["move_count"] == 2


def test_a_slow_request_does_not_bring_back_a_deleted_game(service, api):
    game = api.new_game()
    service.archive()

    def overtake():
        api.delete(f"/v1/games/{game['id']}").expect(204)
        service.sweep()

    with before(service.store.archiving, "revive", overtake):
        api.try_moves(game, DRAW).expect(404)


def test_a_slow_request_does_not_bring_a_game_back_as_a_merged_guest_s(service, api, player):
    account, game = api.register("keeper"), player.new_game()
    service.archive()
    with before(service.store.archiving, "revive", lambda: player.log_in("keeper")):
        player.try_moves(game, DRAW).expect(404)
    assert account.play(game, DRAW)["version"] == 1


def test_a_result_that_is_recorded_again_as_its_game_leaves_counts_once(service, player):
    game = player.play(player.new_game(), RESIGN, key="k")
    with before(service.store.player_data, "counted", service.archive):
        player.play(game, RESIGN, key="k")
    assert (service.live_games(), player.stats()["played"]) == (set(), 1)


@pytest.mark.parametrize("last", [DRAW, RESIGN])
def test_what_a_crash_left_unrecorded_is_recorded_before_its_game_leaves(
    service, admin, player, last, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(service.store.player_data, "recount", fail)
        player.play(player.new_game(), last)
    service.archive()
    service.sweep()
    assert (service.live_games(), player.stats()["played"]) == (set(), 1)
    assert len(admin.events()) == len(service.sql("SELECT id FROM results")) == (last == RESIGN)


def test_a_worker_can_be_killed_at_any_point(service, api, player, monkeypatch):
    chance, commands, left = random.Random(1), Database.commands, [0]
    games = [(client, client.new_game()) for client in (api, player, player)]

    def until_killed(database):
        left[0] -= 1
        return commands(database) if left[0] >= 0 else fail()

    for calls in range(25):
        left[0] = calls
        with monkeypatch.context() as patch, suppress(Unavailable):
            patch.setattr(Database, "commands", until_killed)
            service.archive()
        assert [client.game(game) for client, game in games] == [game for _, game in games]
        client, game = games.pop(chance.randrange(len(games)))
        games.append((client, client.play(game, UNDO if game["can_undo"] else DRAW)))
    assert len(service.live_games()) == 1
    assert player.stats()["played"] == len(player.get("/v1/me/games").body["games"]) == 2


@pytest.mark.parametrize("is_merge", [False, True])
def test_an_event_that_a_deletion_overtakes_leaves_no_row(service, api, admin, player, is_merge):
    account = api.register("leaver")
    player.play(player.new_game(), RESIGN)
    game = account.new_game()
    with before(service.store.events, "add", lambda: account.delete("/v1/me").expect(204)):
        player.log_in("leaver") if is_merge else account.play(game, RESIGN)
    service.sweep()
    assert admin.events()[-1]["type"] == "player_deleted"
    assert len(service.sql("SELECT id FROM results")) == (0 if is_merge else 1)
