"""A stored game: how it was dealt, where it stands, and what help it has had."""

import secrets
from datetime import date
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from little_forty.players.stats import Stage
from little_forty.rules import Aids, Deal, Game, RuleSet
from little_forty.store.player_data import Listing


class BoardRef(NamedTuple):
    """What a game keeps of the board that it was dealt on, so that a move need not read that."""

    name: str
    closes_at: int
    day: date | None
    challenge_id: str | None
    # Whether the cards were out when the game was dealt: a past day's, or another game's.
    is_deal_known: bool
    # The latest that a challenge's close can be moved to. `closes_at` is read anew at each load.
    closes_by: int = 0


class Setup(NamedTuple):
    """What is fixed when the game is dealt."""

    id: str
    rules: RuleSet
    deal: Deal
    aids: Aids
    created_ms: int
    # None where the deal is shown from the start.
    salt: str | None = None
    # Whether the client named the deal, and whether it asked for an open one.
    chosen: bool = False
    is_open: bool = False
    winnable: bool = False
    grade: str | None = None
    board: BoardRef | None = None
    ranked: bool = False

    def made_secret(self) -> "Setup":
        return self._replace(salt=secrets.token_hex(16))

    @property
    def commitment(self) -> str | None:
        """The hash that shows, once a secret deal is revealed, that it never changed."""
        return self.salt and _commitment(self.salt, self.deal)

    @property
    def closes_at(self) -> int:
        return self.board.closes_at if self.board else 0

    @property
    def is_chosen_or_known(self) -> bool:
        """Whether a player picked the deal, knowing it."""
        return self.board.is_deal_known if self.board else self.chosen

    def lifetime(self, game_ttl: int, now_ms: int) -> int:
        """Seconds to keep the game from now. A ranked attempt lasts until its board closes."""
        if not (self.ranked and self.board):
            return game_ttl
        return max(game_ttl, max(self.board.closes_at, self.board.closes_by) - now_ms // 1000)


@lru_cache(maxsize=8192)
def _commitment(salt: str, deal: Deal) -> str:
    return sha256(f"{salt}:{' '.join(deal.faces)}".encode()).hexdigest()


class GameRecord(NamedTuple):
    """`game.history` holds no turns until they are loaded for an undo."""

    setup: Setup
    game: Game
    owner: str | None
    updated_ms: int
    ttl: int
    version: int = 0
    command_count: int = 0
    begun: bool = False
    # Whether a redeal has been made, so that the player has seen every card.
    has_redealt: bool = False
    # The time played, and whether a client has ever reported it.
    elapsed_ms: int = 0
    is_timed_by_client: bool = False
    undos_used: int = 0
    hints_used: int = 0
    # The version at which a hint, an analysis or a look at the stock first made it assisted.
    helped_at: int | None = None
    # The latest version that a hint or an analysis was asked for.
    last_asked: int | None = None

    @classmethod
    def new(cls, setup: Setup, owner: str | None, ttl: int) -> "GameRecord":
        game = Game.start(setup.deal, setup.rules, setup.aids)
        return cls(setup, game, owner, setup.created_ms, setup.lifetime(ttl, setup.created_ms))

    @property
    def listing(self) -> Listing:
        return Listing(self.setup.created_ms, self.setup.id)

    @property
    def stage(self) -> Stage:
        if self.game.is_over:
            return Stage.OVER
        return Stage.BEGUN if self.begun else Stage.DEALT

    @property
    def expires_at(self) -> int:
        return self.updated_ms // 1000 + self.ttl

    @property
    def server_elapsed_ms(self) -> int:
        """From the deal to this version, by the server's clock."""
        return max(0, self.updated_ms - self.setup.created_ms)

    @property
    def is_board_win(self) -> bool:
        return self.setup.board is not None and self.game.position.is_won

    def is_only_evidence(self, now: float) -> bool:
        """Whether it is gone for its player, and is kept only because it is on a leaderboard."""
        return self.is_board_win and now >= self.expires_at

    @property
    def assisted(self) -> bool:
        return self.undos_used > 0 or self.helped_at is not None or self.setup.is_open

    @property
    def has_secret_cards(self) -> bool:
        """Whether the stock may hold cards that the player has not been shown."""
        return self.setup.salt is not None and not self.has_redealt

    def was_asked_about(self, version: int) -> bool:
        """Whether help was asked for at that version or a later one."""
        return self.last_asked is not None and version <= self.last_asked

    @property
    def counts_for_board(self) -> bool:
        """A move after its board has closed forfeits a ranked game's place."""
        return self.setup.ranked and self.is_before_close(self.updated_ms / 1000)

    def is_before_close(self, now: float) -> bool:
        return now < self.setup.closes_at

    def shows_deal(self, now: float) -> bool:
        return self.setup.salt is None or (self.game.is_over and not self.is_before_close(now))

    def as_unranked(self) -> "GameRecord":
        return self._replace(setup=self.setup._replace(ranked=False))

    def as_assisted(self) -> "GameRecord":
        """The record, counted as helped from its current version on."""
        if self.game.is_over or self.helped_at is not None:
            return self
        return self._replace(helped_at=self.version)

    def with_help_for(self, version: int) -> "GameRecord":
        """The record after a hint or an analysis. Each version counts once, however often asked."""
        if self.game.is_over or self.was_asked_about(version):
            return self
        return self.as_assisted()._replace(hints_used=self.hints_used + 1, last_asked=version)

    def with_own_help(self, count: int, *, ends_batch: bool) -> "GameRecord":
        """The record with the hints that a batch reports, before that batch makes its version.

        After one that ends the batch, asking the service about the same position counts no more.
        """
        last_asked = self.version + 1 if ends_batch else self.last_asked
        return self.as_assisted()._replace(
            hints_used=self.hints_used + count, last_asked=last_asked
        )
