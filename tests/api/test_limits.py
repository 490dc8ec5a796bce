from concurrent.futures import ThreadPoolExecutor

import pytest

from little_forty.access import limits
from little_forty.access.limits import PLAYERS_PER_ADDRESS
from little_forty.games import repository
from little_forty.settings import DEFAULT_RATES, Rate
from tests.support.client import DRAW, PASSWORD, RESTART, UNDO


@pytest.fixture
def limited(make_service):
    def make(rate, limit, **settings):
        rates = DEFAULT_RATES | {rate: Rate(limit, 600)}
        return make_service(rate_limits=True, rates=rates, **settings).client

    return make


def statuses(times, send):
    return [send(number).status for number in range(times)]


def test_a_limit_is_announced_and_says_when_to_come_back(limited):
    api = limited("games", 2)
    answers = [api.post("/v1/games") for _ in range(3)]
    assert [answer.headers["RateLimit-Remaining"] for answer in answers] == ["1", "0", "0"]
    answers[2].expect(429, "rate_limited")
    assert 0 < int(answers[2].headers["Retry-After"]) <= 600
    api.but(address="192.0.2.2").new_game()


def test_moves_count_against_the_player_or_else_the_game(limited):
    api = limited("requests", 3)
    game, other = api.new_game(), api.new_game()
    assert statuses(4, lambda _: api.try_moves(game, DRAW)) == [200, 200, 200, 429]
    api.play(other, DRAW)
    player = api.guest()
    own = player.new_game()
    assert statuses(5, lambda _: api.try_moves(own, DRAW)) == [404] * 5
    assert statuses(3, lambda _: player.try_moves(own, DRAW)) == [200, 200, 429]


def test_new_guests_do_not_multiply_an_address_s_allowance_for_ever(limited):
    api = limited("games", 1)
    made = statuses(PLAYERS_PER_ADDRESS + 1, lambda _: api.guest().post("/v1/games"))
    assert made == [201] * PLAYERS_PER_ADDRESS + [429]


def test_sign_ups_are_bounded_for_a_whole_ipv6_network(limited):
    api = limited("signups", 1)
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    assert [api.but(address=each).post("/v1/players").status for each in addresses] == [
        201,
        429,
        201,
    ]


@pytest.mark.redis_only
def test_logins_are_bounded_by_address_and_by_name(limited):
    api = limited("logins", 1)

    def log_in(address, name):
        body = {"username": name, "password": PASSWORD}
        return api.but(address=f"192.0.2.{address}").post("/v1/tokens", body)

    assert statuses(2, lambda _: log_in(98, "one")) == [401, 429]
    assert statuses(11, lambda number: log_in(99, f"name{number}")) == [401] * 10 + [429]
    assert statuses(11, lambda number: log_in(number, "target")) == [401] * 10 + [429]


@pytest.mark.redis_only
def test_wrong_passwords_for_other_names_at_my_address_do_not_lock_me_out(limited):
    api = limited("logins", 2)
    api.register("player_one")
    for name in ["stubborn"] * 30 + ["a1", "a2", "a3"]:
        api.post("/v1/tokens", {"username": name, "password": "not this one"})
    api.log_in("player_one")


@pytest.mark.redis_only
@pytest.mark.parametrize(("peer", "guesses"), [("192.0.2.1", 1), ("10.0.0.1", 10)])
def test_a_forged_address_does_not_lift_the_limit_on_one_account(limited, peer, guesses):
    api = limited("logins", 1).but(address=peer)
    api.register("player_one")

    def guess(number):
        body = {"username": "Player_One" + " " * number, "password": "not this one"}
        return api.post("/v1/tokens", body, headers={"X-Forwarded-For": f"203.0.113.{number}"})

    assert statuses(12, guess) == [401] * guesses + [429] * (12 - guesses)


@pytest.mark.redis_only
def test_a_correct_password_uses_up_no_guesses(limited):
    api = limited("logins", 2)
    api.register("player_one")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: api.log_in("player_one"), range(8)))
        wrong = {"username": "player_one", "password": "not this one"}
        guesses = pool.map(lambda _: api.post("/v1/tokens", wrong).status, range(8))
    assert sorted(guesses) == [401] * 2 + [429] * 6


@pytest.mark.redis_only
def test_300_players_behind_one_address_play_at_the_default_rates(make_service):
    api = make_service(rate_limits=True).client.but(checked=False)
    for _ in range(300):
        player = api.guest()
        player.post(f"/v1/games/{player.new_game()['id']}/hints?wait=0").expect(202)


def test_small_requests_are_never_heavy(limited):
    api = limited("heavy_requests", 1)
    game = api.new_game()
    assert statuses(4, lambda _: api.try_moves(game, DRAW, key="k")) == [200] * 4
    assert statuses(4, lambda _: api.post("/v1/tokens", {"id_token": "x" * 4000})) == [401] * 4


