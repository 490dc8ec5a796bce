"""Decides a range of numbered deals, block by block, with a journal that lets it resume."""

import codecs
import json
import math
import multiprocessing
import signal
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

from little_forty.rules import RuleSet, Verdict
from little_forty.solver.search import solve
from little_forty.solver_tools.samples import opening

BLOCK_SIZE = 250
# A deal won within so many positions is only counted. The journal names every other deal.
ROUTINE_POSITIONS = 100_000
FIRST_BUDGET = 1_000_000
BUDGET_GROWTH = 10
CONFIDENCE = 0.95

_ENTRY_START = b'{"rules": "'


class Block(NamedTuple):
    """Consecutive deals under a named rule set: the unit of work, and one line of the journal."""

    rules: str
    first: int
    last: int


class DealResult(NamedTuple):
    """A deal's verdict and its cost. If undecided, `positions` is the largest budget tried."""

    number: int
    verdict: Verdict
    positions: int


Results = Mapping[Block, list[DealResult]]


class _Task(NamedTuple):
    rules: RuleSet
    block: Block
    earlier: list[DealResult] | None
    max_positions: int


class JournalError(ValueError):
    """The file is not a survey's journal."""


def blocks_of(rules: RuleSet, deals: range) -> list[Block]:
    """Splits the deals at multiples of the block size, so that a longer range reuses the work."""
    starts = range(deals.start - (deals.start - 1) % BLOCK_SIZE, deals.stop, BLOCK_SIZE)
    return [
        Block(rules.name, max(start, deals.start), min(start + BLOCK_SIZE, deals.stop) - 1)
        for start in starts
    ]


def read_journal(path: Path) -> dict[Block, list[DealResult]]:
    """Reads each block's latest entry, and removes from the file one that a crash cut short."""
    content = path.read_bytes() if path.exists() else b""
    *lines, cut_short = content.removeprefix(codecs.BOM_UTF8).split(b"\n")
    try:
        results = dict(_parse_entry(line) for line in lines if line.strip())
        if not _ENTRY_START.startswith(cut_short.strip()[: len(_ENTRY_START)]):
            raise ValueError
    except (ValueError, TypeError, KeyError):
        raise JournalError(f"{path} is not a survey's journal: name another file.") from None
    if cut_short:
        with path.open("r+b") as file:
            file.truncate(len(content) - len(cut_short))
    return results


def is_finished(block: Block, known: Results, max_positions: int) -> bool:
    return block in known and not any(
        _is_worth_retrying(each, max_positions) for each in known[block]
    )


def run(
    blocks: Iterable[tuple[RuleSet, Block]],
    known: Results,
    journal: Path,
    max_positions: int,
    jobs: int,
) -> Iterator[tuple[Block, list[DealResult]]]:
    """Surveys the blocks in `jobs` processes, and yields each once it is in the journal."""
    tasks = [_Task(rules, block, known.get(block), max_positions) for rules, block in blocks]
    # Ctrl-C reaches the whole process group; only the parent acts on it.
    pool = multiprocessing.get_context("spawn").Pool(
        jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    with pool, journal.open("a", buffering=1, newline="\n") as file:
        for block, results in pool.imap_unordered(_survey_block, tasks):
            file.write(json.dumps({**block._asdict(), "findings": results}) + "\n")
            yield block, results


def winnable_interval(won: int, undecided: int, total: int) -> tuple[float, float]:
    """Wilson's interval, counting undecided deals as lost at one end and as won at the other."""
    return _wilson_floor(won, total), 1 - _wilson_floor(total - won - undecided, total)


def _wilson_floor(count: int, total: int) -> float:
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    spread = z * math.sqrt(count * (total - count) / total + z * z / 4)
    return max(0.0, (count + z * z / 2 - spread) / (total + z * z))


def _parse_entry(line: bytes) -> tuple[Block, list[DealResult]]:
    entry = json.loads(line)
    return Block(entry["rules"], entry["first"], entry["last"]), [
        DealResult(int(number), Verdict(verdict), int(positions))
        for number, verdict, positions in entry["findings"]
    ]


def _is_worth_retrying(result: DealResult, max_positions: int) -> bool:
    return result.verdict == Verdict.UNKNOWN and result.positions < max_positions


def _survey_block(task: _Task) -> tuple[Block, list[DealResult]]:
    rules, block, earlier, max_positions = task
    if earlier is None:
        earlier = [
            DealResult(each, Verdict.UNKNOWN, 0) for each in range(block.first, block.last + 1)
        ]
    results = (_decided(rules, each, max_positions) for each in earlier)
    return block, [
        each
        for each in results
        if each.verdict != Verdict.WINNABLE or each.positions > ROUTINE_POSITIONS
    ]


def _decided(rules: RuleSet, result: DealResult, max_positions: int) -> DealResult:
    while _is_worth_retrying(result, max_positions):
        budget = min(max(FIRST_BUDGET, result.positions * BUDGET_GROWTH), max_positions)
        found = solve(opening(rules, result.number), max_positions=budget, shorten=False)
        spent = budget if found.verdict == Verdict.UNKNOWN else found.positions
        result = DealResult(result.number, found.verdict, spent)
    return result
