"""What the API asks of a worker, and what the worker answers."""

from collections.abc import Sequence
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

from little_forty.common.formats import decode_json, encode_json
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
        return encode_json(
            {
                "kind": self.kind,
                "rules": self.position.rules.name,
                "position": self.position.pack().hex(),
                "is_view": isinstance(self.position, View),
                "max_positions": self.max_positions,
                "shorten": self.shorten,
                "moves": format_moves(self.moves),
            }
        )

    @classmethod
    def decode(cls, stored: bytes) -> "JobSpec":
        fields = decode_json(stored)
        unpack = View.unpack if fields["is_view"] else Position.unpack
        return cls(
            kind=JobKind(fields["kind"]),
            position=unpack(RULE_SETS[fields["rules"]], bytes.fromhex(fields["position"])),
            max_positions=fields["max_positions"],
            shorten=fields["shorten"],
            moves=parse_moves(fields["moves"]),
        )


class JobResult(NamedTuple):
    """For an analysis, `line` wins from `last_winnable`, which like `first_lost` counts moves."""

    verdict: Verdict = Verdict.UNKNOWN
    line: Line | None = None
    positions: int = 0
    seconds: float = 0.0
    last_winnable: int | None = None
    first_lost: int | None = None

    def encode(self) -> bytes:
        return encode_json(
            {
                "verdict": self.verdict,
                "line": self.line and self.line.encode().hex(),
                "positions": self.positions,
                "seconds": self.seconds,
                "last_winnable": self.last_winnable,
                "first_lost": self.first_lost,
            }
        )

    @classmethod
    def decode(cls, stored: bytes) -> "JobResult":
        fields = decode_json(stored)
        return cls(
            verdict=Verdict(fields["verdict"]),
            line=fields["line"] and Line.decode(bytes.fromhex(fields["line"])),
            positions=fields["positions"],
            seconds=fields["seconds"],
            last_winnable=fields["last_winnable"],
            first_lost=fields["first_lost"],
        )
