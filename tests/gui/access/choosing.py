"""Tries the rules of choosing on every page of every wizard, in Russian at 1366×768, and prints the faults as JSON.

    python -m tests.gui.access.choosing --pictures FOLDER

Like the tour, it needs a process of its own to have a screen of that size.
"""

import json
import os
import re
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from tests.gui.access.inspection import called, place_of
from tests.gui.access.tour import Tour
from tests.gui.access.wizard_pages import wizard_pages
from tests.gui.player import settle
from wyrdbook.gui.widgets.choices import Choice
from wyrdbook.gui.widgets.focus import reading_order, reveal
from wyrdbook.gui.wizards.digits import MOST_DIGITS
from wyrdbook.gui.wizards.fields.tiles import Tile

WINDOW = (1366, 738)
"""What a title bar leaves of the screen."""


def pages(tour):
    """Shows each page as it opens, before anything is filled in."""
    seen = set()
    tour.commands.sample()
    yield from wizard_pages(tour.player.controller, seen, filled=False)
    yield from tour.rarer_wizards(seen, filled=False)


def wholly_in_sight(control):
    place = seen = place_of(control)
    while not control.isWindow():
        seen = seen & place_of(control := control.parentWidget())
    return seen == place and control.screen().geometry().contains(place.translated(control.geometry().topLeft()))


def out_of_sight(wizard):
    """The focus, the main button, and the options of the pick that is to be made now. A long list may scroll."""
    focused = wizard.focusWidget()
    unmade = next((group.options for group in wizard.form.option_groups if group.is_open), [])
    tiles = {place_of(tile).top() for tile in wizard.findChildren(Tile)}
    if wizard.floating and len(tiles) > 1:
        yield "the outbursts are not in one row"
    for control in (focused, wizard.primary, *(unmade if len(unmade) < MOST_DIGITS else ())):
        if control is None:
            yield "nothing has the focus"
        elif not wholly_in_sight(control):
            yield f"{called(control)} is out of sight"


def scrolls_while_typing(wizard):
    """Types in the last text field, and deletes that again, with the page scrolled to its end."""
    bar = wizard.scroller.verticalScrollBar()
    edits = [control for control in reading_order(wizard.form) if isinstance(control, QLineEdit | QPlainTextEdit)]
    for edit in edits[:1] + edits[1:][-1:]:
        edit.setFocus()
        edit.selectAll()
        QTest.keyClicks(edit, "2")
        settle()
        bar.setValue(bar.maximum())
        reveal(edit)
        before = place_of(edit).topLeft()
        QTest.keyClick(edit, Qt.Key.Key_Backspace)
        settle()
        if place_of(edit).topLeft() != before:
            yield f"{called(edit)} moves while it is typed in"


def inputs(wizard):
    """Makes one click or one digit at a time, and yields its name and the option that it should have picked."""
    for group in wizard.form.option_groups[:3]:
        option = group.options[-1]
        if option.isVisible() and option.isEnabled():
            was = option.isChecked()
            QTest.mouseClick(option, Qt.MouseButton.LeftButton, pos=QPoint(option.width() // 2, 8))
            yield f"a click on {called(option)}", option, was
    for digit in (1, 2):
        wizard.primary.setFocus() if wizard.primary.isEnabled() else wizard.cancel.setFocus()
        shown = (one for one in wizard.form.findChildren(Choice) if one.digit == digit and one.isVisible())
        option = next((one for one in shown if one.isEnabled()), None)
        was = option is not None and option.isChecked()
        QTest.keyClick(wizard.focusWidget(), str(digit))
        yield f"the digit {digit}", option, was


def choosing_faults(player, places):
    wizard = player.wizard
    window, state = wizard.window(), wizard.wizard_state
    before = len(state.trail), player.campaign
    kept = dict(state.values), dict(state.typed)

    def moved():
        corner = place_of(wizard.primary).bottomRight()
        now = QRect(window.geometry()), corner
        # A dialog is sized for its party, so pages are compared within one campaign.
        first = places.setdefault((player.controller.file.path, state.intent.action.id, wizard.placement), now)
        return now != first and (wizard.floating or corner.y() != first[1].y())

    yield from out_of_sight(wizard)
    for group in wizard.form.option_groups:
        if len(group.options) == 1 and not group.options[0].tick and group.is_open:
            yield f"{called(group.options[0])} is asked, though it is the only answer"
    if moved():
        yield "the dialog or its main button is not where it was on the first page"
    for name, option, was in inputs(wizard):
        settle()
        if player.wizard is not wizard or (len(state.trail), player.campaign) != before:
            yield f"{name} goes on"
            return
        if option is not None and option.isChecked() != (not was if option.tick else True):
            yield f"{name} doesn't pick {called(option)}"
        if moved():
            yield f"{name} moves the dialog or its main button"
    yield from scrolls_while_typing(wizard)
    for answers, as_they_were in zip((state.values, state.typed), kept, strict=True):
        answers.clear()
        answers.update(as_they_were)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path)
    pictures = parser.parse_args().pictures
    with chdir(Path(__file__).parent):
        _application = QApplication(["choosing", "-platform", "offscreen:configfile=laptop.json"])
    report, places = {"pages": [], "faults": []}, {}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["WYRDBOOK_HOME"] = folder
        tour = Tour("ru", Path(folder))
        tour.window.setGeometry(0, 30, *WINDOW)
        for name in pages(tour):
            if tour.player.wizard.hasFocus():
                # A roll that is come back to keeps the focus from its controls until the first Enter.
                tour.player.wizard.take_focus()
            settle()
            if pictures:
                pictures.mkdir(parents=True, exist_ok=True)
                tour.player.wizard.grab().save(str(pictures / (re.sub(r"\W+", "-", name)[:70] + ".png")))
            report["faults"] += [f"{name}: {fault}" for fault in choosing_faults(tour.player, places)]
            report["pages"].append(name)
        tour.player.quit()
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
