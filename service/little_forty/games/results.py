"""Records a game's result: in its owner's statistics, on its leaderboard, and in the feed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from little_forty.deals.shipped_lists import is_shipped
from little_forty.games.record import GameRecord, Setup
from little_forty.games.repository import GameRepository
from little_forty.players.feed import Feed
from little_forty.players.stats import GameFacts, Stage, Statistics
from little_forty.players.wins import GameKind
from little_forty.store import Store


class Placing(NamedTuple):
    """What the feed tells of a game's board: its label, and the rank of a win."""

    label: str | None = None
    position: int | None = None


def stage_of(record: GameRecord) -> Stage:
    if record.game.is_over:
        return Stage.OVER
    return Stage.BEGUN if record.begun else Stage.DEALT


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
            self._publish(record, placing)
            self._store.games.mark_recorded(record.setup.id, record.ttl)

    def is_pending(self, record: GameRecord) -> bool:
        """Whether the game has ended, and the feed may not have told of it yet."""
        return record.game.is_over and self._store.games.is_unrecorded(record.setup.id)

    def record_stored(self, game_id: str) -> None:
        if found := self._games.find(game_id):
            self.record_result(found.record)

    def record_and_delete(self, game_ids: Sequence[str]) -> None:
        """Deletes the games, without losing a result that a crash has left unrecorded."""
        for game_id in self._store.games.delete(*game_ids):
            self.record_stored(game_id)
            self._store.games.delete(game_id)

    def _publish(self, record: GameRecord, placing: Placing) -> None:
        setup = record.setup
        won_by = record.owner if record.game.position.is_won else None
        self._feed.publish(
            "game_finished",
            # A game's id alone can come again: from a retried request, once that game is gone.
            f"{setup.id} {setup.created_ms}",
            record.updated_ms // 1000,
            record.owner,
            game_id=setup.id,
            rules=setup.rules.name,
            status=record.game.status().value,
            move_count=record.game.history.cursor,
            elapsed_ms=record.elapsed_ms,
            hints_used=record.hints_used,
            undos_used=record.undos_used,
            assisted=record.assisted,
            ranked=record.counts_for_board,
            challenge_id=setup.board and setup.board.challenge_id,
            label=placing.label,
            position=placing.position,
            deal_source=_deal_source(setup),
            deal_known=_could_be_known(record),
            already_won=bool(won_by and self._statistics.of(won_by).wins.has_other(setup.id)),
        )


def _facts(record: GameRecord) -> GameFacts:
    setup, had_help = record.setup, record.hints_used + record.undos_used > 0
    return GameFacts(
        game_id=setup.id,
        kind=GameKind(setup.rules.name, setup.is_chosen_or_known, record.assisted, had_help),
        stage=stage_of(record),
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
