"""A session's recap, or every session's."""

from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.events import Line, Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.gui.printing.blocks import Block, Cell, gap, row, stack, text, underlined
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import dice
from wyrdbook.gui.printing.flow import Piece
from wyrdbook.gui.printing.pages.parts import heading, masthead
from wyrdbook.gui.printing.request import KIND_NAMES, Kind
from wyrdbook.gui.printing.story import NOTHING_YET, Story, marked_lines, marked_note
from wyrdbook.gui.printing.styles import ASIDE, BODY, CHAPTER, GREY, QUOTED, SUBHEADING, advance

MUTED = BODY._replace(ink=GREY)


LONGEST_LEAD = 120


def chronicle(story: Story, progress: Progress) -> Chapter:
    kind = KIND_NAMES[story.kind]
    if story.kind is Kind.RECAP:
        title = masthead(kind, story.title, dotted(story.campaign, *(each.date for each in story.sessions[:1])))
    else:
        title = masthead(kind if story.campaign else "", story.campaign or kind)
    total = sum(len(session.entries) for session in story.sessions)

    def entries(width: float) -> list[Piece]:
        pieces: list[Piece] = []
        done = 0
        for session in story.sessions:
            if story.kind is Kind.CHRONICLE:
                pieces += stack(gap(18), heading(session.title, session.date, CHAPTER))(width)
            for entry in session.entries:
                progress(done := done + 1, total)
                pieces += _entry(entry)(width)
        for section in story.recap:
            pieces += stack(gap(4), heading(section.title, style=CHAPTER))(width) if section.title else []
            for paragraph in section.paragraphs:
                pieces += stack(gap(6), text(paragraph, BODY))(width)
        return pieces or stack(gap(12), text(NOTHING_YET, QUOTED))(width)

    return Chapter(story.name, [stack(title, gap(4), entries)])


def _entry(entry: Entry) -> Block:
    label = stack(text(entry.title, SUBHEADING), text(dotted(entry.actor, GM_ONLY if entry.secret else None), ASIDE))
    told = stack(*map(_line, marked_lines(entry)), gap(3), text(marked_note(entry), QUOTED))
    return underlined(label, Cell(told, share=2.6), gutter=12, padding=4.5)


def _line(line: Line) -> Block:
    said = text(line.text, MUTED if line.tone is Tone.MUTED else BODY)
    lead = Cell(text(line.lead, BODY), min(advance(words(line.lead), BODY) + 1, LONGEST_LEAD)) if line.lead else None
    return stack(gap(1), row(lead, dice(line.dice), said, gutter=4, hold=0) if line.dice else said)
