"""Shows what the Notebook finds outside its pages: journal entries, a sheet's notes, and the mentions of a page."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, abridged, dotted
from wyrdbook.domain.notebook.search import FoundEntry
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.layouts import boxed, column, flow
from wyrdbook.gui.widgets.prose import Label, label, line_spans, secret_mark, small, span
from wyrdbook.gui.widgets.surfaces import Card

MOST_LINES = 60
MOST_PAGES, MOST_ENTRIES = 30, 8
LONGEST_MENTION = 240


def session_of(found: FoundEntry) -> Text:
    return tr("Session {number}", number=found.session)


def entry_view(found: FoundEntry) -> QWidget:
    entry, card = found.entry, Card()
    lines = [Label(*line_spans(line)) for line in entry.lines[:MOST_LINES]]
    lines += [Label(span(entry.note, ink=Ink.MIXED), *secret_mark(entry.note_secret))] if entry.note else []
    column(
        Label(small(dotted(session_of(found), entry.actor)), *secret_mark(entry.secret)),
        *lines,
        spacing=0.3,
        margin=0.8,
        on=card,
    )
    return boxed(column(label(entry.title, Type.TITLE), card, spacing=0.7))


def notes_view(character: Character, turn_to: Callable[[int], object]) -> QWidget:
    column(label(tr("Notes"), Type.CAPS, Ink.MUTED), label(character.notes), margin=0.8, on=(card := Card()))
    sheet = button(tr("Open the sheet"), partial(turn_to, character.id))
    return boxed(column(label(character.name, Type.TITLE), flow(sheet), card, spacing=0.7))


def mentions_view(
    pages: Sequence[tuple[str, object]],
    entries: Sequence[FoundEntry],
    go_to: Callable[[object], object],
    find_all: Callable[[], object],
) -> QWidget:
    """Lists the first few mentions. `pages` has the name and the key of each, and `find_all` searches for the rest."""
    layout, links = column(label(tr("Mentioned in"), Type.CAPS, Ink.MUTED), spacing=0.35), flow()
    layout.addLayout(links)
    for name, key in pages[:MOST_PAGES]:
        links.addWidget(_link(name, partial(go_to, key)))
    for found in entries[:MOST_ENTRIES]:
        text = abridged(found.story, LONGEST_MENTION)
        lead = dotted(session_of(found), found.entry.title, found.entry.actor)
        layout.addWidget(Label(small(lead), *secret_mark(found.entry.secret), span("\n" + text)))
    if len(pages) > MOST_PAGES or len(entries) > MOST_ENTRIES:
        layout.addLayout(flow(_link(tr("Search for the rest"), find_all)))
    return boxed(layout)


def _link(text: str, clicked: Callable[[], object]) -> Button:
    link = Button("", Style.FLAT)
    link.set(span(text, ink=Ink.LINK))
    link.clicked.connect(lambda: clicked())
    return link
