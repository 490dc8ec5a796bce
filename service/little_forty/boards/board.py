"""A board: one secret deal, one ranked attempt for each player, and a leaderboard that closes.

A challenge is a board that a player or the admin makes. A day's is one that the service makes.
"""

from datetime import date
from typing import NamedTuple

from little_forty.common.days import DAY, closes_at, ends_at
from little_forty.deals import ProvedDeal
from little_forty.games.record import BoardRef
from little_forty.rules import RULE_SETS, RuleSet
from little_forty.store.challenge_index import Closing

_CHALLENGE = "challenge:"


def daily_name(day: date, rules: RuleSet) -> str:
    return f"{day.isoformat()}:{rules.name}"


def parse_daily_name(name: str) -> tuple[date, RuleSet]:
    day, rules = name.split(":")
    return date.fromisoformat(day), RULE_SETS[rules]


def challenge_name(challenge_id: str) -> str:
    return _CHALLENGE + challenge_id


def is_challenge_name(name: str) -> bool:
    return name.startswith(_CHALLENGE)


class MakerResult(NamedTuple):
    """How the game went that a challenge was made from."""

    status: str
    moves: int
    time_ms: int
    assisted: bool


class Board(NamedTuple):
    # What the store knows it by: its `daily_name` or `challenge_name`.
    name: str
    rules: RuleSet
    opens_at: int
    closes_at: int
    accounts_only: bool
    expires_at: int = 0
    # Once someone has begun a challenge, its close cannot be moved past this.
    closes_by: int = 0
    # None for a day that has no deal.
    proved: ProvedDeal | None = None
    # Exactly one of these two is set.
    day: date | None = None
    challenge_id: str | None = None
    # Where the deal came from: `service`, `game`, or `given` by the admin.
    source: str = "service"
    made_by_admin: bool = False
    # These three are erased when the maker is deleted.
    maker_id: str | None = None
    label: str | None = None
    maker_result: MakerResult | None = None
    # The shortest win found, in notation. Only a day gets one.
    par: list[str] | None = None
    players: int = 0
    winners: int = 0

    @classmethod
    def of_day(cls, day: date, rules: RuleSet) -> "Board":
        """The day's board, before it has a deal."""
        opens_at = ends_at(day) - DAY
        return cls(daily_name(day, rules), rules, opens_at, closes_at(day), True, day=day)

    @property
    def ref(self) -> BoardRef:
        is_deal_known = self.source == "game"
        return BoardRef(
            self.name, self.closes_at, self.day, self.challenge_id, is_deal_known, self.closes_by
        )

    @property
    def closing(self) -> Closing:
        return Closing(self.closes_at, self.name)

    @property
    def latest_close(self) -> int:
        return max(self.closes_at, self.closes_by)

    @property
    def holds_deal_until_close(self) -> bool:
        """A player's own game gives only a short hold, since anyone can pick its deal's number."""
        return self.source != "game" or self.made_by_admin

    def require_deal(self) -> ProvedDeal:
        """For a challenge, which always has one, or a day whose deal the caller has seen."""
        if self.proved is None:
            raise ValueError("This board has no deal.")
        return self.proved

    def is_closed(self, now: float) -> bool:
        return now >= self.closes_at

    def status(self, now: float) -> str:
        if self.is_closed(now):
            return "closed"
        return "open" if now >= self.opens_at else "upcoming"
