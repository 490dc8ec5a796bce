"""The path of a move: load, apply through the rules, and write with one compare-and-set."""

from contextlib import suppress
from dataclasses import dataclass

from little_forty.access import Caller, IdempotencyKey, Limits
from little_forty.common.days import Clock
from little_forty.common.errors import Conflict, Unavailable
from little_forty.common.retries import retries
from little_forty.games.access import GameAccess
from little_forty.games.activity import count_version
from little_forty.games.changes import (
    BackToWinnable,
    Batch,
    Change,
    apply_change,
    has_peeked,
    turns_in_reach,
)
from little_forty.games.log import NO_DIGEST, Counters, LogEntry
from little_forty.games.record import GameRecord
from little_forty.games.record_format import encode_record
from little_forty.games.repository import GameRepository, LoadedGame
from little_forty.games.results import Results
from little_forty.games.versions import Played, next_version
from little_forty.rules import TURN_BYTES, Action, Game, IllegalMove, Outcome
from little_forty.store import Store
from little_forty.store.games import NewVersion
from little_forty.store.outbox import Task


class StaleVersion(Conflict):
    def __init__(self, record: GameRecord, version: int) -> None:
        detail = f"The game is at version {record.version}, not {version}. Here it is as it stands."
        super().__init__("version_conflict", detail)
        self.record = record


def check_version(record: GameRecord, version: int | None) -> None:
    if version is not None and version != record.version:
        raise StaleVersion(record, version)


@dataclass(repr=False)
class Play:
    _store: Store
    _games: GameRepository
    _access: GameAccess
    _results: Results
    _limits: Limits
    _ttl: int
    _finished_ttl: int
    _clock: Clock

    def submit(
        self,
        caller: Caller,
        game_id: str,
        change: Change,
        version: int | None = None,
        key: IdempotencyKey | None = None,
        elapsed_ms: int | None = None,
    ) -> Played:
        """Applies all of the change or none of it. Raises `IllegalMove` or a `Refusal`."""
        key_digest = key.digest if key else b""
        with_lines, tries = isinstance(change, BackToWinnable), retries()
        while True:
            again = next(tries) > 0
            loaded = self._access.load(
                caller, game_id, key_digest=key_digest, with_lines=with_lines, again=again
            )
            record = loaded.record
            if key and loaded.retried_version:
                return self._first_answer(caller, loaded, loaded.retried_version, key)
            check_version(record, version)
            if loaded.is_archived:
                self._games.revive(game_id)
                continue
            game = self._with_turns(caller, loaded, change)
            if game is None:
                continue
            try:
                outcome = apply_change(change, record, game, loaded.lines)
            except IllegalMove as illegal:
                if record.has_secret_cards and has_peeked(change, game, illegal):
                    self._games.amend(loaded, GameRecord.as_assisted)
                raise
            ttl = self._finished_ttl if outcome.game.is_over else self._ttl
            after = next_version(record, outcome, int(self._clock() * 1000), ttl, elapsed_ms)
            if self._write(loaded, after, _new_version(after, outcome, key)):
                count_version(self._store.activity, record, after)
                return Played(after, outcome.events)

    def delete(self, caller: Caller, game_id: str) -> None:
        """A game that counts is resigned first, so that deleting it hides no loss."""
        loaded = self._access.load(caller, game_id)
        record = loaded.record
        if not record.game.is_over and (record.begun or record.setup.ranked):
            # It is illegal only if another request has just ended the game.
            with suppress(IllegalMove):
                self.submit(caller, game_id, Batch([Action.RESIGN]))
            loaded = self._access.load(caller, game_id, again=True)
        if loaded.record.is_board_win and record.setup.ranked:
            self._results.keep_only_as_evidence(loaded)
            return
        self._results.record_and_delete([game_id])
        if record.owner:
            self._store.player_data.forget_game(record.owner, record.listing)

    def _with_turns(self, caller: Caller, loaded: LoadedGame, change: Change) -> Game | None:
        """The game with the turns that the change could undo or redo. None if it has moved on."""
        game = loaded.record.game
        reach = turns_in_reach(change, game)
        if not reach or game.is_over:
            return game
        self._limits.spend_on_work(caller, len(reach))
        start, stop = reach.start * TURN_BYTES, reach.stop * TURN_BYTES
        turns = self._store.games.turns(loaded.record.setup.id, loaded.stamp, start, stop)
        if turns is None:
            return None
        return game._replace(history=game.history._replace(turns=turns, first=reach.start))

    def _write(self, loaded: LoadedGame, after: GameRecord, new_version: NewVersion) -> bool:
        """Stores the version, unless the game has changed. A first or last move is recorded."""
        game_id = after.setup.id
        is_counted = after.owner is not None and after.stage != loaded.record.stage
        if not (is_counted or after.game.is_over):
            return self._store.games.advance(game_id, loaded.stamp, new_version)
        written = False
        try:
            with self._store.outbox.pending(Task.RECORD_RESULT, game_id, self._clock()):
                written = self._store.games.advance(game_id, loaded.stamp, new_version)
                if written:
                    self._results.record_result(after)
        except Unavailable:
            # Once the move is stored it stands, and the outbox entry gets the result recorded.
            if not written:
                raise
        return written

    def _first_answer(
        self, caller: Caller, loaded: LoadedGame, version: int, key: IdempotencyKey
    ) -> Played:
        """Answers a retry, by replaying the log up to the version that its first try made."""
        record = loaded.record
        (entry,) = self._games.log(record, version - 1, version)
        key.check_same_body(entry.body_digest)
        self._store.games.confirm(record.setup.id)
        if not loaded.is_archived:
            with suppress(Unavailable):
                self._results.record_result(record)
        return self._access.as_of(caller, record, version)


def _new_version(after: GameRecord, outcome: Outcome, key: IdempotencyKey | None) -> NewVersion:
    counters = Counters(after.elapsed_ms, after.hints_used, after.undos_used)
    body_digest = key.body_digest if key else NO_DIGEST
    entry = LogEntry.of(after.updated_ms // 1000, body_digest, outcome.commands, counters)
    history = after.game.history
    return NewVersion(
        record=encode_record(after),
        ttl=after.ttl,
        log_entry=entry.encode(),
        key_digest=key.digest if key else b"",
        turns_offset=history.first * TURN_BYTES,
        new_turns=history.turns,
        ends_game=after.game.is_over,
    )
