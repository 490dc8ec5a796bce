"""Writes what the service stores, and answers from it: `python -m tests.store.make_dump FILE`."""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from little_forty.migrations import migrate
from little_forty.rules import Deal, format_moves
from little_forty.store.clients import open_memory_client
from little_forty.worker.deal_pool import prove_next_deal
from little_forty.worker.par import find_pars
from tests.store.dumps import dump
from tests.support.challenges import line_of
from tests.support.client import ADMIN_KEY, DRAW, REDO, RESIGN, UNDO
from tests.support.daily import fix_daily_deals, secret_line
from tests.support.games import winning_line
from tests.support.service import Service


def main(file):
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "history.sqlite3"
        settings = {"admin_key": ADMIN_KEY, "database_url": f"sqlite:///{database}"}
        service = Service(lambda _: open_memory_client(), pool_size=1, archive_after=0, **settings)
        contents = play(service)
        with closing(sqlite3.connect(database)) as connection:
            contents["sqlite"] = "\n".join(connection.iterdump())
    with file.open("x") as output:
        json.dump(contents, output, separators=(",", ":"))


def play(service):
    migrate(service.store)
    api = service.client
    fix_daily_deals(service, days=8)
    account, guest = api.register("player_one"), api.guest()
    account.request("PATCH", "/v1/me/settings", {"autoplay": False}).expect(200)

    daily = account.post("/v1/daily/games").expect(201)
    service.clock.advance(300)
    account.upload(daily, secret_line(service))
    admin = api.but(token=ADMIN_KEY)
    login = admin.post("/v1/admin/tokens", {"external_id": "user 1"}).expect(201)
    hidden = api.but(token=login["token"])
    hidden.upload(hidden.post("/v1/daily/games").expect(201), secret_line(service))
    admin.request("PATCH", f"/v1/admin/players/{login['player']['id']}", {"hidden": True}).expect(
        200
    )
    next(find_pars(service.backend))
    timed = hidden.play(
        hidden.new_game(open=True), *[DRAW] * 22, {"type": "redeal"}, elapsed_ms=9000
    )
    hinted = guest.new_game(winnable=True, rules="pysol")
    guest.play(hinted, guest.hint(hinted)["move"])
    resigned = guest.play(guest.new_game(rules="any_suit"), DRAW, RESIGN)
    undone = api.upload(api.new_game(deal_number="1"), format_moves(winning_line()[:30]))
    retried = api.try_moves(undone, UNDO, UNDO, key="kept").expect(200)
    api.post(f"/v1/games/{undone['id']}/hints?wait=0").expect(202)
    worker = service.start_worker()
    api.hint(undone)
    planned = api.new_game(deal_number="2")
    api.hint(planned, peek=False)
    api.post(f"/v1/games/{planned['id']}/analyses?wait=20").expect(200)
    friendly = guest.challenge(game_id=resigned["id"], label="Try this")
    attempt = guest.play(guest.attempt(friendly), DRAW)
    cup = admin.challenge(cards=Deal.numbered(3).faces, accounts_only=True)
    hidden.upload(hidden.attempt(cup), format_moves(winning_line(3)))
    ended, twin = admin.challenge(deal_number="4"), api.guest()
    for player in (hidden, twin):
        player.upload(player.attempt(ended), format_moves(winning_line(4)))
    service.clock.advance(1)
    admin.patch(f"/v1/challenges/{ended['id']}", {"end_now": True}).expect(200)
    hidden.post("/v1/me/guests", {"guest_token": twin.token}).expect(204)
    rival = api.register("rival")
    rival.upload(rival.attempt(cup), format_moves(winning_line(3)))
    worker.stop()
    entry = f"/v1/admin/challenges/{cup['id']}/entries/{rival.player_id()}"
    admin.patch(entry, {"disqualified": True}).expect(200)
    while prove_next_deal(service.backend):
        pass
    # One deal of each kind shows the format.
    samples = ("{d:2027-03-10:same_suit}", "{deals:same_suit}:hard")
    deals = service.stored_keys("{d:2027-*") + service.stored_keys("{deals:*")
    service.redis.delete(*(key for key in deals if not any(each in key for each in samples)))

    service.sweep()
    # This one is in both places.
    guest.play(hinted, UNDO, REDO)

    reads = [(api, f"/v1/daily/2027-03-10{rest}") for rest in ("", "/leaderboard")]
    reads += [
        (account, "/v1/me/calendar"),
        (hidden, "/v1/me/export"),
        (hidden, f"/v1/games/{timed['id']}"),
    ]
    reads.append((admin, "/v1/admin/players?external_id=user+1"))
    reads += [(api, f"/v1/hints/{planned['id']}.0.fair"), (api, f"/v1/analyses/{planned['id']}.0")]
    for player in (account, guest):
        reads += [(player, f"/v1/me{rest}") for rest in ("", "/stats", "/games", "/export")]
    for player, game in ((account, daily), (guest, hinted), (guest, resigned), (api, undone)):
        reads += [(player, f"/v1/games/{game['id']}{rest}") for rest in ("", "/log")]
    reads.append((api, f"/v1/hints/{undone['id']}.2?line=true"))
    for challenge in (friendly, cup):
        reads += [
            (guest, f"/v1/challenges/{challenge['id']}{rest}") for rest in ("", "/leaderboard")
        ]
    reads += [(admin, "/v1/admin/challenges"), (admin, "/v1/admin/activity?from=2027-03-10")]
    reads += [(rival, "/v1/me/challenges"), (hidden, "/v1/me/challenges")]
    return {
        "now": service.clock(),
        "keys": dump(service),
        "answers": [[who.token, path, who.get(path).expect(200)] for who, path in reads],
        "retried": retried,
        "unfinished": [[guest.token, hinted["id"]], [None, undone["id"]]],
        "attempt": [guest.token, attempt["id"], line_of(service, friendly)],
        "events": admin.events(),
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]))
