"""The page that is shown while no campaign is open."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from wyrdbook.domain.core.language import LANGUAGES, current_language, tr
from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import from_system_text
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, flow, row
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Scroller


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "wyrdbook.svg"))


class Welcome(Scroller):
    sample_wanted = Signal()
    solo_wanted = Signal()
    new_wanted = Signal()
    browse_wanted = Signal()
    open_wanted = Signal(Path)
    language_wanted = Signal(str)

    def __init__(self, settings: Settings) -> None:
        page = QWidget()
        super().__init__(page)
        emblem = QLabel()
        emblem.setPixmap(app_icon().pixmap(gap(6), gap(6)))
        emblem.setAccessibleName("Wyrdbook")
        name = Label(span("Wyrdbook", Type.DISPLAY), scale=1.4)
        pitch = label(
            tr("Sheets, Moves and Fate Points for your table. Every step is saved as you take it, and can be undone."),
            ink=Ink.MUTED,
        )
        self.sample = button(tr("Play the sample"), self.sample_wanted.emit, primary=not settings.recent)
        starts = flow(
            self.sample,
            button(tr("My character"), self.solo_wanted.emit),
            button(tr("A whole party…"), self.new_wanted.emit),
            button(tr("Open…"), self.browse_wanted.emit),
        )
        content = column(row(emblem, name, spacing=1, grow=1), pitch, starts, spacing=1.2)
        if settings.recent:
            recent = column(label(tr("Recent campaigns"), Type.CAPS, Ink.MUTED), spacing=0.1)
            for path in map(Path, settings.recent):
                line = Button(style=Style.ROW)
                line.set(span(from_system_text(path.stem), Type.STRONG), small(from_system_text(str(path.parent))))
                line.clicked.connect(partial(self._open, path))
                recent.addWidget(line)
            content.addLayout(recent)
        others = (
            button(name, partial(self.language_wanted.emit, code))
            for code, name in LANGUAGES.items()
            if code != current_language()
        )
        content.addLayout(flow(*others))
        card = boxed(content)
        card.setMaximumWidth(em(38))
        middle = row(STRETCH, card, STRETCH)
        middle.setStretch(1, 100)
        column(STRETCH, middle, STRETCH, margin=1.5, on=page)

    def _open(self, path: Path) -> None:
        self.open_wanted.emit(path)
