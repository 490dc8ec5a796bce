"""Does what a worker does by itself, and what Redis does when something large expires."""

import time
from contextlib import closing
from dataclasses import replace

from more_itertools import consume

from benchmarks.scale.filling import OUTBOX_DELAY, FilledStore
from benchmarks.scale.timing import Timer
from little_forty.backend import Backend
from little_forty.boards.board import daily_name
from little_forty.common.days import DAY
from little_forty.hints.lanes import LANES
from little_forty.rules import DEFAULT_RULES
from little_forty.store import Store
from little_forty.store.boards import board_tag
from little_forty.worker.deal_pool import prove_next_deal
from little_forty.worker.par import find_pars

_WORKER = "benchmark"
_OUTBOX_BATCH = 50


class WorkerTasks:
    def __init__(self, filled: FilledStore, timer: Timer) -> None:
        self._filled, self._timing = filled, timer.timing
        self._backend, self._store = filled.backend, filled.backend.store
        self.turns = (self._queue, self._stock, self._outbox, self._removal)

    def do_rare_work(self) -> None:
        """Work that is timed once, and last, since it is long or empties what was filled."""
        filled, redis = self._filled, self._filled.stack.redis
        with self._timing("Watch the queue for a second"):
            list(self._store.leases.watch(LANES, 1.0))
        filled.become_account()
        player_id = filled.make_veteran()
        self._store.players.update(player_id, {"hidden": "1"})
        with self._timing("Hide all of a veteran's wins"):
            self._backend.leaderboards.update_visibility(player_id)
        filled.stack.client.request("DELETE", "/v1/me")
        with self._timing("Delete all of a veteran"):
            while not self._backend.deletion.step(player_id):
                pass
        self._sweep()
        shorter_feed = Store.configured(replace(self._backend.settings, event_ttl=5 * DAY))
        with closing(shorter_feed), self._timing("A day of the feed expires at once"):
            shorter_feed.events.trim()
        winners = filled.key(board_tag(daily_name(filled.today, DEFAULT_RULES)), "winners")
        with self._timing("A leaderboard expires"):
            redis.pexpire(winners, 1)
            while redis.exists(winners):
                pass

    def _sweep(self) -> None:
        """The feed counts as copied, and no game is idle, so this times only the search."""
        url = f"sqlite:///{self._filled.stack.folder}/history.sqlite3"
        with closing(Backend(replace(self._backend.settings, database_url=url))) as backend:
            assert backend.archiver is not None
            backend.store.events.mark_copied(backend.store.events.newest())
            with self._timing("Look through Redis for idle games"):
                consume(backend.archiver.sweep())

    def _queue(self) -> None:
        leases = self._store.leases
        with self._timing("Take, renew and finish a job"):
            leases.take_abandoned("hints", _WORKER)
            lease = leases.take_new("hints", _WORKER)
            if lease is None:
                raise RuntimeError("The queue's jobs passed their deadline during the run.")
            leases.renew(lease, _WORKER)
            leases.finish(lease, b"{}", "hint unknown", final=False)
        with self._timing("Send a heartbeat, and forget dead workers"):
            leases.heartbeat(_WORKER)
            leases.forget_absent_workers(LANES)

    def _stock(self) -> None:
        with self._timing("Check the stock of deals"):
            prove_next_deal(self._backend)
        with self._timing("Look for missing pars"):
            list(find_pars(self._backend))
        with self._timing("Trim the feed"):
            self._store.events.trim()

    def _outbox(self) -> None:
        """At a time when all of it is due, less the long work that the requests have left there."""
        filled = self._filled
        filled.stack.redis.zremrangebyscore(filled.key("outbox", "entries"), 0, time.time() + 60)
        filled.fill_outbox(_OUTBOX_BATCH)
        later = Backend(self._backend.settings, self._store, lambda: time.time() + 2 * OUTBOX_DELAY)
        with self._timing(f"Record {_OUTBOX_BATCH} results from the outbox"):
            later.outbox.process(_OUTBOX_BATCH)

    def _removal(self) -> None:
        self._filled.become_account()
        player_id = self._filled.make_veteran()
        self._filled.stack.client.request("DELETE", "/v1/me")
        with self._timing("Take a step of a deletion"):
            self._backend.deletion.step(player_id)
