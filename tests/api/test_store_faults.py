"""Faults in stored data are told apart from outages, and stop nothing else."""

import pytest
from redis.exceptions import ResponseError

from little_forty.common.errors import Unavailable
from tests.support.client import DRAW
from tests.support.service import fail


def test_a_key_of_the_wrong_type_is_a_logged_500(service, api, caplog):
    game = api.new_game()
    (key,) = service.stored_keys("*:state")
    service.redis.delete(key)
    service.redis.rpush(key, "no game")
    api.but(checked=False).try_moves(game, DRAW).expect(500, "internal_error")
    (record,) = (each for each in caplog.records if each.exc_info)
    assert "WRONGTYPE" in str(record.exc_info[1])


@pytest.mark.parametrize(
    ("message", "raised"),
    [
        ("user_script:2: attempt to compare nil with number script: 1a2b", ResponseError),
        ("value is not an integer or out of range script: 1a2b, on @user_script:3.", ResponseError),
        ("MISCONF Errors writing to the AOF file script: 1a2b, on @user_script:3.", Unavailable),
        ("Error running script (call to f_1a): @user_script:3: -READONLY You can't", Unavailable),
        ("max daily request limit exceeded", Unavailable),
    ],
)
def test_only_the_server_s_state_is_an_outage(service, message, raised):
    with pytest.raises(raised), service.store.database.commands():
        raise ResponseError(message)


def test_an_outbox_entry_that_always_fails_is_logged_backs_off_and_holds_up_no_other(
    service, api, monkeypatch, caplog
):
    broken, sound = api.guest(), api.guest()
    with monkeypatch.context() as patch:
        patch.setattr(service.store.player_data, "recount", fail)
        for player in (broken, sound):
            player.play(player.new_game(), DRAW)
            service.clock.advance(1)
    service.redis.set(f"{service.settings.key_prefix}:{{p:{broken.player_id()}}}:stats", "no JSON")
    tried_at = []
    for second in range(1000):
        caplog.clear()
        service.backend.outbox.process(limit=5)
        tried_at += [second for record in caplog.records if record.exc_info]
        service.clock.advance(1)
    assert tried_at == [0, 5, 12, 26, 54, 110, 222, 446, 746]
    assert (sound.stats()["played"], service.store.outbox.count()) == (1, 1)
