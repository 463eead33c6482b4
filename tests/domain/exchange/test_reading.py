"""The limits, and the promise that no file crashes a reader."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.domain.exchange.bringing import FILES, document, pdf, read, refusal, rows, workbook
from tests.domain.exchange.tables.test_plain_text import FORMS
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.progress import Cancelled
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.exchange.import_result import MAX_FILE_BYTES, Unreadable
from wyrdbook.domain.exchange.native.writing import ATTACHMENT_NAME
from wyrdbook.domain.exchange.reading import read_bytes, read_file
from wyrdbook.domain.exchange.validation import check_campaign
from wyrdbook.domain.scripts.state import character_state
from wyrdbook.domain.shared.importing import bring_in


def problem(path):
    with pytest.raises(FileProblem) as caught:
        read_file(path)
    return words(caught.value.reason)


def test_the_format_is_told_from_the_content(tmp_path):
    (tmp_path / "actor.xlsx").write_bytes((FILES / "doom_bc.json").read_bytes())
    assert read_file(tmp_path / "actor.xlsx").characters[0].name == "Брат Осип"


def test_a_problem_names_the_file_and_the_cause(tmp_path):
    assert problem(tmp_path / "gone.csv") == "Can't import “gone.csv”. There is no such file."
    assert "folder" in problem(tmp_path)


def test_a_file_over_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    assert "50 MB" in problem(tmp_path / "big.csv")


@pytest.mark.parametrize(
    "table",
    [
        lambda count: "\n".join(f"{face};x" for face in range(1, count + 1)),
        lambda count: "x\n" * count,
        lambda count: {"results": ["x"] * count},
        lambda count: [{"range": [1, 1]}] * count,
        lambda count: "results:\n" + "- x\n" * count,
    ],
)
def test_ten_thousand_rows_are_the_limit(table):
    assert len(rows(table(10_000))) == 10_000
    assert "10,000" in refusal(table(10_001))


def test_too_many_rows_are_refused_before_the_rest_is_parsed():
    assert "10,000" in refusal('{"results": [' + '{"text": "x"}, ' * 10_001 + "never reached")


@pytest.mark.parametrize("start", ['{"results": ["x"], "flags": ', "results: [x]\nflags: "])
def test_sixty_four_levels_are_the_limit(start):
    def nested(levels):
        return start + "[" * (levels - 1) + "]" * (levels - 1) + "}" * start.startswith("{")

    assert rows(nested(64)) == [(1, 1, "x")]
    assert "64 levels" in refusal(nested(65))
    assert "64 levels" in refusal(nested(100_000))


def test_yaml_aliases_count_at_their_unpacked_size():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert "50 MB" in refusal("\n".join(["l0: &l0 [x]", *levels]))
    assert "64 levels" in refusal("results: &loop [*loop]")


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a roll table"),
        (b"SQLite format 3\0", "Open a campaign"),
        (b"\xd0\xcf\x11\xe0", "xlsx or CSV"),
        (b"<!DOCTYPE html><html>", "web page"),
        (b'{"colour": "red"}', "not a roll table"),
        (b"%PDF-1.4 and no more", "damaged"),
    ],
)
def test_other_kinds_of_file_are_named(content, named):
    assert named in refusal(content)


def test_reading_can_be_cancelled():
    def cancel(done, total):
        raise Cancelled

    for content in (b"1;a\n2;b", workbook(Day=[[1, "Sun"]])):
        with pytest.raises(Cancelled):
            read_bytes(content, "file", cancel)


@pytest.mark.parametrize(
    "piece",
    ["<a ", '<a "', "[", "[[", "@UUID[", "**a", "*a ", " _a", "[a](", "|", "-|", '"', " ", "&a", "1-", "a", "\n"],
)
def test_long_runs_of_markup_do_not_hang(piece):
    """A pattern that backtracked would take many minutes over these."""
    run = piece * (100_000 // len(piece))
    for content in (f"1;x{run}x\n2;y", f"|d2|x|\n|-|-|\n|1|x{run}x|", f"a: b\n{run}x", {"results": [f"x{run}x"]}):
        assert_usable_or_refused(content)


def assert_usable_or_refused(content):
    """Whatever is read can be imported and shown; anything else is refused in words."""
    try:
        result = read(content)
    except Unreadable as problem:
        assert words(problem.cause).encode()
        return
    assert all(words(text).encode() for text in (*result.warnings, *result.remarks))
    if result.characters or result.tables:
        campaign = perform(Campaign(), bring_in(result.characters, result.tables)).apply(Campaign())
        check_campaign(campaign, "")
        assert all(character_state(campaign, character) for character in campaign.characters.values())


PIECES = [
    *("1", "2", "3", "00", "0", "1-3", "4–6", "75+", "-2", "<5", "999999", "46025", "3-Jan", "01.03.2026", "d6", "2d6"),
    *("\n", "\n", "\n", "\n\n", ",", ";", "\t", "|", "|-|-|", " ", '"', "# ", "- ", "---", ":", ".", "**", "<p>", "[["),
    *("Roll", "Result", "От", "До", "Ветер", "wind", "results:", "{", "[", "²", "٣", "\0", "İ", "ſ"),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_no_text_crashes_a_reader(text):
    assert_usable_or_refused(text)


WHOLE_FILES = [
    *(text.encode() for text in FORMS.values()),
    *(path.read_bytes() for path in sorted(FILES.iterdir())),
    *[workbook(Day=[["1-3", "Sun"], [4, "Rain"]]), pdf({ATTACHMENT_NAME: (FILES / "doom_bc.json").read_bytes()})] * 4,
]


@settings(max_examples=200)
@given(st.integers(0, len(WHOLE_FILES) - 1), st.floats(0, 1), st.integers(0, 20), st.binary(max_size=8))
def test_no_damage_to_a_file_crashes_a_reader(which, where, cut, put):
    content = WHOLE_FILES[which]
    start = int(where * len(content))
    assert_usable_or_refused(content[:start] + put + content[start + cut :])


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    99,
    10**30,
    1.5,
    float("nan"),
    "",
    "x",
    "-3",
    "\ud800",
    "x" * 300,
    [],
    [1],
    {},
    {"a": []},
]


@settings(max_examples=500)
@given(st.sampled_from(sorted(path.name for path in FILES.iterdir())), st.randoms(use_true_random=False))
def test_no_edit_to_a_document_crashes_a_reader(name, chance):
    edited = document(name)
    holder, key = chance.choice(list(places(edited)))
    holder[key] = chance.choice(ODD_VALUES)
    if chance.random() < 0.1:
        del holder[key]
    assert_usable_or_refused(json.dumps(edited))
