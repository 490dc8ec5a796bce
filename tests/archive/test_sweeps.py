"""Workers take turns to go through Redis."""

from little_forty.archiving import feed_copy
from little_forty.backend import Backend
from little_forty.store import group_reader
from tests.support.client import DRAW, RESIGN


def test_one_worker_sweeps_and_none_again_before_the_pause_is_over(service, api):
    other = Backend(service.settings, service.store, service.clock)
    game = api.new_game()
    service.clock.advance(service.settings.archive_after)
    sweep = service.backend.archiver.work()
    next(sweep)
    assert (list(other.archiver.work()), service.live_games()) == ([], {game["id"]})
    list(sweep)
    assert (list(other.archiver.work()), service.live_games()) == ([], set())


def test_a_sweep_can_renew_its_turn_however_few_of_the_keys_are_games(service, monkeypatch):
    monkeypatch.setattr(group_reader, "_KEYS_PER_SCAN", 1)
    monkeypatch.setattr(group_reader, "_SCANS_PER_PAGE", 2)
    service.redis.mset({f"{service.settings.key_prefix}:{{p:{n}}}:profile": "" for n in range(50)})
    assert len(list(service.backend.archiver.sweep())) > 5


def test_a_damaged_game_stays_and_holds_up_no_other(service, api, caplog):
    damaged, _ = api.new_game(), api.new_game()
    (key,) = service.stored_keys(f"*{damaged['id']}*:state")
    service.redis.set(key, service.redis.get(key)[:20])
    service.archive()
    assert (service.live_games(), "damaged" in caplog.text) == ({damaged["id"]}, True)


def test_a_feed_that_is_never_still_does_not_keep_games_in_redis(service, api, monkeypatch):
    idle, events = api.play(api.new_game(), RESIGN), service.store.events
    service.clock.advance(service.settings.archive_after)
    mark_copied, rounds = events.mark_copied, iter(range(10))

    def end_a_game_meanwhile(cursor):
        assert next(rounds) < 9
        api.play(api.new_game(), RESIGN)
        mark_copied(cursor)

    monkeypatch.setattr(events, "mark_copied", end_a_game_meanwhile)
    list(service.backend.archiver.work())
    assert idle["id"] not in service.live_games()


def test_a_feed_of_many_pages_is_copied_whole(service, api, monkeypatch):
    monkeypatch.setattr(feed_copy, "_EVENTS_PER_PAGE", 2)
    for _ in range(5):
        api.play(api.new_game(), RESIGN)
    list(service.backend.archiver.work())
    assert len(service.sql("SELECT id FROM results")) == 5


def test_a_game_that_cannot_be_recorded_holds_up_no_other(service, api, player):
    game, _ = player.play(player.new_game(), DRAW), api.new_game()
    service.redis.delete(*service.stored_keys("*:counted"))
    service.redis.set(*service.stored_keys("*:stats"), "damaged")
    service.archive()
    assert service.live_games() == {game["id"]}
