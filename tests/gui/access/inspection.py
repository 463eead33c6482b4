"""What can be wrong with a screen. Each check yields its faults in words."""

import re
from functools import cached_property
from itertools import combinations, pairwise
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QListWidget,
    QMenuBar,
    QProgressBar,
    QRadioButton,
    QScrollArea,
    QScrollBar,
    QSplitterHandle,
    QTextBrowser,
    QWidget,
)

from tests.gui.journal_controls import row_text
from tests.gui.player import name_of, settle
from wyrdbook.domain.core.language import current_language
from wyrdbook.gui.journal.view import JournalList
from wyrdbook.gui.widgets.buttons import Painted
from wyrdbook.gui.widgets.prose import Label, Prose

CONTROLS = (QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QAbstractSlider, QAbstractScrollArea, QProgressBar)
TITLE_BAR = 30
SAME_IN_RUSSIAN = re.compile(
    r"""\S*[/\\]\S* | \S+\.wyrd | Dungeon\ World | (?i:Beta\ v3) | Spencer\ Moore | Helena\ Real | SIL\ OFL | PT\ Sans
    | ParaType\ Free\ Font\ License | \bObsidian\b
    | \b(Wyrdbook|English|PDF|JSON|Markdown|Letter|Foundry|DoomBC|Qt|PySide6|LGPL|MIT|ISC|Inter|Vollkorn|Lucide)\b
    | \b(WS|BS|PR|PRd10|Ctrl|Shift|Enter|Tab)\b | \b\d*d\d+k[hl]\d""",
    re.VERBOSE,
)


class Screen:
    """A window, and the part of it that is inspected."""

    def __init__(self, name, window, scope):
        self.name, self.window, self.scope = name, window, scope

    @cached_property
    def widgets(self):
        return list(shown_in(self.scope))

    @cached_property
    def controls(self):
        return [widget for widget in self.widgets if is_control(widget)]


def is_control(widget):
    return isinstance(widget, CONTROLS) and not isinstance(widget, QScrollArea)


def children_of(widget):
    """The insides of Qt's own controls are Qt's business."""
    if is_control(widget) or isinstance(widget, QMenuBar):
        return []
    if isinstance(widget, QScrollArea):
        return [widget.widget()]
    inner = (child for child in widget.children() if isinstance(child, QWidget))
    return [child for child in inner if child.isVisible() and not child.isWindow()]


def shown_in(widget):
    yield widget
    for child in children_of(widget):
        yield from shown_in(child)


def called(widget):
    return f"{type(widget).__name__} “{name_of(widget)[:40]}”"


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def layout_faults(screen):
    room = screen.window.screen().availableSize()
    if screen.window.width() > room.width() or screen.window.height() > room.height() - TITLE_BAR:
        yield f"the window is {screen.window.size().toTuple()}"
    for widget in screen.widgets:
        yield from _cut_text(widget)
        # The largest numbers may wrap, and so may the longest names in the strip that a wizard leaves of the sheet.
        word = _broken_word(widget)
        if word and not ("overfull" in screen.name and ("beside" in screen.name or word[0].isdigit())):
            yield f"{called(widget)} breaks inside “{word}”"
        if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().isVisible():
            yield f"{called(widget)} scrolls sideways by {widget.horizontalScrollBar().maximum()}"
        if isinstance(widget, QScrollArea):
            if widget.viewport().height() < min(4 * widget.fontMetrics().height(), widget.widget().height()):
                yield f"only {widget.viewport().height()} pixels are left for what scrolls"
            continue
        children = [child for child in children_of(widget) if not isinstance(child, QSplitterHandle)]
        for child in children:
            if not child.size().isEmpty() and not widget.rect().contains(child.geometry()):
                yield f"{called(child)} at {child.geometry().getRect()} is out of its {widget.size().toTuple()}"
        for one, other in combinations([(child, child.geometry()) for child in children], 2):
            if one[1].intersects(other[1]):
                yield f"{called(one[0])} overlaps {called(other[0])}"


