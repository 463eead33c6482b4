"""A place for one widget, which is built anew when what it shows has changed."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import column, discard


class Slot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._layout = column(on=self)
        self._shown: object = None
        self.content: QWidget | None = None
        self.hide()

    def fill(self, shown: object, build: Callable[[], QWidget]) -> None:
        """Shows what `build` makes, unless `shown` is as before. With None it is empty, and takes no room."""
        if shown == self._shown:
            return
        self._shown, old = shown, self.content
        focused = next((place for place, one in enumerate(reading_order(self)) if one.hasFocus()), None)
        self.content = None if shown is None else build()
        if self.content:
            self._layout.addWidget(self.content)
            self.content.show()
            if focused is not None and (controls := list(reading_order(self.content))):
                controls[min(focused, len(controls) - 1)].setFocus()
        if old:
            discard(old)
        self.setVisible(self.content is not None)
