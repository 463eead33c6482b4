"""Lays a wizard's parts out for the place in which it stands. Only the page scrolls, so the buttons never move."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.questions import Stage
from wyrdbook.gui.theme import Ink, em, gap, text_is_large
from wyrdbook.gui.widgets.layouts import Part, column, row
from wyrdbook.gui.widgets.surfaces import Scroller, rule, tint
from wyrdbook.gui.wizards.placement import Placement
from wyrdbook.gui.wizards.stages import StageList, StageStrip

_RAIL_WIDTH = 13
"""In ems."""
_ALL_THE_ROOM = 100_000


class _Snug(QObject):
    """Keeps a scrolling page no taller than its content while dice follow it, so that they stand right below it."""

    def __init__(self, scroller: Scroller, dice: QWidget) -> None:
        super().__init__(scroller)
        self._scroller, self._dice = scroller, dice
        for watched in filter(None, (scroller.widget(), dice)):
            watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kinds = QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.ShowToParent, QEvent.Type.HideToParent
        # The page has no width to be measured by until the scrolling area is first laid out.
        if event.type() not in kinds or not self._scroller.widgetResizable():
            return False
        if self._dice.isHidden():
            self._scroller.setMaximumHeight(_ALL_THE_ROOM)
        elif content := self._scroller.widget():
            # Beside a scroll bar the text is narrower and so taller, and the bar would stay if that were left out.
            self._scroller.setMaximumHeight(content.heightForWidth(self._scroller.viewport().width()) + 2)
        return False


def _hold_place(scroller: Scroller, scrolled: int) -> None:
    """Keeps a page as tall as what is scrolled into view, so that it doesn't jump when something below shrinks."""
    if content := scroller.widget():
        content.setMinimumHeight(scrolled and scrolled + scroller.viewport().height())


def arrange(
    wizard: QWidget,
    placement: Placement,
    head: QWidget,
    page: Sequence[Part],
    dice: QWidget,
    warning: QWidget,
    footer: QWidget,
    stages: Sequence[Stage],
    current: int,
) -> Scroller:
    """Lays the parts out on `wizard`, and returns the area in which the page scrolls.

    The `dice` and the `warning` follow that area, and stay in sight.
    """
    body = column(*page, spacing=0.75 if placement is Placement.DIALOG else 0.55)
    body.setContentsMargins(gap(1.2), gap(0.8) if placement is Placement.MAIN_PANE else 0, gap(1.2), gap(0.3))
    head.setContentsMargins(gap(1.2), gap(0.5), gap(1.2), gap(0.5 if placement is Placement.MAIN_PANE else 0.1))
    rail = placement is Placement.DIALOG and not text_is_large() and len(stages) > 1
    if len(stages) > 1 and not rail and (placement is not Placement.MAIN_PANE or text_is_large()):
        body.insertWidget(0, StageStrip(stages, current, brief=True))
    # Qt would measure a full page now, and again once it has its width.
    scroller = Scroller(content := QWidget())
    content.setLayout(body)
    scroller.verticalScrollBar().valueChanged.connect(partial(_hold_place, scroller))
    above = (tint(head, Ink.PANEL), rule()) if placement is Placement.MAIN_PANE else (head,)
    main = column(*above, scroller, dice, warning, spacing=0)
    main.setStretch(len(above), _ALL_THE_ROOM)
    main.addStretch(1)
    dice.setContentsMargins(gap(1.2), gap(0.4), gap(1.2), 0)
    warning.setContentsMargins(gap(1.2), gap(0.4), gap(1.2), 0)
    _Snug(scroller, dice)
    middle = row(main, spacing=0, grow=0)
    if rail:
        middle.insertWidget(0, steps := Scroller(StageList(stages, current), Ink.PANEL))
        steps.setFixedWidth(em(_RAIL_WIDTH))
    line = () if placement is Placement.DOCKED else (rule(),)
    column(middle, *line, footer, spacing=0, on=wizard).setStretch(0, 1)
    return scroller
