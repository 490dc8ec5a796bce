import json

import pytest
from click.testing import CliRunner

from little_forty.cli import main
from little_forty.rules import ANY_SUIT, SAME_SUIT, Deal, format_position, parse_moves, replay
from little_forty.solver import solve
from little_forty.solver_tools.samples import opening

LINE = format_position(Deal.numbered(1)) + " d d"
CARDS = Deal.numbered(1).faces
PILES, STOCK = [CARDS[at : at + 4] for at in range(0, 40, 4)], CARDS[40:]
BOARD = "\n".join(map(" ".join, [["Talon:", *STOCK], *PILES]))


def run(*arguments, text):
    return CliRunner().invoke(main, ["solve", *arguments], input=text)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def moves_of(answer):
    return parse_moves(" ".join(answer["moves"]))


def test_each_line_gets_an_object_in_order(rules):
    result = run("--json", "--rules", rules.name, text="2\n\n1\n")
    assert result.exit_code == 0
    for number, answer in zip((2, 1), answers(result), strict=True):
        assert list(answer) == ["verdict", "positions", "seconds", "moves"]
        assert replay(opening(rules, number), moves_of(answer)).is_won


def test_first_skips_the_shortening():
    (first,), (short,) = (answers(run("--json", *flags, text="1")) for flags in (["--first"], []))
    assert first["positions"] < short["positions"]
    assert len(first["moves"]) > len(short["moves"])


def test_a_small_budget_gives_unknown():
    assert run("--max-positions", "5", text="1").stdout.startswith("Line 1: unknown (5 positions")


@pytest.mark.parametrize(
    "content",
    [
        b"1 d d",
        f"{LINE}\r\n".encode("utf-8-sig"),
        f"{LINE}\r\n".encode("utf-16"),
        f"\r{LINE}\r".encode(),
        LINE.replace("T", "10").lower().encode(),
        LINE.replace(" ", ", ").encode(),
        LINE.replace(" ", "\t").replace("S", "♠").encode(),
        json.dumps(LINE.split()).encode(),
        json.dumps(LINE.split(), indent=2).encode(),
        json.dumps({"rules": "same_suit", "status": "playing", "position": LINE}).encode(),
        json.dumps({"rules": None, "position": "# ms1 d d"}, indent=2).encode("utf-16"),
    ],
    ids=[
        *("number", "BOM and CRLF", "UTF-16", "CR", "10h", "commas", "tabs and suits"),
        *("JSON list", "indented list", "export", "indented export"),
    ],
)
def test_a_file_is_read_however_it_was_typed_or_saved(content, tmp_path):
    (tmp_path / "positions.txt").write_bytes(content)
    (answer,) = answers(run("--json", "--first", str(tmp_path / "positions.txt"), text=""))
    position = replay(opening(SAME_SUIT, 1), parse_moves("d d"))
    assert moves_of(answer) == solve(position, shorten=False).moves


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"AS KS", "104 cards"),
        (LINE.replace("AS", "KS").encode(), "each card twice"),
        (b"0", "not a deal number"),
        (b"1 d zz", "Move 2"),
        (b"1 d r", "Move 2 (r) is illegal"),
        (b"1 \xff", "UTF-8"),
        (b"ms32000", "104 cards instead"),
        (BOARD.encode(), "on one line"),
        (json.dumps({"piles": PILES, "stock": STOCK}, indent=2).encode(), "on one line"),
        (json.dumps([{"position": "1"}]).encode(), "on one line"),
        (b'{"a":' * 5000 + b"1" + b"}" * 5000, "on one line"),
        (b'{"position": "1", "rules": "spider"}', "one of same_suit"),
        (b'{"position": "1",}', "JSON is damaged"),
        (b"1" + b" d" * 200_000, "at most 200,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_and_the_others_are_answered(line, reason):
    result = run("--json", "--first", text=b"1\n" + line + b"\n2\n")
    assert result.exit_code == 1
    assert result.stderr.startswith("Line 2: ")
    assert reason in result.stderr
    before, bad, after = answers(result)
    assert (before["verdict"], bad["line"], after["verdict"]) == ("winnable", 2, "winnable")


@pytest.mark.parametrize("arguments", [["--rules", "spider"], ["--max-positions", "0"], ["no.txt"]])
def test_a_bad_argument_is_named(arguments):
    result = run(*arguments, text="")
    assert result.exit_code == 2
    assert arguments[-1] in result.stderr


def test_an_export_is_solved_under_its_own_rules():
    export = json.dumps({"rules": "any_suit", "status": "playing", "position": "1"})
    (answer,) = answers(run("--json", "--first", text=export))
    assert moves_of(answer) == solve(opening(ANY_SUIT, 1), shorten=False).moves
    assert "is under any_suit" in run("--rules", "same_suit", text=export).stderr


@pytest.mark.parametrize("text", ["", "\r\n \n"])
def test_empty_input_names_the_form_wanted(text):
    result = run(text=text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "on one line" in result.stderr


@pytest.mark.parametrize("arguments", [["ms12345"], ["# 12345"], ["12", "345"]])
def test_deal_prints_the_cards_of_a_number_as_it_is_typed(arguments):
    result = CliRunner().invoke(main, ["deal", *arguments])
    assert result.stdout.split() == Deal.numbered(12345).faces


@pytest.mark.parametrize("name", ["Any Suit", "any-suit", " ANY_SUIT ", "AnySuit", "any\u2013suit"])
def test_a_rule_set_is_named_as_people_write_it(name):
    expected = solve(opening(ANY_SUIT, 1), shorten=False).moves
    export = json.dumps({"rules": name, "position": "1"})
    for arguments, text in ((["--rules", name], "1"), ([], export)):
        (answer,) = answers(run("--json", "--first", *arguments, text=text))
        assert moves_of(answer) == expected


def test_comments_are_skipped_and_a_deal_number_may_still_start_with_a_hash():
    comments = [b"# My deals", b"  #easy", b"#", b"## 5", b"# 3 hard ones", b"# caf\xe9 {"]
    positions = [b"1 d d # two draws", b"#1 d d", b"# 1 d d\t#again", b"#ms1 d d"]
    result = run("--first", text=b"\n".join(comments + positions))
    lines = result.stdout.splitlines()
    moves = solve(replay(opening(SAME_SUIT, 1), parse_moves("d d")), shorten=False).moves
    assert result.exit_code == 0
    assert [line.partition(":")[0] for line in lines] == [f"Line {n}" for n in (7, 8, 9, 10)]
    assert {parse_moves(line.rpartition(":")[2]) for line in lines} == {tuple(moves)}
    assert "Move 2" in run(text="#1 d zz").stderr
