"""The column at the left of the window, which chooses what the main pane shows."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QRadioButton, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.gui.panels.party import PartyPanel
from wyrdbook.gui.theme import Ink, Type, em, font, gap
from wyrdbook.gui.widgets.buttons import Painted
from wyrdbook.gui.widgets.layouts import boxed, column, show_if
from wyrdbook.gui.widgets.prose import Prose, small, span
from wyrdbook.gui.widgets.shapes import draw_frame
from wyrdbook.gui.window.main_panes import MAIN_PANES, SHEET, MainPane


class PaneButton(Painted, QRadioButton):
    """A pane's title and subtitle, on one line."""

    def __init__(self, pane: MainPane) -> None:
        QRadioButton.__init__(self)
        self.set_up_button()
        self.setAutoExclusive(False)
        self._title, self._subtitle = Prose([span(pane.title, Type.STRONG)]), ""
        self.reword(self._title.plain)
        self.explain(dotted(pane.title, pane.shortcut))

    def set_subtitle(self, subtitle: Text) -> None:
        if (text := words(subtitle)) != self._subtitle:
            self._subtitle = text
            self.reword(f"{self._title.plain} {text}".strip())

    def nextCheckState(self) -> None:
        """Leaves the state to the rail, which knows what is on show."""

    def sizeHint(self) -> QSize:
        return self._title.size() + QSize(gap(1.4), gap(1))

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()

    def paint(self, painter: QPainter) -> None:
        picked = self.isChecked()
        edge = Ink.TEXT if picked else Ink.EDGE if self.highlighted else Ink.LINE
        draw_frame(painter, self.rect(), Ink.HOVER if picked else Ink.CARD, edge, 2 if picked else 1)
        title = self._title.size()
        self._title.draw(painter, gap(0.7), (self.height() - title.height()) // 2, title.width())
        left = gap(0.7) + title.width() + em(0.35)
        room = self.width() - left - gap(0.5)
        short = QFontMetrics(font(Type.SMALL)).elidedText(self._subtitle, Qt.TextElideMode.ElideRight, room - 2)
        subtitle = Prose([small(short)])
        subtitle.draw(painter, left, (self.height() - subtitle.size().height()) // 2 + 1, room)


class Rail(QWidget):
    pane_chosen = Signal(str)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.party = PartyPanel(controller)
        self.buttons = {pane.key: PaneButton(pane) for pane in MAIN_PANES}
        for key, button in self.buttons.items():
            button.clicked.connect(partial(self._choose, key))
        buttons = column(*self.buttons.values(), spacing=0.5)
        buttons.setContentsMargins(gap(0.7), gap(0.7), gap(0.7), 0)
        self._buttons = boxed(buttons)
        column(self._buttons, self.party, spacing=0, on=self).setStretch(1, 1)

    def _choose(self, key: str) -> None:
        self.pane_chosen.emit(key)

    def bind(self, shown: str, who: int) -> None:
        """Marks the pane that is on show, or the character whose sheet is. A lone player has no other panes."""
        campaign = self._controller.campaign
        show_if(self._buttons, not campaign.solo or shown != SHEET)
        for pane in MAIN_PANES:
            self.buttons[pane.key].set_subtitle(pane.subtitle(campaign))
            self.buttons[pane.key].setChecked(pane.key == shown)
        self.party.bind(who if shown == SHEET else NOBODY)
