"""The painted controls of a row, and the layout that sets them in columns."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QLayout, QLayoutItem, QSizePolicy, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.scene.game_scene import Tag
from wyrdbook.gui.theme import Ink, Type, color, em, font, gap
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.layouts import FlowLayout
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Prose, span
from wyrdbook.gui.widgets.shapes import draw_bar, draw_frame, draw_pip

_TINTS = {Ink.ACCENT: Ink.HARM_TINT, Ink.MIXED: Ink.WARNING_TINT, Ink.GM_ONLY: Ink.GM_TINT}
_CENTRED = Qt.AlignmentFlag.AlignCenter


class _FixedButton(PaintedButton):
    """A button whose size follows from one short figure, so that a new figure seldom moves anything."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.figure = ""

    def figure_width(self) -> int:
        return QFontMetrics(font(Type.STRONG)).horizontalAdvance(self.figure)

    def set_figure(self, figure: str, name: str) -> None:
        old, self.figure = self.sizeHint(), figure
        self.setAccessibleName(name)
        if self.sizeHint() != old:
            self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class HealthButton(_FixedButton):
    """A bar with its numbers after it."""

    share = 0.0

    def _figure_room(self) -> int:
        return max(self.figure_width(), em(2.9))

    def sizeHint(self) -> QSize:
        return QSize(em(5.8) + self._figure_room(), em(1.9))

    def paint(self, painter: QPainter) -> None:
        if self.highlighted:
            draw_frame(painter, self.rect(), Ink.HOVER, None)
        left = self.width() - self._figure_room() - em(0.2)
        draw_bar(painter, QRectF(em(0.3), (self.height() - em(0.5)) / 2, left - em(0.8), em(0.5)), self.share)
        painter.setFont(font(Type.STRONG))
        painter.setPen(color(Ink.TEXT))
        painter.drawText(self.rect().adjusted(left, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.figure)


class Chip(_FixedButton):
    """A number in a box: the health of one of several alike, with their own number in its corner, or an initiative."""

    def __init__(self) -> None:
        super().__init__()
        self.who, self.corner = 0, ""
        self.fallen = self.involved = self.acting = False

    def sizeHint(self) -> QSize:
        return QSize(max(self.figure_width() + em(1.2 if self.corner else 0.7), em(2.15)), em(1.95))

    def paint(self, painter: QPainter) -> None:
        fill = Ink.ACCENT if self.acting else Ink.PICKED if self.involved else Ink.CARD
        edge = Ink.TEXT if self.involved or self.highlighted else Ink.LINE if self.fallen else Ink.EDGE
        box = self.rect().adjusted(2, 2, -2, -2) if self.fallen else self.rect()
        draw_frame(painter, box, fill, edge, 2 if self.involved else 1)
        face = font(Type.SMALL if self.fallen else Type.STRONG)
        painter.setFont(face)
        painter.setPen(color(Ink.ON_ACCENT if self.acting else Ink.MUTED if self.fallen else Ink.TEXT))
        shift = em(0.3) if self.corner and not self.fallen else 0
        painter.drawText(box.adjusted(shift, shift // 2, 0, 0), _CENTRED, self.figure)
        if self.fallen:
            painter.drawLine(box.left() + 4, box.bottom() - 3, box.right() - 3, box.top() + 4)
        elif self.corner:
            painter.setFont(font(Type.BODY, 0.64))
            painter.setPen(color(Ink.ON_ACCENT if self.acting else Ink.MUTED))
            painter.drawText(box.adjusted(em(0.22), 1, 0, 0), Qt.AlignmentFlag.AlignLeft, self.corner)


class TagButton(PaintedButton):
    """A status on a tinted ground, or a Condition after its pip."""

    def __init__(self) -> None:
        super().__init__()
        self.tag, self._prose = Tag(""), Prose(())

    def show_tag(self, tag: Tag, name: Text) -> None:
        self.tag, self._prose = tag, Prose([span(tag.text, Type.SMALL, Ink.TEXT if tag.pip else tag.ink)])
        self.reword(words(name))
        self.explain(tag.hint)

    def _lead(self) -> int:
        return em(1.35) if self.tag.pip else em(0.45)

    def sizeHint(self) -> QSize:
        text = self._prose.size()
        return QSize(text.width() + self._lead() + em(0.45), max(text.height() + em(0.3), em(1.75)))

    def heightForWidth(self, width: int) -> int:
        return max(self._prose.height(width - self._lead() - em(0.45)) + em(0.3), em(1.75))

    def paint(self, painter: QPainter) -> None:
        tint = None if self.tag.pip else _TINTS.get(self.tag.ink)
        if tint or self.highlighted:
            draw_frame(painter, self.rect(), tint or Ink.HOVER, self.tag.ink if tint and self.highlighted else None)
        if self.tag.pip:
            draw_pip(painter, self.tag.pip, em(0.15), (self.height() - em(0.95)) / 2, em(0.95))
        room = self.width() - self._lead() - em(0.45)
        self._prose.draw(painter, self._lead(), (self.height() - self._prose.height(room)) // 2, room)


class RowButton(MoveButton):
    """A button with little room around its text, so that a row holds three."""

    def __init__(self, controller: CampaignController, icon: str = "") -> None:
        super().__init__(controller, icon=icon)
        self._padding = gap(0.5), gap(0.35)


class RowLayout(FlowLayout):
    """Sets a name, health, tags and buttons in columns that line up from row to row.

    Tags or buttons that don't fit go on a line of their own. In a narrow row, the four parts simply wrap.
    """

    name_share = 0.29

    def __init__(self, row: QWidget, *parts: QWidget) -> None:
        super().__init__(row, spacing=gap(0.5), row_spacing=gap(0.15))
        for part in parts:
            self.addWidget(part)

    def widgets(self) -> list[QWidget | QLayout]:
        """The parts in the order in which they are read, which Tab follows."""
        return [widget for item, _ in self._plan(self.geometry().width())[1] if (widget := item.widget())]

    def _plan(self, width: int) -> tuple[int, list[tuple[QLayoutItem, QRect]]]:
        if width in self._plans:
            return self._plans[width]
        name, health, tags, buttons = self._items
        wanted = {item: 0 if item.isEmpty() else item.sizeHint().width() for item in self._items}
        across, first = self._across, min(int(width * self.name_share), em(20))
        left, ends = first + across, (buttons, width - wanted[buttons], wanted[buttons])
        if width - left < max(em(16), wanted[buttons]):
            return super()._plan(width)
        room = width - left - wanted[buttons] - across
        if room < em(9):
            lines = [[(name, 0, first), (health, left, width - left)], [(tags, left, width - left)], [ends]]
        else:
            bar = min(max(wanted[health], em(8.8)), room)
            lines = [[(name, 0, first), (health, left, bar), ends]]
            if wanted[tags] <= room - bar - across:
                lines[0].insert(2, (tags, left + bar + across, room - bar - across))
            else:
                lines.append([(tags, left, width - left)])
        places, top = [], 0
        for parts in lines:
            heights = {item: _height(item, wide) for item, _, wide in parts if not item.isEmpty()}
            tall = max(heights.values(), default=0)
            for item, x, wide in (part for part in parts if part[0] in heights):
                places.append((item, QRect(x, top + (tall - heights[item]) // 2, wide, heights[item])))
            top += tall + self._down if tall else 0
        self._plans[width] = max(top - self._down, 0), places
        return self._plans[width]


def _height(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
