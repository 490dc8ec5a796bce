import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from little_forty import export
from little_forty.common.days import DAY
from little_forty.players import passwords
from little_forty.store.players import MAX_TOKENS, Grant
from tests.support.client import DRAW, PASSWORD, RESIGN
from tests.support.service import fail


def sign_up(api, username, password=PASSWORD):
    return api.post("/v1/players", {"username": username, "password": password})


def listed(player, query=""):
    return [game["id"] for game in player.get(f"/v1/me/games{query}").expect(200)["games"]]


def test_a_guest_who_registers_keeps_their_games_and_stats(api):
    guest = api.guest()
    game = guest.win_by_line(guest.new_game(winnable=True))
    assert guest.get("/v1/me").expect(200)["guest"]
    guest.register("Player_One")
    account = api.log_in("player_one")
    assert account.get("/v1/me").body["username"] == "Player_One"
    assert (account.game(game), account.stats()["won"]) == (game, 1)


def test_logging_in_brings_a_guest_s_games_along(api):
    account, guest = api.register("player_one"), api.guest()
    account.win_by_line(account.new_game(winnable=True))
    won = guest.win_by_line(guest.new_game(winnable=True))
    begun = guest.play(guest.new_game(winnable=True), DRAW, key="k")
    guest.log_in("player_one")
    guest.get("/v1/me").expect(401, "invalid_token")
    assert {won["id"], begun["id"]} < set(listed(account))
    account.win_by_line(account.play(begun, {"type": "undo"}))
    stats = account.stats()
    assert (stats["played"], stats["won"], stats["current_streak"]) == (3, 3, 2)


def test_logging_in_to_another_account_merges_nothing(api):
    api.register("second")
    first = api.register("first")
    game = first.new_game()
    assert listed(first.log_in("second")) == []
    assert listed(first) == [game["id"]]


def test_registering_twice_is_refused(api):
    account = api.register("first")
    sign_up(account, "second").expect(409, "already_registered")
    api.log_in("first")
    api.register("second")


@pytest.mark.parametrize("twin", ["JOSÉ", "jose\u0301", "\uff4a\uff4f\uff53é", " josé "])
def test_a_username_is_unique_whatever_its_case_or_form(api, twin):
    api.register("José")
    sign_up(api, twin).expect(409, "username_taken")
    assert api.log_in(twin).get("/v1/me").body["username"] == "José"


@pytest.mark.parametrize(
    "name",
    [
        "x",
        "x" * 33,
        "\u0430dmin",
        "<b>x</b>",
        "a b",
        "a\nb",
        "a\u202eb",
        "a\u200bb",
        "{a}:b",
        "...",
        "🂡🂡",
    ],
)
def test_a_username_that_is_not_plain_text_is_refused(api, name):
    assert sign_up(api, name).expect(422, "invalid_field")["errors"][0]["field"] == "username"


@pytest.mark.parametrize("name", ["لاعب7", "می\u200cروم", "ශ්\u200dරී"])
def test_a_username_is_taken_as_its_script_spells_it(api, name):
    assert api.register(name).get("/v1/me").body["username"] == name
    sign_up(api, name.replace("\u200c", "").replace("\u200d", "")).expect(409, "username_taken")


@pytest.mark.parametrize(
    ("name", "reason", "words"),
    [
        ("7لاعب", "mixed_directions", "must start with one"),
        ("لا\u0661\u06f1", "mixed_directions", "two kinds of digits"),
        ("a\u200cb", "misplaced_joiner", "zero-width"),
        ("\u0430dmin", "mixed_scripts", "Cyrillic"),
        ("x", "too_short", "2 to 32"),
        (" ", "too_short", "2 to 32"),
        ("x" * 33, "too_long", "2 to 32"),
        ("x" * 257, "too_long", "2 to 32"),
        ("a b", "invalid_characters", "letters or digits"),
    ],
    ids=range(9),
)
def test_a_refused_username_is_given_the_rule_that_it_breaks(api, name, reason, words):
    problem = sign_up(api, name).expect(422)
    assert (problem["reason"], problem["errors"][0]["reason"]) == (reason, reason)
    assert words in problem["detail"]


