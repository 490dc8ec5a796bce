"""Makes challenges."""

from dataclasses import dataclass
from typing import NamedTuple

from little_forty.access import Caller, Idempotency, IdempotencyKey, Limits
from little_forty.access.tokens import invalid_token
from little_forty.boards.board import Board, MakerResult, challenge_name
from little_forty.boards.repository import BoardRepository
from little_forty.boards.secret_deals import SecretDeals
from little_forty.common.days import DAY, Clock
from little_forty.common.errors import Conflict, Forbidden, invalid_field
from little_forty.games.access import GameAccess
from little_forty.games.record import GameRecord
from little_forty.players.preferences import preferences_of
from little_forty.rules import Deal, RuleSet
from little_forty.store import Store

MAX_LABEL_LENGTH = 100
DEFAULT_DAYS = 7
# How far from now a challenge may open or close.
MAX_DAYS = 366
# How much later a challenge can be made to close, once someone has begun it.
MAX_POSTPONEMENT_DAYS = 14
# The challenges of one player that have not expired.
MAX_PER_PLAYER = 1000


class NewChallenge(NamedTuple):
    rules: RuleSet | None = None
    grade: str | None = None
    label: str | None = None
    opens_at: int | None = None
    closes_at: int | None = None
    accounts_only: bool = False
    game_id: str | None = None
    deal: Deal | None = None


@dataclass(repr=False)
class ChallengeMaker:
    _store: Store
    _boards: BoardRepository
    _access: GameAccess
    _deals: SecretDeals
    _limits: Limits
    _idempotency: Idempotency
    _ttl: int
    _clock: Clock

    def make(self, caller: Caller, request: NewChallenge, key: IdempotencyKey | None) -> Board:
        if request.deal:
            caller.require_admin()
        self._limits.spend(caller, "challenges")
        challenge_id = self._idempotency.seed(caller, "challenges", key).derive("challenge")
        name = challenge_name(challenge_id)
        # Asked first, since a racing try may be about to make it.
        was_made = any(self._store.boards.have_deals([name]))
        board = self._boards.find(name)
        if board is None:
            if was_made:
                raise Conflict("challenge_closed", "The challenge that this key made is cancelled.")
            board = self._new(caller, challenge_id, request)
            self._deals.reserve(caller, board)
        # A retry writes again, which changes nothing but waits for the replicas.
        self._boards.create(board)
        now, maker_id, lists = int(self._clock()), caller.player_id, self._store.player_boards
        if maker_id and not lists.add_made(maker_id, board.name, board.expires_at, now):
            self._store.boards.erase_player([board.name], maker_id)
            raise invalid_token()
        return self._boards.find(board.name) or board

    def _new(self, caller: Caller, challenge_id: str, request: NewChallenge) -> Board:
        now, maker_id = int(self._clock()), caller.player_id
        opens_at, closes_at = checked_times(request.opens_at, request.closes_at, now)
        if maker_id and self._store.player_boards.made_count(maker_id, now) >= MAX_PER_PLAYER:
            detail = f"You have {MAX_PER_PLAYER:,} challenges. Wait until some have expired."
            raise Conflict("too_many_challenges", detail)
        rules = request.rules or preferences_of(self._store.players, maker_id).rules
        result = None
        if request.game_id is not None:
            game = self._seen_game(caller, request.game_id, request.rules)
            rules, result, source = game.setup.rules, _result_of(game), "game"
            proved = self._deals.proved(caller, rules, game.setup.deal, game.setup.grade)
        elif request.deal:
            proved, source = self._deals.proved(caller, rules, request.deal, None), "given"
        else:
            proved, source = self._deals.fresh(caller, rules, request.grade), "service"
        return Board(
            name=challenge_name(challenge_id),
            challenge_id=challenge_id,
            rules=rules,
            proved=proved,
            opens_at=opens_at,
            closes_at=closes_at,
            closes_by=closes_at + MAX_POSTPONEMENT_DAYS * DAY,
            expires_at=closes_at + self._ttl,
            accounts_only=request.accounts_only,
            made_by_admin=caller.admin is not None and maker_id is None,
            source=source,
            maker_id=maker_id,
            label=request.label,
            maker_result=result,
        )

    def _seen_game(self, caller: Caller, game_id: str, rules: RuleSet | None) -> GameRecord:
        """A game whose deal the caller may see, since the challenge shows it at its close."""
        record = self._access.load(caller, game_id).record
        if not record.shows_deal(self._clock()):
            detail = (
                "This game's deal is secret until the game is over, and any leaderboard closed."
            )
            raise Forbidden("deal_secret", detail)
        if rules not in (None, record.setup.rules):
            raise invalid_field("rules", f"That game is played under {record.setup.rules.name}.")
        return record


def checked_times(opens_at: int | None, closes_at: int | None, now: int) -> tuple[int, int]:
    """Fills in those that are left out."""
    for field, moment in (("opens_at", opens_at), ("closes_at", closes_at)):
        if moment is not None and abs(moment - now) > MAX_DAYS * DAY:
            raise invalid_field(field, f"It must be within {MAX_DAYS} days of now.")
    opens_at = now if opens_at is None else opens_at
    earliest_close = max(now, opens_at)
    if closes_at is None:
        closes_at = earliest_close + DEFAULT_DAYS * DAY
    if closes_at <= earliest_close:
        raise invalid_field("closes_at", "It must be in the future, and after `opens_at`.")
    return opens_at, closes_at


def _result_of(record: GameRecord) -> MakerResult | None:
    if not record.game.is_over:
        return None
    moves = record.game.history.cursor
    return MakerResult(record.game.status().value, moves, record.elapsed_ms, record.assisted)
