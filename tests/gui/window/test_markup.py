"""What players write stays text, wherever it is shown."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from tests.gui.campaigns import BO, do, hero

NAME = "<b>R&D</b> %n {x} %1"


def popup_texts():
    menu = QApplication.activePopupWidget()
    texts = [action.text() for action in menu.actions()]
    menu.close()
    return texts


def as_shown(tooltip):
    document = QTextDocument()
    document.setHtml(tooltip)
    return document.toPlainText()


@pytest.fixture
def p(player, language):
    things = do("edit_weapon", NAME, name=NAME), do("edit_item", NAME, name=NAME, max_uses=2)
    return player(hero(NAME), BO, *things, do("add_depth", NAME, toward="Bo", amount=1), language=language)


def test_a_name_is_whole_on_the_sheet_in_the_journal_and_in_a_wizard(p):
    assert p.sheet.count(NAME) >= 3
    assert NAME in p.latest_entry
    p.key("Ctrl+Shift+D")
    assert NAME in p.page
    p.key("Ctrl+T")
    assert NAME in p.read(p.window.players_screen)


def test_no_label_button_or_tooltip_takes_a_name_for_markup(p):
    p.key("Ctrl+Shift+D")
    widgets = p.window.findChildren(QWidget)
    labels = [w for w in widgets if isinstance(w, QLabel) and "R&D" in w.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert all(w.shortcut().isEmpty() for w in widgets if isinstance(w, QAbstractButton))
    tips = [as_shown(w.toolTip()) for w in widgets if "{x}" in w.toolTip()]
    assert tips
    assert all(NAME in tip for tip in tips)


def test_menus_do_not_take_an_ampersand_for_a_shortcut(player):
    p = player(BO, hero(NAME), do("set_retired", NAME, retired=True))
    for opener in ("Everyone", "Retired"):
        p.click(opener)
        assert popup_texts()[-1].endswith(NAME.replace("&", "&&"))


def test_a_campaigns_name_is_whole_in_the_title(player):
    p = player(BO)
    p.menu("Rename the campaign")
    p.type(NAME + "\n")
    assert p.window.windowTitle() == f"{NAME} — Wyrdbook"
