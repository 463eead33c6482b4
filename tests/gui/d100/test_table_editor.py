from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.gui.pressing import opened_over, press
from tests.gui.waiting import fire_timers, wait_for
from wyrdbook.domain.core.limits import MAX_TABLE_ROWS
from wyrdbook.domain.core.roll_table import PHENOMENA, RollTable, Row
from wyrdbook.domain.shared.roll_tables import save_table
from wyrdbook.gui.d100.table_editor import edit_table
from wyrdbook.gui.editors.row_model import HIGH, TEXT, RowModel

WEATHER = RollTable(
    name="Weather", formula="1d6", rows=(Row(low=1, high=2, text="Sun"), Row(low=3, high=6, text="Fog"))
)


def editing(window, controller, rolled=WEATHER):
    controller.perform(save_table(rolled))
    return edit_table(window, controller, 0)


def test_a_copy_of_ours_is_in_the_current_language_and_takes_the_role(window, controller, language):
    edit_table(window, controller, copy_of=PHENOMENA).save()
    (saved,) = controller.campaign.d100.tables
    assert (saved.serves_as, len(saved.rows), saved.perils_from) == (PHENOMENA, 26, 75)
    assert saved.rows[0].text.startswith({"en": "Every flame", "ru": "Всякое пламя"}[language])
    assert saved.rows[0].effects.reminder.name.isascii() == (language == "en")


def test_a_second_copy_says_which_table_it_relieves(window, controller):
    edit_table(window, controller, copy_of=PHENOMENA).save()
    second = edit_table(window, controller, copy_of=PHENOMENA)
    assert "“Phenomena” has this role now" in second.warnings.text()
    second.save()
    assert [one.serves_as for one in controller.campaign.d100.tables] == ["", PHENOMENA]


def test_gaps_overlaps_and_bad_dice_are_warned_of_as_they_are_typed(window, controller, qtbot):
    editor = editing(window, controller)
    assert not editor.warnings.isVisible()
    for high, said in [(1, "No row covers 2"), (4, "More than one row covers 3–4"), (0, "1–0")]:
        editor.model.setData(editor.model.index(0, HIGH), high)
        fire_timers(editor)
        assert said in editor.warnings.text()
    press(editor, "Save")
    assert editor.isVisible()
    assert "1–0" in editor.notice.text()
    editor.formula.setText("1d")
    fire_timers(editor)
    assert "how many sides" in editor.warnings.text()


def test_a_new_row_carries_on_and_keeps_its_text_however_the_cell_is_left(window, controller, qtbot):
    editor = editing(window, controller)
    for text, key in [("Hail", Qt.Key.Key_Return), ("Snow", Qt.Key.Key_Escape), ("Frogs", None)]:
        press(editor, "Add a row")
        cell = editor.view.indexWidget(editor.view.currentIndex())
        qtbot.keyClicks(cell, text)
        if key:
            qtbot.keyClick(cell, key)
        assert editor.isVisible()
        assert not opened_over(editor)
    editor.save()
    added = [(row.span, row.text) for row in controller.campaign.d100.tables[0].rows[2:]]
    assert added == [("7–10", "Hail"), ("11–14", "Snow"), ("15–18", "Frogs")]


def test_text_is_pasted_into_the_cell_that_is_selected(window, controller, qtbot):
    editor = editing(window, controller)
    editor.view.setCurrentIndex(editor.model.index(1, TEXT))
    QApplication.clipboard().setText(" and frogs")
    qtbot.keyClick(editor.view, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert editor.model.rows[1].text.endswith(" and frogs")


def test_a_range_is_typed_straight_into_its_cell(window, controller, qtbot):
    editor = editing(window, controller)
    editor.view.setCurrentIndex(editor.model.index(1, HIGH))
    qtbot.keyClick(editor.view, Qt.Key.Key_Return)
    cell = editor.view.indexWidget(editor.view.currentIndex())
    qtbot.keyClicks(cell, "12")
    qtbot.keyClick(cell, Qt.Key.Key_Return)
    QApplication.processEvents()
    assert editor.isVisible()
    assert editor.model.rows[1].high == 12


def test_removing_a_row_with_text_asks_first(window, controller):
    editor = editing(window, controller)
    editor.view.setCurrentIndex(editor.model.index(0, TEXT))
    press(editor, "Remove rows")
    assert len(editor.model.rows) == 2
    press(opened_over(editor), "Remove")
    assert [row.text for row in editor.model.rows] == ["Fog"]


def test_a_table_can_be_removed(window, controller):
    editor = editing(window, controller)
    press(editor, "Remove")
    press(opened_over(editor), "Remove")
    assert controller.campaign.d100.tables == ()


def test_the_largest_table_lays_out_only_the_rows_in_sight(window, controller, qtbot, monkeypatch):
    seen, data = set(), RowModel.data
    monkeypatch.setattr(RowModel, "data", lambda self, index, *role: seen.add(index.row()) or data(self, index, *role))
    rows = tuple(Row(low=n, high=n, text="a long result " * 15) for n in range(1, MAX_TABLE_ROWS + 1))
    editor = editing(window, controller, RollTable(name="Huge", formula="10d1000", rows=rows))
    editor.view.scrollToBottom()
    wait_for(lambda: editor.view.rowHeight(MAX_TABLE_ROWS - 1) > 3 * editor.fontMetrics().height())
    assert 0 < len(seen) < 100
    assert not editor.add.isEnabled()
