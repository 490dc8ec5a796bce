"""What hints and analyses share: each is a request for help with one version of one game.

Its id is the game's id and that version, so a hint needs nothing stored but its job.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from little_forty.access import ID_PATTERN, Caller, Idempotency, IdempotencyKey
from little_forty.common.errors import NotFound
from little_forty.deals.lines import Line
from little_forty.games.access import GameAccess
from little_forty.games.play import check_version
from little_forty.games.repository import GameRepository, LoadedGame
from little_forty.hints.jobs import JobKind
from little_forty.hints.solver_client import not_found
from little_forty.store.queue import KEEP_SECONDS

_ID = re.compile(rf"(?P<game>{ID_PATTERN})\.(?P<version>0|[1-9][0-9]{{0,8}})(?P<fair>\.fair)?")


class HelpRequest(NamedTuple):
    # The game as it stands, which may be past `version`.
    loaded: LoadedGame
    version: int
    # False for a fair hint, which must not depend on unseen cards.
    peek: bool = True

    @property
    def game_id(self) -> str:
        return self.loaded.record.setup.id

    @property
    def id(self) -> str:
        return f"{self.game_id}.{self.version}{'' if self.peek else '.fair'}"


@dataclass(repr=False)
class HelpRequests:
    _games: GameRepository
    _access: GameAccess
    _idempotency: Idempotency

    def create(
        self,
        caller: Caller,
        kind: JobKind,
        game_id: str,
        version: int | None,
        key: IdempotencyKey | None,
    ) -> HelpRequest:
        """A request about the current version; for a retry, about the one that it first met."""
        loaded = self._access.load(caller, game_id, with_lines=True)
        asked = loaded.record.version
        if key:
            route, current = f"{kind} {game_id}", str(asked).encode()
            asked = int(self._idempotency.remember(caller, route, key, current, KEEP_SECONDS))
        if version != asked:
            check_version(loaded.record, version)
        return HelpRequest(loaded, min(asked, loaded.record.version))

    def find(self, caller: Caller, kind: JobKind, request_id: str) -> HelpRequest:
        """The request with that id. Ids can be made up, so the help must have been recorded."""
        match = _ID.fullmatch(request_id)
        if not match or (match["fair"] and kind is not JobKind.HINT):
            raise not_found(kind)
        try:
            loaded = self._access.load(caller, match["game"], with_lines=True)
        except NotFound:
            raise not_found(kind) from None
        record, version = loaded.record, int(match["version"])
        if version > record.version or not (record.was_asked_about(version) or record.game.is_over):
            raise not_found(kind)
        return HelpRequest(loaded, version, peek=not match["fair"])

    def record_help(self, request: HelpRequest) -> HelpRequest:
        """Counts the help, which makes the game assisted. No answer may go out before this."""
        loaded = self._games.amend(request.loaded, lambda game: game.with_help_for(request.version))
        return request._replace(loaded=loaded)

    def keep_line(self, request: HelpRequest, line: Line, *, is_plan: bool = False) -> None:
        """Makes the line the one that later hints follow, unless the game has moved on."""
        loaded = request.loaded
        is_current = request.version == loaded.record.version and not loaded.record.game.is_over
        if is_current and line not in loaded.lines:
            self._games.keep_line(loaded, line, is_plan=is_plan)