@pytest.mark.parametrize("rename_meets", ["register", "swap"])
def test_a_sign_up_that_loses_a_race_frees_only_its_own_reservation(
    service, api, monkeypatch, rename_meets
):
    guest, accounts, register = api.guest(), [], service.store.players.register
    swap = service.store.usernames.swap

    def rename():
        accounts[0].request("PATCH", "/v1/me", {"username": "first"}).expect(200)

    def swap_after_the_rename(*arguments):
        monkeypatch.undo()
        rename()
        return swap(*arguments)

    def register_second(*arguments):
        monkeypatch.undo()
        accounts.append(guest.register("second"))
        if rename_meets == "swap":
            monkeypatch.setattr(service.store.usernames, "swap", swap_after_the_rename)
        else:
            rename()
        return register(*arguments)

    monkeypatch.setattr(service.store.players, "register", register_second)
    assert sign_up(guest, "first").status in (201, 409)
    assert sign_up(api, "first").expect(409, "username_taken")["reason"] == "taken"
    assert api.log_in("first").player_id() == accounts[0].player_id()


def test_another_scheme_counts_as_no_token(api):
    basic = {"Authorization": "Basic c3RhZ2luZzpzZWNyZXQ="}
    api.post("/v1/games", headers=basic).expect(201)
    api.post("/v1/players", headers=basic).expect(201)
    api.get("/v1/me", headers=basic).expect(401, "token_required")
    for slip in (api.guest().token, "Bearer"):
        api.post("/v1/games", headers={"Authorization": slip}).expect(401, "invalid_token")


def test_of_racing_sign_ups_for_one_name_one_succeeds(api):
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: sign_up(api, "player_one").status, range(6))
    assert sorted(statuses) == [201] + [409] * 5


