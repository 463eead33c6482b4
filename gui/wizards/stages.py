"""What stands beside a long Move's questions: its stages with their answers."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.questions import Stage
from wyrdbook.gui.theme import Ink, Type, color, em, font, gap
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, boxed, column, row
from wyrdbook.gui.widgets.prose import Label, label, small
from wyrdbook.gui.widgets.shapes import draw_icon, smooth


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
        self._answers = [Label(small(stage.answer)) for stage in stages]
        for index, stage in enumerate(stages):
            answer = [self._answers[index]] if stage.answer else []
            words = column(_title(stage, index == current), *answer, spacing=0.1)
            words.setContentsMargins(0, em(0.15), 0, 0)
            layout.addLayout(row(column(_Badge(index, current), STRETCH), words, grow=1))
        layout.addStretch(1)

    def show_answers(self, stages: Sequence[Stage]) -> None:
        for answer, stage in zip(self._answers, stages, strict=True):
            answer.set(small(stage.answer))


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
