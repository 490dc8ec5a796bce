"""Starts games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits
from little_forty.access.tokens import invalid_token
from little_forty.common.days import Clock
from little_forty.common.errors import ArchiveUnavailable, Conflict
from little_forty.common.pacing import paced
from little_forty.deals import random_deal
from little_forty.deals.lines import Line
from little_forty.games.access import GameAccess
from little_forty.games.changes import Batch
from little_forty.games.play import Play
from little_forty.games.record import GameRecord, Setup
from little_forty.games.record_format import encode_record
from little_forty.games.repository import GameRepository, LoadedGame
from little_forty.games.winnable import take_proved_deal
from little_forty.players.preferences import preferences_of
from little_forty.players.stats import Stats
from little_forty.rules import Aids, Deal, Move, Position, RuleSet, replay
from little_forty.store import Store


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
            game_id, found = request.id, self._uploaded(caller, request.id, options, request)
        else:
            seed = self._idempotency.seed(caller, "games", key)
            game_id = seed.derive("game")
            found = self._own_game(caller, game_id) if seed.is_retry else None
        if found is None:
            if request.deal:
                # Checked first, so that a position that cannot be reached leaves no game behind.
                replay(Position.opening(options.rules, request.deal), paced(request.moves))
            setup, line = self._deal(caller, game_id, options, request)
            record = self.create(caller, setup, line, request.hints_used, request.undos_used)
        else:
            self.confirm(found)
            record = self._games.as_dealt(found.record)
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
        is_new = self._store.games.create(setup.id, encode_record(record), record.ttl, encoded_line)
        if not is_new and (found := self._own_game(caller, setup.id)):
            record = self._games.as_dealt(found.record)
        self._list_under_owner(record)
        return record

    def confirm(self, found: LoadedGame) -> None:
        """For a retry, whose first try may have died before the game was replicated, or listed."""
        if not found.is_archived:
            self._store.games.confirm(found.record.setup.id)
            self._list_under_owner(found.record)

    def _list_under_owner(self, record: GameRecord) -> None:
        """Adds the game to its owner's list, or deletes it if the owner is gone. Safe to repeat."""
        if record.owner is None:
            return
        if not self._store.player_data.add_games(record.owner, {record.listing: 0}):
            self._store.games.delete(record.setup.id)
            raise invalid_token()
        # Each new game checks a few old ones, which keeps expired games a minority of the list.
        for old in self._store.player_data.sample_games(record.owner, 3):
            could_have_expired = old.created_ms < (self._clock() - self._shortest_ttl) * 1000
            if could_have_expired and not self._games.could_exist(record.owner, old.game_id):
                self._store.player_data.forget_game(record.owner, old)

    def _uploaded(
        self, caller: Caller, game_id: str, options: GameOptions, request: NewGame
    ) -> LoadedGame | None:
        """The game that an earlier request made under the client's id. None if the id is free."""
        player_id = caller.require_player()
        try:
            found = self._games.find(game_id)
        except ArchiveUnavailable:
            # Play goes on while the database is down. A new id is random, and so nobody else's.
            (found,) = self._games.find_own(player_id, [game_id])
        if found:
            setup, deal = found.record.setup, request.deal and request.deal.under(options.rules)
            is_same = deal and (setup.rules, setup.deal.cards) == (options.rules, deal.cards)
            if not (is_same and self._access.belongs_to(caller, found.record)):
                raise Conflict("id_taken", "Another game has that id.")
            return found
        if Stats.decode(self._store.player_data.stats(player_id)).wins.has(game_id):
            raise Conflict("already_won", "You have won this game, and that win is counted.")
        return None

    def _own_game(self, caller: Caller, game_id: str) -> LoadedGame | None:
        if caller.player_id:
            (found,) = self._games.find_own(caller.player_id, [game_id])
        else:
            found = self._games.find(game_id)
        return found if found and found.record.owner == caller.player_id else None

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
