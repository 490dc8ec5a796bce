"""Runs examples/backend beside `serve`, and kills both while two guests play a challenge."""

import signal
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

from werkzeug.serving import make_server

from little_forty.api import create_app
from little_forty.common.days import DAY
from tests.deploy.retrying import Retrying
from tests.deploy.topology import kill_with_descendants
from tests.support.challenges import make_challenge, win
from tests.support.client import ADMIN_KEY, DRAW, RESIGN
from tests.support.processes import PATIENCE, eventually, free_port, require

PAY = Path(__file__).parents[2] / "examples/backend/pay.py"


class Stack:
    def __init__(self, launch, folder):
        self._launch, self._folder, self._port = launch, folder, free_port()
        self.url = f"http://127.0.0.1:{self._port}"

    def start_service(self):
        options = ("--port", self._port, "--data-dir", self._folder / "data")
        self.service = self._launch("serve", *options, admin_key=ADMIN_KEY)

    def start_backend(self):
        program = [sys.executable, PAY]
        self.backend = self._launch(self.url, self._folder / "ledger.db", program=program)

    def kill_and_restart(self):
        kill_with_descendants(self.service)
        kill_with_descendants(self.backend)
        self.start_backend()
        self.start_service()

    def sql(self, statement):
        db = sqlite3.connect(self._folder / "ledger.db")
        # The backend may not have made its tables yet.
        with suppress(sqlite3.OperationalError), closing(db), db:
            return db.execute(statement).fetchall()

    def payments(self, admin):
        """Once the backend has read the whole feed."""
        end = admin.get("/v1/admin/events").expect(200)["next"]
        eventually(lambda: self.sql("SELECT cursor FROM feed") == [(end,)])
        return self.sql("SELECT player, coins FROM paid ORDER BY rowid")


def test_the_winner_of_a_challenge_is_paid_once(short_tmpdir, launch, tmp_path, monkeypatch):
    require("redis-server")
    monkeypatch.setenv("ADMIN_KEY", ADMIN_KEY)
    monkeypatch.setenv("LEAST_MS_PER_MOVE", "0")
    stack = Stack(launch, tmp_path)
    stack.start_backend()
    stack.start_service()
    api = Retrying(stack.url).client
    admin, winner, loser = api.but(token=ADMIN_KEY), api.guest(), api.guest()
    challenge = loser.challenge(label="Beat me")
    given_up = loser.play(loser.attempt(challenge), DRAW)
    game = winner.attempt(challenge)

    stack.kill_and_restart()
    assert winner.attempt(challenge, 200) == game
    loser.play(given_up, RESIGN)
    loser.win_by_line(loser.new_game(deal_number="1"))
    # The backend dies before it has read of the win.
    stack.backend.process.send_signal(signal.SIGSTOP)
    winner.win_by_hints(game)

    stack.kill_and_restart()
    winner_id = winner.player_id()
    assert [entry["player_id"] for entry in admin.entries(challenge)] == [winner_id]
    assert stack.payments(admin) == [(winner_id, 1)]

    # Every event comes again.
    kill_with_descendants(stack.backend)
    stack.sql("UPDATE feed SET cursor = ''")
    stack.start_backend()
    api.register("champion")
    account = winner.log_in("champion")
    assert stack.payments(admin) == [(account.player_id(), 1)]
    account.delete("/v1/me").expect(204)
    assert stack.payments(admin) == [(None, 1)]

    monkeypatch.setenv("ADMIN_KEY", "the-wrong-key")
    stack.start_backend()
    assert stack.backend.process.wait(PATIENCE) == 1
    assert "invalid_token" in stack.backend.printed


def test_a_win_that_is_too_fast_earns_nothing_and_a_day_s_pay_is_capped(
    make_service, launch, tmp_path, monkeypatch
):
    monkeypatch.setenv("ADMIN_KEY", ADMIN_KEY)
    service, stack = make_service(admin_key=ADMIN_KEY), Stack(launch, tmp_path)
    admin, player = service.client.but(token=ADMIN_KEY), service.client.guest()
    for seconds in (0.37, *[300] * 6, DAY):
        win(service, player, make_challenge(service, admin), seconds)
    server = make_server("127.0.0.1", 0, create_app(service.backend), threaded=True)
    threading.Thread(target=server.serve_forever).start()
    try:
        stack.url = f"http://127.0.0.1:{server.port}"
        stack.start_backend()
        assert [coins for _, coins in stack.payments(admin)] == [10, 10, 10, 10, 10, 0, 10]
    finally:
        service.store.wakeups.close()
        server.shutdown()
