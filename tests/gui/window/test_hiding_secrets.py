"""F9 hides the GM's material in the whole main window, and loses none of it."""

from PySide6.QtWidgets import QRadioButton

from tests.gui.campaigns import ASH, BO, do, hero
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.storage.restoring import back_up

SECRET_NOTES = do("set_notes_audience", "Ash", audience="gm"), do("write_notes", "Ash", text="Traitor")


def test_hidden_notes_and_people_leave_the_window_and_come_back(player):
    p = player(ASH, BO, hero("Spy", audience="gm"), *SECRET_NOTES, do("add_depth", "Ash", toward="Spy", amount=1))
    notes = p.window.workspace.sheet.notes
    p.key("F9")
    assert "Spy" not in p.read() and "someone" in p.sheet and not notes.isVisible()
    p.click("Angry")
    p.key("F9")
    assert "Spy" in p.sheet and notes.isVisible() and notes.text == p["Ash"].notes == "Traitor"


def test_a_wizard_of_the_gms_waits_out_of_sight_with_what_was_typed(player):
    p = player(ASH, BO)
    p.controller.begin(ACTIONS["edit_threat"]())
    p.type("The Drowned Bell")
    p.window.workspace.show_secrets(False)
    assert not p.wizard
    p.menu("Larger text")
    assert not p.wizard
    p.window.workspace.show_secrets(True)
    assert "The Drowned Bell" in p.wizard.wizard_state.values.values()


def test_f9_brings_back_what_the_scenes_button_hid(player):
    p = player(ASH, BO)
    p.key("F2")
    p.click("Hide the GM's material")
    p.key("F9")
    assert p.controller.secrets_shown


def test_a_secret_ritual_is_not_counted_on_its_tab_or_offered_for_print(player):
    ritual = {"effect": "Wake the choir", "font": "The crypt", "font_kind": "place", "mag": 1, "secret": True}
    p = player(ASH, do("begin_ritual", "Ash", requirements=[{"kind": "help", "text": "A traitor"}], **ritual))
    assert p.find("Rituals").text() == "Rituals 1"
    p.key("F9")
    assert "Rituals" not in p.read()
    p.key("Ctrl+P")
    p.select("Pages", "Ritual checklist")
    assert (p.dialog.form.ritual.count(), p.dialog.form.request.ritual) == (1, None)


def test_the_restore_dialog_tells_no_secret(player):
    p = player(ASH, hero("Spy", audience="gm"), do("note", text="The ferryman lies", secret=True))
    back_up(p.controller.file)
    p.key("Ctrl+Z")
    p.click("Angry")

    def cards():
        p.menu("Restore from a backup…")
        p.let_work_finish()
        told = " ".join(card.accessibleDescription() for card in p.dialog.findChildren(QRadioButton))
        p.click("Cancel")
        return told

    assert "ferryman" in cards()
    p.window.workspace.show_secrets(False)
    assert "Ash" in (told := cards()) and "Spy" not in told and "ferryman" not in told


def test_own_moves_leave_out_those_of_a_hidden_character(player):
    p = player(ASH, hero("Spy", audience="gm"), do("save_move", "Spy", move={"name": "Poison the well"}))
    p.key("F9")
    p.menu("Own Moves…")
    assert (p.dialog.moves.count(), p.dialog.owner.findText("Spy")) == (0, -1)


def test_a_warning_does_not_name_someone_hidden(player):
    p = player(ASH, hero("Spy", audience="gm"), do("damage", "Spy", amount=99))
    p.click("End Scene")
    assert "Spy is Helpless" in p.page
    p.key("F9")
    assert "someone is Helpless" in p.page and "Spy" not in p.page


def test_the_preview_of_taking_back_does_not_quote_hidden_notes(player):
    secret = "He sold the map to the ferryman, and has been lying about it to everyone ever since the first evening."
    p = player(ASH, do("write_notes", "Ash", text="Loyal"), SECRET_NOTES[0], do("write_notes", "Ash", text=secret))
    p.controller.begin(ACTIONS["take_back"](step=p.steps[-3].id))
    assert "Now: He sold the map" in p.find("Ash · Notes").accessibleDescription()
    p.key("F9")
    assert p.find("Ash · Notes").accessibleDescription().startswith("Now: ….")
