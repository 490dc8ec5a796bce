"""Workers take turns to go through Redis."""

from little_forty.backend import Backend
from little_forty.store import group_reader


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