@pytest.mark.parametrize("form", ["log", "moves"])
def test_a_long_batch_is_charged_by_its_commands_even_if_it_fails(limited, form):
    api = limited("heavy_requests", 8)
    body = {form: "d undo " * 999 + "r" if form == "log" else [DRAW, UNDO] * 999 + [UNDO] * 2}
    path = f"/v1/games/{api.new_game()['id']}/moves"
    assert statuses(2, lambda _: api.post(path, body)) == [422, 429]


def test_a_long_game_is_charged_for_before_it_is_replayed(limited, monkeypatch):
    api = limited("heavy_requests", 3)
    game = api.but(address="192.0.2.2").upload(api.new_game(deal_number="1"), "d undo " * 400)
    api.get(f"/v1/games/{game['id']}/export").expect(200)
    monkeypatch.setattr(repository, "versions", None)
    for rest in ("export", "log"):
        api.get(f"/v1/games/{game['id']}/{rest}").expect(429)
    api.post(f"/v1/games/{game['id']}/analyses").expect(429)


def test_taking_back_many_moves_is_charged_for(limited, monkeypatch):
    api = limited("heavy_requests", 1)
    game = api.play(api.new_game(), *[DRAW] * 20)
    monkeypatch.setattr(limits, "STEPS_PER_HEAVY_REQUEST", 20)
    assert statuses(2, lambda _: api.try_moves(game, RESTART, UNDO)) == [422, 429]


def test_only_hints_that_need_a_search_count_as_solver_work(limited):
    api = limited("searches", 1)

    def hint(**body):
        return api.post(f"/v1/games/{api.new_game(**body)['id']}/hints?wait=0").status

    assert [hint(deal_number=number) for number in "112"] == [202, 202, 429]
    assert hint(winnable=True) == 200


@pytest.mark.parametrize(("proxies", "second"), [(0, 429), (1, 201)])
def test_a_forwarded_address_is_trusted_only_when_configured(limited, proxies, second):
    api = limited("games", 1, trusted_proxies=proxies)

    def create(forwarded):
        return api.post("/v1/games", headers={"X-Forwarded-For": forwarded}).status

    assert [create("198.51.100.1"), create("198.51.100.2")] == [201, second]
    assert create("198.51.100.3, 198.51.100.1") == 429


@pytest.mark.parametrize(
    ("bare", "with_port"),
    [
        ("203.0.113.7", "203.0.113.7:{}"),
        ("2001:db8::7", "[2001:db8::7]:{}"),
        ("2001:db8::7", "2001:db8::7:{}"),
        ("203.0.113.7", "[::ffff:203.0.113.7]:{}"),
        ("[2001:db8::7]", "[2001:DB8::7]:{}"),
    ],
)
def test_a_forwarded_address_is_one_client_whatever_its_port(limited, bare, with_port):
    api = limited("games", 1, trusted_proxies=1)
    addresses = (with_port.format(51234), with_port.format(51235), bare, "203.0.113.8:51234")
    answers = [api.post("/v1/games", headers={"X-Forwarded-For": each}) for each in addresses]
    assert [answer.status for answer in answers] == [201, 429, 429, 201]


def test_browsers_may_send_and_read_the_headers_that_matter(api):
    origin = {"Origin": "https://game.example"}
    asks = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
    }
    preflight = api.request("OPTIONS", "/v1/games", headers=origin | asks).headers
    assert "idempotency-key" in preflight["Access-Control-Allow-Headers"].lower()
    for answer in (api.post("/v1/games", headers=origin), api.get("/v1/nothing", headers=origin)):
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        exposed = set(answer.headers["Access-Control-Expose-Headers"].split(", "))
        assert exposed >= {"ETag", "Location", "Retry-After", "RateLimit-Remaining"}


@pytest.mark.parametrize(
    ("setting", "allowed", "refused"),
    [
        ("https://game.example", "https://game.example", "https://game.example.other.example"),
        ("https://*.example.com", "https://app.example.com", "https://xexample.com.other.test"),
        ("https://*.example.com", "https://a.b.example.com", "https://a.example.com.other.test"),
        ("http://localhost:*", "http://localhost:5173", "http://localhost.test:5173"),
        ("http://[::1]:3000", "http://[::1]:3000", "http://1:3000"),
    ],
)
def test_an_operator_can_name_the_origins(make_service, setting, allowed, refused):
    api = make_service(cors_origins=(setting,)).client
    for origin, expected in ((allowed, allowed), (refused, None)):
        for path in ("/v1/rules", "/v1/games/none"):
            headers = api.get(path, headers={"Origin": origin}).headers
            assert headers.get("Access-Control-Allow-Origin") == expected
            assert headers["Vary"] == "Origin"


@pytest.mark.parametrize("path", ["/v1/rules", "/openapi.yaml"])
def test_an_answer_that_a_cache_kept_works_across_origins(api, path):
    headers = api.get(path).headers
    assert (headers["Access-Control-Allow-Origin"], headers["Vary"]) == ("*", "Origin")