def _cut_text(widget):
    if isinstance(widget, Label | Painted):
        if (wanted := widget.heightForWidth(widget.width())) > widget.height():
            yield f"{called(widget)} needs {wanted} pixels of height, and has {widget.height()}"
    elif isinstance(widget, QAbstractButton | QAbstractSpinBox | QComboBox | QLineEdit) and (
        widget.height() < min(widget.fontMetrics().height(), widget.sizeHint().height())
    ):
        yield f"{called(widget)} is lower than its text"
    if isinstance(widget, QAbstractSpinBox):
        if widget.fontMetrics().horizontalAdvance(widget.text()) > widget.findChild(QLineEdit).width():
            yield f"{called(widget)} is narrower than its number"
    elif isinstance(widget, QComboBox) and len(text := widget.currentText()) < 40:
        if widget.fontMetrics().horizontalAdvance(text) > widget.width() - 24:
            yield f"{called(widget)} is narrower than “{text}”"
    elif isinstance(widget, QLineEdit) and not widget.text():
        wanted = widget.fontMetrics().horizontalAdvance(widget.placeholderText())
        if wanted > widget.width() - 12:
            yield f"{called(widget)} is narrower than its placeholder"


def _broken_word(widget):
    """A word of ordinary length that is split between two lines, in any text that the widget measures."""
    if not isinstance(widget, Label | Painted):
        return ""
    measured, height = [], Prose.height
    with patch.object(Prose, "height", lambda *asked: measured.append(asked) or height(*asked)):
        widget.heightForWidth(widget.width())
    for prose, width in measured:
        if prose.spans and width < prose.size().width():
            layout = prose._fitted(max(width, 1))._lay_out(max(width, 1))
            text = layout.text()
            for start in (layout.lineAt(number).textStart() for number in range(1, layout.lineCount())):
                word = re.search(r"\w*$", text[max(start - 20, 0) : start])[0], re.match(r"\w*", text[start:])[0]
                if all(word) and len("".join(word)) <= 16:
                    return "|".join(word)
    return ""


def language_faults(screen):
    if "foreign text" in screen.name or (current_language() == "en" and "overfull" in screen.name):
        return
    russian = current_language() == "ru"
    for text in {screen.window.windowTitle(), *(text for widget in screen.widgets for text in _texts(widget))}:
        text = re.sub(r"</?(qt|p|ul|li)\b[^>]*>|&\w+;", " ", text)
        own = SAME_IN_RUSSIAN.sub("", text) if russian else text.replace("Русский", "")
        if found := re.search(r"[A-Za-z]{2,}|\{\w*\}|%n" if russian else r"[А-Яа-я]+|\{\w*\}|%n|\(s\)", own):
            yield f"“{found[0]}” in “{text[:100]}”"


def _texts(widget):
    yield from (name_of(widget), widget.accessibleDescription(), widget.toolTip())
    if hasattr(widget, "placeholderText"):
        yield widget.placeholderText()
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QListWidget):
        yield from (widget.item(row).text() for row in range(widget.count()))
    elif isinstance(widget, JournalList):
        for place in range(widget.model().rowCount()):
            yield from (row_text(widget, place), *(control.name for control in widget.drawing(place).controls))
    elif isinstance(widget, QTextBrowser):
        yield widget.toPlainText()
    elif isinstance(widget, QMenuBar):
        yield from (action.text() for menu in widget.actions() for action in (menu, *menu.menu().actions()))


def screen_reader_faults(screen):
    if not screen.window.windowTitle():
        yield "the window has no title"
    for control in screen.controls:
        control = control.focusProxy() if isinstance(control.focusProxy(), QScrollBar) else control
        face = QAccessible.queryAccessibleInterface(control)
        state = face.state()
        if face.role() in (QAccessible.Role.NoRole, QAccessible.Role.Client, QAccessible.Role.Border):
            yield f"{called(control)} has no role"
        if not (control.accessibleName() and face.text(QAccessible.Text.Name).strip()):
            yield f"{called(control)} has no name"
        if bool(state.disabled) == control.isEnabled():
            yield f"{called(control)} misreports whether it is enabled"
        if isinstance(control, QAbstractButton) and bool(state.checked) != control.isChecked():
            yield f"{called(control)} misreports whether it is checked"
        counts = isinstance(control, QAbstractSlider | QProgressBar | QAbstractSpinBox)
        if counts and face.valueInterface().currentValue() != control.value():
            yield f"{called(control)} misreports its value"


