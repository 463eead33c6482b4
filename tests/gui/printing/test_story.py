import pytest
from msgspec.structs import replace
from PySide6.QtGui import QTextDocument

from tests.gui.printing.parties import journal, source, usual
from tests.gui.printing.reading import document_of, text_of
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.journal.recap.written import written_now
from wyrdbook.gui.printing.markdown import markdown
from wyrdbook.gui.printing.request import Kind, PrintRequest


@pytest.fixture(params=["pdf", "markdown"])
def told(request, qapp):
    def tell(campaign, steps, **options):
        if request.param == "pdf":
            return text_of(document_of(campaign, steps, **options))
        return markdown(source(campaign, steps), PrintRequest(**options))

    return tell


def test_the_chronicle_tells_every_session_in_order(told):
    story = told(usual(), journal(usual()), kind=Kind.CHRONICLE)
    marks = ["The Salt Road", "Session 7", "November 2026", "Defy Danger", "asked for a song", "Session 8", "Make Camp"]
    places = [story.index(mark) for mark in marks]
    assert places == sorted(places)


def test_a_recap_tells_one_session(told):
    earlier, later = (told(usual(), journal(usual()), kind=Kind.RECAP, session=number) for number in (7, 8))
    assert ["asked for a song" in earlier, "rests in camp" in earlier] == [True, False]
    assert ["asked for a song" in later, "rests in camp" in later] == [False, True]


def test_a_recap_prints_as_the_gm_wrote_it(told):
    story = told(
        replace(usual(), recaps={7: written_now("# The ford\nWe crossed it.", usual())}),
        journal(usual()),
        kind=Kind.RECAP,
        session=7,
    )
    assert story.index("The ford") < story.index("We crossed it.") and "asked for a song" not in story


@pytest.mark.parametrize("secrets", [False, True])
def test_what_is_the_gms_is_told_only_if_asked_for(told, secrets):
    story = told(usual(), journal(usual()), kind=Kind.CHRONICLE, secrets=secrets)
    assert ["Threats" in story, "The ford is gone" in story] == [secrets, secrets]


def test_typing_on_a_sheet_is_no_part_of_the_story(told):
    typing = [step for step in journal(usual()) if step.action == "write_notes"]
    assert typing
    assert "Nothing has happened yet." in told(usual(), typing, kind=Kind.CHRONICLE)


def test_a_note_on_a_step_is_told_with_it(told):
    story = told(replace(usual(), step_notes={1: "Over the ravine"}), journal(usual()), kind=Kind.CHRONICLE)
    assert story.index("Defy Danger") < story.index("Over the ravine") < story.index("asked for a song")


def test_a_story_is_told_in_the_language_of_the_order(told):
    assert "Пока ничего не произошло." in told(Campaign(), [], kind=Kind.RECAP, language="ru")


def test_markdown_keeps_the_players_text_as_text(qapp):
    typed = ["# not a title", "1. *one* <b>x</b> [a](b) `c`", "- ~~d~~ &amp; a_b_c | \\", "===", "> ![e](f)"]
    written = markdown(source(usual(), journal(usual(), "\n".join(typed))), PrintRequest(kind=Kind.RECAP))
    read = QTextDocument()
    read.setMarkdown(written)
    assert "\n".join(typed) in read.toPlainText()
