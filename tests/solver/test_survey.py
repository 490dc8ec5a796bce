import json

import pytest
from click.testing import CliRunner

from little_forty.cli import main
from little_forty.solver_tools.survey import read_journal, winnable_interval


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "survey.jsonl"


def survey(journal, deals, *arguments):
    options = ["--rules", "same_suit", "--jobs", "1", "--journal", str(journal), "--deals", deals]
    return CliRunner().invoke(main, ["survey", *options, *arguments])


def blocks_in(journal):
    entries = map(json.loads, journal.read_text().splitlines())
    return [(entry["first"], entry["last"]) for entry in entries]


def test_a_survey_cut_off_in_mid_write_resumes_where_it_was(journal):
    whole = survey(journal, "246-255")
    assert "winnable: 10 (100.0000%" in whole.stdout
    journal.write_bytes(journal.read_bytes()[:-10])
    assert survey(journal, "246-255").stdout == whole.stdout
    assert blocks_in(journal) == [(246, 250), (251, 255)]


def test_open_deals_are_listed_and_only_a_higher_budget_retries_them(journal):
    for _ in range(2):
        assert "open: 3 (deals 1, 2, 3)" in survey(journal, "1-3", "--max-positions", "10").stdout
    assert blocks_in(journal) == [(1, 3)]
    assert "open: 0" in survey(journal, "1-3").stdout


@pytest.mark.parametrize("content", ["notes\n", "notes", '{"name": 1}\n', '{"name": 1}'])
def test_another_kind_of_file_is_left_alone(journal, content):
    journal.write_text(content)
    assert "not a survey's journal" in survey(journal, "1").stderr
    assert journal.read_text() == content


def test_the_interval_is_wilsons_and_widens_for_open_deals():
    assert winnable_interval(50, 0, 100) == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert winnable_interval(100, 0, 100) == pytest.approx((0.96301, 1), abs=1e-5)
    assert winnable_interval(50, 50, 100) == pytest.approx((0.40383, 1), abs=1e-5)


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda content: content + b"\n",
        lambda content: content + b" \r\n\n  ",
        lambda content: b"\xef\xbb\xbf\r\n" + content.replace(b"\n", b"\r\n"),
    ],
    ids=["blank last line", "spaces", "BOM and CRLF"],
)
def test_a_journal_that_an_editor_saved_is_read(journal, as_saved):
    entry = b'{"rules": "same_suit", "first": 1, "last": 2, "findings": [[2, "unwinnable", 9]]}\n'
    journal.write_bytes(as_saved(entry))
    assert read_journal(journal) == {("same_suit", 1, 2): [(2, "unwinnable", 9)]}
