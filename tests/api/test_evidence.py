"""What the admin can find out about a win."""

import pytest

from little_forty.common.days import DAY
from little_forty.rules import format_moves
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import ADMIN_KEY, DRAW, RESIGN
from tests.support.games import line_by_hand


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


@pytest.mark.parametrize(
    ("deal", "elapsed_ms"), [({}, 370), ({"open": True}, 412_000), ({"deal_number": "1"}, 412_000)]
)
def test_a_secret_game_s_time_cannot_exceed_the_server_s(service, api, admin, deal, elapsed_ms):
    game = api.new_game(**deal)
    service.clock.advance(0.3701)
    assert api.play(game, RESIGN, elapsed_ms=412_000)["elapsed_ms"] == elapsed_ms
    assert [(e["elapsed_ms"], e["server_elapsed_ms"]) for e in admin.events()] == [
        (elapsed_ms, 370)
    ]


def test_the_admin_opens_a_player_and_any_game_by_id(service, api, admin):
    player = api.register("player_one")
    game, player_id = player.new_game(), player.player_id()
    service.clock.advance(5)
    game = player.play(game, DRAW)
    assert admin.get(f"/v1/admin/players/{player_id}").expect(200)["username"] == "player_one"
    assert admin.get(f"/v1/admin/games/{game['id']}").expect(200) == {
        "game": game,
        "player_id": player_id,
        "server_elapsed_ms": 5000,
    }
    for part in ("", "/log", "/history"):
        path = f"/v1/games/{game['id']}{part}"
        assert admin.get(path).expect(200) == player.get(path).body
        admin.but(act_as=api.guest().player_id()).get(path).expect(404)
    for kind in ("players", "games"):
        admin.get(f"/v1/admin/{kind}/{'x' * 22}").expect(404)


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_ranked_win_s_log_outlasts_its_game_for_the_admin_alone(make_service, is_deleted):
    service = make_service(admin_key=ADMIN_KEY, game_ttl=DAY, challenge_ttl=90 * DAY)
    admin, player = service.client.but(token=ADMIN_KEY), service.client.guest()
    cup = make_challenge(service, admin)
    path = f"/v1/games/{win(service, player, cup)['id']}"
    if is_deleted:
        player.delete(path).expect(204)
    else:
        service.clock.advance(21 * DAY)
    for answer in (player.get(path), player.get(f"{path}/log"), player.delete(path)):
        answer.expect(404)
    assert player.attempt(cup, 409)["code"] == "attempt_used"
    assert player.get("/v1/me/games").body["games"] == []
    assert [each["notation"] for each in admin.get(f"{path}/log").body["entries"]] == [
        line_of(service, cup)
    ]
    board_left = service.redis.ttl(*service.stored_keys("*:winners"))
    assert min(map(service.redis.ttl, service.stored_keys("{g:*"))) >= board_left
    # It is the player's data, so they can export it and erase it.
    assert len(player.get("/v1/me/export").body["games"]) == 1
    player.delete("/v1/me").expect(204)
    assert service.stored_keys("{g:*") == []


def test_a_win_that_has_no_entry_is_really_deleted(service, api, admin):
    cup, player = make_challenge(service, admin), api.guest()
    player.delete(f"/v1/games/{win(service, player, cup, seconds=8 * DAY)['id']}").expect(204)
    assert service.stored_keys("{g:*") == []


def test_a_win_that_is_sent_again_after_a_restore_keeps_its_id(make_service):
    """Each service stands for the store before a restore or after it."""
    win_of = {"position": f"1 {format_moves(line_by_hand())}"}
    events = []
    for endings in ("_", "01"):
        api = make_service(admin_key=ADMIN_KEY).client
        player = api.guest()
        player.new_game(id="a" * 21 + endings[0], **win_of)
        player.new_game(id="b" * 21 + endings[-1], **win_of)
        events.append([each["id"] for each in api.but(token=ADMIN_KEY).events()])
    assert events[0] == events[1]
    assert len(set(events[0])) == 2


def test_a_second_win_of_one_game_has_an_id_of_its_own(api, admin):
    player = api.guest()
    for game in [player.new_game(id="a" * 21 + end, deal_number="1") for end in "_0"]:
        player.upload(game, format_moves(line_by_hand()))
    first, second = admin.events()
    assert (first["already_won"], second["already_won"]) == (False, True)
    assert first["id"] != second["id"]


def test_wins_of_other_cards_have_other_ids(api, admin):
    for number, end in ((1, "_"), (2, "0")):
        line = format_moves(line_by_hand(number))
        api.guest().new_game(id="a" * 21 + end, position=f"{number} {line}")
    assert len({event["id"] for event in admin.events()}) == 2
