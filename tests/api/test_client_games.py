"""Games that were dealt on a device, copies of a win, and what a device needs to make one."""

import pytest

from little_forty.access import Seed
from little_forty.players import wins
from little_forty.rules import format_moves
from tests.support.challenges import make_challenge
from tests.support.client import ADMIN_KEY, DRAW, RESIGN, UNDO
from tests.support.games import line_by_hand

ID = "a" * 21 + "_"
LOCAL = {"id": ID, "deal_number": "1"}


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


@pytest.fixture
def player(api):
    return api.guest()


def copy_id(game_id):
    return f"{game_id[:-1]}-"


def win(player, game):
    return player.upload(game, format_moves(line_by_hand()))


def expire(service, game):
    service.redis.delete(*service.stored_keys(f"{{g:{game['id']}}}:*"))


def chosen(player):
    tally = player.stats()["chosen"]
    return tally["played"], tally["won"], tally["current_streak"]


def test_a_game_keeps_its_id_and_is_made_once(service, player):
    game = player.new_game(**LOCAL)
    win(player, game)
    service.clock.advance(5)
    assert player.new_game(**LOCAL) == game
    assert (game["id"], chosen(player), player.stats()["played"]) == (ID, (1, 1, 1), 0)


def test_an_id_is_not_shared_with_another_player_or_deal(api, player):
    player.new_game(**LOCAL)
    api.guest().post("/v1/games", LOCAL).expect(409, "id_taken")
    for other in ({"deal_number": "2"}, {"rules": "pysol"}):
        player.post("/v1/games", LOCAL | other).expect(409, "id_taken")
    api.post("/v1/games", LOCAL).expect(401, "token_required")


@pytest.mark.parametrize(
    "body",
    [
        {"id": ID},
        {"id": ID, "winnable": True},
        LOCAL | {"id": "short_"},
        LOCAL | {"id": "{" * 21 + "_"},
        LOCAL | {"undos_used": 10_001},
        {"hints_used": 1},
    ],
)
def test_a_bad_upload_is_refused(player, body):
    player.post("/v1/games", body).expect(422, "invalid_field")


def test_a_client_cannot_take_an_id_that_the_service_makes(player):
    endings = {Seed(bytes([number])).derive("game")[-1] for number in range(100)}
    assert endings == set("AQgw")
    for ending in endings:
        player.post("/v1/games", LOCAL | {"id": ID[:-1] + ending}).expect(422, "invalid_field")


def test_a_win_outlasts_its_game_and_a_login(service, api, player):
    expire(service, win(player, player.new_game(**LOCAL)))
    api.register("owner")
    account = player.log_in("owner")
    for body in (LOCAL, {"id": copy_id(ID), "deal_number": "1"}):
        account.post("/v1/games", body).expect(409, "already_won")


def test_a_game_that_comes_again_is_listed_once(service, player):
    expire(service, player.new_game(**LOCAL))
    service.clock.advance(1)
    player.new_game(**LOCAL)
    assert len(player.get("/v1/me/games").expect(200)["games"]) == 1


@pytest.mark.parametrize("copy_wins_first", [True, False])
def test_of_a_game_and_its_copy_one_win_counts(api, player, copy_wins_first):
    win(player, player.new_game(deal_number="1"))
    original = player.play(player.new_game(deal_number="1"), DRAW, UNDO)
    copy = player.new_game(id=copy_id(original["id"]), deal_number="1")
    for game in (copy, original) if copy_wins_first else (original, copy):
        win(player, game)
    assert chosen(player) == (2, 2, 2)
    events = api.but(token=ADMIN_KEY).events()
    assert [event["already_won"] for event in events] == [False, False, True]


def test_a_copy_counts_though_its_original_was_resigned(player):
    original = player.play(player.new_game(deal_number="1"), RESIGN)
    win(player, player.new_game(id=copy_id(original["id"]), deal_number="1"))
    assert chosen(player) == (2, 1, 1)


