"""What the API asks of a worker, and what the worker answers."""

from collections.abc import Sequence
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

import orjson

from little_forty.deals.lines import Line
from little_forty.rules import RULE_SETS, Move, Position, Verdict, View, format_moves, parse_moves


class JobKind(StrEnum):
    HINT = "hint"
    ANALYSIS = "analysis"
    SOLVE = "solve"


class JobSpec(NamedTuple):
    """A search to run. An analysis has the opening as its position, and the moves from there.

    A fair hint has a view, so that neither the worker nor the job's id can depend on unseen cards.
    """

    kind: JobKind
    position: Position | View
    max_positions: int
    shorten: bool = True
    moves: Sequence[Move] = ()

    def job_id(self) -> str:
        """A digest of the search, so that all who ask for the same one share a job."""
        options = f"{self.max_positions} {self.shorten} {format_moves(self.moves)}"
        digest = blake2b(self.position.fingerprint() + options.encode(), digest_size=16)
        return f"{self.kind}-{digest.hexdigest()}"

    def encode(self) -> bytes:
        position = self.position
        packed = (position.rules.name, position.pack().hex(), isinstance(position, View))
        return orjson.dumps(
            self._asdict() | {"position": packed, "moves": format_moves(self.moves)}
        )

    @classmethod
    def decode(cls, stored: bytes) -> "JobSpec":
        fields = orjson.loads(stored)
        rules, packed, is_view = fields["position"]
        position = (View if is_view else Position).unpack(RULE_SETS[rules], bytes.fromhex(packed))
        kind, moves = JobKind(fields["kind"]), parse_moves(fields["moves"])
        return cls(**fields | {"kind": kind, "position": position, "moves": moves})


class JobResult(NamedTuple):
    """For an analysis, `line` wins from `last_winnable`, which like `first_lost` counts moves."""

    verdict: Verdict = Verdict.UNKNOWN
    line: Line | None = None
    positions: int = 0
    seconds: float = 0.0
    last_winnable: int | None = None
    first_lost: int | None = None

    def encode(self) -> bytes:
        return orjson.dumps(self._asdict() | {"line": self.line and self.line.encode().hex()})

    @classmethod
    def decode(cls, stored: bytes) -> "JobResult":
        fields = orjson.loads(stored)
        line = fields["line"] and Line.decode(bytes.fromhex(fields["line"]))
        return cls(**fields | {"verdict": Verdict(fields["verdict"]), "line": line})
