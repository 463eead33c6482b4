"""What stands beside a long Move's questions: its stages with their answers, and the checklist that it is writing."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.questions import Sketch, Stage
from wyrdbook.gui.theme import Ink, Type, color, em, font, gap
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, row
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.shapes import draw_icon, smooth
from wyrdbook.gui.widgets.surfaces import Card


class _Badge(QWidget):
    def __init__(self, index: int, current: int) -> None:
        super().__init__()
        self._index, self._current = index, current
        self.setFixedSize(em(1.6), em(1.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        done, ahead = self._index < self._current, self._index > self._current
        with smooth(self) as painter:
            painter.setPen(color(Ink.EDGE) if ahead else Qt.PenStyle.NoPen)
            painter.setBrush(Qt.BrushStyle.NoBrush if ahead else color(Ink.GOOD if done else Ink.TEXT))
            painter.drawEllipse(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))
            if done:
                draw_icon(painter, "check", Ink.ON_ACCENT, em(0.3), em(0.3), em(1))
            else:
                painter.setPen(color(Ink.MUTED if ahead else Ink.ON_ACCENT))
                painter.setFont(font(Type.SMALL))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, str(self._index + 1))


def _title(stage: Stage, current: bool) -> Label:
    return label(stage.title, Type.STRONG if current else Type.BODY)


class StageList(QWidget):
    """The steps one under another, each with its answer."""

    def __init__(self, stages: Sequence[Stage], current: int) -> None:
        super().__init__()
        layout = column(spacing=0.8, margin=0.9, on=self)
        for index, stage in enumerate(stages):
            answer = [Label(small(stage.answer))] if stage.answer else []
            words = column(_title(stage, index == current), *answer, spacing=0.1)
            words.setContentsMargins(0, em(0.15), 0, 0)
            layout.addLayout(row(column(_Badge(index, current), STRETCH), words, grow=1))
        layout.addStretch(1)


class StageStrip(QWidget):
    """The steps in a row. A `brief` one names only the current step."""

    def __init__(self, stages: Sequence[Stage], current: int, *, brief: bool = False) -> None:
        super().__init__()
        layout = FlowLayout(self, spacing=gap(0.4 if brief else 1.4), row_spacing=gap(0.3))
        for index, stage in enumerate(stages):
            step = row(_Badge(index, current), spacing=0.45)
            if index == current or not brief:
                step.addLayout(words := column(_title(stage, index == current)))
                words.setContentsMargins(0, em(0.15), 0, 0)
            layout.addWidget(boxed(step))


class _Item(Label):
    pending = False

    def __init__(self) -> None:
        super().__init__()
        self._box = em(1.6)

    def heightForWidth(self, width: int) -> int:
        return self.prose.height(width - self._box)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            painter.setPen(QPen(color(Ink.EDGE), 1, Qt.PenStyle.DashLine if self.pending else Qt.PenStyle.SolidLine))
            painter.drawRoundedRect(QRectF(0.5, em(0.15) + 0.5, em(1), em(1)), 3, 3)
            self.prose.draw(painter, self._box, 0, self.width() - self._box)


class SketchCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._footnote = label("", Type.NAME), label("", Type.SMALL, Ink.MUTED)
        self._items = WidgetPool(column(spacing=0.45), _Item)
        caption = label(tr("The checklist so far"), Type.CAPS, Ink.MUTED)
        layout = column(caption, self._title, self._items.layout, self._footnote, margin=0.9, on=self)
        layout.setSpacing(gap(0.5))

    def show_sketch(self, sketch: Sketch) -> None:
        self._title.say(sketch.title)
        self._footnote.say(sketch.footnote)
        lines = [*map(span, sketch.items), span(sketch.writing, ink=Ink.ACCENT), span(sketch.spare, ink=Ink.MUTED)]
        lines = [line for line in lines if line.text]
        for item, line in zip(self._items.take(len(lines)), lines, strict=True):
            item.pending = line.ink is Ink.MUTED
            item.set(line)
