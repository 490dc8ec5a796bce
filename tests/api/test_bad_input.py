import gzip
import json
import zlib

import pytest

from little_forty.api.reading import MAX_BODY_BYTES
from little_forty.rules import Deal
from tests.support.client import DRAW
from tests.support.daily import fix_daily_deals

pytestmark = pytest.mark.redis_only

CARDS = Deal.numbered(1).faces
MOVE = {"type": "move", "source": "pile_0", "target": "pile_1"}


@pytest.mark.parametrize(
    ("data", "status"),
    [
        ("{", 400),
        ("rules=pysol", 400),
        (b"\xff\xfe\x00", 400),
        (b'{"rules": "\xe9"}', 400),
        ('{"rules": "\\ud800"}', 400),
        ('{"version": NaN}', 400),
        ("[" * 5000 + "]" * 5000, 400),
        ('{"moves":' + "[" * 900 + "]" * 900 + "}", 422),
        ("[]", 422),
        ("null", 422),
        (" " * (MAX_BODY_BYTES + 1), 413),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_body_that_is_no_json_object_changes_nothing(service, data, status):
    game = service.client.new_game()
    keys = service.stored_keys()
    for path in ("/v1/games", f"/v1/games/{game['id']}/moves", "/v1/players", "/v1/solves"):
        service.client.post(path, data=data, key="k").expect(status)
    assert (service.client.game(game), service.stored_keys()) == (game, keys)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"rules": "klondike"}, "rules"),
        ({"rules": ["pysol"]}, "rules"),
        ({"autoplay": "yes"}, "autoplay"),
        ({"autoplay": 1}, "autoplay"),
        ({"deal_number": "0"}, "deal_number"),
        ({"deal_number": "1" + "0" * 20}, "deal_number"),
        ({"deal_number": 2**60}, "deal_number"),
        ({"deal_number": True}, "deal_number"),
        ({"deal_number": "1", "winnable": True}, "deal_number"),
        ({"deal_number": "1", "cards": CARDS}, "cards"),
        ({"grade": "easy", "winnable": False}, "grade"),
        ({"cards": CARDS[1:]}, "cards"),
        ({"cards": ["AS"] * 104}, "cards"),
        ({"cards": [*CARDS[1:], "ZZ"]}, "cards"),
        ({"cards": [7, *CARDS[1:]]}, "cards.0"),
        ({"position": "1 x"}, "position"),
        ({"winable": True}, "winable"),
    ],
)
def test_a_bad_field_of_a_new_game_is_named(api, body, field):
    problem = api.post("/v1/games", body).expect(422, "invalid_field")
    assert problem["errors"][0]["field"] == field
    assert problem["detail"].startswith(field)


@pytest.mark.parametrize(
    ("command", "field"),
    [
        ("draw", "moves.1"),
        ({}, "moves.1.type"),
        ({"type": "shuffle"}, "moves.1.type"),
        ({"type": "draw", "count": 2}, "moves.1.count"),
        ({"type": "move", "source": "waste"}, "moves.1.target"),
        (MOVE | {"source": "stock"}, "moves.1.source"),
        (MOVE | {"source": "foundation"}, "moves.1.source"),
        (MOVE | {"target": "pile_10"}, "moves.1.target"),
        *((MOVE | {"count": n}, "moves.1.count") for n in (0, -1, 1.9, "1", True, 1e30, 10**30)),
    ],
)
def test_a_bad_command_is_named_with_its_index(api, command, field):
    game = api.new_game()
    problem = api.try_moves(game, DRAW, command).expect(422, "invalid_field")
    assert (problem["errors"][0]["field"], problem["index"]) == (field, 1)
    assert api.game(game) == game


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"moves": []},
        {"moves": DRAW},
        {"moves": [DRAW] * 2001},
        {"moves": [DRAW], "log": "d"},
        {"moves": [DRAW], "version": -1},
        {"moves": [DRAW, {"type": "rewind"}]},
        {"log": " "},
        {"log": "d " * 2001},
    ],
    ids=lambda body: str(body)[:40],
)
def test_a_bad_list_of_moves_is_refused(api, body):
    api.post(f"/v1/games/{api.new_game()['id']}/moves", body).expect(422, "invalid_field")


@pytest.mark.parametrize("unknown", ["x", "A" * 22, "A" * 22 + ".0", "%7Bx%7D%00%0A", "é" * 999])
def test_an_unknown_id_is_not_found(api, unknown):
    api.get(f"/v1/games/{unknown}").expect(404, "game_not_found")
    api.post(f"/v1/games/{unknown}/moves", {"moves": [DRAW]}).expect(404, "game_not_found")
    for path, kind in (("hints", "hint"), ("analyses", "analysis"), ("solves", "solve")):
        api.get(f"/v1/{path}/{unknown}").expect(404, f"{kind}_not_found")


@pytest.mark.parametrize("wait", ["21", "-1", "soon", "nan", "inf"])
def test_a_bad_wait_is_refused(api, wait):
    api.post(f"/v1/games/{api.new_game()['id']}/hints?wait={wait}").expect(422, "invalid_field")