def test_a_copy_keeps_its_help_and_is_not_ranked(service, player):
    challenge = make_challenge(service, player)
    attempt = player.attempt(challenge)
    copy = player.new_game(id=copy_id(attempt["id"]), deal_number="1", hints_used=2, undos_used=3)
    won = win(player, copy)
    assert (won["hints_used"], won["undos_used"], won["assisted"]) == (2, 3, True)
    assert (won["challenge"], player.entries(challenge)) == (None, [])
    assert player.stats()["chosen"]["won_without_help"] == 0


def test_only_the_latest_wins_are_remembered():
    recent, ids = wins.RecentWins(), [f"{number:021}A" for number in range(wins.MAX_WINS + 1)]
    for game_id in ids:
        recent.add(game_id, wins.GameKind("pysol", True, False, False))
    assert (recent.has(ids[0]), recent.has(ids[1]), recent.has(ids[-1])) == (False, True, True)


def test_the_history_holds_the_moves_that_stand_and_no_unseen_card(player):
    game = player.new_game()
    first = player.try_moves(game, DRAW, DRAW).expect(200)["events"]
    player.play(game, UNDO)
    path = f"/v1/games/{game['id']}/history"
    assert player.get(path).expect(200) == {"version": 2, "events": first[:1]}
    assert player.get(f"{path}?version=1").expect(200) == {"version": 1, "events": first}
    assert player.get(f"{path}?version=9").expect(200)["version"] == 2


def test_the_history_of_a_won_game_has_every_move(player):
    game = win(player, player.new_game(deal_number="1"))
    events = player.get(f"/v1/games/{game['id']}/history").expect(200)["events"]
    assert sum(event["cause"] == "player" for event in events) == game["move_count"]


@pytest.mark.parametrize("is_account", [True, False])
def test_a_player_takes_over_a_guest(api, player, is_account):
    game = win(player, player.new_game(**LOCAL))
    heir = api.register("owner") if is_account else api.guest()
    for _ in range(2):
        heir.post("/v1/me/guests", {"guest_token": player.token}).expect(204)
    assert (heir.game(game), chosen(heir)) == (game, (1, 1, 1))
    player.get("/v1/me").expect(401, "invalid_token")


def test_a_win_that_both_have_counts_once_after_a_merge(api, player):
    account = api.register("owner")
    win(account, account.new_game(**LOCAL))
    for body in (LOCAL | {"id": copy_id(ID)}, {"deal_number": "1"}):
        win(player, player.new_game(**body))
    tally = player.log_in("owner").stats()["chosen"]
    for each in (tally, tally["by_rules"]["same_suit"]):
        assert (each["played"], each["won"], each["won_unassisted"]) == (2, 2, 2)


def test_no_account_is_taken_over_and_nor_is_the_caller(api, player):
    account = api.register("owner")
    for token in (account.token, player.token):
        player.post("/v1/me/guests", {"guest_token": token}).expect(204)
    assert account.player_id() != player.player_id()


def test_an_allowed_origin_can_import_the_library_and_read_the_time(make_service):
    api = make_service(cors_origins=("https://app.example",)).client
    for origin, allowed in (("https://app.example",) * 2, ("https://other.example", None)):
        answer = api.get("/assets/client/index.js", headers={"Origin": origin})
        assert answer.headers.get("Access-Control-Allow-Origin") == allowed
    answer = api.get("/v1/rules", headers={"Origin": "https://app.example"})
    assert "Date" in answer.headers["Access-Control-Expose-Headers"]


def test_the_totals_for_averages_hold_each_timed_win_through_a_login(api, player):
    api.register("owner")
    for elapsed_ms in (0, 60_000, 30_000):
        body = {"log": format_moves(line_by_hand()), "elapsed_ms": elapsed_ms}
        path = f"/v1/games/{player.new_game(deal_number='1')['id']}/moves"
        moves = player.post(path, body).expect(200)["game"]["move_count"]
    stats = player.log_in("owner").stats()
    fields = ("measured_wins", "total_moves", "total_time_ms")
    for tally in (stats["chosen"], stats["chosen"]["by_rules"]["same_suit"]):
        assert [tally[name] for name in fields] == [2, 2 * moves, 90_000]
    assert [stats[name] for name in fields] == [0, 0, 0]
