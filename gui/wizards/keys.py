"""Where the focus starts on a wizard's page, and where its digits go."""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QPlainTextEdit, QWidget

from wyrdbook.domain.core.questions import Page
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.domain.open_moves.wizard_state import Lookahead
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.focus import reading_order, reveal
from wyrdbook.gui.wizards.digits import OptionGroup, group_for_digits
from wyrdbook.gui.wizards.form import Form
from wyrdbook.gui.wizards.roll_panel import RollPanel


class ShownPage(Protocol):
    """The parts of a wizard that the keys reach."""

    wizard_state: RecordedWizard
    page: Page
    lookahead: Lookahead
    form: Form
    roll: RollPanel
    primary: Button
    cancel: Button

    def focusWidget(self) -> QWidget | None: ...


def focus_first_control(wizard: ShownPage) -> None:
    """Focuses the control that the player most likely wants: an unanswered one, or else the primary button."""
    controls = list(reading_order(wizard.form))
    writing = next((control for control in controls if isinstance(control, QLineEdit | QPlainTextEdit)), None)
    first = wizard.form.control_for(wizard.page.focus) or wizard.form.first_unanswered()
    if first is None and wizard.lookahead.throw:
        # An option's blank is a side matter, even where it is all that is left of its question.
        asked = (wizard.form.control_for(question.key) for question in wizard.page.questions)
        typed_first = writing if controls and writing is controls[0] and writing in asked else None
        first = typed_first or wizard.roll.next_box()
    elif first is None:
        first = writing or next(iter(controls), None)
    (first or (wizard.primary if wizard.primary.isEnabled() else wizard.cancel)).setFocus()
    # The next key adds to the words that were typed before, and replaces only a number or a suggestion.
    if isinstance(first, QPlainTextEdit):
        first.moveCursor(QTextCursor.MoveOperation.End)
    elif isinstance(first, QLineEdit) and any(one.text == first.text() for one in wizard.wizard_state.words):
        first.end(False)
    elif isinstance(first, QLineEdit | QAbstractSpinBox):
        first.selectAll()
    if first:
        # The page has not been laid out yet.
        QTimer.singleShot(0, first, partial(reveal, first))


def _waits_for_dice(wizard: ShownPage) -> bool:
    return wizard.lookahead.throw is not None


def _numbered_group(wizard: ShownPage, groups: list[OptionGroup]) -> OptionGroup | None:
    typing = _waits_for_dice(wizard) or wizard.form.awaited_number() is not None
    return group_for_digits(groups, wizard.focusWidget(), typing=typing)


def show_digits(wizard: ShownPage) -> None:
    """Shows the digits on the options that they pick now, and on no others."""
    groups = wizard.form.option_groups
    numbered = _numbered_group(wizard, groups)
    for group in groups:
        group.show_digits(group is numbered)


def take_digit(wizard: ShownPage, digit: str) -> None:
    """Gives a digit that no text field took to an unmade pick, or to the dice or a number, or else to the options."""
    if group := _numbered_group(wizard, wizard.form.option_groups):
        if group.pick(digit) and (focused := wizard.focusWidget()):
            QTimer.singleShot(0, focused, partial(reveal, focused))
    elif _waits_for_dice(wizard):
        wizard.roll.take_digit(digit)
    elif isinstance(field := wizard.form.awaited_number(), QLineEdit | QAbstractSpinBox):
        field.setFocus()
        field.selectAll()
        (field if isinstance(field, QLineEdit) else field.lineEdit()).insert(digit)