def keyboard_faults(screen):
    """Goes round with Tab. Arrows walk a group of radio buttons, so one stop is enough for it."""
    wanted = [control for control in screen.controls if control.isEnabled() and not _has_another_way(control)]
    if not wanted:
        return
    screen.window.activateWindow()
    settle()
    opened_on = QApplication.focusWidget()
    if screen.name.startswith(("wizard", "dialog")) and not (opened_on and screen.scope.isAncestorOf(opened_on)):
        yield "it opens without the focus"
    yield from _unreadable_ends(screen)
    wanted[0].setFocus()
    stops = []
    while (focused := QApplication.focusWidget()) not in stops and screen.scope.isAncestorOf(focused):
        stops.append(focused)
        QApplication.processEvents()
        if stops[1:] and not in_sight(focused):
            yield f"{called(focused)} has the focus out of sight"
        QTest.keyClick(focused, Qt.Key.Key_Tab)
    if focused in stops[1:] and not same_group(focused, stops[0]):
        yield f"Tab is trapped at {called(focused)}"
    if focused not in stops:
        stops[0].setFocus()
        while QTest.keyClick(stops[0], Qt.Key.Key_Backtab) or (
            (focused := QApplication.focusWidget()) not in stops and screen.scope.isAncestorOf(focused)
        ):
            stops.insert(0, focused)
    (opened_on or wanted[0]).setFocus()
    for control in wanted:
        if (
            control not in stops
            and control.focusProxy() not in stops
            and not any(same_group(control, stop) for stop in stops)
        ):
            yield f"Tab never reaches {called(control)}"
    for stop in stops:
        if not is_control(stop) and not stop.accessibleName():
            yield f"Tab stops at a nameless {type(stop).__name__}"
    steps = pairwise([*stops, stops[0]])
    backward = [f"{called(one)} → {called(other)}" for one, other in steps if _goes_back(one, other)]
    if len(backward) > 1:
        yield f"Tab goes back more than once in a round: {'; '.join(backward)}"


def _unreadable_ends(screen):
    """Text below the last control is out of Tab's reach, so Page Down must bring it up."""
    scroller = getattr(screen.scope, "scroller", None)
    focused = QApplication.focusWidget()
    if scroller and isinstance(focused, QAbstractButton) and (bar := scroller.verticalScrollBar()).maximum():
        bar.setValue(0)
        QTest.keyClick(focused, Qt.Key.Key_PageDown)
        if not bar.value():
            yield "Page Down doesn't scroll"


def in_sight(control):
    place, parent = place_of(control), control
    while not parent.isWindow():
        place &= place_of(parent := parent.parentWidget())
    return not place.isEmpty()


def _has_another_way(control):
    """A bar only shows."""
    return isinstance(control, QProgressBar | QScrollBar)


def same_group(one, other):
    return all(isinstance(each, QRadioButton) for each in (one, other)) and one.group() is other.group() is not None


def _goes_back(one, other):
    """Compares the largest parts that hold one but not the other: reading goes down, or right to the next column."""
    parent = one.parentWidget()
    while not parent.isAncestorOf(other):
        one, parent = parent, parent.parentWidget()
    while other.parentWidget() is not parent:
        other = other.parentWidget()
    here, there = one.geometry(), other.geometry()
    return there.top() < here.bottom() and there.left() < here.right()


CHECKS = {
    "layout": layout_faults,
    "language": language_faults,
    "screen reader": screen_reader_faults,
    "keyboard": keyboard_faults,
}
