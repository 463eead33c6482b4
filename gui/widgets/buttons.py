"""Painted buttons. Each is a real Qt button underneath, so it has a role, a name and a state for screen readers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.prose import Prose, Span, span, tooltip, without_mnemonic, wrapping_policy
from wyrdbook.gui.widgets.shapes import draw_focus, draw_frame, draw_icon, icon_size, smooth

if TYPE_CHECKING:
    _ButtonMixin = QAbstractButton
else:
    _ButtonMixin = object


class Painted(_ButtonMixin):
    """What painted buttons share. It is mixed into a QPushButton, QCheckBox or QRadioButton, which gives the role."""

    repeats = False
    """Whether both halves of a double click count, as on a button that counts up."""
    _pressed = False
    _explained: Text = ""

    def set_up_button(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(wrapping_policy())

    def reword(self, name: str) -> None:
        self.setAccessibleName(name)
        self.updateGeometry()
        self.update()

    def explain(self, text: Text) -> None:
        if text != self._explained:
            self._explained = text
            self.setToolTip(tooltip(text))
            self.setAccessibleDescription(words(text))

    @property
    def highlighted(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.isDown())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = True
        QAbstractButton.mousePressEvent(self, event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Clicks as Qt does, but without first painting the button by itself."""
        if self.isDown() and event.button() == Qt.MouseButton.LeftButton and self.hitButton(event.position().toPoint()):
            self.setDown(False)
            self.click()
        else:
            QAbstractButton.mouseReleaseEvent(self, event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second half of a double click, unless the button `repeats` and took the first half too."""
        if self._pressed and self.repeats:
            self.mousePressEvent(event)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def minimumSizeHint(self) -> QSize:
        natural = self.sizeHint()
        return QSize(min(natural.width(), em(4)), min(natural.height(), em(1.7)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            self.paint(painter)
            draw_focus(painter, self)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_card(self, painter: QPainter) -> None:
        fill, edge = (Ink.HOVER, Ink.EDGE) if self.highlighted else (Ink.CARD, Ink.LINE)
        draw_frame(painter, self.rect(), fill, edge)


class PaintedButton(Painted, QPushButton):
    def __init__(self) -> None:
        QPushButton.__init__(self)
        self.set_up_button()
        self.setAutoDefault(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self.click()
        else:
            super().keyPressEvent(event)


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    FLAT = auto()
    ROW = auto()
    """A line of a list, with its aside at the far end."""


class Button(PaintedButton):
    """A label that wraps, with an optional icon before it and an aside after it."""

    shows_enter = False
    """Whether the sign of the Enter key follows the label, as on a main button."""

    def __init__(self, text: Text = "", style: Style = Style.PLAIN, icon: str = "", *, bare: bool = False) -> None:
        """A `bare` button shows only its icon; its text is its name and tooltip."""
        super().__init__()
        self.look, self._icon, self._bare = style, icon, bare
        self.icon_ink: Ink | None = None
        self._spans: tuple[Span, ...] = ()
        self._prose = self._aside = Prose(())
        self._natural: QSize | None = None
        roomy = style in (Style.PLAIN, Style.PRIMARY)
        self._padding = (gap(0.36), gap(0.36)) if bare else (gap(0.8), gap(0.45)) if roomy else (gap(0.2), gap(0.35))
        """The horizontal and the vertical padding."""
        if bare:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if text:
            self.setText(words(text))

    def setText(self, text: str) -> None:
        self.set(span(text, Type.BODY, Ink.MUTED if self.look is Style.FLAT else Ink.TEXT))

    def set(self, *spans: Span, aside: Span | None = None) -> None:
        if self.look is Style.PRIMARY:
            spans = tuple(Span(part.text, Type.STRONG, Ink.ON_ACCENT) for part in spans)
        asides = (aside,) if aside and aside.text else ()
        if (spans, asides) != (self._spans, self._aside.spans):
            self._spans, self._aside = spans, Prose(asides)
            whole, self._natural = Prose(spans), None
            self._prose = Prose(()) if self._bare else whole
            super().setText(without_mnemonic(whole.plain))
            self.reword(" ".join(filter(None, (whole.plain, self._aside.plain))))
            if self._bare:
                self.setToolTip(tooltip(whole.plain))

    def set_icon(self, icon: str) -> None:
        if icon != self._icon:
            self._icon, self._natural = icon, None
            self.update()

    def _aside_size(self) -> QSize:
        """Measures the aside. A long one wraps, to leave the label room."""
        return self._aside.size() if any(part.boxed for part in self._aside.spans) else self._aside.size(em(7))

    def _frame_width(self) -> int:
        lead = icon_size() + (0 if self._bare else em(0.4)) if self._icon else 0
        lead += em(1.2) * self.shows_enter
        return 2 * self._padding[0] + lead + (self._aside_size().width() + em(0.6) if self._aside.spans else 0)

    def sizeHint(self) -> QSize:
        """Returns the natural size, which is cached because a layout asks for it many times."""
        if self._natural is None:
            text = self._prose.size()
            self._natural = QSize(text.width() + self._frame_width(), self._height_around(text.height()))
        return self._natural

    def heightForWidth(self, width: int) -> int:
        natural = self.sizeHint()
        if width >= natural.width():
            return natural.height()
        return self._height_around(self._prose.height(width - self._frame_width()))

    def _height_around(self, text: int) -> int:
        return max(text, self._aside_size().height(), icon_size()) + 2 * self._padding[1]

    def paint(self, painter: QPainter) -> None:
        greyed = self.look is Style.PRIMARY and not self.isEnabled()
        painter.setOpacity(1 if self.isEnabled() else 0.7 if greyed else 0.5)
        if greyed:
            draw_frame(painter, self.rect(), Ink.MUTED, None)
        elif self.look is Style.PRIMARY:
            draw_frame(painter, self.rect(), Ink.ACCENT, Ink.TEXT if self.highlighted else Ink.ACCENT)
        elif self.look is Style.PLAIN:
            self.draw_card(painter)
        elif self.highlighted:
            draw_frame(painter, self.rect(), Ink.HOVER, None)
        room, left = self.width() - self._frame_width(), self._padding[0]
        if self.look in (Style.PLAIN, Style.PRIMARY):
            left += max(room - self._prose.size().width(), 0) // 2
        middle = (self.height() - icon_size()) // 2
        if self._icon:
            ink = {Style.PRIMARY: Ink.ON_ACCENT, Style.FLAT: Ink.MUTED}.get(self.look, Ink.TEXT)
            draw_icon(painter, self._icon, self.icon_ink or ink, left, middle)
        left += icon_size() + em(0.4) if self._icon else 0
        self._prose.draw(painter, left, (self.height() - self._prose.height(room)) // 2, room)
        if self.shows_enter:
            x = left + min(self._prose.size().width(), room) + em(0.3)
            draw_icon(painter, "enter", Ink.ON_ACCENT, x, (self.height() - em(0.95)) // 2, em(0.95))
        aside = self._aside_size()
        x = self.width() - self._padding[0] - aside.width()
        self._aside.draw(painter, x, (self.height() - aside.height()) // 2, aside.width())


def button(text: Text, clicked: Callable[[], object] | None = None, *, primary: bool = False, icon: str = "") -> Button:
    made = Button(text, Style.PRIMARY if primary else Style.PLAIN, icon)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made
