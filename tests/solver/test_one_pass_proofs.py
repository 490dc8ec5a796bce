"""The one-pass proofs against plain search, and whether that comparison would find a fault."""

import importlib.util
import shutil
import subprocess
import sysconfig
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from little_forty.rules import DIPLOMAT, FORTY_THIEVES, RULE_SETS
from little_forty.solver import Verdict, reference, solve
from little_forty.solver_tools.samples import late_position
from tests.solver import kernel_parts
from tests.solver.generators import EFFORT, cramped_endgames, endgames, laid_out, plain_search
from tests.solver.kernel_parts import prove_one_pass, search_one_pass_outlines
from tests.support.games import opening
from tests.support.processes import require

BUDGET = 100_000
KERNEL = Path(__file__).parents[2] / "service/little_forty/solver/kernel"

# Each is won only by a move that random endgames seldom need.
RARE_WINS = [
    laid_out(replace(DIPLOMAT, pile_count=2), "9C / QC TD", "8C JC KC", "TC JD KD QD"),
    laid_out(
        replace(FORTY_THIEVES, pile_count=2), "KH KH QH JH TH 8H 9H / KS QS QS KS QH", "TH", "JH"
    ),
]

# For each rule of docs/proofs.md: a file, a piece of its code, and a fault to put in its place.
FAULTS = {
    "a safe move ignores the twin": (
        "steps.c",
        "card_of(lower + 1, suit)",
        "card_of(state->home[2 * suit] + 1, suit)",
    ),
    "a safe move is one rank too high": ("steps.c", "lowest + 3", "lowest + 4"),
    "no run is split into an empty pile": ("steps.c", "for_proof || (is_useful", "(is_useful"),
    "a waste card fills no empty pile": (
        "steps.c",
        "if (empty) add",
        "if (!for_proof && empty) add",
    ),
    "the blockage ignores the stock": ("blockage.c", "if (!left->stock_size) return", "return"),
    "the blockage ignores moved parents": ("blockage.c", "game->freed & children", "0 & children"),
    "the blockage forgets an earlier card": (
        "blockage.c",
        "game->freed & children",
        "face & children",
    ),
    "the blockage builds no foundation": (
        "blockage.c",
        "(game->freed & game->wanted)",
        "(FaceSet)0",
    ),
    "an outline has no empty pile": ("outline.c", "spare_piles > 0", "spare_piles > 1"),
    "a loose card is no parent": ("outline.c", "+= outline->loose[card]", "+= 0"),
    "a loose card never goes home": ("outline.c", "!from->loose[card] ||", "1 ||"),
    "the waste card needs room": ("outline.c", "return place == WASTE ||", "return"),
    "the waste tells no positions apart": (
        "state.c",
        *("index < state->waste_size", "0"),
        *("memcmp(one->waste, other->waste, sizeof one->waste)", "0"),
    ),
}


@cache
def judged(rules):
    rare = [(each, Verdict.WINNABLE) for each in RARE_WINS if each.rules.name == rules.name]
    cramped = islice(cramped_endgames(rules, 1), 400 * EFFORT)
    return [*rare, *cramped, *islice(endgames(rules, 1), 50 * EFFORT)]


def is_denied(position, budget):
    searches = (prove_one_pass, search_one_pass_outlines)
    return any(search(position, budget) == Verdict.UNWINNABLE for search in searches)


def wrong_proofs(rules):
    """Each lost endgame must be proved lost, though not by outlines. No won one may be."""
    return sum(
        prove_one_pass(position, 500) != Verdict.UNWINNABLE
        if verdict == Verdict.UNWINNABLE
        else is_denied(position, 500)
        for position, verdict in judged(rules)
    )


def test_verdicts_are_those_of_plain_search(one_pass_rules):
    assert wrong_proofs(one_pass_rules) == 0
    for index, (position, verdict) in enumerate(judged(one_pass_rules)):
        assert solve(position, shorten=index % 10 == 0).verdict == verdict, position
        if index % 20 == 0:
            assert reference.search(position, BUDGET, 60, shorten=False).verdict == verdict, (
                position
            )
    counts = Counter(verdict for _, verdict in judged(one_pass_rules))
    assert min(counts[Verdict.WINNABLE], counts[Verdict.UNWINNABLE]) > 50 * EFFORT


def test_outlines_prove_a_loss_that_has_too_many_positions():
    position = late_position(DIPLOMAT, 900_005)
    assert prove_one_pass(position, BUDGET) == Verdict.UNKNOWN
    assert solve(position, max_positions=2 * BUDGET).verdict == Verdict.UNWINNABLE


def test_the_rare_wins_are_wins():
    assert {plain_search(each, BUDGET)[0] for each in RARE_WINS} == {Verdict.WINNABLE}


def test_each_planted_fault_is_caught(tmp_path, monkeypatch):
    def gcc(*arguments):
        flags = ["-fPIC", "-w", "-isystem", sysconfig.get_path("include")]
        subprocess.run([require("gcc"), *flags, *arguments], check=True)

    copy = shutil.copytree(KERNEL, tmp_path / "kernel")
    for source in copy.rglob("*.c"):
        gcc("-c", source, "-o", source.with_suffix(".o"))

    def is_caught(name, changes):
        source = copy / "one_pass" / changes[0]
        text = (KERNEL / "one_pass" / source.name).read_text()
        for right, wrong in zip(changes[1::2], changes[2::2], strict=True):
            assert text.count(right) == 1
            text = text.replace(right, wrong)
        source.write_text(text)
        others = set(copy.rglob("*.o")) - {source.with_suffix(".o")}
        gcc("-shared", source, *others, "-o", built := tmp_path / f"{name}.so")
        spec = importlib.util.spec_from_file_location("_kernel", built)
        monkeypatch.setattr(kernel_parts, "_kernel", importlib.util.module_from_spec(spec))
        spec.loader.exec_module(kernel_parts._kernel)
        return any(map(wrong_proofs, (FORTY_THIEVES, DIPLOMAT)))

    assert not is_caught("no fault", ["state.c"])
    assert [name for name, changes in FAULTS.items() if not is_caught(name, changes)] == []


def test_no_proof_denies_a_position_on_a_winning_line(one_pass_rules):
    checked = 0
    for number in range(1, 1 + 8 * EFFORT):
        found = solve(opening(number, one_pass_rules), max_positions=20_000, shorten=False)
        for position in found.path[::4]:
            assert not is_denied(position, 300), position
            checked += 1
    assert checked > 100


def test_no_deal_that_another_solver_won_is_proved_lost(data_dir):
    rows = map(str.split, (data_dir / "one-pass-deals.txt").read_text().splitlines())
    won = [opening(int(n), RULE_SETS[name]) for name, n, verdict in rows if verdict == "winnable"]
    assert {prove_one_pass(each, 2_000 * EFFORT) for each in won} == {Verdict.UNKNOWN}
