import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.domain.dungeon_world.exchange.test_move_file import FROZEN
from tests.domain.dungeon_world.exchange.test_move_paste import ENGLISH, RUSSIAN
from tests.gui.pressing import opened_over, paste, press
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.dungeon_world.exchange.move_paste import read_pasted_move
from wyrdbook.domain.dungeon_world.move_text import Bonus, Effect, EffectKind, MoveKind, MoveOption, MoveText, Outcome
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import add_moves, remove_move, save_move
from wyrdbook.domain.dungeon_world.terms import Stat, Tier
from wyrdbook.gui.dungeon_world.move_editor.editor import edit_move
from wyrdbook.gui.widgets.focus import reading_order

ASH, MIRA = 1, 2


def test_a_typed_move_is_saved_to_its_character(window, controller, qtbot):
    editor = edit_move(window, controller, ASH)
    form, partial = editor.form, editor.form.tiers[Tier.PARTIAL]
    qtbot.keyClicks(editor.name, "Vault")
    form.stats[Stat.DEX].click()
    form.questions.setPlainText("A run-up?\n\nA pole?")
    for text in ("Slip", "", "Strain"):
        partial.options.adder.click()
        partial.options.entries[-1].text.setPlainText(text)
    effects = partial.options.entries[0].effects
    effects.adder.click()
    effects.entries[0].kind.choose("damage")
    effects.entries[0].amount.setText("d4")
    form.once.click()
    press(editor, "Save")
    options = (
        MoveOption(text="Slip", effects=(Effect(kind=EffectKind.DAMAGE, amount="d4"),)),
        MoveOption(text="Strain"),
    )
    assert controller.campaign.characters[ASH].moves == (
        MoveText(
            name="Vault",
            kind=MoveKind.CLASS,
            stats=(Stat.DEX,),
            questions=(Bonus(text="A run-up?"), Bonus(text="A pole?")),
            tiers={Tier.PARTIAL: Outcome(options=options)},
            once_per_session=True,
        ),
    )


@pytest.mark.parametrize("index", [0, 1])
def test_opening_and_saving_changes_nothing(window, controller, index):
    controller.perform(add_moves(read_moves_and_rules(FROZEN)[0]))
    editor = edit_move(window, controller, NOBODY, index)
    press(editor, "Save")
    assert not editor.isVisible()
    assert controller.campaign.dw2.moves == read_moves_and_rules(FROZEN)[0]


def test_pasting_fills_the_form_and_a_second_paste_replaces_the_first(window, controller):
    editor = edit_move(window, controller, NOBODY)
    paste(editor.book, ENGLISH)
    paste(editor.book, RUSSIAN)
    press(editor, "Save")
    assert controller.campaign.dw2.moves == (read_pasted_move(RUSSIAN).move,)


def test_a_move_known_by_name_only_keeps_its_name_and_kind(window, controller):
    controller.perform(save_move(MoveText(name="Rage!", kind=MoveKind.CLASS, dice=""), ASH))
    editor = edit_move(window, controller, ASH, 0)
    paste(editor.book, ENGLISH)
    press(editor, "Save")
    (move,) = controller.campaign.characters[ASH].moves
    assert (move.name, move.kind, move.stats) == ("Rage!", MoveKind.CLASS, (Stat.WIS,))


def test_pasting_asks_before_replacing_typed_work(window, controller):
    editor = edit_move(window, controller, NOBODY)
    editor.form.trigger.setPlainText("Mine")
    paste(editor.book, ENGLISH)
    press(opened_over(editor), "Cancel")
    assert editor.form.trigger.value == "Mine"
    press(editor, "Fill in the form")
    press(opened_over(editor), "Replace")
    assert editor.form.trigger.value.startswith("When you strike")


@pytest.mark.parametrize("leave", [lambda e: e.close(), lambda e: e.reject(), lambda e: press(e, "Cancel")])
def test_every_way_out_asks_about_typed_work(window, controller, leave):
    editor = edit_move(window, controller, NOBODY)
    editor.name.setText("Toast")
    leave(editor)
    press(opened_over(editor), "Cancel")
    assert editor.isVisible()
    leave(editor)
    press(opened_over(editor), "Discard")
    assert not editor.isVisible()
    assert controller.campaign.dw2.moves == ()


def test_an_untouched_editor_just_closes(window, controller, qtbot):
    editor = edit_move(window, controller, NOBODY)
    qtbot.keyClick(editor, Qt.Key.Key_Escape)
    assert not editor.isVisible()


def test_a_refusal_keeps_the_editor_open_with_the_reason(window, controller):
    controller.perform(save_move(MoveText(name="Toast")))
    editor = edit_move(window, controller, NOBODY)
    editor.name.setText("Toast")
    press(editor, "Save")
    assert editor.isVisible()
    assert "is taken" in editor.notice.text()
    editor.form.roll.choose("other")
    editor.form.dice.setText("d8+")
    press(editor, "Save")
    assert "“d8+” can't be rolled" in editor.notice.text()
    assert editor.focusWidget() is editor.form.dice


def test_a_move_is_handed_to_another_owner_in_one_step(window, controller):
    controller.perform(save_move(MoveText(name="Toast"), ASH))
    before = controller.campaign
    editor = edit_move(window, controller, ASH, 0)
    editor.owner.choose(MIRA)
    press(editor, "Save")
    assert [len(controller.campaign.characters[who].moves) for who in (ASH, MIRA)] == [0, 1]
    controller.undo()
    assert controller.campaign == before


def test_the_right_move_is_removed_though_the_list_changed_meanwhile(window, controller):
    controller.perform(add_moves(tuple(MoveText(name=name) for name in "ABC")))
    editor = edit_move(window, controller, NOBODY, 1)
    controller.perform(remove_move(1))
    press(editor, "Remove")
    press(opened_over(editor), "Remove")
    assert [move.name for move in controller.campaign.dw2.moves] == ["C"]


def test_tab_follows_the_page_and_every_control_has_a_name(window, controller, language, qtbot):
    editor = edit_move(window, controller, ASH)
    paste(editor.book, ENGLISH)
    editor.form.tiers[Tier.FULL].options.entries[0].drop.click()
    editor.form.tiers[Tier.FULL].effects.adder.click()
    QApplication.processEvents()
    controls = list(reading_order(editor))
    controls[0].setFocus()
    for control in controls:
        assert editor.focusWidget() is control
        assert control.accessibleName()
        qtbot.keyClick(control, Qt.Key.Key_Tab)


def test_a_text_field_grows_to_show_all_its_lines(window, controller):
    editor = edit_move(window, controller, ASH)
    editor.form.trigger.setPlainText("a long trigger " * 30 + "\nand more")
    QApplication.processEvents()
    assert editor.form.trigger.height() > 4 * editor.fontMetrics().height()
    assert editor.form.trigger.verticalScrollBar().maximum() == 0