@pytest.mark.parametrize("key", ["k" * 256, "clé"])
def test_a_bad_idempotency_key_is_refused(api, key):
    assert "Idempotency-Key" in api.post("/v1/games", {}, key=key).expect(422)["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_works_as_curl_and_editors_send_it(api, encoding):
    data = (json.dumps({"rules": "Any_Suit"}) + "\r\n").encode(encoding)
    as_a_form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert api.post("/v1/games", data=data, headers=as_a_form).expect(201)["rules"] == "any_suit"
    api.post("/v1/games/").expect(201)


def test_unknown_routes_and_methods_are_problems_too(api):
    missing = api.get("/v2/games")
    missing.expect(404, "not_found")
    assert missing.headers["Content-Type"] == "application/problem+json"
    refused = api.request("PUT", "/v1/games")
    refused.expect(405, "method_not_allowed")
    assert "POST" in refused.headers["Allow"]


@pytest.mark.parametrize("unset", [None, "", [], {}])
def test_a_null_or_empty_value_is_an_absent_one(api, unset):
    names = ("rules", "cards", "deal_number", "position", "grade", "autoplay", "open")
    player = api.post("/v1/players", {"username": None, "password": None}).expect(201)
    game = api.new_game(winnable=True, **dict.fromkeys(names, unset))
    draw = DRAW | dict.fromkeys(("source", "target", "count", "move_count", "autoplay"), unset)
    game = api.play(game, draw, log=unset, version=unset, elapsed_ms=unset)
    assert (game["rules"], game["autoplay"], game["stock_count"]) == ("same_suit", True, 61)
    assert player["player"]["guest"]
    api.post("/v1/tokens", {"username": "player_one", "password": unset}).expect(422)


def test_a_form_that_was_left_blank_is_refused(api):
    api.post("/v1/players", {"username": "", "password": ""}).expect(422, "invalid_field")
    api.post("/v1/games", {"deal_number": "", "cards": []}).expect(422, "invalid_field")


def test_an_empty_parameter_or_header_is_an_absent_one(api):
    player = api.guest()
    player.post("/v1/games", headers={"Idempotency-Key": "", "Act-As": ""}).expect(201)
    for query in ("cursor=&limit=&finished=", "cursor=null&limit=5.0"):
        assert len(player.get(f"/v1/me/games?{query}").expect(200)["games"]) == 1
    for limit in ("1.5", "nan", "inf", "many"):
        player.get(f"/v1/me/games?limit={limit}").expect(422, "invalid_field")


def test_a_whole_number_may_be_written_with_a_fraction(api):
    game = api.new_game(deal_number=7.0)
    assert api.play(game, DRAW, version=0.0, elapsed_ms=1500.25)["elapsed_ms"] == 1500
    api.try_moves(game, DRAW, version=1.5).expect(422, "invalid_field")


@pytest.mark.parametrize("written", ["ms1234", "# 1234", "#1234", "1 234", "1,234"])
def test_a_deal_number_is_read_as_people_write_it(api, written):
    assert api.new_game(deal_number=written)["deal"]["number"] == "1234"


@pytest.mark.parametrize("time", ["T00:00:00.000Z", "T00:00:00+09:00", " 00:00:00.000", "T23:30"])
def test_a_date_with_a_time_of_day_is_that_date(service, api, time):
    fix_daily_deals(service)
    service.clock.set("2027-03-12T12:00:00")
    player, written = api.register("player_one"), f"2027-03-10{time}"
    game = player.post("/v1/daily/games", {"date": written}).expect(201)
    day = api.get(f"/v1/daily/{written}").expect(200)
    calendar = player.get(f"/v1/me/calendar?from={written}").expect(200)
    assert game["daily"]["date"] == day["date"] == calendar["from"] == "2027-03-10"


def test_a_compressed_body_is_read_within_the_size_limit(api):
    def post(encoding, data):
        return api.post("/v1/games", data=data, headers={"Content-Encoding": encoding})

    body = b'{"rules": "pysol"}'
    for encoding, data in (("GZIP", gzip.compress(body)), ("deflate", zlib.compress(body))):
        assert post(encoding, data).expect(201)["rules"] == "pysol"
    post("gzip", gzip.compress(b" " * 50_000_000)).expect(413, "body_too_large")
    for data in (body, gzip.compress(body)[:-6]):
        assert "gzip" in post("gzip", data).expect(400)["detail"]
    assert "'br'" in post("br", body).expect(415, "unsupported_encoding")["detail"]


def test_an_empty_answer_names_no_content_type(api):
    assert "Content-Type" not in api.guest().request("DELETE", "/v1/me").headers


@pytest.mark.parametrize("name", ["Forty Thieves", "forty-thieves", " FortyThieves"])
def test_a_rule_set_is_named_as_people_write_it(api, name):
    player = api.guest()
    assert player.new_game(rules=name)["rules"] == "forty_thieves"
    saved = player.request("PATCH", "/v1/me/settings", {"rules": name}).expect(200)
    assert saved["settings"]["rules"] == "forty_thieves"
    assert api.get(f"/v1/daily/today/leaderboard?rules={name}").body["rules"] == "forty_thieves"
    assert "forty_thieves" in api.post("/v1/games", {"rules": "forty"}).expect(422)["detail"]
