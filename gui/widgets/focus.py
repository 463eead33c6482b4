"""The focus ring shows from the first key press until the next click, across all of the app's windows."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

_TABBED = Qt.WidgetAttribute.WA_KeyboardFocusChange


class Hands(QObject):
    """Watches a window. Qt's own flag knows only Tab, and is lost as a dialog opens."""

    on_the_keys = False

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def watch(self) -> None:
        """Once the window is shown."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            Hands.on_the_keys = event.type() == QEvent.Type.KeyPress
            self._window.setAttribute(_TABBED, Hands.on_the_keys)
        return False


def by_keyboard(widget: QWidget) -> bool:
    return Hands.on_the_keys or widget.window().testAttribute(_TABBED)
