"""Starts games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits
from little_forty.access.tokens import invalid_token
from little_forty.common.days import Clock
from little_forty.common.errors import Conflict
from little_forty.deals import random_deal
from little_forty.deals.lines import Line
from little_forty.games.access import GameAccess
from little_forty.games.changes import Batch
from little_forty.games.play import Play
from little_forty.games.record import GameRecord, Setup
from little_forty.games.record_format import encode_record
from little_forty.games.repository import GameRepository
from little_forty.games.winnable import take_proved_deal
from little_forty.players.preferences import preferences_of
from little_forty.players.stats import Stats
from little_forty.rules import Aids, Deal, Move, Position, RuleSet, replay
from little_forty.store import Store
from little_forty.store.player_data import Listing


class NewGame(NamedTuple):
    """A request for a game. None stands for the player's saved setting."""

    rules: RuleSet | None = None
    autoplay: bool | None = None
    auto_complete: bool | None = None
    winnable: bool | None = None
    grade: str | None = None
    is_open: bool = False
    deal: Deal | None = None
    moves: Sequence[Move] = ()
    # For a game that was played on a device: its id, and the help that it has had.
    id: str | None = None
    hints_used: int = 0
    undos_used: int = 0


class GameOptions(NamedTuple):
    """A request's options, with the player's saved settings filled in."""

    rules: RuleSet
    aids: Aids
    winnable: bool


@dataclass(repr=False)
class Dealer:
    _store: Store
    _games: GameRepository
    _access: GameAccess
    _play: Play
    _limits: Limits
    _idempotency: Idempotency
    _ttl: int
    _shortest_ttl: int
    _clock: Clock

    def start(self, caller: Caller, request: NewGame, key: IdempotencyKey | None) -> GameRecord:
        """Deals a game, and plays the request's moves if it has any."""
        self._limits.spend(caller, "games")
        options = self.options(caller, request)
        if request.id:
            game_id, record = request.id, self._uploaded(caller, request.id, options, request)
        else:
            seed = self._idempotency.seed(caller, "games", key)
            game_id = seed.derive("game")
            record = self._as_dealt(caller, game_id) if seed.is_retry else None
        if record is None:
            if request.deal:
                # Checked first, so that a position that cannot be reached leaves no game behind.
                replay(Position.opening(options.rules, request.deal), request.moves)
            setup, line = self._deal(caller, game_id, options, request)
            record = self.create(caller, setup, line, request.hints_used, request.undos_used)
        else:
            # The first try may have died before the game was replicated, or listed.
            self._store.games.confirm(game_id)
            self.list_under_owner(record)
        if not request.moves:
            return record
        upload = Batch(request.moves, is_upload=True)
        # The position's moves were played elsewhere, so they took no time that could be a record.
        played = self._play.submit(
            caller, game_id, upload, 0, IdempotencyKey(game_id), elapsed_ms=0
        )
        return played.record

    def options(self, caller: Caller, request: NewGame) -> GameOptions:
        saved = preferences_of(self._store.players, caller.player_id)
        winnable = saved.winnable if request.winnable is None else request.winnable
        aids = Aids(
            saved.autoplay if request.autoplay is None else request.autoplay,
            saved.auto_complete if request.auto_complete is None else request.auto_complete,
        )
        return GameOptions(request.rules or saved.rules, aids, winnable or bool(request.grade))

    def create(
        self, caller: Caller, setup: Setup, line: Line | None, hints: int = 0, undos: int = 0
    ) -> GameRecord:
        """Stores and lists a new game. If a racing request has used the id, its game stands."""
        record = GameRecord.new(setup, caller.player_id, self._ttl)
        record = record._replace(hints_used=hints, undos_used=undos, helped_at=0 if hints else None)
        encoded_line = line.encode() if line else b""
        if not self._store.games.create(setup.id, encode_record(record), record.ttl, encoded_line):
            record = self._as_dealt(caller, setup.id) or record
        self.list_under_owner(record)
        return record

    def list_under_owner(self, record: GameRecord) -> None:
        """Adds the game to its owner's list, or deletes it if the owner is gone. Safe to repeat."""
        if record.owner is None:
            return
        listing = Listing(record.setup.created_ms, record.setup.id)
        if not self._store.player_data.add_games(record.owner, {listing: 0}):
            self._store.games.delete(record.setup.id)
            raise invalid_token()
        # Each new game checks a few old ones, which keeps expired games a minority of the list.
        for old in self._store.player_data.sample_games(record.owner, 3):
            could_have_expired = old.created_ms < (self._clock() - self._shortest_ttl) * 1000
            if could_have_expired and self._games.find(old.game_id) is None:
                self._store.player_data.forget_game(record.owner, old)

    def _uploaded(
        self, caller: Caller, game_id: str, options: GameOptions, request: NewGame
    ) -> GameRecord | None:
        """The game that an earlier request made under the client's id. None if the id is free."""
        player_id = caller.require_player()
        if found := self._games.find(game_id):
            setup, deal = found.record.setup, request.deal and request.deal.under(options.rules)
            is_same = deal and (setup.rules, setup.deal.cards) == (options.rules, deal.cards)
            if not (is_same and self._access.belongs_to(caller, found.record)):
                raise Conflict("id_taken", "Another game has that id.")
            return self._games.as_dealt(found.record)
        if Stats.decode(self._store.player_data.stats(player_id)).wins.has(game_id):
            raise Conflict("already_won", "You have won this game, and that win is counted.")
        return None

    def _as_dealt(self, caller: Caller, game_id: str) -> GameRecord | None:
        """The caller's game as it was at version 0, if there is such a game."""
        found = self._games.find(game_id)
        if found is None or found.record.owner != caller.player_id:
            return None
        return self._games.as_dealt(found.record)

    def _deal(
        self, caller: Caller, game_id: str, options: GameOptions, request: NewGame
    ) -> tuple[Setup, Line | None]:
        line: Line | None = None
        if request.deal is None and options.winnable:
            deal, grade, line = take_proved_deal(
                self._store, options.rules, request.grade, caller.player_id
            )
        else:
            deal, grade = (request.deal or random_deal()).under(options.rules), None
        setup = Setup(
            id=game_id,
            rules=options.rules,
            deal=deal,
            aids=options.aids,
            created_ms=int(self._clock() * 1000),
            chosen=request.deal is not None,
            is_open=request.is_open,
            winnable=line is not None,
            grade=grade,
        )
        return setup if setup.chosen or setup.is_open else setup.made_secret(), line
