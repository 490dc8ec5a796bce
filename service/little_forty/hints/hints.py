"""The path of a hint: from a known line if the game is on one, else through the queue."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from little_forty.access import Caller, IdempotencyKey
from little_forty.common.days import Clock
from little_forty.common.errors import Forbidden, Invalid
from little_forty.deals.lines import Continuation, Line, continuation_from
from little_forty.games.access import GameAccess
from little_forty.hints import reasons
from little_forty.hints.guess import best_guess
from little_forty.hints.help_requests import HelpRequest, HelpRequests
from little_forty.hints.jobs import JobKind, JobResult, JobSpec
from little_forty.hints.plans import plan_after_peek, plan_from
from little_forty.hints.solver_client import SolverClient
from little_forty.rules import (
    STOCK,
    Game,
    Move,
    Position,
    Verdict,
    View,
    has_unseen_cards,
    is_stuck,
)


class Hint(NamedTuple):
    """It is pending until it has a verdict."""

    request: HelpRequest
    verdict: Verdict | None = None
    move: Move | None = None
    reason: reasons.Reason | None = None
    # How many draws come in a row, if `move` is one.
    draws: int = 0
    continuation: Continuation | None = None


@dataclass(repr=False)
class Hints:
    _access: GameAccess
    _requests: HelpRequests
    _solver: SolverClient
    _max_positions: int
    _clock: Clock

    def ask(
        self,
        caller: Caller,
        game_id: str,
        version: int | None,
        key: IdempotencyKey | None,
        *,
        peek: bool,
        wait: float,
        whole_line: bool,
    ) -> Hint:
        request = self._requests.create(caller, JobKind.HINT, game_id, version, key)
        request = request._replace(peek=peek)
        game, seen = self._game_and_view(caller, request, whole_line)
        if game.is_over:
            raise Invalid("game_over", "This game is over, so there is nothing to hint.")
        if hint := _without_search(request, game, seen, request.loaded.lines):
            return self._lead_on(hint._replace(request=self._requests.record_help(request)), game)
        result = self._solver.run(caller, self._spec(seen), wait)
        # Recorded second, since a search that is refused gives no help.
        return self._from_result(self._requests.record_help(request), game, seen, result)

    def read(self, caller: Caller, hint_id: str, *, wait: float, whole_line: bool) -> Hint:
        request = self._requests.find(caller, JobKind.HINT, hint_id)
        game, seen = self._game_and_view(caller, request, whole_line)
        if hint := _without_search(request, game, seen, request.loaded.lines):
            return self._lead_on(hint, game)
        result = self._solver.read(caller, JobKind.HINT, self._spec(seen).job_id(), wait)
        return self._from_result(request, game, seen, result)

    def _game_and_view(
        self, caller: Caller, request: HelpRequest, whole_line: bool
    ) -> tuple[Game, Position | View]:
        """The game at the version asked about, and as much of it as the hint may be made from."""
        record = request.loaded.record
        game = record.game
        if request.version != record.version:
            game = self._access.as_of(caller, record, request.version).record.game
        if not request.peek and has_unseen_cards(game.position):
            return game, View(game.position)
        if whole_line and record.is_before_close(self._clock()):
            raise Forbidden(
                "line_secret", "This deal's line is secret until its leaderboard closes."
            )
        return game, game.position

    def _spec(self, seen: Position | View) -> JobSpec:
        return JobSpec(JobKind.HINT, seen, self._max_positions)

    def _from_result(
        self, request: HelpRequest, game: Game, seen: Position | View, result: JobResult | None
    ) -> Hint:
        if result is None:
            return Hint(request)
        line, is_fair = result.line, isinstance(seen, View)
        if result.verdict is Verdict.UNWINNABLE:
            return Hint(request, Verdict.UNWINNABLE, reason=reasons.LOST)
        if result.verdict is Verdict.UNKNOWN and not is_fair:
            # A new guess could take back the move that a fair hint has just given.
            plan = plan_from(game.position, request.loaded.lines)
            line = plan.as_peeking_guess() if plan.steps else line
        if line and (hint := _without_search(request, game, seen, [line])):
            # A search that gave no line may not have run, so the next hint is to try again.
            if result.line:
                self._requests.keep_line(request, line, is_plan=is_fair or line.is_guess)
            return self._lead_on(hint, game)
        move = best_guess(seen.guess() if isinstance(seen, View) else seen)
        if move is None:
            return Hint(request, Verdict.UNKNOWN, reason=reasons.NO_GUESS)
        return _guessed(request, game, [move])

    def _lead_on(self, hint: Hint, game: Game) -> Hint:
        """Has fair hints go on along a winning line, if the player plays this hint's move."""
        if hint.verdict is Verdict.WINNABLE and hint.continuation:
            request, win = hint.request, hint.continuation.moves()
            if plan := plan_after_peek(game.position, win, request.loaded.lines):
                self._requests.keep_line(request, plan.for_fair_hints(), is_plan=True)
        return hint


def _without_search(
    request: HelpRequest, game: Game, seen: Position | View, lines: Sequence[Line]
) -> Hint | None:
    """The hint for a game that is on one of the lines, or whose status already says `stuck`."""
    is_fair = isinstance(seen, View)
    if is_stuck(game.position):
        verdict = Verdict.UNKNOWN if is_fair else Verdict.UNWINNABLE
        return Hint(request, verdict, reason=reasons.STUCK)
    if is_fair:
        rest = plan_from(game.position, lines).continuation()
    else:
        rest = continuation_from(seen, lines, game.aids.auto_complete)
    if rest is None:
        return None
    moves = rest.moves(reasons.MOVES_NEEDED)
    if rest.is_guess:
        return _guessed(request, game, moves)
    reason = reasons.reason_for(_face_up(game), moves)
    verdict = Verdict.LIKELY if is_fair else Verdict.WINNABLE
    return Hint(request, verdict, moves[0], reason, reasons.leading_draws(moves), rest)


def _guessed(request: HelpRequest, game: Game, moves: Sequence[Move]) -> Hint:
    reason = reasons.reason_for_guess(_face_up(game), moves)
    return Hint(request, Verdict.UNKNOWN, moves[0], reason, reasons.leading_draws(moves))


def _face_up(game: Game) -> Position:
    return game.position._replace(places=(*game.position.places[:STOCK], b""))
