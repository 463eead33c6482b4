"""A click does its work once, and none for what has not changed. The work is counted, and never timed."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from tests.gui.campaigns import ASH, VERA, do
from tests.gui.scene.fights import D100_FIGHT
from tests.gui.waiting import settle, wait_for
from wyrdbook.gui.panels.journal import PAGE
from wyrdbook.gui.scene.just_now import JustNow
from wyrdbook.gui.sheets.fate import FateBox
from wyrdbook.gui.widgets.layouts import boxed, column, show_if
from wyrdbook.gui.widgets.prose import Label, label
from wyrdbook.gui.wizards.form import Form
from wyrdbook.gui.wizards.wizard import Wizard


@contextmanager
def counting(kind, widget_class):
    """Lists the events of one kind that reach any widget of a class."""
    found = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == kind and isinstance(watched, widget_class):
                found.append(watched)
            return False

    QApplication.instance().installEventFilter(watcher := Watcher())
    try:
        yield found
    finally:
        QApplication.instance().removeEventFilter(watcher)


def test_a_part_of_a_hidden_page_is_not_laid_out_until_the_page_is_shown(qapp):
    page = QWidget()
    column(part := boxed(column(text := label("Some words"))), on=page)
    show_if(part, True)
    assert not text.prose._sizes
    page.show()
    assert text.isVisible() and text.prose._sizes
    show_if(part, False)
    assert not text.isVisible()


def test_a_wizard_that_needs_a_scroll_bar_is_painted_once(player):
    p = player(VERA)
    with counting(QEvent.Type.Paint, Form) as painted:
        p.key("Ctrl+E")
    assert p.wizard.scroller.verticalScrollBar().isVisible()
    assert len(painted) == 1


def test_deleting_the_wizard_before_it_does_not_paint_a_wizard_again(player):
    p = player(ASH)
    p.click("Sneak Past")
    old = p.wizard
    old.deleteLater = lambda: None
    p.click("Sense Motive")
    with counting(QEvent.Type.Paint, Form) as painted:
        Wizard.deleteLater(old)
        settle()
    assert p.window.findChildren(Wizard) == [p.wizard]
    assert not painted


def test_the_scene_does_not_stand_in_for_a_journal_that_is_about_to_come_back(player):
    p = player(*D100_FIGHT, size=(1366, 738))
    p.key("F2")
    p.click("Автоган", within=p.window.workspace.pane)
    just_now = p.window.findChild(JustNow)
    wait_for(just_now.isVisible)
    before, head = [line.text() for line in just_now.findChildren(Label)], p.controller.head
    p.give("99")
    p.finish()
    assert p.controller.head != head and not just_now.isVisible()
    assert [line.text() for line in just_now.findChildren(Label)] == before


def test_the_fate_points_are_not_painted_for_a_change_elsewhere(player):
    p = player(VERA)
    p.click("Add 1 Fatigue")
    with counting(QEvent.Type.Paint, FateBox) as painted:
        p.click("Add 1 Fatigue")
    assert p["Vera"].fatigue == 2
    assert not painted


def test_the_journal_lets_go_of_entries_that_are_out_of_sight(player):
    p = player(ASH, *(do("note", text=f"Day {day}") for day in range(60)))
    journal = p.window.workspace.side.journal
    p.journal_list.scrollToBottom()
    assert len(journal.entries) >= 2 * PAGE
    p.journal_list.scrollToTop()
    p.pip("XP", 1)
    assert p.journal_list.rows_in_sight() <= len(journal.entries) < 1.5 * PAGE
    p.journal_list.scrollToBottom()
    assert len(journal.entries) >= 2 * PAGE
