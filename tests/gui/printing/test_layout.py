from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.gui.printing.parties import ASH, VERA, journal, overfull, russian_words, usual
from tests.gui.printing.reading import document_of, marks_of, text_of
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Item
from wyrdbook.gui.printing.document import MARGIN
from wyrdbook.gui.printing.lines import Span, set_lines
from wyrdbook.gui.printing.marks import Run, Shape, placed
from wyrdbook.gui.printing.request import Kind, Paper
from wyrdbook.gui.printing.styles import BODY, HEADING, STRONG, advance, load_print_fonts

pytestmark = pytest.mark.usefixtures("qapp")
SLACK = 0.01
ANY_TEXT = st.text(st.sampled_from("aW- \n\t.щЁ́漢😀ש\u200d\xad\x00<&"), max_size=400)


def overlap(first, second):
    (x1, y1, a), (x2, y2, b) = first, second
    return (
        min(x1 + a.width, x2 + b.width) - max(x1, x2) > SLACK
        and min(y1 + a.height, y2 + b.height) - max(y1, y2) > SLACK
    )


def encloses(outer, inner):
    (x1, y1, a), (x2, y2, b) = outer, inner
    across = x1 - SLACK <= x2 and x2 + b.width <= x1 + a.width + SLACK
    return across and y1 - 0.5 <= y2 and y2 + b.height <= y1 + a.height + 0.5


def assert_sound(document):
    """Within the margins, at 8 pt or more, and nothing on top of anything but its own frame."""
    width, height = (side / document.zoom for side in document.paper.points)
    margin = MARGIN / document.zoom
    for page in document.pages:
        marks = list(placed(page.marks))
        for x, y, mark in marks:
            assert margin - SLACK <= x <= x + mark.width <= width - margin + SLACK, mark
            assert margin - SLACK <= y <= y + mark.height <= height - margin + SLACK, mark
            if isinstance(mark, Run):
                assert mark.style.size >= 8
                assert advance(mark.text, mark.style) <= mark.width + SLACK
        marks.sort(key=lambda each: each[1])
        for index, first in enumerate(marks):
            for second in marks[index + 1 :]:
                if second[1] >= first[1] + first[2].height:
                    break
                framed = (isinstance(a[2], Shape) and encloses(a, b) for a, b in ((first, second), (second, first)))
                assert not overlap(first, second) or any(framed), (first, second)


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize(("paper", "large_type", "language"), [(Paper.A4, True, "ru"), (Paper.LETTER, False, "en")])
def test_no_page_has_overlaps_small_type_or_ink_in_the_margins(kind, paper, large_type, language):
    options = {"kind": kind, "paper": paper, "large_type": large_type, "language": language, "secrets": True}
    campaign = overfull(language)
    assert_sound(document_of(campaign, journal(campaign), ritual=0, rulings=True, pencil=large_type, **options))
    if kind not in (Kind.SHEETS, Kind.BLANK, Kind.REFERENCE):
        assert_sound(document_of(Campaign(), **options))


@settings(max_examples=15)
@given(ANY_TEXT, st.integers(0, 45), st.booleans())
def test_any_text_in_any_place_keeps_the_page_sound(written, rows, large_type):
    campaign = usual()
    items = (Item(name="Rope"),) * rows + (Item(name=written),)
    ash = replace(campaign.characters[ASH], name=written[:200], look=written, notes=written, items=items)
    assert_sound(document_of(replace(campaign, characters={ASH: ash}), large_type=large_type))


@given(ANY_TEXT, ANY_TEXT, st.integers(20, 300))
def test_breaking_lines_loses_no_letter_and_passes_no_width(first, second, width):
    load_print_fonts()
    runs = [run for line in set_lines([Span(first, STRONG), Span(second, BODY)], width) for run in line.marks]
    letters = "aW-.щЁ漢😀ש<&"
    assert [c for run in runs for c in run.text if c in letters] == [
        c for part in (first, second) for c in normalize("NFC", part) if c in letters
    ]
    assert all(run.x + run.width <= width + SLACK for run in runs)


@pytest.mark.parametrize(
    "written", ["a" + "😀" * 3000, "W" * 100_000, "a" + " " * 100_000 + "b", "a" + "\u200d" * 5000], ids=range(4)
)
def test_a_text_with_no_place_to_break_is_set_whole(written):
    load_print_fonts()
    lines = set_lines([Span(written, BODY)], 300)
    assert "".join(run.text for line in lines for run in line.marks).split() == written.split()


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("pencil", [False, True])
def test_a_usual_character_fits_the_front(paper, pencil, language):
    document = document_of(usual(language), paper=paper, pencil=pencil, language=language)
    assert len(document.pages) == 6
    assert_sound(document)


@pytest.mark.parametrize("paper", Paper)
def test_a_blank_sheet_has_a_front_and_a_back_for_each_game(paper, language):
    assert len(document_of(Campaign(), kind=Kind.BLANK, paper=paper, language=language).pages) == 4


def test_spare_lines_give_way_before_a_second_page_is_begun():
    campaign = usual()
    ash = campaign.characters[ASH]
    veteran = replace(ash, moves=(*ash.moves, ash.moves[1]), items=(*ash.items, ash.items[0]))
    document = document_of(
        replace(campaign, characters={**campaign.characters, ASH: veteran}), characters=(ASH,), back=False
    )
    assert len(document.pages) == 1
    assert "A Path of your class: Scout" in text_of(document)


@pytest.mark.parametrize("paper", Paper)
def test_an_overview_of_eight_is_one_page(paper, language):
    campaign = usual(language)
    party = {n: replace(campaign.characters[ASH if n % 2 else VERA], id=n) for n in range(1, 9)}
    options = {"kind": Kind.OVERVIEW, "paper": paper, "language": language, "secrets": True}
    assert len(document_of(replace(campaign, characters=party), **options).pages) == 1


def test_further_pages_repeat_the_name_and_are_numbered():
    campaign = usual()
    vera = replace(campaign.characters[VERA], notes=" ".join(russian_words(1500)))
    pages = document_of(replace(campaign, characters={VERA: vera})).pages
    assert len(pages) > 2
    for number, page in enumerate(pages, 1):
        said = [run.text for run in marks_of([page], Run)]
        assert "Vera Winter" in " ".join(said)
        assert said[-1].startswith(f"{number} / {len(pages)}")


def test_the_widest_name_leaves_room_on_further_pages():
    vera = replace(usual().characters[VERA], name="\ufdfd\u2e3b" * 100, notes="word " * 900)
    document = document_of(replace(usual(), characters={VERA: vera}), paper=Paper.LETTER, large_type=True)
    assert text_of(document).count("word") == 900


def test_a_heading_is_never_the_last_thing_on_a_page():
    campaign = usual()
    for rows in range(8, 26):
        ash = replace(campaign.characters[ASH], items=(Item(name="Rope"),) * rows, portrait="")
        for page in document_of(replace(campaign, characters={ASH: ash})).pages:
            above_the_footer = [(y, mark) for _, y, mark in placed(page.marks) if y < 842 - MARGIN - 12]
            lowest = max(y for y, _ in above_the_footer)
            headings = [y for y, mark in above_the_footer if isinstance(mark, Run) and mark.style == HEADING]
            assert max(headings) + HEADING.leading + 1 < lowest
