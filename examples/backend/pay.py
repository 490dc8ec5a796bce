"""Pays each plausible win once, however often this program or the service is killed."""

import json
import os
import sqlite3
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL, LEDGER = sys.argv[1:]
HEADERS = {"Authorization": f"Bearer {os.environ['ADMIN_KEY']}"}
# A faster win was not played by hand. A cheat can wait, so the cap is what bounds the loss.
LEAST_MS_PER_MOVE = int(os.environ.get("LEAST_MS_PER_MOVE", "500"))
MOST_COINS_A_DAY = 50

db = sqlite3.connect(LEDGER)
db.execute("CREATE TABLE IF NOT EXISTS paid (event PRIMARY KEY, player, day, coins)")
db.execute("CREATE INDEX IF NOT EXISTS paid_by_player ON paid (player, day)")
db.execute("CREATE TABLE IF NOT EXISTS feed AS SELECT '' AS cursor")


def pay(win):
    is_plausible = (win["server_elapsed_ms"] or 0) >= LEAST_MS_PER_MOVE * win["move_count"]
    if is_plausible and not (win["deal_known"] or win["already_won"]):
        payee = (win["player_id"], win["at"][:10])
        (paid,) = db.execute(
            "SELECT total(coins) FROM paid WHERE (player, day) = (?, ?)", payee
        ).fetchone()
        coins = min(1 if win["assisted"] else 10, max(0, MOST_COINS_A_DAY - int(paid)))
        db.execute("INSERT OR IGNORE INTO paid VALUES (?, ?, ?, ?)", (win["id"], *payee, coins))


while True:
    (cursor,) = db.execute("SELECT cursor FROM feed").fetchone()
    request = Request(f"{URL}/v1/admin/events?wait=20&cursor={cursor}", headers=HEADERS)
    try:
        with urlopen(request, timeout=30) as answer:
            page = json.load(answer)
    except (OSError, HTTPException) as error:
        if isinstance(error, HTTPError) and error.code < 500 and error.code != 429:
            sys.exit(error.read().decode())
        time.sleep(1)
        continue
    with db:  # One transaction, so the cursor never passes a win that is not paid.
        for event in page["events"]:
            if event["status"] == "won" and event["player_id"]:
                pay(event)
            elif event["type"] == "player_merged":
                db.execute("UPDATE paid SET player = :player_id WHERE player = :guest_id", event)
            elif event["type"] == "player_deleted":
                db.execute("UPDATE paid SET player = NULL WHERE player = :player_id", event)
        db.execute("UPDATE feed SET cursor = :next", page)
