"""Painted options: chips, cards and ticks."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QRadioButton

from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import Band
from wyrdbook.gui.theme import Ink, Type, color, em, gap
from wyrdbook.gui.widgets.buttons import Painted
from wyrdbook.gui.widgets.odds import draw_odds, odds_prose
from wyrdbook.gui.widgets.prose import Prose, Span, small, span
from wyrdbook.gui.widgets.shapes import draw_frame, draw_icon


class Choice(Painted):
    """A chip; or, with `card`, a titled card that may show odds."""

    tick = False
    digit = 0
    """The key that picks it, shown on a card."""

    def fill(
        self,
        text: Text,
        detail: Text = "",
        aside: Text = "",
        odds: tuple[Band, ...] = (),
        *,
        card: bool = False,
        serif: bool = False,
    ) -> None:
        self.set_up_button()
        self._card, self._odds = card, odds
        title = span(text, (Type.NAME if detail or odds or serif else Type.STRONG) if card else Type.BODY)
        self._title = Prose([title] if card else [title, small(aside)])
        self._aside = Prose([small(aside)] if card else [])
        self._detail = Prose(
            [span(detail, Type.BODY if card and not odds else Type.SMALL, Ink.TEXT if card else Ink.MUTED)]
        )
        self._figures = odds_prose(odds)
        self.setText(title.text.replace("&", "&&"))
        self.setAccessibleName(title.text)
        self.setAccessibleDescription(Prose([small(aside), *self._detail.spans, *self._figures.spans]).plain)

    def _padding(self) -> QSize:
        return QSize(gap(0.8), gap(0.55 if self._card else 0.4))

    def _indent(self) -> int:
        return em(1.6) if self.tick else em(1.2) if self.digit and self._card else 0

    def _text_widths(self, width: int) -> tuple[int, int, int]:
        """The widths of the whole text, of the title and of the aside."""
        room = width - 2 * self._padding().width() - self._indent()
        aside = min(self._aside.size().width(), room * 2 // 5)
        return room, room - aside - (em(0.5) if aside else 0), aside

    def sizeHint(self) -> QSize:
        text = max(self._title.size().width() + self._aside.size().width(), self._detail.size().width())
        width = text + 2 * self._padding().width() + self._indent() + (em(0.5) if self._card else 0)
        return QSize(width, self.heightForWidth(width))

    def heightForWidth(self, width: int) -> int:
        room, title, aside = self._text_widths(width)
        head = max(self._title.height(title), self._aside.height(aside))
        odds = em(1.5) + self._figures.height(room) if self._odds else 0
        return head + self._detail.height(room) + odds + 2 * self._padding().height()

    def paint_background(self, painter: QPainter) -> None:
        edge = Ink.ACCENT if self.isChecked() else Ink.EDGE if self.highlighted else Ink.LINE
        fill = Ink.HOVER if self.highlighted or self.isChecked() else Ink.CARD
        draw_frame(painter, self.rect(), fill, edge, 2.5 if self.isChecked() else 1)

    def paint(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.6)
        self.paint_background(painter)
        room, title, aside = self._text_widths(self.width())
        x, y = self._padding().width(), self._padding().height()
        if self.tick:
            box = QRectF(x, y + (em(0.25) if self._card else em(0.1)), em(1.15), em(1.15))
            painter.setPen(color(Ink.ACCENT if self.isChecked() else Ink.EDGE))
            painter.setBrush(color(Ink.ACCENT if self.isChecked() else Ink.CARD))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
            if self.isChecked():
                draw_icon(painter, "check", Ink.ON_ACCENT, int(box.x()), int(box.y()))
        elif self._indent():
            Prose([small(str(self.digit))]).draw(painter, x, y + em(0.1), em(1))
        x += self._indent()
        self._title.draw(painter, x, y, title)
        head = max(self._title.height(title), self._aside.height(aside))
        self._aside.draw(painter, x + room - aside, y + (head - self._aside.height(aside)) // 2, aside)
        self._detail.draw(painter, x, y + head, room)
        if self._odds:
            bottom = self.height() - y - self._figures.height(room)
            draw_odds(painter, QRectF(x, bottom - em(1.1), room, em(0.85)), self._odds)
            self._figures.draw(painter, x, bottom, room)


class OneOf(Choice, QRadioButton):
    pointed = Signal()
    """It was clicked with the mouse. The arrow keys click too, but only to look around."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        chosen = self.isDown()
        super().mouseReleaseEvent(event)
        if chosen:
            self.pointed.emit()


class AnyOf(Choice, QCheckBox):
    tick = True


class Tick(AnyOf):
    """A check box with no frame, whose text wraps."""

    def __init__(self, text: Text, detail: Text = "", checked: bool = False) -> None:
        super().__init__()
        self.fill(text, detail)
        self.setChecked(checked)

    def _padding(self) -> QSize:
        return QSize(gap(0.25), gap(0.3))

    def paint_background(self, painter: QPainter) -> None:
        if self.highlighted:
            draw_frame(painter, self.rect(), Ink.HOVER, None)


class Tab(Painted, QRadioButton):
    def __init__(self) -> None:
        QRadioButton.__init__(self)
        self.set_up_button()
        self._text = ""
        self._looks = (Prose(()), Prose(()))

    def set(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._looks = (Prose([Span(text, Type.CAPS, Ink.MUTED)]), Prose([Span(text, Type.CAPS, Ink.ACCENT)]))
            self.setText(text)
            self.reword(text)

    def sizeHint(self) -> QSize:
        return self._looks[0].size() + QSize(gap(0.5), gap(0.7))

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()

    def paint(self, painter: QPainter) -> None:
        self._looks[self.isChecked() or self.highlighted].draw(painter, gap(0.25), gap(0.3), self.width())
        if self.isChecked():
            painter.fillRect(gap(0.25), self.height() - 2, self.width() - gap(0.5), 2, color(Ink.ACCENT))
