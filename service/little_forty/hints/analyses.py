"""Whether a game can still be won, and if not, which move lost it."""

from dataclasses import dataclass
from typing import NamedTuple

import orjson

from little_forty.access import Caller, IdempotencyKey
from little_forty.common.formats import encode_json
from little_forty.common.pacing import paced
from little_forty.games.access import GameAccess
from little_forty.hints.help_requests import HelpRequest, HelpRequests
from little_forty.hints.jobs import JobKind, JobResult, JobSpec
from little_forty.hints.solver_client import SolverClient, not_found
from little_forty.rules import History, Move, Position, Verdict, format_move, parse_move
from little_forty.store.games import GameStore
from little_forty.store.queue import KEEP_SECONDS


class Analysis(NamedTuple):
    """It is pending until it has a verdict."""

    request: HelpRequest
    verdict: Verdict | None = None
    # The most moves from the opening that leave the game proved winnable, and their last version.
    last_winnable: int | None = None
    last_winnable_version: int | None = None
    # Whether the game has gone on past `last_winnable`.
    can_rewind: bool = False
    # The move after `last_winnable`, if the position that it led to is proved lost.
    losing_move: Move | None = None


@dataclass(repr=False)
class Analyses:
    """Each is saved beside its game, first as a job's id and then as the answer.

    Working out either takes a replay of the log, which a read then never has to repeat.
    """

    _store: GameStore
    _access: GameAccess
    _requests: HelpRequests
    _solver: SolverClient
    _max_positions: int

    def ask(
        self,
        caller: Caller,
        game_id: str,
        version: int | None,
        key: IdempotencyKey | None,
        wait: float,
    ) -> Analysis:
        request = self._requests.create(caller, JobKind.ANALYSIS, game_id, version, key)
        _job_id, saved = self._saved(request)
        # Any other answer may have been cut short by the clock, so it is worth asking again.
        if saved.verdict is Verdict.WINNABLE or saved.losing_move:
            return saved
        history = self._history(caller, request)
        setup = request.loaded.record.setup
        opening = Position.opening(setup.rules, setup.deal)
        spec = JobSpec(JobKind.ANALYSIS, opening, self._max_positions, moves=history.moves(paced))
        result = self._solver.run(caller, spec, wait)
        request = self._requests.record_help(request)
        analysis = self._answer(caller, request, history, result) if result else Analysis(request)
        return self._save(spec.job_id(), analysis)

    def read(self, caller: Caller, analysis_id: str, wait: float) -> Analysis:
        request = self._requests.find(caller, JobKind.ANALYSIS, analysis_id)
        job_id, saved = self._saved(request)
        if job_id is None:
            raise not_found(JobKind.ANALYSIS)
        if saved.verdict:
            return saved
        result = self._solver.read(caller, JobKind.ANALYSIS, job_id, wait)
        if result is None:
            return saved
        history = self._history(caller, request)
        return self._save(job_id, self._answer(caller, request, history, result))

    def _history(self, caller: Caller, request: HelpRequest) -> History:
        return self._access.as_of(
            caller, request.loaded.record, request.version
        ).record.game.history

    def _answer(
        self, caller: Caller, request: HelpRequest, history: History, result: JobResult
    ) -> Analysis:
        last = result.last_winnable
        if last is None:
            return Analysis(request, result.verdict)
        if result.line:
            self._requests.keep_line(request, result.line)
        if last == history.cursor:
            return Analysis(request, result.verdict, last, request.version)
        version = max(
            record.version
            for record, _ in self._access.versions(caller, request.loaded.record, request.version)
            if record.game.history.cursor <= last and history.passes_through(record.game.history)
        )
        losing_move = history.turn(last).move if result.first_lost == last + 1 else None
        return Analysis(request, result.verdict, last, version, True, losing_move)

    def _save(self, job_id: str, analysis: Analysis) -> Analysis:
        request, move = analysis.request, analysis.losing_move
        fields = analysis._asdict() | {"job_id": job_id, "losing_move": move and format_move(move)}
        del fields["request"]
        stored = encode_json(fields)
        self._store.keep_analysis(request.game_id, request.version, stored, KEEP_SECONDS)
        return analysis

    def _saved(self, request: HelpRequest) -> tuple[str | None, Analysis]:
        """The job's id, if the analysis was asked for, and the analysis as last saved."""
        stored = self._store.analysis(request.game_id, request.version)
        if stored is None:
            return None, Analysis(request)
        fields = orjson.loads(stored)
        job_id, verdict, move = map(fields.pop, ("job_id", "verdict", "losing_move"))
        del fields["format"]
        verdict, move = verdict and Verdict(verdict), move and parse_move(move)
        return job_id, Analysis(request, verdict, losing_move=move, **fields)
