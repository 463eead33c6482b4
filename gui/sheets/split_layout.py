"""A layout of two parts that stand side by side in unequal widths, or one above the other."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayoutItem, QWidget

from wyrdbook.gui.theme import gap
from wyrdbook.gui.widgets.layouts import FlowLayout


class SplitLayout(FlowLayout):
    def __init__(self, left: QWidget, right: QWidget, *, share: float, least: int, most: int) -> None:
        """The right part takes `share` of the width, up to `most`. If that is less than `least`, the parts stack."""
        super().__init__(spacing=gap(1.3), row_spacing=gap(0.5))
        self._share, self._least, self._most = share, least, most
        self.addWidget(left)
        self.addWidget(right)

    def _rows(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        items = [item for item in self._items if not item.isEmpty()]
        right = min(int(width * self._share), self._most)
        if len(items) == 2 and right >= self._least:
            yield [(items[0], width - right - self._across), (items[1], right)]
        else:
            yield from ([(item, width)] for item in items)
