import json

from PySide6.QtCore import Qt

from tests.domain.dungeon_world.exchange.test_move_file import FROZEN
from tests.gui.pressing import name_file, opened_over, press
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import save_move
from wyrdbook.gui.dungeon_world.move_editor.library import show_moves

MIRA = 2


def choose_file(library, text, path):
    press(library, text)
    name_file(opened_over(library), path)


def test_moves_travel_through_a_file(window, controller, tmp_path):
    controller.perform(save_move(MoveText(name="Toast")))
    library = show_moves(window, controller, MIRA)
    choose_file(library, "Import…", FROZEN)
    assert controller.campaign.characters[MIRA].moves == read_moves_and_rules(FROZEN)[0]
    assert (library.moves.count(), library.notice.text()) == (3, "Added 2 Moves.")
    choose_file(library, "Export selected…", tmp_path / "some.json")
    assert read_moves_and_rules(tmp_path / "some.json")[0] == read_moves_and_rules(FROZEN)[0]
    library.moves.clearSelection()
    choose_file(library, "Export all…", tmp_path / "all.json")
    assert len(read_moves_and_rules(tmp_path / "all.json")[0]) == 3


def test_a_second_file_adds_its_rules_and_a_repeated_one_doubles_nothing(window, controller, tmp_path):
    library = show_moves(window, controller)
    for key, name in (("lamp", "Lamp"), ("bell", "Bell"), ("lamp", "Lantern")):
        file = {
            "format": "wyrdbook-moves",
            "moves": [{"name": "Toast"}],
            "rules": {"items": [{"id": key, "name": name}]},
        }
        (tmp_path / "rules.json").write_text(json.dumps(file))
        choose_file(library, "Import…", tmp_path / "rules.json")
    assert [item.name for item in controller.campaign.dw2.book.items] == ["Lantern", "Bell"]
    assert len(controller.campaign.dw2.moves) == 1 and "replaced by the file's: Lantern" in library.notice.text()


def test_a_bad_file_is_named_and_changes_nothing(window, controller, tmp_path):
    (tmp_path / "notes.json").write_text("shopping list")
    before = controller.campaign
    library = show_moves(window, controller)
    choose_file(library, "Import…", tmp_path / "notes.json")
    assert "“notes.json”" in library.notice.text()
    assert controller.campaign == before


def test_a_move_is_written_edited_and_removed(window, controller, qtbot):
    library = show_moves(window, controller)
    assert library.empty.isVisible()
    press(library, "New Move…")
    opened_over(library).name.setText("Toast")
    press(opened_over(library), "Save")
    library.moves.setCurrentRow(0)
    qtbot.keyClick(library.moves, Qt.Key.Key_Return)
    opened_over(library).name.setText("<b>Roast</b>")
    press(opened_over(library), "Save")
    assert library.moves.item(0).text() == "<b>Roast</b>\nThe whole party · House Move · 2d6"
    press(library, "Remove")
    press(opened_over(library), "Remove")
    assert (controller.campaign.dw2.moves, library.moves.count()) == ((), 0)


def test_an_export_gets_its_suffix_even_after_a_name_with_a_dot(window, controller, tmp_path):
    controller.perform(save_move(MoveText(name="Toast")))
    choose_file(show_moves(window, controller, MIRA), "Export all…", tmp_path / "Vol. 2")
    assert "Toast" in (tmp_path / "Vol. 2.json").read_text()
