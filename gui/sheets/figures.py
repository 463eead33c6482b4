"""The large numbers of a sheet: a bar such as HP, and a score that a click rolls."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.messages import Text, number
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.layouts import STRETCH, column, row
from wyrdbook.gui.widgets.meters import Meter
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, Prose, span


class Vital(QWidget):
    """A figure such as HP, with its bar and its two buttons."""

    def __init__(self, controller: CampaignController, name: str, less: str, more: str) -> None:
        super().__init__()
        self._name = name
        self._figure, self._meter = Label(), Meter()
        self.less = MoveButton(controller, less, icon="minus", bare=True)
        self.more = MoveButton(controller, more, icon="plus", bare=True)
        top = row(self._figure, self.less, self.more, spacing=0.25, grow=0)
        column(top, self._meter, STRETCH, spacing=0.3, on=self)

    def set(self, value: int, maximum: int) -> None:
        text = f"{self._name} {number(value)}\u00a0/\u00a0{number(maximum)}"
        self._figure.set(span(text, Type.STRONG))
        self._meter.set(text, value, maximum)


class ScoreButton(PaintedButton):
    """A few centred lines, such as a stat's name and its figure. A click begins a Move."""

    def __init__(self, controller: CampaignController, *, framed: bool) -> None:
        super().__init__()
        self._controller, self._framed = controller, framed
        self._intent: Intent | None = None
        self._lines: Sequence[Prose] = ()
        self.clicked.connect(self._begin)

    def set(self, spoken: str, *lines: Prose) -> None:
        if spoken != self.accessibleName() or [one.spans for one in lines] != [one.spans for one in self._lines]:
            self._lines = lines
            self.reword(spoken)

    def aim(self, intent: Intent, hint: Text, blocked: Text) -> None:
        self._intent = intent
        self.setEnabled(not blocked)
        self.explain(blocked or hint)

    @Slot()
    def _begin(self) -> None:
        if self._intent:
            self._controller.begin(self._intent)

    @property
    def _margin(self) -> int:
        return gap(0.3) if self._framed else 0

    def sizeHint(self) -> QSize:
        width = max((line.size().width() for line in self._lines), default=0) + gap(0.4)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), em(4)), em(1.7))

    def heightForWidth(self, width: int) -> int:
        return sum(line.height(width - 2) for line in self._lines) + 2 * self._margin

    def paint(self, painter: QPainter) -> None:
        if self._framed or self.highlighted:
            self.draw_card(painter)
        y = self._margin
        for line in self._lines:
            line.draw(painter, 1, y, self.width() - 2)
            y += line.height(self.width() - 2)
