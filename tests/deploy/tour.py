"""One player's whole life, which takes in every kind of key that the service keeps."""

import secrets

from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import DRAW, REDO, UNDO
from tests.support.processes import eventually


def take_the_tour(api):
    """Returns what was handed out on the way that no log may show."""
    name = f"tourist{secrets.token_hex(4)}"
    guest = api.guest()
    game = guest.play(guest.new_game(deal_number="1"), DRAW)
    game = guest.play(guest.play(game, UNDO), REDO)
    analysis = guest.post(f"/v1/games/{game['id']}/analyses?wait=20").expect(200)
    assert analysis["verdict"] == "winnable"
    line = guest.hint(game, "&line=true")["line"]
    assert guest.play(game, *line)["status"] == "won"
    challenge = guest.challenge(game_id=game["id"], label=name)
    attempt = guest.play(guest.attempt(challenge), DRAW, *line)
    solve = guest.post("/v1/solves?wait=20", {"deal_number": "2"}).expect(200)
    assert solve["verdict"] == "winnable"

    api.register(name)
    api.post("/v1/tokens", {"username": name, "password": "a wrong one"}).expect(401)
    player = guest.log_in(name)
    dealt = [player.new_game(winnable=True)["id"] for _ in range(5)]
    listed = player.get("/v1/me/games").expect(200)["games"]
    assert {each["id"] for each in listed} == {game["id"], attempt["id"], *dealt}
    assert [entry["username"] for entry in api.entries(challenge)] == [name]
    player.delete(f"/v1/games/{dealt[0]}").expect(204)

    eventually(lambda: player.post("/v1/daily/games").status != 503)
    daily = player.win_by_hints(player.post("/v1/daily/games").expect(200))
    board = f"/v1/daily/{daily['daily']['date']}/leaderboard"
    assert name in [entry["username"] for entry in api.get(board).expect(200)["entries"]]
    stats = player.stats()
    assert (stats["won"], stats["chosen"]["won"], stats["daily"]["won"]) == (1, 2, 1)
    assert len(player.get("/v1/me/export").expect(200)["games"]) == 7

    player.request("DELETE", "/v1/me").expect(204)
    player.get("/v1/me").expect(401)
    assert name not in [entry["username"] for entry in api.get(board).expect(200)["entries"]]
    assert api.entries(challenge) == []
    return [guest.token, player.token, game["id"], daily["id"], challenge["id"], *dealt, name]


def metric(api, name, **labels):
    """The sum of the samples that have these labels."""
    families = text_string_to_metric_families(
        api.but(address="127.0.0.1").get("/metrics").expect(200)
    )
    samples = [each for family in families for each in family.samples if each.name == name]
    return sum(each.value for each in samples if labels.items() <= each.labels.items())
