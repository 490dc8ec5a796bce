"""A player's boards from long ago add nothing to the work of a request."""

from datetime import timedelta

import pytest

from little_forty.common.days import DAY, day_of
from little_forty.store.boards import challenge_board, daily_board
from tests.support.challenges import make_challenge
from tests.support.daily import fix_daily_deals, secret_line


@pytest.fixture
def player(api):
    return api.register("veteran")


def win_today(service, player):
    """Returns the board, and goes on to the next day."""
    board = daily_board(day_of(service.clock()), "same_suit")
    fix_daily_deals(service)
    player.upload(player.post("/v1/daily/games", {}).expect(201), secret_line(service))
    service.clock.advance(DAY)
    return board


def expire(service, board, name="*"):
    service.redis.delete(*service.stored_keys(f"{{d:{board}}}:{name}"))


def attempted(service, player):
    return list(service.store.player_boards.attempts(player.player_id()))


def test_attempts_at_expired_daily_deals_are_dropped_and_the_calendar_is_kept(service, player):
    first_day, boards = day_of(service.clock()), []
    for _ in range(8):
        boards.append(win_today(service, player))
        if len(boards) > 2:
            expire(service, boards[-3])
    assert attempted(service, player) == boards[-3:]
    assert service.store.player_boards.nameless(player.player_id()) == set(boards[-3:])
    query = f"rules=same_suit&from={first_day}&to={first_day + timedelta(7)}"
    days = player.get(f"/v1/me/calendar?{query}").expect(200)["days"]
    assert [(day["status"], day["ranked"]) for day in days] == [("won", True)] * 8
    assert len(player.get("/v1/me/export").expect(200)["daily_results"]) == 2


def test_an_entry_that_outlasts_its_deal_is_still_deleted_with_its_player(service, player):
    expire(service, win_today(service, player), "deal")
    win_today(service, player)
    player.delete("/v1/me").expect(204)
    assert service.stored_keys("*:ranks") == []


def test_an_attempt_is_kept_until_the_calendar_has_it(service, player):
    board = daily_board(day_of(service.clock()) - timedelta(500), "same_suit")
    service.store.player_boards.reserve(player.player_id(), board, "a-game")
    today = win_today(service, player)
    assert attempted(service, player) == [board, today]


def test_making_a_challenge_does_not_read_the_maker_s_others(service, player, monkeypatch):
    player_id, now = player.player_id(), int(service.clock())
    for number in range(50):
        service.store.player_boards.add_made(player_id, challenge_board(str(number)), now + 9, now)
    execute, lengths = service.redis.execute_command, []

    def counting(*command, **options):
        reply = execute(*command, **options)
        lengths.append(len(reply) if isinstance(reply, list) else 1)
        return reply

    monkeypatch.setattr(service.redis, "execute_command", counting)
    make_challenge(service, player)
    assert max(lengths) < 50
