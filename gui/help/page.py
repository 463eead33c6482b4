"""Sets a topic as a page. Every text is escaped, since a group's own Moves appear here too."""

import re
from collections.abc import Iterable
from html import escape
from itertools import islice

from PySide6.QtGui import QTextCursor, QTextDocument

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, fold
from wyrdbook.domain.core.rule_text import Paragraph, as_bullet, as_entry, split_rule
from wyrdbook.domain.reference.topic import Topic
from wyrdbook.gui.fonts import SERIF
from wyrdbook.gui.theme import Ink, color, em
from wyrdbook.gui.widgets.prose import utf16_length

MAX_MATCHES = 300


def page_html(topic: Topic) -> str:
    size = em()
    accent, muted, tint = (color(ink).name() for ink in (Ink.ACCENT, Ink.MUTED, Ink.PANEL))
    style = f"""
        p, li {{ line-height: 125%; white-space: pre-wrap; margin-top: {size // 4}px; margin-bottom: {size // 4}px; }}
        p {{ margin-top: {size * 3 // 4}px; }}
        ul {{ margin-top: 0; margin-bottom: 0; margin-left: {size * 3 // 2}px; -qt-list-indent: 0; }}
        b {{ color: {accent}; font-weight: 600; }}
        .over {{ color: {muted}; font-weight: 600; font-size: {round(size * 0.85)}px; margin: 0; }}
        .part {{ font-family: '{SERIF}'; font-weight: 600; font-size: {size * 3 // 2}px; margin-top: {size}px; }}
        .title {{ font-family: '{SERIF}'; font-weight: 600; font-size: {size * 2}px; line-height: 100%; margin: 0; }}
    """
    parts = [
        f"<style>{style}</style>",
        f'<p class="over">{escape(words(topic.chapter).upper())}</p><p class="title">{_text(topic.title)}</p>',
        _paragraphs(topic.paragraphs),
        # A part's first paragraph names the page that it is part of.
        *(f'<p class="part">{_text(part.title)}</p>{_paragraphs(part.paragraphs[1:])}' for part in topic.parts),
    ]
    if topic.rulings:
        heading = tr("Our rulings, where the book is silent").upper()
        rulings = "".join(f"<li>{_text(ruling)}</li>" for ruling in topic.rulings)
        parts.append(
            f'<table width="100%" cellspacing="0" cellpadding="{size}" bgcolor="{tint}" style="margin-top: {size}px">'
            f'<tr><td><p class="over">{escape(heading)}</p><ul>{rulings}</ul></td></tr></table>'
        )
    return "".join(parts)


def matches(document: QTextDocument, query: str) -> list[QTextCursor]:
    """Where the query's words stand on the page, whatever the case; е finds ё."""
    found: list[QTextCursor] = []
    if pattern := "|".join(re.escape(word).replace("е", "[её]") for word in fold(query).split()):
        text = document.toRawText()
        for match in islice(re.finditer(pattern, text, re.IGNORECASE), MAX_MATCHES):
            cursor = QTextCursor(document)
            cursor.setPosition(utf16_length(text[: match.start()]))
            cursor.setPosition(utf16_length(text[: match.end()]), QTextCursor.MoveMode.KeepAnchor)
            found.append(cursor)
    return found


def _text(text: Text) -> str:
    return escape(words(text)).replace("\n", "<br>")


def _paragraphs(paragraphs: Iterable[Text]) -> str:
    return "".join(map(_paragraph, paragraphs)).replace("</ul><ul>", "")


def _paragraph(paragraph: Text) -> str:
    if item := as_bullet(paragraph):
        return f"<ul><li>{_text(item)}</li></ul>"
    if entry := as_entry(paragraph):
        return f"<p><b>{_text(entry[0])}:</b> {_text(entry[1])}</p>"
    return "".join(map(_line, split_rule(paragraph)))


def _line(paragraph: Paragraph) -> str:
    if paragraph.is_option:
        return f"<ul><li>{_text(paragraph.rest)}</li></ul>"
    tier = f"<b>{_text(paragraph.tier)}</b> " if paragraph.tier else ""
    return f"<p>{tier}{_text(paragraph.rest)}</p>"
