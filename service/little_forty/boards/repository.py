"""Stores boards and reads them."""

from collections.abc import Sequence
from datetime import date

import orjson

from little_forty.boards.board import Board, MakerResult, daily_name
from little_forty.common.days import DAY, Clock
from little_forty.deals import ProvedDeal
from little_forty.rules import RULE_SETS, RuleSet
from little_forty.store import Store
from little_forty.store.boards import Checked, StoredBoard
from little_forty.store.timers import TimedTask, Timer

_TERMS = (
    *("rules", "opens_at", "closes_at", "closes_by", "expires_at", "accounts_only", "day"),
    *("challenge_id", "source", "made_by_admin", "maker_id", "label", "maker_result"),
)
# The close is announced this much later, so that the last wins have been recorded.
_SETTLING_SECONDS = 5


class BoardRepository:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def create(self, board: Board) -> None:
        """If a racing request has used the name, its board stands."""
        schedule(self._store, board)
        deal, ttl = board.require_deal().encode(), board.expires_at - int(self._clock())
        self._store.boards.create(board.name, deal, ttl, encode_terms(board))

    def change(self, old: Board, new: Board) -> bool:
        """Stores a challenge's label and times. False if `old` is out of date."""
        if new.closing != old.closing:
            schedule(self._store, new)
        before = encode_terms(old)
        after = {"label": ""} | encode_terms(new)
        changed = {name: text for name, text in after.items() if text != before.get(name, "")}
        return not changed or self._change(old, new.expires_at, changed)

    def cancel(self, board: Board) -> bool:
        """Its keys stay for a day, so that a retry of the request that made it makes no other."""
        now = int(self._clock())
        terms = {"cancelled": "1", "closes_at": str(now), "label": "", "maker_result": ""}
        return self._change(board, now + DAY, terms | {"maker_id": ""})

    def find(self, name: str) -> Board | None:
        return self.find_many([name])[0]

    def find_many(self, names: Sequence[str]) -> list[Board | None]:
        stored = zip(names, self._store.boards.read(names), strict=True)
        return [
            _decode(name, each) if each and "cancelled" not in each.terms else None
            for name, each in stored
        ]

    def with_maker(self, board: Board) -> tuple[Board, dict[str, str]]:
        """Adds its maker's profile. A guest who has expired is erased from it, as if deleted."""
        profile = self._store.players.profile(board.maker_id) if board.maker_id else {}
        if board.maker_id and not profile:
            self._store.boards.erase_player([board.name], board.maker_id)
            board = board._replace(maker_id=None, label=None, maker_result=None)
        return board, profile

    def has_closed(self, name: str) -> bool:
        """One that is gone has."""
        (closes_at,) = self._store.boards.closing_times([name])
        return closes_at is None or self._clock() >= closes_at

    def of_day(self, day: date, rules: RuleSet) -> Board:
        return self.find(daily_name(day, rules)) or Board.of_day(day, rules)

    def _change(self, old: Board, expires_at: int, terms: dict[str, str]) -> bool:
        checked, ttl = (
            Checked(old.closes_at, old.maker_id, old.players),
            expires_at - int(self._clock()),
        )
        return self._store.boards.change(old.name, checked, ttl, terms)


def schedule(store: Store, board: Board, at: int | None = None) -> None:
    """Lists a challenge, and has `BoardClosing` look at the board: by default, at its close."""
    at = at or board.closes_at + _SETTLING_SECONDS
    store.timers.set(Timer(TimedTask.CLOSE_BOARD, board.closing.text), at)
    if board.challenge_id:
        store.challenge_index.add(board.closing, board.made_by_admin)


def encode_terms(board: Board) -> dict[str, str]:
    terms = {name: getattr(board, name) for name in _TERMS} | {
        "rules": board.rules.name,
        "accounts_only": int(board.accounts_only),
        "made_by_admin": int(board.made_by_admin),
        "maker_result": board.maker_result and orjson.dumps(board.maker_result._asdict()).decode(),
    }
    return {name: str(value) for name, value in terms.items() if value is not None}


def _decode(name: str, stored: StoredBoard) -> Board:
    terms = stored.terms
    day, result = terms.get("day"), terms.get("maker_result")
    return Board(
        name=name,
        rules=RULE_SETS[terms["rules"]],
        opens_at=int(terms["opens_at"]),
        closes_at=int(terms["closes_at"]),
        accounts_only=terms["accounts_only"] == "1",
        expires_at=int(terms["expires_at"]),
        closes_by=int(terms.get("closes_by", 0)),
        proved=ProvedDeal.decode(stored.deal) if stored.deal else None,
        day=date.fromisoformat(day) if day else None,
        challenge_id=terms.get("challenge_id"),
        source=terms["source"],
        made_by_admin=terms["made_by_admin"] == "1",
        maker_id=terms.get("maker_id"),
        label=terms.get("label") or None,
        maker_result=MakerResult(**orjson.loads(result)) if result else None,
        par=stored.par.split() or None,
        players=stored.players,
        winners=stored.winners,
    )
