"""Goes through every route in the spec, so that a new route cannot be left out."""

import json
import re
from itertools import chain, permutations

import pytest

from little_forty.deals.lines import Line
from little_forty.rules import CARD_ID, RANK, card_name, format_moves
from tests.support.client import DRAW, UNDO
from tests.support.daily import fix_daily_deals
from tests.support.routes import LAST, every_request


@pytest.fixture
def owner(service, solving_api):
    fix_daily_deals(service)
    return solving_api.register("owner")


@pytest.mark.redis_only
def test_nobody_else_can_read_or_change_a_player_s_game(api, owner):
    game = owner.new_game()
    for kind in ("hints", "analyses"):
        asked = owner.post(f"/v1/games/{game['id']}/{kind}?wait=20").body
        owner.get(f"/v1/{kind}/{asked['id']}").expect(200)
    game = owner.game(game)
    for stranger in (api, api.guest(), api.register("stranger")):
        for name, method, path, body in sorted(every_request(game), key=lambda r: r[0] in LAST):
            if name == "logIn":
                continue
            answer = stranger.request(method, path, body)
            assert game["id"] not in json.dumps(answer.body), name
            if game["id"] in path:
                assert answer.status in ((401, 403) if "/admin/" in path else (404,)), name
    assert owner.game(game) == game


@pytest.mark.parametrize("route", ["/v1/games", "/v1/daily/games", "/v1/challenges/{}/games"])
@pytest.mark.redis_only
def test_no_answer_holds_a_hidden_card(service, owner, route):
    challenge_id = owner.challenge()["id"]
    game = owner.post(route.format(challenge_id), {}).expect(201)
    setup = service.backend.games.find(game["id"]).record.setup
    # The one draw among the requests shows the first three.
    hidden = {CARD_ID[card] for card in setup.deal.cards[43:]}
    requests = [
        r
        for r in every_request(game, challenge_id=challenge_id)
        if r[0] not in (*LAST, "createGame")
    ]
    for name, method, path, body in requests * 2:
        for query in ("?wait=20", "?wait=20&line=true"):
            answer = owner.request(method, path + query, body)
            # Other games of the owner's show their own cards.
            for other in answer.body.get("games", []) if isinstance(answer.body, dict) else []:
                if other.get("game", other)["id"] != game["id"]:
                    other.clear()
            if (
                name in ("createDailyGame", "createChallengeGame")
                and answer.body["id"] != game["id"]
            ):
                continue
            text = json.dumps(answer.body) + str(dict(answer.headers))
            assert not hidden & set(re.findall(r'"(\w{3})"', text)), name
            assert str(setup.deal.number) not in text, name
            assert setup.salt not in text, name


def test_a_batch_that_fails_does_not_name_the_cards_it_drew(service, api):
    game = api.new_game(deal_number="1")
    drawn = service.backend.games.find(game["id"]).record.game.position.stock[2]
    home = {"type": "move", "source": "waste", "target": "foundation"}
    detail = api.try_moves(game, DRAW, home).expect(422, "foundation_not_ready")["detail"]
    assert card_name(drawn) not in detail
    assert "card" not in api.try_moves(game, DRAW, home).body
    assert card_name(drawn) in api.try_moves(api.play(game, DRAW), home).expect(422)["detail"]


@pytest.mark.redis_only
def test_a_batch_that_fails_names_the_cards_that_lay_face_up(api):
    for number in "1234":
        game = api.new_game(deal_number=number)
        for first in game["legal_moves"][:-1]:
            piles = api.play(game, first)["piles"]
            api.play(game, UNDO)
            source, target = next(
                (a, b)
                for a, b in permutations(range(10), 2)
                if RANK[CARD_ID.index(piles[a][-1])] > RANK[CARD_ID.index(piles[b][-1])]
                and {piles[a][-1], piles[b][-1]} <= set(chain(*game["piles"]))
            )
            clash = {"type": "move", "source": f"pile_{source}", "target": f"pile_{target}"}
            problem = api.try_moves(game, first, clash).expect(422, "rank_mismatch")
            names = (card_name(CARD_ID.index(piles[pile][-1])) for pile in (source, target))
            assert problem["detail"].startswith("The {} does not go on the {}".format(*names))
            assert problem["card"] == piles[source][-1]


@pytest.mark.parametrize(
    ("body", "is_secret"),
    [({}, True), ({"winnable": True}, True), ({"deal_number": "1"}, False)],
)
def test_probing_a_secret_stock_with_a_batch_that_fails_is_help(api, body, is_secret):
    game = api.new_game(**body)
    path = f"/v1/games/{game['id']}/moves"
    api.post(path, {"log": "r"}).expect(422)
    assert not api.game(game)["assisted"]
    api.post(path, {"log": "d d d w3 r"}).expect(422)
    assert api.game(game) == game | {"assisted": is_secret}


def test_a_win_after_probing_the_stock_is_not_counted_as_unassisted(service, api):
    player = api.guest()
    game = player.new_game(winnable=True)
    (line,) = service.store.games.load(game["id"], with_lines=True).lines
    player.try_moves(game, DRAW, {"type": "redeal"}).expect(422)
    assert player.upload(game, format_moves(Line.decode(line).moves()))["status"] == "won"
    assert (player.stats()["won"], player.stats()["won_unassisted"]) == (1, 0)
