"""Records a game's result: in its owner's statistics, on its leaderboard, and in the feed."""

from collections.abc import Sequence

from little_forty.deals.shipped_lists import is_shipped
from little_forty.games.record import GameRecord, Setup
from little_forty.games.repository import GameRepository
from little_forty.players.feed import Feed
from little_forty.players.leaderboards import Leaderboards
from little_forty.players.stats import GameFacts, Stage, Statistics
from little_forty.rules import Status
from little_forty.store import Store
from little_forty.store.calendar import CalendarEntry
from little_forty.store.leaderboards import Result

# The kind of outbox entry that calls `record_stored`. The text is stored, so it never changes.
RECORD_RESULT = "settle"


def stage_of(record: GameRecord) -> Stage:
    if record.game.is_over:
        return Stage.OVER
    return Stage.BEGUN if record.begun else Stage.DEALT


def put_in_calendar(store: Store, record: GameRecord) -> None:
    """Keeps how a daily game or an attempt stands with its owner, since the game will expire."""
    setup = record.setup
    if setup.board and record.owner and (setup.day or setup.ranked):
        status = record.game.status() if record.game.is_over else Status.PLAYING
        entry = CalendarEntry(setup.id, status, record.counts_for_board)
        store.calendar.put(record.owner, setup.board, entry)


class Results:
    def __init__(
        self,
        store: Store,
        games: GameRepository,
        statistics: Statistics,
        leaderboards: Leaderboards,
        feed: Feed,
    ) -> None:
        self._store = store
        self._games = games
        self._statistics = statistics
        self._leaderboards = leaderboards
        self._feed = feed

    def record_result(self, record: GameRecord) -> None:
        """Counts the game as far as it has gone, and ranks and reports its end. Safe to repeat."""
        setup, position = record.setup, None
        if record.owner:
            self._statistics.count(record.owner, _facts(record))
            put_in_calendar(self._store, record)
            if setup.board and record.counts_for_board and record.game.position.is_won:
                result = Result(record.assisted, record.game.history.cursor, record.elapsed_ms)
                position = self._leaderboards.enter(record.owner, setup.board, result)
        if self.is_pending(record):
            self._publish(record, position)
            self._store.games.mark_recorded(setup.id, record.ttl)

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

    def _publish(self, record: GameRecord, position: int | None) -> None:
        setup = record.setup
        terms = self._store.boards.read(setup.board).terms if setup.board else {}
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
            challenge_id=setup.challenge and setup.challenge.id,
            label=terms.get("label"),
            position=position,
            deal_source=_deal_source(setup),
            deal_known=_could_be_known(record),
            already_won=bool(won_by and self._statistics.of(won_by).wins.has_other(setup.id)),
        )


def _facts(record: GameRecord) -> GameFacts:
    setup = record.setup
    return GameFacts(
        game_id=setup.id,
        rules=setup.rules.name,
        chosen=setup.is_chosen_or_known,
        stage=stage_of(record),
        won=record.game.position.is_won,
        assisted=record.assisted,
        had_help=record.hints_used + record.undos_used > 0,
        moves=record.game.history.cursor,
        milliseconds=record.elapsed_ms,
        ranked_day=setup.day if record.counts_for_board else None,
    )


def _deal_source(setup: Setup) -> str:
    if setup.board:
        return "challenge" if setup.challenge else "daily"
    return "client" if setup.chosen else "service"


def _could_be_known(record: GameRecord) -> bool:
    """Whether the player could have had the cards, and so a solver's line, before the end."""
    setup = record.setup
    # A board shows its deal at the close. An attempt that a merge has unranked was a second one.
    is_public = not record.counts_for_board if setup.board else is_shipped(setup.rules, setup.deal)
    return setup.is_chosen_or_known or setup.is_open or is_public
