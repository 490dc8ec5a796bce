WEIGHT_NAMES: str
FEATURE_SHAPES: bytes
TERM_NAMES: str

_Deal = tuple[bytes, int, bool]
_Guide = tuple[bytes, bytes]
_Limits = tuple[int, int, float]

def solve(
    position: bytes,
    finding: tuple[int, ...],
    persisting: tuple[int, ...],
    shortening: tuple[int, ...],
    beam_width: int,
    limits: _Limits,
    /,
) -> tuple[int, bytes, int, int]: ...
def reveal(
    position: bytes,
    planning: tuple[int, ...],
    finding: tuple[int, ...],
    choosing_positions: int,
    max_positions: int,
    max_seconds: float,
    /,
) -> tuple[bytes, bool, int]: ...
def explore(
    position: bytes, weights: tuple[int, ...], selection: int, max_positions: int, /
) -> tuple[int, list[tuple[int, int, bytes]]]: ...
def steps(position: bytes, /) -> list[bytes]: ...
def simple_wins(position: bytes, games: int, haste: int, /) -> int: ...
def one_pass_solve(
    deal: _Deal, guide: _Guide, shortening_positions: int, limits: _Limits, /
) -> tuple[int, bytes, int, int]: ...
def one_pass_outlines(deal: _Deal, max_positions: int, /) -> int: ...
def one_pass_prove(deal: _Deal, guide: _Guide, max_positions: int, /) -> int: ...
def one_pass_beam(deal: _Deal, guide: _Guide, max_positions: int, /) -> int: ...
def one_pass_choose(deal: _Deal, guide: _Guide, quota: int, /) -> tuple[bytes, int]: ...
def one_pass_practise(deal: _Deal, guide: _Guide, quota: int, /) -> tuple[int, bytes, bytes]: ...
