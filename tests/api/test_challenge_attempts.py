"""One attempt for each player, and the leaderboard that it leads to."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from little_forty.boards import attempts
from little_forty.common.days import DAY
from tests.support.challenges import line_of, make_challenge, win
from tests.support.client import ADMIN_KEY, DRAW, RESIGN, UNDO
from tests.support.daily import fix_daily_deals
from tests.support.service import fail


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


@pytest.fixture
def challenge(service, admin):
    return make_challenge(service, admin)


def read(client, challenge):
    return client.get(f"/v1/challenges/{challenge['id']}").expect(200)


def test_everyone_gets_one_attempt_at_the_same_deal(api, challenge):
    api.attempt(challenge, 401)
    player = api.guest()
    game = player.play(player.attempt(challenge), DRAW)
    assert game["challenge"] == {
        "id": challenge["id"],
        "ranked": True,
        "closes_at": challenge["closes_at"],
        "from_game": False,
    }
    assert player.attempt(challenge, 200) == game
    other = api.guest().attempt(challenge)
    assert (other["piles"], other["id"] != game["id"]) == (game["piles"], True)
    player.play(game, RESIGN)
    shown = read(player, challenge)
    assert (shown["attempt"], shown["players"]) == (
        {"game_id": game["id"], "status": "resigned"},
        2,
    )


def test_of_racing_attempts_one_stands(service, api, challenge):
    player, path = api.guest(), f"/v1/challenges/{challenge['id']}/games"
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: player.post(path), range(8)))
    assert sorted(answer.status for answer in answers) == [200] * 7 + [201]
    assert (
        len({answer.body["id"] for answer in answers}) == len(service.stored_keys("*:state")) == 1
    )


def test_it_takes_attempts_and_wins_only_while_it_is_open(service, api, admin):
    times = {"opens_at": "2027-03-11T00:00:00Z", "closes_at": "2027-03-12T00:00:00Z"}
    challenge, slow, late = make_challenge(service, admin, **times), api.guest(), api.guest()
    assert (challenge["status"], slow.attempt(challenge, 409)["code"]) == (
        "upcoming",
        "challenge_not_open",
    )
    service.clock.set("2027-03-11T00:00:00")
    assert win(service, slow, challenge, seconds=DAY)["status"] == "won"
    assert (api.entries(challenge), admin.events()[0]["ranked"]) == ([], False)
    assert slow.attempt(challenge, 200)["deal"]
    assert late.attempt(challenge, 409)["code"] == "challenge_closed"


def test_it_can_refuse_guests_and_be_full(service, api, admin, monkeypatch):
    monkeypatch.setattr(attempts, "MAX_PLAYERS", 1)
    challenge, first = make_challenge(service, admin, accounts_only=True), api.register("first")
    assert api.guest().attempt(challenge, 403)["code"] == "account_required"
    first.attempt(challenge)
    assert api.register("second").attempt(challenge, 409)["code"] == "challenge_full"
    first.attempt(challenge, 200)


def test_the_leaderboard_is_ranked_and_paged_and_shows_ids_to_the_admin(
    service, api, admin, challenge
):
    login = admin.post("/v1/admin/tokens", {"external_id": "u1", "username": "user"}).body
    user, guest, helped = api.but(token=login["token"]), api.guest(), api.register("helped")
    game = helped.play(helped.attempt(challenge), DRAW, UNDO)
    helped.upload(game, line_of(service, challenge))
    win(service, guest, challenge, seconds=20)
    won = win(service, user, challenge, seconds=10)
    moves = won["move_count"]
    entries = api.entries(challenge)
    assert [(each["rank"], each["username"]) for each in entries] == [
        (1, "user"),
        (2, None),
        (3, "helped"),
    ]
    first = {"rank": 1, "username": "user", "moves": moves, "time_ms": 10_000, "assisted": False}
    assert entries[0] == first
    ids = {"player_id": login["player"]["id"], "external_id": "u1", "game_id": won["id"]}
    assert admin.entries(challenge, "?limit=1") == [first | ids]
    page = guest.get(f"/v1/challenges/{challenge['id']}/leaderboard?around=me&limit=1").body
    assert (page["entries"], page["me"], page["next"]) == (entries[1:2], entries[1], 2)
    guest.register("named")
    assert api.entries(challenge)[1]["username"] == "named"


def test_an_entry_goes_when_its_player_is_hidden_deleted_or_has_expired(
    service, api, admin, challenge
):
    players = [api.guest() for _ in range(4)]
    for seconds, player in enumerate(players, start=1):
        win(service, player, challenge, seconds)
    hidden, deleted, expired, last = (each.player_id() for each in players)
    admin.request("PATCH", f"/v1/admin/players/{hidden}", {"hidden": True}).expect(200)
    admin.but(act_as=deleted).delete("/v1/me").expect(204)
    service.store.players.delete(expired)
    assert [(each["rank"], each["player_id"]) for each in admin.entries(challenge)] == [(1, last)]
    assert read(api, challenge)["winners"] == 1


@pytest.mark.parametrize("moves", [(), (DRAW,), (RESIGN,)])
def test_deleting_the_game_buys_no_second_attempt(api, challenge, moves):
    player = api.guest()
    game = player.attempt(challenge, key="k")
    if moves:
        player.play(game, *moves)
    player.delete(f"/v1/games/{game['id']}").expect(204)
    for key in (None, "k"):
        assert player.attempt(challenge, 409, key=key)["code"] == "attempt_used"
    api.register("player_one")
    assert player.log_in("player_one").attempt(challenge, 409)["code"] == "attempt_used"


def test_a_guest_s_attempt_and_win_become_the_account_s(service, api, admin, challenge):
    guest, unfinished = api.guest(), make_challenge(service, admin)
    account = api.register("player_one")
    won, begun = win(service, guest, challenge), guest.play(guest.attempt(unfinished), DRAW)
    guest.log_in("player_one")
    assert (account.attempt(challenge, 200), account.attempt(unfinished, 200)) == (won, begun)
    account.upload(account.play(begun, UNDO), line_of(service, unfinished))
    for each in (challenge, unfinished):
        assert [entry["username"] for entry in api.entries(each)] == ["player_one"]
        assert read(api, each)["players"] == 1


@pytest.mark.parametrize("wins_before_login", [True, False])
def test_a_guest_s_attempt_does_not_replace_the_account_s_own(
    service, api, challenge, wins_before_login
):
    account, guest = api.register("player_one"), api.guest()
    own, second = account.play(account.attempt(challenge), RESIGN), guest.attempt(challenge)
    if wins_before_login:
        guest.upload(second, line_of(service, challenge))
    guest.log_in("player_one")
    if not wins_before_login:
        account.upload(second, line_of(service, challenge))
    second = account.game(second)
    assert (second["status"], second["challenge"]["ranked"], second["deal"]) == ("won", False, None)
    assert (api.entries(challenge), account.attempt(challenge, 200)) == ([], own)
    assert read(account, challenge)["attempt"] == {"game_id": own["id"], "status": "resigned"}


def test_a_win_that_a_crash_left_off_the_board_gets_there_through_a_merge(
    service, api, challenge, monkeypatch
):
    guest, _ = api.guest(), api.register("player_one")
    with monkeypatch.context() as patch:
        patch.setattr(service.store.leaderboards, "enter", lambda *_, **__: fail())
        win(service, guest, challenge)
    guest.log_in("player_one")
    assert [entry["username"] for entry in api.entries(challenge)] == ["player_one"]


def test_a_player_s_record_of_an_expired_challenge_is_dropped(service, api, admin, challenge):
    player = api.register("player_one")
    player.attempt(challenge)
    service.redis.delete(*service.stored_keys("{d:*"))
    later = make_challenge(service, admin)
    player.attempt(later)
    for name in ("attempts", "calendar"):
        kept = service.redis.hkeys(*service.stored_keys(f"*:{name}"))
        assert kept == [f"challenge:{later['id']}".encode()]


def test_a_user_who_deletes_their_account_gets_no_second_attempt(service, admin, challenge):
    fix_daily_deals(service)
    paths = ("/v1/daily/games", f"/v1/challenges/{challenge['id']}/games")
    for status, code in ((201, None), (409, "attempt_used")):
        login = admin.post("/v1/admin/tokens", {"external_id": "user-1"}).expect(201)
        user = admin.but(token=login["token"])
        for path in paths:
            user.post(path).expect(status, code)
        user.delete("/v1/me").expect(204)
    lifetimes = sorted(map(service.redis.ttl, service.stored_keys("{a:*")))
    # The challenge's close can be moved by 14 days.
    assert 0 < lifetimes[0] < 2 * DAY < 20 * DAY < lifetimes[1] <= 21 * DAY


def test_an_attempt_is_the_account_s_before_a_long_merge_has_reached_it(
    service, api, admin, monkeypatch
):
    monkeypatch.setattr("little_forty.removal.merging._BOARDS_PER_STEP", 1)
    monkeypatch.setattr("little_forty.removal.steps.GAMES_PER_STEP", 1)
    api.register("player_one")
    guest, challenges = api.guest(), [make_challenge(service, admin) for _ in range(3)]
    games = [guest.attempt(each) for each in challenges]
    account = guest.log_in("player_one")
    assert [account.attempt(each, 200) for each in challenges] == games
    service.backend.outbox.process(limit=5)
    assert [account.attempt(each, 200) for each in challenges] == games
    assert [read(api, each)["players"] for each in challenges] == [1, 1, 1]


def test_logging_in_does_not_undo_a_guest_s_hiding(service, api, admin, challenge):
    api.register("player_one")
    guest = api.guest()
    win(service, guest, challenge)
    admin.request("PATCH", f"/v1/admin/players/{guest.player_id()}", {"hidden": True}).expect(200)
    guest.log_in("player_one")
    assert api.entries(challenge) == []


@pytest.mark.parametrize("wins_before_login", [True, False])
def test_an_account_s_attempt_with_no_move_gives_way_to_the_guest_s(
    service, api, challenge, wins_before_login
):
    account, guest, line = api.register("player_one"), api.guest(), line_of(service, challenge)
    untouched, played = account.attempt(challenge), guest.play(guest.attempt(challenge), DRAW, UNDO)
    if wins_before_login:
        guest.upload(played, line)
    guest.log_in("player_one")
    if not wins_before_login:
        account.upload(played, line)
    assert account.upload(untouched, line)["challenge"]["ranked"] is False
    assert [(e["username"], e["assisted"]) for e in api.entries(challenge)] == [
        ("player_one", True)
    ]
    assert account.attempt(challenge, 200)["id"] == played["id"]
    assert read(account, challenge)["attempt"] == {"game_id": played["id"], "status": "won"}


@pytest.mark.parametrize("has_hint", [True, False])
def test_an_account_s_attempt_stays_if_it_had_help_or_the_guest_made_no_move(
    api, challenge, has_hint
):
    account, guest = api.register("player_one"), api.guest()
    own, second = account.attempt(challenge), guest.attempt(challenge)
    if has_hint:
        account.hint(own)
        guest.play(second, DRAW)
    guest.log_in("player_one")
    assert [account.game(each)["challenge"]["ranked"] for each in (own, second)] == [True, False]


@pytest.mark.parametrize("account_wins", [False, True])
def test_a_login_after_the_close_changes_only_a_name(service, api, admin, challenge, account_wins):
    account, guest = api.register("player_one"), api.guest()
    win(service, guest, challenge, seconds=1)
    win(service, api.register("rival"), challenge, seconds=2)
    if account_wins:
        win(service, account, challenge, seconds=3)
    else:
        account.play(account.attempt(challenge), RESIGN)
    service.clock.advance(7 * DAY)
    first, *others = admin.entries(challenge)
    guest.log_in("player_one")
    final = [first | {"username": "player_one", "player_id": account.player_id()}, *others]
    assert admin.entries(challenge) == final
    assert read(account, challenge)["attempt"]["game_id"] == account.attempt(challenge, 200)["id"]
    assert account.game({"id": first["game_id"]})["challenge"]["ranked"]
    assert account.get("/v1/me/challenges").body["challenges"][0]["result"]["rank"] == 1
    for hidden, count in ((True, 1), (False, len(final))):
        admin.patch(f"/v1/admin/players/{account.player_id()}", {"hidden": hidden}).expect(200)
        assert read(api, challenge)["winners"] == count
    account.delete("/v1/me").expect(204)
    assert (read(api, challenge)["winners"], service.stored_keys("*:joined")) == (1, [])
