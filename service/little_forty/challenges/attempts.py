"""A player's one ranked attempt at a board's deal, whether a day's or a challenge's."""

from datetime import date
from typing import NamedTuple

from little_forty.access import Caller
from little_forty.access.seeds import keyed_digest
from little_forty.access.tokens import invalid_token
from little_forty.common.days import Clock
from little_forty.common.errors import Conflict
from little_forty.deals import ProvedDeal
from little_forty.games.dealer import Dealer
from little_forty.games.record import GameChallenge, GameRecord, Setup
from little_forty.games.repository import GameRepository
from little_forty.players.player import Identity, identity_of
from little_forty.rules import Aids, RuleSet
from little_forty.store import Store
from little_forty.store.boards import challenge_id_of
from little_forty.store.player_keys import MERGING_FIELD
from little_forty.store.reservations import Reservation

MAX_PLAYERS = 1_000_000


class Attempt(NamedTuple):
    record: GameRecord
    is_new: bool


def ranked_setup(
    game_id: str,
    rules: RuleSet,
    proved: ProvedDeal,
    aids: Aids,
    now: float,
    *,
    day: date | None = None,
    challenge: GameChallenge | None = None,
) -> Setup:
    return Setup(
        id=game_id,
        rules=rules,
        deal=proved.deal,
        aids=aids,
        created_ms=int(now * 1000),
        winnable=True,
        grade=proved.grade,
        day=day,
        challenge=challenge,
        ranked=True,
    ).made_secret()


class Attempts:
    """Each call takes the game that the request would deal. Its id is the same in a retry."""

    def __init__(
        self, store: Store, games: GameRepository, dealer: Dealer, secret_key: str, clock: Clock
    ) -> None:
        self._store = store
        self._games = games
        self._dealer = dealer
        self._secret_key = secret_key
        self._clock = clock

    def start(self, caller: Caller, board: str, setup: Setup, proved: ProvedDeal) -> Attempt:
        """Deals the attempt, or returns the one that the player has."""
        player_id, is_closed = caller.require_player(), self._clock() >= setup.closes_at
        # The id is reserved before its game is made, so no crash or race can make a second one.
        game_id = self._store.player_boards.attempt(player_id, board)
        if game_id is None and not is_closed:
            game_id = self._reserve(player_id, board, setup)
        # Asked before the game is looked for, since a racing request may be about to make it.
        was_dealt = game_id and self._was_dealt(player_id, board, game_id)
        if earlier := self.resume(caller, board, setup):
            return earlier
        if was_dealt:
            raise _attempt_used()
        if game_id is None or is_closed:
            raise Conflict("challenge_closed", "This has closed, so it takes no more attempts.")
        record = self._dealer.create(caller, setup._replace(id=game_id), proved.line)
        # Of racing requests, the one whose id was reserved is the one that made the game.
        return Attempt(record, is_new=game_id == setup.id)

    def resume(self, caller: Caller, board: str, setup: Setup) -> Attempt | None:
        """The player's attempt as it stands; for a retry of the request that dealt it, as dealt."""
        game_id = self._store.player_boards.attempt(caller.require_player(), board)
        found = self._games.find(game_id) if game_id else None
        if found is None:
            return None
        record = found.record
        # The first try may have died before the game was replicated, or listed.
        self._store.games.confirm(record.setup.id)
        # It is still a guest's while that guest is being merged.
        if record.owner == caller.player_id:
            self._dealer.list_under_owner(record)
        if record.setup.id == setup.id:
            return Attempt(self._games.as_dealt(record), is_new=True)
        return Attempt(record, is_new=False)

    def _reserve(self, player_id: str, board: str, setup: Setup) -> str:
        profile, boards = self._store.players.profile(player_id), self._store.player_boards
        if identity := identity_of(profile):
            self._claim(identity, player_id, board, setup.closes_at)
        # A guest's attempt may still be on its way to this account.
        guest_id = profile.get(MERGING_FIELD)
        guest_game_id = guest_id and boards.attempt(guest_id, board)
        if setup.challenge and not self._store.boards.admit(board, player_id, MAX_PLAYERS):
            raise Conflict("challenge_full", f"A challenge takes {MAX_PLAYERS:,} players.")
        self._forget_expired(player_id)
        game_id = boards.reserve(player_id, board, guest_game_id or setup.id, guest_id=guest_id)
        if game_id is None:
            raise invalid_token()
        return game_id

    def _claim(self, identity: Identity, player_id: str, board: str, closes_at: int) -> None:
        """Refuses a user whose deleted account had an attempt. Only digests outlast it."""
        claims, now = self._store.identity_attempts, int(self._clock())
        name = keyed_digest(self._secret_key, board, identity.reservation_name).hex()
        mine = Reservation(keyed_digest(self._secret_key, board, player_id)[:8].hex(), now)
        claims.swap(name, None, mine, max(1, closes_at - now))
        if (claims.holder(name) or mine).holder_id != mine.holder_id:
            raise _attempt_used()

    def _was_dealt(self, player_id: str, board: str, game_id: str) -> bool:
        (entry,) = self._store.calendar.entries(player_id, [board])
        return bool(entry) or any(self._store.player_data.stages(player_id, [game_id]))

    def _forget_expired(self, player_id: str) -> None:
        """Each new attempt checks a few old ones, which keeps expired boards a minority.

        A rename, an export and a removal read all of a player's attempts.
        """
        boards = self._store.player_boards
        expired = self._store.boards.expired(boards.sample_attempted(player_id, 5))
        boards.forget(player_id, [each for each in expired if challenge_id_of(each)])
        boards.forget_attempts(player_id, [each for each in expired if not challenge_id_of(each)])


def _attempt_used() -> Conflict:
    return Conflict("attempt_used", "You have had your one attempt, and its game is gone.")
