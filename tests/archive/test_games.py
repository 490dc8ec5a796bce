"""A game that has left Redis answers as it did before, and a move brings it back."""

import pytest

from little_forty.common.days import DAY
from little_forty.rules import format_moves
from little_forty.settings.readers import FOREVER
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import DRAW, REDO, RESIGN, UNDO
from tests.support.games import line_by_hand
from tests.support.routes import every_request

HOUR = 3600


def listed(player, query=""):
    games, cursor = [], ""
    while cursor is not None:
        page = player.get(f"/v1/me/games?limit=2&cursor={cursor}{query}").expect(200)
        games, cursor = games + page["games"], page["next"]
    return games


def test_only_idle_games_leave_and_nothing_of_them_stays_in_redis(service, api, player):
    idle = [api.new_game(), player.new_game(), player.play(player.new_game(), DRAW, RESIGN)]
    played = player.new_game()
    service.clock.advance(2 * HOUR - 1)
    player.play(played, DRAW)
    service.sweep()
    assert len(service.live_games()) == 4
    service.clock.advance(1)
    service.sweep()
    assert all(played["id"] in key for key in service.stored_keys("{g:*"))
    assert {row["id"] for row in service.sql("SELECT id FROM archived_games")} == {
        game["id"] for game in idle
    }
    for name, count in (("games", service.redis.zcard), ("counted", service.redis.hlen)):
        assert count(*service.stored_keys(f"{{p:*:{name}")) == 1


@pytest.mark.parametrize("last", [DRAW, RESIGN])
def test_every_read_answers_as_before_and_leaves_the_game_archived(service, admin, player, last):
    challenge = make_challenge(service, player)
    game = player.play(player.play(player.attempt(challenge), DRAW, DRAW), UNDO)
    player.hint(game)
    player.play(game, last)
    service.clock.advance(2 * HOUR)

    def answers():
        requests = every_request(game, player.player_id(), challenge["id"])
        reads = [(name, path) for name, method, path, _ in requests if method == "GET"]
        return {
            (name, client is admin): (answer.status, answer.headers.get("ETag"), answer.body)
            for name, path in reads
            for client in (player, admin)
            for answer in [client.get(path)]
        }

    live = answers()
    service.sweep()
    assert answers() == live
    assert (live["getGameLog", False][0], service.live_games()) == (200, set())


def test_a_move_brings_the_game_back_with_its_undos_and_its_line(service, player):
    game = player.new_game(winnable=True)
    moved = player.play(game, player.hint(game)["move"])
    player.play(game, UNDO)
    service.archive()
    redone = player.play(game, REDO, version=2)
    assert (redone["piles"], service.live_games()) == (moved["piles"], {game["id"]})
    service.archive()
    # No worker runs, so only the kept line can give this hint.
    player.win_by_line(game)
    service.archive()
    stats = player.stats()
    assert (stats["played"], stats["won"], player.game(game)["hints_used"]) == (1, 1, 2)
    assert len(player.get(f"/v1/games/{game['id']}/log").body["entries"]) == 4


def test_a_game_of_many_versions_comes_back_whole(service, api):
    game = api.new_game()
    unchecked = api.but(checked=False)
    for number in range(1001):
        unchecked.play(game, UNDO if number % 2 else DRAW, key=str(number))
    service.archive()
    assert api.try_moves(game, UNDO, key="1").expect(200)["game"]["version"] == 2
    assert api.play(game, UNDO)["version"] == 1002
    assert api.try_moves(game, DRAW, key="1000").expect(200)["game"]["version"] == 1001


def test_retries_get_their_first_answers_and_count_nothing_again(service, player):
    challenge = make_challenge(service, player)
    upload = {"id": "a" * 21 + "_", "position": f"1 {format_moves(line_by_hand())}"}
    game = player.post("/v1/games", {}, key="deal").expect(201)
    requests = [
        ("/v1/games", {}, "deal"),
        (f"/v1/games/{game['id']}/moves", {"moves": [DRAW]}, "draw"),
        (f"/v1/games/{game['id']}/moves", {"moves": [RESIGN]}, "resign"),
        ("/v1/games", upload, None),
        (f"/v1/challenges/{challenge['id']}/games", {}, "attempt"),
    ]

    def send_all():
        return [player.post(path, body, key=key).body for path, body, key in requests]

    first, stats = send_all(), player.stats()
    service.archive()
    assert (send_all(), player.stats(), service.live_games()) == (first, stats, set())
    player.try_moves(game, UNDO, key="draw").expect(422, "idempotency_key_reused")


def test_nobody_else_gets_the_game_or_its_id(service, api, player):
    upload = {"id": "a" * 21 + "_", "deal_number": "1"}
    game, stranger = player.new_game(**upload), api.guest()
    service.archive()
    stranger.try_moves(game, DRAW).expect(404)
    stranger.post("/v1/games", upload).expect(409, "id_taken")
    assert service.live_games() == set()


