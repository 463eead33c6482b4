"""Keyboard focus: when its ring shows, the order in which Tab moves it, and keeping it in sight."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QLayout, QScrollArea, QSplitter, QWidget

from wyrdbook.gui.theme import em
from wyrdbook.gui.widgets.layouts import FlowLayout

_TABBED = Qt.WidgetAttribute.WA_KeyboardFocusChange


class FocusTracker(QObject):
    """Shows the ring from a key press until the next click. Qt's own flag knows only Tab, and dialogs lose it."""

    on_the_keys = False

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def watch(self) -> None:
        """Starts to track keys and clicks. Call it once the window is shown."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            FocusTracker.on_the_keys = event.type() == QEvent.Type.KeyPress
            self._window.setAttribute(_TABBED, FocusTracker.on_the_keys)
        return False


def by_keyboard(widget: QWidget) -> bool:
    return FocusTracker.on_the_keys or widget.window().testAttribute(_TABBED)


def reveal(control: QWidget) -> None:
    """Scrolls to a control, if it has the focus."""
    parent = control if control.hasFocus() else None
    while parent and (parent := None if parent.isWindow() else parent.parentWidget()):
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(control, 0, em(1))


def follow_focus(old: QWidget | None, new: QWidget | None) -> None:
    """Scrolls to where the keyboard went. Qt does so only for Tab, and only from within the same scroll area."""
    if old and new and by_keyboard(new):
        # A control that has just been made has no place yet.
        QTimer.singleShot(0, new, partial(reveal, new))


def update_tab_order(root: QWidget) -> None:
    """Takes the tab order from the layout. Controls come and go, so this is done each time that it is needed."""
    for first, second in pairwise(reading_order(root)):
        QWidget.setTabOrder(first, second)


def _laid_out(layout: QLayout) -> list[QWidget | QLayout]:
    """Lists a layout's widgets and layouts in order, without `itemAt`, whose wrappers outlive their items."""
    if isinstance(layout, FlowLayout):
        return layout.widgets()
    owner = layout.parentWidget()
    widgets = (child for child in (owner.children() if owner else ()) if isinstance(child, QWidget))
    layouts = (child for child in layout.children() if isinstance(child, QLayout))
    places: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
    places |= {layout.indexOf(inner): inner for inner in layouts}
    backwards = isinstance(layout, QBoxLayout) and layout.direction() is QBoxLayout.Direction.RightToLeft
    return [places[index] for index in sorted(places, reverse=backwards) if index >= 0]


def reading_order(part: QWidget | QLayout) -> Iterator[QWidget]:
    """The controls that Tab can reach, in the order in which they are laid out."""
    if isinstance(part, QLayout):
        for inner in _laid_out(part):
            yield from reading_order(inner)
    elif part.isHidden():
        return
    elif isinstance(part, QScrollArea):
        yield from reading_order(content) if (content := part.widget()) else ()
    elif isinstance(part, QSplitter):
        for pane in filter(None, map(part.widget, range(part.count()))):
            yield from reading_order(pane)
    elif part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield from [part] if part.isEnabled() else []
    elif layout := part.layout():
        yield from getattr(part, "floating_controls", ())
        yield from reading_order(layout)
