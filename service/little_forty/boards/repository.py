"""Stores boards and reads them."""

from collections.abc import Sequence
from datetime import date

import orjson

from little_forty.boards.board import Board, MakerResult, daily_name
from little_forty.common.days import Clock
from little_forty.deals import ProvedDeal
from little_forty.rules import RULE_SETS, RuleSet
from little_forty.store.boards import BoardStore, StoredBoard

_TERMS = (
    *("rules", "opens_at", "closes_at", "expires_at", "accounts_only", "day", "challenge_id"),
    *("source", "made_by_admin", "maker_id", "label", "maker_result"),
)


class BoardRepository:
    def __init__(self, store: BoardStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def create(self, board: Board) -> None:
        """If a racing request has used the name, its board stands."""
        ttl = board.expires_at - int(self._clock())
        self._store.create(board.name, board.require_deal().encode(), ttl, encode_terms(board))

    def find(self, name: str) -> Board | None:
        return self.find_many([name])[0]

    def find_many(self, names: Sequence[str]) -> list[Board | None]:
        stored = zip(names, self._store.read(names), strict=True)
        return [each and _decode(name, each) for name, each in stored]

    def of_day(self, day: date, rules: RuleSet) -> Board:
        return self.find(daily_name(day, rules)) or Board.of_day(day, rules)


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
        proved=ProvedDeal.decode(stored.deal) if stored.deal else None,
        day=date.fromisoformat(day) if day else None,
        challenge_id=terms.get("challenge_id"),
        source=terms["source"],
        made_by_admin=terms["made_by_admin"] == "1",
        maker_id=terms.get("maker_id"),
        label=terms.get("label"),
        maker_result=MakerResult(**orjson.loads(result)) if result else None,
        par=stored.par.split() or None,
        players=stored.players,
        winners=stored.winners,
    )