def test_a_list_holds_live_and_archived_games_once_and_in_order(service, player):
    games = []
    for number in range(9):
        game = player.new_game()
        games.insert(0, player.play(game, RESIGN) if number % 3 == 0 else game)
        service.clock.advance(1)
    service.archive()
    games[1] = player.play(games[1], RESIGN)
    games[4] = player.play(games[4], DRAW)
    player.delete(f"/v1/games/{games.pop(6)['id']}").expect(204)
    games.insert(0, player.new_game())
    assert listed(player) == games
    assert listed(player, "&finished=true") == [g for g in games if g["status"] == "resigned"]
    assert listed(player, "&finished=false") == [g for g in games if g["status"] == "playing"]
    assert [each["game"] for each in player.get("/v1/me/export").body["games"]] == games


@pytest.mark.parametrize("is_revived", [False, True])
def test_a_deleted_game_is_gone_at_once_and_its_row_at_the_next_sweep(service, api, is_revived):
    game = api.new_game()
    service.archive()
    if is_revived:
        api.play(game, DRAW)
    api.delete(f"/v1/games/{game['id']}").expect(204)
    for _ in range(2):
        api.get(f"/v1/games/{game['id']}").expect(404)
        api.try_moves(game, DRAW).expect(404)
        service.sweep()
    assert (service.sql("SELECT id FROM archived_games"), service.stored_keys("{g:*")) == ([], [])


def test_lifetimes_keep_their_meaning(make_archiving_service):
    service = make_archiving_service(game_ttl=2 * DAY, finished_game_ttl=DAY)
    api = service.client
    idle, moved, finished = api.new_game(), api.new_game(), api.play(api.new_game(), RESIGN)
    service.archive()

    def statuses():
        return [api.get(f"/v1/games/{game['id']}").status for game in (idle, moved, finished)]

    service.clock.set("2027-03-11T11:59:59")
    assert statuses() == [200, 200, 200]
    service.clock.advance(1)
    assert statuses() == [200, 200, 404]
    assert api.play(moved, DRAW)["expires_at"] == "2027-03-13T12:00:00Z"
    service.clock.advance(DAY)
    service.sweep()
    assert statuses() == [404, 200, 404]
    assert service.sql("SELECT id FROM archived_games") == [{"id": moved["id"]}]


def test_an_old_row_does_not_show_once_its_game_has_expired_in_redis(service, api):
    game = api.new_game()
    service.archive()
    api.play(game, RESIGN)
    service.redis.delete(
        *(key for key in service.stored_keys("{g:*") if service.redis.ttl(key) > 0)
    )
    api.get(f"/v1/games/{game['id']}").expect(404)


def test_finished_games_can_be_kept_for_ever(make_archiving_service):
    service = make_archiving_service(finished_game_ttl=FOREVER, token_ttl=3650 * DAY)
    player = service.client.guest()
    finished, _ = player.play(player.new_game(), RESIGN), player.new_game()
    service.archive()
    service.clock.advance(3000 * DAY)
    service.sweep()
    assert listed(player) == [finished]


def test_requests_to_an_archived_game_are_limited_like_any_other(make_archiving_service):
    service = make_archiving_service(rate_limits=True)
    game = service.client.new_game()
    service.archive()
    answers = service.client.get(f"/v1/games/{game['id']}"), service.client.try_moves(game, DRAW)
    assert [answer.headers["RateLimit-Remaining"] for answer in answers] == ["2999", "2998"]


def test_a_line_that_is_found_for_an_archived_game_is_kept(service, api):
    game = api.play(api.new_game(deal_number="1"), DRAW)
    pending = api.post(f"/v1/games/{game['id']}/analyses?wait=0").expect(202)
    service.archive()
    service.start_worker()
    api.get(f"/v1/analyses/{pending['id']}?wait=20").expect(200)
    assert api.play(game, {"type": "rewind"})["move_count"] == 1


def test_an_archived_game_can_be_analysed(service, api):
    game = api.play(api.new_game(deal_number="1"), DRAW, RESIGN)
    service.archive()
    pending = api.post(f"/v1/games/{game['id']}/analyses?wait=0").expect(202)
    service.start_worker()
    assert api.get(f"/v1/analyses/{pending['id']}?wait=20").expect(200)["verdict"] == "winnable"


def test_an_archived_attempt_is_resumed_and_won_in_time(service, api, admin, player):
    challenge = make_challenge(service, admin)
    game = player.attempt(challenge)
    service.archive()
    assert player.attempt(challenge, 200) == game
    player.upload(game, line_of(service, challenge))
    assert [entry["time_ms"] for entry in api.entries(challenge)] == [2 * HOUR * 1000]


def test_a_ranked_win_is_archived_for_as_long_as_its_entry_stands(service, admin, player):
    game = win(service, player, make_challenge(service, admin))
    service.archive()
    player.delete(f"/v1/games/{game['id']}").expect(204)
    service.archive()
    service.clock.advance(36 * DAY)
    service.sweep()
    player.get(f"/v1/games/{game['id']}").expect(404)
    assert admin.get(f"/v1/games/{game['id']}/log").expect(200)["entries"]
    service.clock.advance(16 * DAY)
    admin.get(f"/v1/games/{game['id']}/log").expect(404)
