import pytest

from little_forty.access.limits import PLAYERS_PER_ADDRESS
from little_forty.settings import DEFAULT_RATES, Rate
from tests.support.client import DRAW, PASSWORD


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


def test_logins_are_bounded_by_address_and_by_name(limited):
    api = limited("logins", 1)

    def log_in(address, name):
        body = {"username": name, "password": PASSWORD}
        return api.but(address=f"192.0.2.{address}").post("/v1/tokens", body)

    assert statuses(2, lambda number: log_in(99, f"name{number}")) == [401, 429]
    assert statuses(11, lambda number: log_in(number, "target")) == [401] * 10 + [429]


def test_only_large_bodies_and_long_games_count_as_heavy(limited):
    api = limited("heavy_requests", 2)
    short, long = api.new_game(), api.upload(api.new_game(), "d undo " * 300)
    assert statuses(4, lambda _: api.try_moves(short, DRAW, key="k")) == [200] * 4
    api.post("/v1/games/unknown/moves", {"moves": [DRAW] * 2000}).expect(404)
    assert statuses(2, lambda _: api.get(f"/v1/games/{long['id']}/log")) == [200, 429]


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


def test_an_operator_can_name_the_origins(make_service):
    api = make_service(cors_origins=("https://game.example",)).client

    def allowed(origin):
        return api.get("/v1/rules", headers={"Origin": origin}).headers.get(
            "Access-Control-Allow-Origin"
        )

    assert allowed("https://game.example") == "https://game.example"
    assert allowed("https://game.example.other.example") is None
