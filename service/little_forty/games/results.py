"""Records a game's result: in its owner's statistics, on its leaderboard, and in the feed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from little_forty.deals.shipped_lists import is_shipped
from little_forty.games.record import GameRecord, Setup
from little_forty.games.repository import GameRepository, LoadedGame
from little_forty.players.feed import Event, Feed
from little_forty.players.stats import GameFacts, Statistics
from little_forty.players.wins import GameKind, shared_by_copies
from little_forty.store import Store


class Placing(NamedTuple):
    """What a finished game's board says of it."""

    label: str | None = None
    maker_id: str | None = None
    position: int | None = None
    # How many seconds a ranked win's entry can stand, and so its game is kept.
    kept_seconds: int = 0


_NO_PLACING = Placing()


@dataclass(repr=False)
class Results:
    _store: Store
    _games: GameRepository
    _statistics: Statistics
    _record_on_board: Callable[[GameRecord], Placing]
    _feed: Feed

    def record_result(self, record: GameRecord) -> None:
        """Counts the game as far as it has gone, and ranks and reports its end. Safe to repeat."""
        if record.owner:
            self._statistics.count(record.owner, _facts(record))
        placing = self._record_on_board(record)
        if self.is_pending(record):
            self._feed.publish(self.event(record, placing))
            self._set_lifetime(record, placing)

    def keep_only_as_evidence(self, win: LoadedGame) -> None:
        """Ends a ranked win's life for its player. The admin can read it while its entry stands."""
        record = self._games.amend(win, lambda game: game._replace(ttl=0)).record
        self.record_result(record)
        self._set_lifetime(record, self._record_on_board(record))

    def is_pending(self, record: GameRecord) -> bool:
        """Whether the game has ended, and the feed may not have told of it yet."""
        return record.game.is_over and self._store.games.is_unrecorded(record.setup.id)

    def record_stored(self, game_id: str) -> None:
        """A game is recorded before it is archived."""
        for found in filter(None, self._games.find_live([game_id])):
            self.record_result(found.record)

    def record_and_delete(self, game_ids: Sequence[str]) -> None:
        """Deletes the games, without losing a result that a crash has left unrecorded."""
        for game_id in self._store.games.delete(*game_ids):
            self.record_stored(game_id)
            self._store.games.delete(game_id)

    def event(self, record: GameRecord, placing: Placing = _NO_PLACING) -> Event:
        """What the feed tells of a finished game."""
        setup, is_won = record.setup, record.game.position.is_won
        won_by = record.owner if is_won else None
        already_won = bool(won_by and self._statistics.of(won_by).wins.has_other(setup.id))
        # A game's id can come again: from a retried request, once that game is gone.
        subject = f"{setup.id} {setup.created_ms}"
        if is_won and not already_won:
            # A copy wins again once a restore has taken the first win back, and gets the same id.
            subject = f"win {shared_by_copies(setup.id)} {setup.deal.cards.hex()}"
        return self._feed.event(
            "game_finished",
            subject,
            record.updated_ms // 1000,
            record.owner,
            game_id=setup.id,
            rules=setup.rules.name,
            status=record.game.status().value,
            move_count=record.game.history.cursor,
            elapsed_ms=record.elapsed_ms,
            server_elapsed_ms=record.server_elapsed_ms,
            hints_used=record.hints_used,
            undos_used=record.undos_used,
            assisted=record.assisted,
            ranked=record.counts_for_board,
            grade=setup.grade,
            daily_date=setup.board and setup.board.day and setup.board.day.isoformat(),
            challenge_id=setup.board and setup.board.challenge_id,
            label=placing.label,
            maker_id=placing.maker_id,
            position=placing.position,
            deal_source=_deal_source(setup),
            deal_known=_could_be_known(record),
            already_won=already_won,
        )

    def _set_lifetime(self, record: GameRecord, placing: Placing) -> None:
        self._store.games.mark_recorded(record.setup.id, max(record.ttl, placing.kept_seconds))


def _facts(record: GameRecord) -> GameFacts:
    setup, had_help = record.setup, record.hints_used + record.undos_used > 0
    return GameFacts(
        game_id=setup.id,
        created_ms=setup.created_ms,
        kind=GameKind(setup.rules.name, setup.is_chosen_or_known, record.assisted, had_help),
        stage=record.stage,
        won=record.game.position.is_won,
        moves=record.game.history.cursor,
        milliseconds=record.elapsed_ms,
        ranked_day=setup.board.day if setup.board and record.counts_for_board else None,
    )


def _deal_source(setup: Setup) -> str:
    if setup.board:
        return "daily" if setup.board.day else "challenge"
    return "client" if setup.chosen else "service"


def _could_be_known(record: GameRecord) -> bool:
    """Whether the player could have had the cards, and so a solver's line, before the end."""
    setup = record.setup
    # A board shows its deal at the close. An attempt that a merge has unranked was a second one.
    is_public = not record.counts_for_board if setup.board else is_shipped(setup.rules, setup.deal)
    return setup.is_chosen_or_known or setup.is_open or is_public
