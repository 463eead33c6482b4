"""The tour's checks are only worth their silence if they speak up at a real fault."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from tests.gui.access.inspection import CHECKS, Screen
from tests.gui.player import settle
from wyrdbook.domain.core.language import set_language
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.prose import label


def clipped():
    text = label("слово " * 60)
    text.setFixedHeight(12)
    return text


def squeezed():
    text = label("Беспомощность")
    text.setFixedWidth(60)
    return text


def too_wide():
    wide = button("Да")
    wide.setFixedWidth(3000)
    return wide


def skipped():
    deaf = button("Да")
    deaf.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    return deaf


@pytest.mark.parametrize(
    ("check", "make", "fault"),
    [
        ("layout", clipped, "pixels of height"),
        ("layout", squeezed, "breaks inside"),
        ("layout", too_wide, "scrolls sideways"),
        ("language", lambda: label("Cancel"), "“Cancel”"),
        ("screen reader", QLineEdit, "has no name"),
        ("keyboard", skipped, "never reaches"),
        ("keyboard", QPlainTextEdit, "trapped"),
    ],
)
def test_a_planted_fault_is_found(qtbot, check, make, fault):
    set_language("ru")
    dialog = Dialog(None, "Окно")
    dialog.body.addWidget(button("Нет"))
    dialog.body.addWidget(make())
    dialog.add_button("Закрыть")
    dialog.show()
    settle()
    found = list(CHECKS[check](Screen("planted", dialog, dialog)))
    dialog.close()
    assert any(fault in each for each in found), found