def test_a_name_that_a_dead_sign_up_reserved_comes_free(service, api, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(service.store.players, "register", fail)
        sign_up(api, "player_one").expect(503)
    service.clock.advance(61)
    api.register("player_one")
    service.clock.advance(61)
    sign_up(api, "player_one").expect(409)


def test_a_failed_login_does_not_tell_whether_the_name_exists(api):
    api.register("player_one")
    wrong, unknown = (
        api.post("/v1/tokens", {"username": name, "password": "not this one"}).expect(401)
        for name in ("player_one", "nobody")
    )
    assert wrong == unknown


def test_logging_out_ends_only_that_login(api):
    phone, tablet = api.register("player_one"), api.log_in("player_one")
    phone.request("DELETE", "/v1/tokens/current").expect(204)
    phone.post("/v1/games").expect(401, "invalid_token")
    tablet.get("/v1/me").expect(200)
    phone.log_in("player_one").get("/v1/me").expect(200)


def test_changing_the_password_ends_the_other_logins(api):
    phone, tablet = api.register("player_one"), api.log_in("player_one")
    change = {"current_password": "not this one", "new_password": "pa\u0301sse quatre"}
    phone.request("PUT", "/v1/me/password", change).expect(403, "wrong_password")
    phone.request("PUT", "/v1/me/password", change | {"current_password": PASSWORD}).expect(204)
    assert (phone.get("/v1/me").status, tablet.get("/v1/me").status) == (200, 401)
    api.post("/v1/tokens", {"username": "player_one", "password": PASSWORD}).expect(401)
    api.log_in("player_one", "pásse quatre")


def test_a_token_expires_when_idle_and_lives_while_used(service, api):
    idle, used = api.register("player_one"), api.log_in("player_one")
    for _ in range(2):
        service.clock.advance(100 * DAY)
        used.get("/v1/me").expect(200)
    idle.get("/v1/me").expect(401, "invalid_token")


def test_a_guest_s_keys_expire_and_an_account_s_do_not(service, api):
    guest = api.guest()
    guest.play(guest.new_game(winnable=True), DRAW)
    assert service.keys_with_no_expiry() == ["{timers}:due"]
    guest.register("player_one")
    assert {service.redis.ttl(key) for key in service.stored_keys("{p:*")} == {-1}


def test_the_oldest_of_too_many_logins_ends(service, api):
    first = api.register("player_one")
    player_id = first.get("/v1/me").body["id"]
    password_hash = service.store.players.profile(player_id)["password"]
    for number in range(MAX_TOKENS):
        grant = Grant(f"digest {number}", int(service.clock()) + 1, ttl=60, may_repeat=False)
        service.store.players.add_token(player_id, "password", password_hash, grant)
    first.get("/v1/me").expect(401)


def test_saved_settings_shape_new_games_unless_the_request_says_otherwise(api):
    player = api.guest()
    for change in ({"rules": "pysol", "autoplay": False}, {"winnable": True}):
        player.request("PATCH", "/v1/me/settings", change).expect(200)
    game = player.new_game()
    assert (game["rules"], game["autoplay"], game["winnable"]) == ("pysol", False, True)
    game = player.new_game(rules="any_suit", autoplay=True, winnable=False)
    assert (game["rules"], game["autoplay"], game["winnable"]) == ("any_suit", True, False)
    assert player.new_game(deal_number="1")["deal"]["number"] == "1"


@pytest.mark.parametrize(("query", "wanted"), [("", range(7)), ("&finished=false", (1, 2, 4, 5))])
def test_games_are_listed_newest_first_a_page_at_a_time(service, api, query, wanted):
    player, games = api.guest(), []
    for number in range(7):
        service.clock.advance(1)
        games.append(player.new_game())
        if number % 3 == 0:
            player.play(games[-1], RESIGN)
    seen, cursor = [], ""
    while cursor is not None:
        page = player.get(f"/v1/me/games?limit=2{query}{cursor}").expect(200)
        seen += [game["id"] for game in page["games"]]
        cursor = page["next"] and f"&cursor={page['next']}"
    assert seen == [games[number]["id"] for number in reversed(wanted)]


def test_expired_games_leave_the_list(service, api):
    player = api.guest()
    service.store.games.delete(player.play(player.new_game(), DRAW)["id"])
    service.clock.advance(31 * DAY)
    kept = player.new_game()
    assert [service.redis.zcard(key) for key in service.stored_keys("*:games")] == [1]
    assert (listed(player), player.stats()["played"]) == ([kept["id"]], 1)


def test_an_export_holds_the_player_s_data(api):
    player = api.register("player_one")
    game = player.play(player.new_game(), DRAW, DRAW)
    exported = player.get("/v1/me/export").expect(200)
    assert exported["games"] == [{"game": game, "log": ["d d"]}]
    assert (exported["player"], exported["stats"]) == (player.get("/v1/me").body, player.stats())


@pytest.mark.parametrize("logs_in", [False, True], ids=["deletion", "merge"])
def test_a_removal_that_is_cut_short_is_finished_from_the_outbox_and_by_no_read(
    service, api, monkeypatch, logs_in
):
    account, guest = api.register("player_one"), api.guest()
    guest_id = guest.get("/v1/me").body["id"]
    guest.win_by_line(guest.new_game(winnable=True))
    with monkeypatch.context() as patch:
        patch.setattr(service.store.players, "delete", fail)
        if logs_in:
            guest.post("/v1/tokens", {"username": "player_one", "password": PASSWORD}).expect(503)
        else:
            guest.request("DELETE", "/v1/me").expect(503)
    service.clock.advance(61)
    account.stats()
    assert service.stored_keys(f"*{guest_id}*")
    service.backend.outbox.process(limit=5)
    assert account.stats()["won"] == len(listed(account)) == logs_in
    assert service.stored_keys(f"*{guest_id}*") == []
    assert service.store.outbox.count() == 0


def test_every_password_is_hashed_on_one_thread(api, monkeypatch):
    """malloc keeps Argon2's block for each thread that has used one."""
    threads, argon2 = set(), passwords._ARGON2

    class Watched:
        def __getattr__(self, name):
            def call(*arguments):
                threads.add(threading.current_thread())
                return getattr(argon2, name)(*arguments)

            return call

    monkeypatch.setattr(passwords, "_ARGON2", Watched())
    api.register("player_one")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: api.log_in("player_one"), range(4)))
    assert len(threads) == 1


def test_an_export_s_page_ends_before_too_many_commands(service, api, monkeypatch):
    monkeypatch.setattr(export, "COMMANDS_PER_PAGE", 10)
    player, pages, cursor = api.guest(), [], ""
    for pairs in (1, 2, 3, 6, 1, 4):
        service.clock.advance(1)
        player.upload(player.new_game(), "d undo " * pairs)
    while cursor is not None:
        page = player.get(f"/v1/me/export?cursor={cursor}").expect(200)
        pages.append([len(game["log"][0].split()) for game in page["games"]])
        cursor = page["next"]
    assert pages == [[8, 2], [12], [6, 4], [2]]
