"""Tells the feed that a board has closed, and takes a challenge off its lists once it is gone."""

from dataclasses import dataclass

from little_forty.boards.repository import BoardRepository
from little_forty.common.days import Clock
from little_forty.players.feed import Feed
from little_forty.store.challenge_index import ChallengeIndexStore, Closing


@dataclass(repr=False)
class BoardClosing:
    _boards: BoardRepository
    _index: ChallengeIndexStore
    _feed: Feed
    _clock: Clock

    def announce(self, subject: str) -> float | None:
        """Takes a closing time, which may have been moved since. Returns when to run again."""
        closing = Closing.parse(subject)
        board = self._boards.find(closing.board)
        if board is None or board.closing != closing or self._clock() >= board.expires_at:
            self._index.remove(closing)
            return None
        event = self._feed.event(
            "challenge_closed",
            board.name,
            board.closes_at,
            None,
            rules=board.rules.name,
            grade=board.proved and board.proved.grade,
            daily_date=board.day and board.day.isoformat(),
            challenge_id=board.challenge_id,
            label=self._boards.with_maker(board)[0].label,
        )
        self._feed.publish(event)
        return board.expires_at if board.challenge_id else None
