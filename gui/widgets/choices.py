"""Painted options: chips, cards and ticks."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QRadioButton

from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import Band
from wyrdbook.gui.theme import Ink, Type, color, em, gap
from wyrdbook.gui.widgets.buttons import Painted
from wyrdbook.gui.widgets.odds import draw_odds, odds_prose
from wyrdbook.gui.widgets.prose import Prose, Span, small, span, without_mnemonic
from wyrdbook.gui.widgets.shapes import draw_frame, draw_icon


def draw_option_frame(painter: QPainter, rect: QRect, *, picked: bool, hovered: bool) -> None:
    """Draws what an option stands on. Hover darkens a thin outline; a pick fills it and makes the outline thick."""
    if picked:
        draw_frame(painter, rect, Ink.PICKED, Ink.TEXT, 2)
    else:
        draw_frame(painter, rect, Ink.PAPER if hovered else Ink.CARD, Ink.EDGE if hovered else Ink.LINE)


def draw_mark(painter: QPainter, box: QRectF, *, square: bool, picked: bool) -> None:
    """Draws the round mark of one option among several, or the `square` one of a tick box."""
    radius = 3 if square else box.width() / 2
    painter.setPen(color(Ink.TEXT if picked else Ink.EDGE))
    painter.setBrush(color(Ink.TEXT if picked else Ink.CARD))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    if picked:
        draw_icon(painter, "check", Ink.CARD, int(box.x()) + 2, int(box.y()) + 2, int(box.width()) - 4)


class Choice(Painted):
    """A chip; or, with `card`, a titled card that may show odds. A picked one has a tick, a fill and a dark outline."""

    confirmed = Signal()
    """It was double-clicked, and is picked."""
    tick = False
    """Whether several can be picked, which a square mark shows."""
    numbered = False
    """Whether it keeps room for a digit, unless it is a chip."""
    digit = 0
    """The number of the key that picks it now. The tenth has the key 0."""

    def fill(
        self,
        text: Text,
        detail: Text = "",
        aside: Text = "",
        odds: tuple[Band, ...] = (),
        *,
        card: bool = False,
        serif: bool = False,
        quiet: bool = False,
    ) -> None:
        """Sets the texts. A `quiet` card has a plain heading and small details, like a row of a list."""
        self.set_up_button()
        self._card, self._odds = card, odds
        title = span(
            text, (Type.NAME if (detail or odds or serif) and not quiet else Type.STRONG) if card else Type.BODY
        )
        self._title = Prose([title] if card else [title, small(aside)])
        self._aside = Prose([small(aside)] if card else [])
        loud = card and not quiet
        self._detail = Prose(
            [span(detail, Type.BODY if loud and not odds else Type.SMALL, Ink.TEXT if loud else Ink.MUTED)]
        )
        self._figures = odds_prose(odds)
        self.setText(without_mnemonic(title.text))
        self.setAccessibleName(title.text)
        self.setAccessibleDescription(Prose([small(aside), *self._detail.spans, *self._figures.spans]).plain)

    def show_digit(self, digit: int) -> None:
        if digit != self.digit:
            self.digit = digit
            self.update()

    @property
    def _is_chip(self) -> bool:
        return not (self._card or self.tick)

    def _padding(self) -> QSize:
        return QSize(gap(0.5), gap(0.4)) if self._is_chip else QSize(gap(0.65), gap(0.5 if self._card else 0.4))

    def _digit_room(self) -> int:
        return em(1.05) if self.numbered and not self._is_chip else 0

    def _indent(self) -> int:
        return em(1.1) if self._is_chip else self._digit_room() + em(1.6)

    def _outdent(self) -> int:
        """How far a card's text reaches back under its mark, as it does in a narrow column."""
        return self._indent() if self._odds else 0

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
        room += self._outdent()
        odds = em(1.5) + self._figures.height(room) if self._odds else 0
        return head + self._detail.height(room) + odds + 2 * self._padding().height()

    def paint_background(self, painter: QPainter) -> None:
        draw_option_frame(painter, self.rect(), picked=self.isChecked(), hovered=self.highlighted)

    def _draw_digit(self, painter: QPainter, x: int, middle: int) -> None:
        key = Prose([small(str(self.digit % 10))])
        key.draw(painter, x, middle - key.size().height() // 2, em(1))

    def paint(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.6)
        self.paint_background(painter)
        room, title, aside = self._text_widths(self.width())
        x, y = self._padding().width(), self._padding().height()
        middle = y + self._title.size().height() // 2
        if self._is_chip and self.isChecked():
            draw_icon(painter, "check", Ink.TEXT, x - 1, middle - em(0.5), em(1))
        elif self._is_chip and self.digit and self.text()[:1].isalpha():
            # Beside a number, the digit would read as a part of it.
            self._draw_digit(painter, x, middle)
        elif self._is_chip:
            x -= self._indent() // 2
        else:
            if self.digit and self._digit_room():
                self._draw_digit(painter, x, middle)
            box = QRectF(x + self._digit_room(), middle - em(1.15) // 2, em(1.15), em(1.15))
            draw_mark(painter, box, square=self.tick, picked=self.isChecked())
        x += self._indent()
        self._title.draw(painter, x, y, title)
        head = max(self._title.height(title), self._aside.height(aside))
        self._aside.draw(painter, x + room - aside, y + (head - self._aside.height(aside)) // 2, aside)
        x, room = x - self._outdent(), room + self._outdent()
        self._detail.draw(painter, x, y + head, room)
        if self._odds:
            bottom = self.height() - y - self._figures.height(room)
            draw_odds(painter, QRectF(x, bottom - em(1.1), room, em(0.85)), self._odds)
            self._figures.draw(painter, x, bottom, room)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Confirms the option, unless the first click went to whatever stood here before."""
        if self._pressed and event.button() == Qt.MouseButton.LeftButton:
            if not self.isChecked():
                self.click()
            self.confirmed.emit()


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
