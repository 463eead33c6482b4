"""The page that is shown while no campaign is open: the games, the recent campaigns, and the other ways to start."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from wyrdbook.domain.core.game import GAMES, Game
from wyrdbook.domain.core.language import LANGUAGES, current_language, tr, words
from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import abridged, dotted, from_system_text
from wyrdbook.domain.storage.settings import Glimpse, Settings
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import PaintedButton, button
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, boxed, column, flow, row
from wyrdbook.gui.widgets.prose import Label, Prose, label, small, span
from wyrdbook.gui.widgets.shapes import draw_frame
from wyrdbook.gui.widgets.surfaces import Card, Scroller

_LONGEST_LINE = 60


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "wyrdbook.svg"))


class _RecentCard(PaintedButton):
    """A recent character or campaign. Its tooltip gives the file."""

    def __init__(self, path: Path, glimpse: Glimpse) -> None:
        super().__init__()
        title, names = glimpse.title or from_system_text(path.stem), ", ".join(glimpse.names)
        title, names = (names, glimpse.title) if glimpse.solo and len(glimpse.names) == 1 else (title, names)
        session = tr("Session {number}", number=glimpse.session) if glimpse.session else None
        about = dotted(*(GAMES[game].name for game in glimpse.games if game in GAMES), session)
        lines = (
            span(abridged(title, _LONGEST_LINE), Type.NAME),
            span(abridged("" if names == title else names, _LONGEST_LINE)),
            small(words(about) or from_system_text(str(path.parent))),
        )
        self._lines = [Prose([line]) for line in lines if line.text]
        self.reword(" ".join(line.plain for line in self._lines))
        self.explain(from_system_text(str(path)))

    def sizeHint(self) -> QSize:
        return QSize(em(17), self.heightForWidth(em(17)))

    def heightForWidth(self, width: int) -> int:
        return sum(line.height(width - 2 * gap(0.9)) for line in self._lines) + 2 * gap(0.7)

    def paint(self, painter: QPainter) -> None:
        draw_frame(painter, self.rect(), *((Ink.HOVER, Ink.EDGE) if self.highlighted else (Ink.CARD, Ink.LINE)))
        top, room = gap(0.7), self.width() - 2 * gap(0.9)
        for line in self._lines:
            line.draw(painter, gap(0.9), top, room)
            top += line.height(room)


class Welcome(Scroller):
    sample_wanted = Signal(str)
    character_wanted = Signal(str)
    """Like `sample_wanted`, it carries the game's id."""
    new_wanted = Signal()
    browse_wanted = Signal()
    manual_wanted = Signal()
    open_wanted = Signal(Path)
    language_wanted = Signal(str)

    def __init__(self, settings: Settings) -> None:
        page = QWidget()
        super().__init__(page)
        emblem = QLabel()
        emblem.setPixmap(app_icon().pixmap(gap(4.6), gap(4.6)))
        emblem.setAccessibleName("Wyrdbook")
        pitch = tr(
            "Sheets, Moves and Fate Points for your table. Every step is saved as you take it, and can be undone."
        )
        name = column(Label(span("Wyrdbook", Type.DISPLAY), scale=1.25), label(pitch, ink=Ink.MUTED), spacing=0)
        content = column(row(emblem, name, spacing=1, grow=1), spacing=1.3)
        if settings.recent:
            recent = FlowLayout(column_width=em(15), spacing=gap(0.6))
            for path in settings.recent:
                card = _RecentCard(Path(path), settings.glimpses.get(path, Glimpse()))
                card.clicked.connect(partial(self._open, Path(path)))
                recent.addWidget(card)
            content.addLayout(column(label(tr("Go on playing"), Type.CAPS, Ink.MUTED), recent))
        games = FlowLayout(column_width=em(22), most_columns=len(GAMES), spacing=gap(0.6))
        for game in GAMES.values():
            games.addWidget(self._game_card(game, first_start=not settings.recent))
        content.addLayout(column(label(tr("Start something new"), Type.CAPS, Ink.MUTED), games))
        others = (
            button(name, partial(self.language_wanted.emit, code))
            for code, name in LANGUAGES.items()
            if code != current_language()
        )
        party = button(tr("A campaign for a whole party…"), self.new_wanted.emit)
        browse, manual = button(tr("Open…"), self.browse_wanted.emit), button(tr("Manual"), self.manual_wanted.emit)
        content.addLayout(flow(party, browse, manual, *others))
        body = boxed(content)
        body.setMaximumWidth(em(66))
        middle = row(STRETCH, body, STRETCH)
        middle.setStretch(1, 100)
        column(STRETCH, middle, STRETCH, margin=1.5, on=page)

    def _game_card(self, game: Game, *, first_start: bool) -> QWidget:
        buttons = [button(tr("Make my character"), partial(self.character_wanted.emit, game.id), primary=first_start)]
        if game.has_sample:
            buttons.append(button(tr("Play the sample"), partial(self.sample_wanted.emit, game.id)))
        for one in buttons:
            one.setAccessibleName(f"{one.accessibleName()}: {words(game.name)}")
        card = Card()
        title, about = label(game.name, Type.TITLE), label(game.about, ink=Ink.MUTED)
        column(title, about, STRETCH, flow(*buttons), margin=1.2, on=card)
        return card

    def _open(self, path: Path) -> None:
        self.open_wanted.emit(path)
