"""An option as a tile, which holds the options of its own follow-up. One click answers both."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.core.questions import Option, Pick
from wyrdbook.gui.theme import gap
from wyrdbook.gui.widgets.choices import OneOf, draw_option_frame
from wyrdbook.gui.widgets.layouts import STRETCH, column
from wyrdbook.gui.widgets.prose import Label, small
from wyrdbook.gui.widgets.shapes import smooth


class _Head(OneOf):
    def paint_background(self, painter: QPainter) -> None:
        """Paints nothing, as the tile behind it is its background."""


class Tile(QWidget):
    picked = Signal(object)
    """The tile was picked. It carries the answer to its follow-up, if it has one."""
    pointed = Signal()

    def __init__(self, option: Option[Any], group: QButtonGroup) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.head = _Head()
        self.head.fill(option.label, card=True, serif=True)
        self.head.explain(dotted(option.aside, option.detail))
        group.addButton(self.head)
        self._inner, self._forms = QButtonGroup(self), dict[Any, OneOf]()
        inside = column(Label(small(option.aside)), *([Label(small(option.detail))] if option.detail else []))
        inside.setContentsMargins(gap(0.55), 0, gap(0.55), 0)
        for form in option.blank.options if isinstance(option.blank, Pick) else ():
            self._forms[form.value] = choice = OneOf()
            choice.fill(form.label)
            choice.clicked.connect(partial(self.choose, form.value))
            choice.pointed.connect(self.pointed)
            choice.confirmed.connect(self.head.confirmed)
            self._inner.addButton(choice)
            inside.addWidget(choice)
        column(self.head, inside, STRETCH, spacing=0, on=self).setContentsMargins(0, 0, 0, inside.spacing())
        self.head.toggled.connect(self._toggled)
        self.head.pointed.connect(self.pointed)

    @property
    def _form(self) -> object:
        return next((value for value, choice in self._forms.items() if choice.isChecked()), None)

    def choose(self, form: object = None) -> None:
        if self._forms:
            self._forms.get(form, next(iter(self._forms.values()))).setChecked(True)
        self.head.setChecked(True)
        self.picked.emit(self._form)

    def choose_next(self) -> None:
        """Picks the tile, or if it is picked already, the next option of its follow-up."""
        forms = list(self._forms)
        self.choose(forms[(forms.index(self._form) + 1) % len(forms)] if self._form in forms else None)

    def _toggled(self, on: bool) -> None:
        if on:
            self.choose(self._form)
        elif checked := self._inner.checkedButton():
            self._inner.setExclusive(False)
            checked.setChecked(False)
            self._inner.setExclusive(True)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_option_frame(painter, self.rect(), picked=self.head.isChecked(), hovered=self.underMouse())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.head.setFocus()
            self.choose(self._form)
            self.pointed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.head.isChecked():
            self.head.confirmed.emit()
