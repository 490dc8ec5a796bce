"""A database that is down, missing or not the right one."""

from dataclasses import replace
from operator import itemgetter

import pytest

from little_forty.api import create_app
from little_forty.backend import Backend
from little_forty.common.errors import ArchiveUnavailable
from tests.support.archive import database_down
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import DRAW, RESIGN, in_process
from tests.support.processes import eventually


@pytest.fixture
def archived(service, player):
    game = player.play(player.new_game(id="a" * 21 + "_", deal_number="1"), DRAW)
    service.archive()
    return game


def test_play_goes_on_and_only_what_needs_an_archived_game_gets_503(
    service, api, admin, player, archived
):
    with database_down():
        for client in (api, player):
            game = client.post("/v1/games", {"winnable": True}, key="k").expect(201)
            assert client.post("/v1/games", {"winnable": True}, key="k").body == game
            client.win_by_line(game)
        player.play(player.new_game(id="b" * 21 + "_", deal_number="2"), DRAW, RESIGN)
        win(service, player, make_challenge(service, admin))
        assert player.stats()["won"] == 2
        api.guest().get("/v1/me/games").expect(200)
        for refused in (
            player.get(f"/v1/games/{archived['id']}"),
            player.try_moves(archived, DRAW),
            player.post("/v1/games", {"id": archived["id"], "deal_number": "1"}),
            player.get("/v1/me/games"),
        ):
            refused.expect(503, "archive_unavailable")
        live = service.live_games()
        with pytest.raises(ArchiveUnavailable):
            service.archive()
        assert (service.live_games(), len(live)) == (live, 4)
    service.sweep()
    assert (player.game(archived), len(service.sql("SELECT id FROM results"))) == (archived, 4)


def test_a_guest_can_log_in_and_their_archived_games_follow(service, api, player, archived):
    api.register("keeper")
    live = player.play(player.new_game(), DRAW)
    with database_down():
        account = player.log_in("keeper")
        assert account.play(live, RESIGN)["status"] == "resigned"
        account.get(f"/v1/games/{archived['id']}").expect(503)
    assert account.game(archived) == archived
    service.backend.outbox.process(limit=5)
    assert account.play(archived, DRAW)["version"] == 2
    assert len(account.get("/v1/me/games").body["games"]) == 2


def test_a_player_can_be_deleted_and_their_rows_follow(service, player, archived):
    with database_down():
        player.delete("/v1/me").expect(204)
    service.sweep()
    assert service.sql("SELECT id FROM archived_games") == []


def test_the_feed_keeps_its_events_until_the_database_has_them(make_archiving_service):
    service = make_archiving_service(event_ttl=1)
    api, events = service.client, service.store.events
    api.play(api.new_game(), RESIGN)
    eventually(lambda: events.copy_lag() > 1.1)
    events.trim()
    service.sweep()
    assert len(service.sql("SELECT id FROM results")) == 1
    events.trim()
    assert (events.copy_lag(), service.redis.xlen(*service.stored_keys("{events}:log"))) == (0, 0)


@pytest.mark.parametrize("url", [None, "sqlite:///{}/another.sqlite3"])
def test_with_no_database_or_another_an_archived_game_is_never_404(
    service, player, archived, tmp_path, url, caplog
):
    settings = replace(service.settings, database_url=url and url.format(tmp_path))
    backend = Backend(settings, service.store, service.clock)
    mistaken = in_process(create_app(backend)).but(token=player.token)
    if backend.archiver:
        with pytest.raises(ArchiveUnavailable):
            list(backend.archiver.sweep())
        with backend.database.writing():
            pass
    answers = [mistaken.get(f"/v1/games/{archived['id']}"), mistaken.get("/v1/me/games")]
    backend.close()
    assert [answer.status for answer in answers] == [503, 503]
    assert "LITTLE_FORTY_DATABASE_URL" in caplog.text


def test_the_metrics_show_archiving_that_falls_behind(service, api):
    def metric(name):
        lines = api.but(address="127.0.0.1").get("/metrics").expect(200).splitlines()
        return next(
            float(line.split()[1]) for line in lines if line.startswith(f"little_forty_{name} ")
        )

    api.play(api.new_game(), RESIGN)
    service.clock.advance(service.settings.archive_after)
    with database_down():
        with pytest.raises(ArchiveUnavailable):
            list(service.backend.archiver.work())
        eventually(lambda: min(metric("archive_lag_seconds"), metric("results_lag_seconds")) > 0)
    list(service.backend.archiver.work())
    assert (metric("results_lag_seconds"), metric("games_archived_total")) == (0, 1)


def test_an_attempt_that_has_to_wait_for_the_database_holds_up_no_other(
    service, api, admin, player
):
    account = api.register("keeper")
    waiting, won, playing = sorted(
        (make_challenge(service, admin) for _ in range(3)), key=itemgetter("id")
    )
    account.attempt(waiting)
    archived = player.play(player.attempt(waiting), DRAW)
    service.archive()
    game, _ = player.attempt(playing), win(service, player, won)
    with database_down():
        player.log_in("keeper")
        assert account.attempt(won, 200)["status"] == "won"
        account.upload(game, line_of(service, playing))
        for challenge in (won, playing):
            assert [entry["username"] for entry in api.entries(challenge)] == ["keeper"]
    service.backend.outbox.process(limit=5)
    assert account.attempt(waiting, 200) == archived


def test_an_upload_during_an_outage_does_not_replace_another_s_game(service, api, player, archived):
    with database_down():
        stranger = api.guest()
        clash = stranger.new_game(id=archived["id"], deal_number="2")
    service.archive()
    assert player.game(archived) == archived
    stranger.get(f"/v1/games/{clash['id']}").expect(404)


def test_the_id_of_a_deleted_game_can_be_used_again(service, api, player, archived):
    player.delete(f"/v1/games/{archived['id']}").expect(204)
    stranger = api.guest()
    game = stranger.new_game(id=archived["id"], deal_number="2")
    service.archive()
    assert (stranger.game(game), service.live_games()) == (game, set())


def test_another_redis_does_not_write_to_a_database_that_is_in_use(
    service, api, make_archiving_service, caplog
):
    api.play(api.new_game(), RESIGN)
    service.sweep()
    staging = make_archiving_service()
    staging.backend.close()
    staging.backend = Backend(service.settings, staging.store, staging.clock)
    staging.client.play(staging.client.new_game(), RESIGN)
    with pytest.raises(ArchiveUnavailable):
        staging.archive()
    assert (len(service.sql("SELECT id FROM results")), len(staging.live_games())) == (1, 1)
    assert "another Redis" in caplog.text


def test_a_new_database_gets_the_whole_feed_while_no_game_has_been_archived(service, api, tmp_path):
    api.play(api.new_game(), RESIGN)
    service.sweep()
    service.backend.close()
    settings = replace(service.settings, database_url=f"sqlite:///{tmp_path}/new.sqlite3")
    service.backend = Backend(settings, service.store, service.clock)
    service.sweep()
    assert len(service.sql("SELECT id FROM results")) == 1


def test_a_write_that_stalls_shows_in_the_log(service, monkeypatch, caplog):
    monkeypatch.setattr("little_forty.archiving.feed_copy._STALL_SECONDS", 0)
    with service.backend.archiver.feed.writing():
        eventually(lambda: "The database failed: A write has taken" in caplog.text)
