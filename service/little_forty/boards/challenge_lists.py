"""Pages of challenges, with the latest close first: a player's own, or any for the admin."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from little_forty.access import Caller, Limits
from little_forty.boards.board import Board, is_challenge_name
from little_forty.boards.repository import BoardRepository
from little_forty.common.days import Clock
from little_forty.store import Store
from little_forty.store.challenge_index import Closing

ADMIN_MAKER = "admin"
# A filtered page gives up after so many challenges, and leaves the rest to the next page.
_MAX_SCANNED = 500

Source = Callable[[Closing | None, int], list[Closing]]


class ChallengeFilter(NamedTuple):
    cursor: Closing | None
    limit: int
    status: str | None = None


class ChallengePage(NamedTuple):
    boards: list[Board]
    next: Closing | None


@dataclass(repr=False)
class ChallengeLists:
    _store: Store
    _boards: BoardRepository
    _limits: Limits
    _clock: Clock

    def of_player(self, caller: Caller, wanted: ChallengeFilter) -> ChallengePage:
        """Those that the player has made or attempted."""
        lists, player_id = self._store.player_boards, caller.require_player()
        boards = lists.attempts(player_id) | lists.made(player_id, int(self._clock()))
        names = list(filter(is_challenge_name, boards))
        self._limits.spend_on_work(caller, len(names))
        return self._page(self._among(names), wanted)

    def of_maker(self, maker: str | None, wanted: ChallengeFilter) -> ChallengePage:
        """`maker` is a player's id, `ADMIN_MAKER`, or None for anyone."""
        if maker in (None, ADMIN_MAKER):
            index = self._store.challenge_index
            return self._page(partial(index.page, "admin" if maker else "all"), wanted)
        made = self._store.player_boards.made(str(maker), int(self._clock()))
        return self._page(self._among(list(made)), wanted)

    def _among(self, names: list[str]) -> Source:
        times = zip(self._store.boards.closing_times(names), names, strict=True)
        closings = sorted((Closing(at, name) for at, name in times if at), reverse=True)
        return lambda before, limit: [c for c in closings if before is None or c < before][:limit]

    def _page(self, source: Source, wanted: ChallengeFilter) -> ChallengePage:
        before, limit, status = wanted
        now = self._clock()
        boards: list[Board] = []
        # Every board that has closed comes after this place, and every other before it.
        first_closed = Closing(int(now) + 1, "")
        if status == "closed":
            before = min(before or first_closed, first_closed)
        for _ in range(max(1, _MAX_SCANNED // limit)):
            closings = source(before, limit + 1)
            if status in ("open", "upcoming"):
                closings = [each for each in closings if each > first_closed]
            for closing, board in self._with_boards(closings[:limit]):
                if len(boards) == limit:
                    return ChallengePage(boards, before)
                before = closing
                if board and board.closing == closing and status in (None, board.status(now)):
                    boards.append(board)
            if len(closings) <= limit:
                return ChallengePage(boards, None)
            if len(boards) == limit:
                break
        return ChallengePage(boards, before)

    def _with_boards(self, closings: list[Closing]) -> Iterable[tuple[Closing, Board | None]]:
        return zip(closings, self._boards.find_many([each.board for each in closings]), strict=True)
