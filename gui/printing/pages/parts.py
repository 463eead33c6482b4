"""The headings, fields and notes that every kind of page shares."""

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.gui.printing.blocks import (
    MIDDLE,
    Block,
    Cell,
    fitted,
    gap,
    if_room,
    kept,
    row,
    rule,
    ruled,
    ruled_to_the_end,
    space,
    stack,
    text,
    together,
    wrapping,
)
from wyrdbook.gui.printing.figures import pips
from wyrdbook.gui.printing.flow import Piece
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.styles import ASIDE, BLACK, BODY, CHAPTER, HEADING, LABEL, REMINDER, TITLE, Style, advance

SECTION_GAP = 11.0
FIELD_GUTTER = 8.0
LONGEST_FIELD = 300
"""More letters than fit any line."""
DOUBLE_RULE = kept(rule(1.6, BLACK), space(1.4), rule(0.4, BLACK))


def masthead(kicker: Text, title: Text, aside: Text = "", blank: Text = " ") -> Block:
    """A page's title, under a line that says what kind of page it is. With no title, `blank` says what to write."""
    above = row(text(words(kicker).upper(), LABEL), text(aside, ASIDE, Align.RIGHT))
    name = (
        fitted(title, TITLE, least=CHAPTER.size)
        if title
        else stack(space(TITLE.leading - ASIDE.leading), text(blank, ASIDE))
    )
    return stack(above, name, space(1), DOUBLE_RULE)


def heading(title: Text, aside: Text = "", style: Style = HEADING, above: float = SECTION_GAP) -> Block:
    """A section's title over a rule. An `aside` stands on its right."""

    def block(width: float) -> list[Piece]:
        beside = Cell(text(title, style), min(advance(words(title), style) + 1, width / 2))
        line = row(beside, Cell(text(aside, ASIDE, Align.RIGHT), sink=MIDDLE)) if aside else text(title, style)
        return stack(gap(above), kept(line, rule(0.8, BLACK)))(width)

    return block


def fields(*entries: tuple[Text, Text], style: Style = BODY) -> Block:
    """Values on a line, each with its caption under it. Those that don't fit go on to another line."""

    def need(entry: tuple[Text, Text]) -> float:
        caption, value = entry
        return max(advance(words(caption), ASIDE), advance(words(value)[:LONGEST_FIELD], style), 44) + 1

    def line(part: list[tuple[Text, Text]]) -> Block:
        shares = [need(entry) for entry in part]
        values = [text(value, style) if value else space(style.leading) for _, value in part]
        captions = [stack(rule(), text(caption, ASIDE)) for caption, _ in part]
        above, below = (
            row(*(Cell(each, share=share) for each, share in zip(blocks, shares, strict=True)), gutter=FIELD_GUTTER)
            for blocks in (values, captions)
        )
        return stack(gap(5), together(above, below))

    def block(width: float) -> list[Piece]:
        lines: list[list[tuple[Text, Text]]] = []
        for entry in entries:
            if not lines or sum(need(each) + FIELD_GUTTER for each in lines[-1]) + need(entry) > width:
                lines.append([])
            lines[-1].append(entry)
        return stack(*map(line, lines))(width)

    return block


def legend(title: Text, *keys: tuple[Fill, Text], then: Text) -> Block:
    """Says what the circles stand for, and what each fill means."""

    def word(said: Text, style: Style) -> Cell:
        return Cell(text(said, style), advance(words(said), style) + 4)

    def block(width: float) -> list[Piece]:
        cells = [word(title, REMINDER._replace(bold=True))]
        for fill, name in keys:
            cells += [pips([fill], Outline.CIRCLE, 7, line=REMINDER.leading), word(name, REMINDER)]
        return wrapping([*cells, word(then, REMINDER)], gutter=3)(width)

    return block


def notes(written: str = "") -> Block:
    """Notes, and lines for more of them down to the foot of the page."""
    title = heading(msg("Notes"))
    if written.strip():
        return stack(title, gap(3), text(written.strip()), ruled_to_the_end)
    return if_room(title, ruled(1), ruled_to_the_end)


def session_line(title: str, session: int) -> Text:
    return dotted(title, msg("Session {number}", number=session))
