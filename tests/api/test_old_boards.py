"""A player's boards from long ago add nothing to the work of a request."""

from datetime import timedelta

import pytest
from redis import Redis

from little_forty.boards.board import challenge_name
from little_forty.common.days import DAY, day_of
from tests.support.challenges import make_challenge
from tests.support.daily import daily_board, fix_daily_deals, secret_line


@pytest.fixture
def player(api):
    return api.register("veteran")


def win_today(service, player):
    """Returns the board, and goes on to the next day."""
    board = daily_board(service).name
    fix_daily_deals(service)
    player.upload(player.post("/v1/daily/games", {}).expect(201), secret_line(service))
    service.clock.advance(DAY)
    return board


def expire(service, board):
    service.redis.delete(*service.stored_keys(f"{{d:{board}}}:*"))


def attempted(service, player):
    return list(service.store.player_boards.attempts(player.player_id()))


def test_attempts_at_expired_daily_deals_are_dropped_and_the_calendar_is_kept(service, player):
    first_day, boards = day_of(service.clock()), []
    for _ in range(8):
        boards.append(win_today(service, player))
        if len(boards) > 2:
            expire(service, boards[-3])
    assert attempted(service, player) == boards[-3:]
    query = f"rules=same_suit&from={first_day}&to={first_day + timedelta(7)}"
    days = player.get(f"/v1/me/calendar?{query}").expect(200)["days"]
    assert [(day["status"], day["ranked"]) for day in days] == [("won", True)] * 8
    assert len(player.get("/v1/me/export").expect(200)["daily_results"]) == 2


def test_making_a_challenge_does_not_read_the_maker_s_others(service, player, monkeypatch):
    player_id, now = player.player_id(), int(service.clock())
    for number in range(50):
        service.store.player_boards.add_made(player_id, challenge_name(str(number)), now + 9, now)
    parse, lengths = Redis.parse_response, []

    def counting(*arguments, **options):
        reply = parse(*arguments, **options)
        lengths.append(len(reply) if isinstance(reply, list) else 1)
        return reply

    monkeypatch.setattr(Redis, "parse_response", counting)
    make_challenge(service, player)
    assert max(lengths) < 50
