"""Deals a board's games: a player's one ranked attempt, and unranked ones after the close."""

from dataclasses import dataclass
from typing import NamedTuple

from little_forty.access import Caller
from little_forty.access.seeds import keyed_digest
from little_forty.access.tokens import invalid_token
from little_forty.boards.board import Board, is_challenge_name
from little_forty.boards.calendar import put_in_calendar
from little_forty.common.days import Clock
from little_forty.common.errors import Conflict
from little_forty.games.dealer import Dealer
from little_forty.games.record import GameRecord, Setup
from little_forty.games.repository import GameRepository
from little_forty.players.player import Identity, identity_of
from little_forty.rules import Aids
from little_forty.store import Store
from little_forty.store.player_keys import MERGING_FIELD
from little_forty.store.reservations import Reservation

MAX_PLAYERS = 1_000_000


class BoardGame(NamedTuple):
    record: GameRecord
    is_new: bool


@dataclass(repr=False)
class Attempts:
    """`new_id` is the id for a game that the request deals. It is the same in a retry."""

    _store: Store
    _games: GameRepository
    _dealer: Dealer
    _secret_key: str
    _clock: Clock

    def start(self, caller: Caller, board: Board, new_id: str, aids: Aids) -> BoardGame:
        """Deals the attempt, or returns the one that the player has."""
        player_id, is_closed = caller.require_player(), board.is_closed(self._clock())
        # The id is reserved before its game is made, so no crash or race can make a second one.
        game_id = self._store.player_boards.attempt(player_id, board.name)
        if game_id is None and not is_closed:
            game_id = self._reserve(player_id, board, new_id)
        # Asked before the game is looked for, since a racing request may be about to make it.
        was_dealt = game_id and self._was_dealt(player_id, board, game_id)
        if earlier := self.resume(caller, board, new_id):
            return earlier
        if was_dealt:
            raise _attempt_used()
        if game_id is None or is_closed:
            raise Conflict("challenge_closed", "This has closed, so it takes no more attempts.")
        # Of racing requests, the one whose id was reserved is the one that made the game.
        return BoardGame(self.deal(caller, board, game_id, aids, ranked=True), game_id == new_id)

    def resume(self, caller: Caller, board: Board, new_id: str) -> BoardGame | None:
        """The player's attempt as it stands; for a retry of the request that dealt it, as dealt."""
        player_id = caller.require_player()
        game_id = self._store.player_boards.attempt(player_id, board.name)
        (found,) = self._games.find_own(player_id, [game_id]) if game_id else [None]
        if found is None or found.record.is_only_evidence(self._clock()):
            return None
        record = found.record
        # It is still a guest's while that guest is being merged.
        if record.owner == player_id:
            self._dealer.confirm(found)
            put_in_calendar(self._store, record)
        if record.setup.id == new_id:
            return BoardGame(self._games.as_dealt(record), is_new=True)
        return BoardGame(record, is_new=False)

    def deal(
        self,
        caller: Caller,
        board: Board,
        game_id: str,
        aids: Aids,
        *,
        ranked: bool,
        is_open: bool = False,
    ) -> GameRecord:
        """An unranked game is for after the close, when the deal is public."""
        proved = board.require_deal()
        setup = Setup(
            id=game_id,
            rules=board.rules,
            deal=proved.deal,
            aids=aids,
            created_ms=int(self._clock() * 1000),
            is_open=is_open,
            winnable=True,
            grade=proved.grade,
            board=board.ref if ranked else board.ref._replace(is_deal_known=True),
            ranked=ranked,
        )
        record = self._dealer.create(caller, setup if is_open else setup.made_secret(), proved.line)
        put_in_calendar(self._store, record)
        return record

    def _reserve(self, player_id: str, board: Board, new_id: str) -> str:
        profile, boards = self._store.players.profile(player_id), self._store.player_boards
        if identity := identity_of(profile):
            self._claim(identity, player_id, board)
        # A guest's attempt may still be on its way to this account.
        guest_id = profile.get(MERGING_FIELD)
        game_id = (guest_id and boards.attempt(guest_id, board.name)) or new_id
        # A day takes any number of players, and does not list them.
        if board.challenge_id and not self._store.boards.admit(board.name, player_id, MAX_PLAYERS):
            raise Conflict("challenge_full", f"A challenge takes {MAX_PLAYERS:,} players.")
        self._forget_expired(player_id)
        reserved_id = boards.reserve(player_id, board.name, game_id, guest_id=guest_id)
        if reserved_id is None:
            raise invalid_token()
        return reserved_id

    def _claim(self, identity: Identity, player_id: str, board: Board) -> None:
        """Refuses a user whose deleted account had an attempt. Only digests outlast it."""
        claims, now = self._store.identity_attempts, int(self._clock())
        name = keyed_digest(self._secret_key, board.name, identity.reservation_name).hex()
        mine = Reservation(keyed_digest(self._secret_key, board.name, player_id)[:8].hex(), now)
        claims.swap(name, None, mine, max(1, board.latest_close - now))
        if (claims.holder(name) or mine).holder_id != mine.holder_id:
            raise _attempt_used()

    def _was_dealt(self, player_id: str, board: Board, game_id: str) -> bool:
        (entry,) = self._store.calendar.entries(player_id, [board.name])
        return bool(entry) or any(self._store.player_data.stages(player_id, [game_id]))

    def _forget_expired(self, player_id: str) -> None:
        """Each new attempt checks a few old ones, which keeps expired boards a minority.

        Hiding, exporting and removing a player read all of their attempts. Days stay in the
        calendar for good.
        """
        sample = self._store.player_boards.sample_attempted(player_id, 5)
        found = zip(sample, self._store.boards.have_deals(sample), strict=True)
        expired = [name for name, has_deal in found if has_deal is None]
        self._store.calendar.forget(player_id, list(filter(is_challenge_name, expired)))
        self._store.player_boards.forget(player_id, expired)


def _attempt_used() -> Conflict:
    return Conflict("attempt_used", "You have had your one attempt, and its game is gone.")
