from pathlib import Path

import pytest
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QLabel, QWidget

from tests.domain.exchange.bringing import FILES
from tests.domain.exchange.evening import play
from tests.gui.pressing import name_file, press
from tests.gui.waiting import wait_for
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.shared.party import set_portrait
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.exchange.exporting import export_campaign, export_character
from wyrdbook.gui.exchange.importing import choose_and_import, import_path, import_text
from wyrdbook.gui.exchange.preview import CampaignPreview, ImportPreview
from wyrdbook.gui.theme import apply_theme
from wyrdbook.gui.widgets.background import finish_jobs
from wyrdbook.gui.widgets.dialog import Dialog


@pytest.fixture
def window(qtbot):
    apply_theme("light", 100)
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    yield window
    finish_jobs()
    for dialog in reversed(window.findChildren(QDialog)):
        dialog.done(0)


@pytest.fixture
def controller(tmp_path, qapp):
    return CampaignController(CampaignFile.create(tmp_path / "empty.wyrd"))


def picture(side, kind="jpeg"):
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.darkRed)
    image.save(buffer := QBuffer(), kind, 97)
    return bytes(buffer.data().data())


@pytest.fixture
def played(tmp_path, qapp):
    pictures = {"first": picture(8), "second": picture(9)}
    controller = CampaignController(
        CampaignFile.create_from(tmp_path / "played.wyrd", Campaign(title="Дорога"), play()[0], pictures)
    )
    controller.perform(set_portrait(1, controller.file.put_picture(picture(40))))
    return controller


@pytest.fixture
def shown(qtbot, window):
    def shown(kind=ImportPreview, holding=""):
        def found():
            return [d for d in window.findChildren(kind) if d.isVisible() and holding in texts(d)]

        wait_for(lambda: bool(found()))
        return found()[0]

    return shown


def texts(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def choose(chooser, path):
    name_file(chooser, path)
    finish_jobs()


def test_a_pasted_table_is_previewed_named_given_a_role_and_undone_at_once(window, controller, shown, language):
    import_text(window, controller, "1-74 **Frost**\n76+ Worse", print)
    preview = shown()
    assert tr("No row covers {numbers}.", numbers="75") in texts(preview)
    assert controller.campaign.d100.tables == ()
    preview.name.setText("Иней")
    preview.role.choose("phenomena")
    press(preview, tr("Import", hint="button"))
    (made,) = controller.campaign.d100.tables
    assert (made.name, made.serves_as, made.rows[0].text) == ("Иней", "phenomena", "Frost")
    controller.undo()
    assert controller.campaign == Campaign()


def test_the_preview_corrects_the_header_and_the_columns(window, controller, shown):
    import_text(window, controller, "Foe\tKin\tSource\nRat\t3\tbook\nWolf\t1\tbook", print)
    preview = shown(holding="was read as a row")
    form = preview.layout_forms[0]
    form.header.click()
    assert "was read as a row" not in texts(preview)
    form.columns[2].choose("range")
    assert "“book” is not a number" in texts(preview) and not preview.import_button.isEnabled()
    form.columns[1].choose("weight")
    assert form.columns[2].currentData() == "text" and "“book”" not in texts(preview)
    preview.name.setText("Foes")
    form.columns[2].choose("unused")
    assert texts(preview).count("was read as each row's odds") == 1
    press(preview, "Import")
    (made,) = controller.campaign.d100.tables
    assert (made.name, made.formula) == ("Foes", "1d4")
    assert [(row.span, row.text) for row in made.rows] == [("1–3", "Rat"), ("4", "Wolf")]


def test_cancel_changes_nothing(window, controller, shown):
    choose(choose_and_import(window, controller, print), FILES / "doom_bc.json")
    press(shown(), "Cancel")
    assert controller.file.step_count() == 0


def test_each_of_several_tables_keeps_its_own_name_and_can_be_left_out(window, controller, shown):
    import_text(window, controller, "d2 Day\na\nb\n\nd2 Dusk\nc\nd\n\nd2 Night\ne\nf", print)
    preview = shown()
    preview.role.choose("perils")
    preview.shown.choose(2)
    preview.name.setText("Dark")
    preview.shown.choose(0)
    preview.table_ticks[1].click()
    press(preview, "Import")
    assert [(one.name, one.serves_as) for one in controller.campaign.d100.tables] == [("Day", "perils"), ("Dark", "")]


def test_a_refusal_keeps_the_preview_open(window, controller, shown):
    import_text(window, controller, "a\nb", print)
    preview = shown()
    preview.name.clear()
    press(preview, "Import")
    assert "A name can't be empty." in texts(preview)


def test_a_bad_file_and_a_missing_campaign_are_explained(window, controller, shown):
    import_text(window, controller, "1-3;a\n9-4;b", print)
    assert "Line 2" in texts(shown(Dialog, "runs backwards"))
    import_path(window, None, FILES / "doom_bc.json", print)
    assert shown(Dialog, "Create or open one first")


def test_an_exported_character_comes_back_with_the_same_portrait(window, played, controller, shown, tmp_path):
    choose(export_character(window, played, 1), tmp_path / "ash")
    import_path(window, controller, tmp_path / "ash.json", print)
    press(shown(), "Import")
    ash = controller.campaign.named("Ash")
    assert (controller.file.picture(ash.portrait), ash.moves) == (picture(40), played.campaign.named("Ash").moves)


@pytest.mark.parametrize(
    ("chosen", "role", "has_fate"), [(0, "pc", True), (1, "important_npc", True), (2, "npc", False)]
)
def test_the_preview_lets_an_actors_role_be_chosen(window, controller, shown, chosen, role, has_fate):
    import_path(window, controller, Path(__file__).parents[2] / "domain/exchange/files/doom_bc.json", print)
    shown().findChild(QComboBox).setCurrentIndex(chosen)
    press(shown(), "Import")
    one = controller.campaign.cast[-1]
    assert (one.role, one.max_fate > 0, one.hidden) == (role, has_fate, role != "pc")


def test_a_large_portrait_is_stored_scaled_down(window, played, controller, shown, tmp_path):
    played.perform(set_portrait(1, played.file.put_picture(picture(1000, "png"))))
    choose(export_character(window, played, 1), tmp_path / "ash.json")
    import_path(window, controller, tmp_path / "ash.json", print)
    press(shown(), "Import")
    assert QImage.fromData(controller.file.picture(controller.campaign.named("Ash").portrait)).width() < 1000


def test_an_exported_campaign_comes_back_equal(qtbot, window, played, shown, tmp_path, language):
    choose(export_campaign(window, played), tmp_path / "road.json")
    opened = []
    import_path(window, None, tmp_path / "road.json", opened.append)
    press(shown(CampaignPreview), tr("Create a new campaign…"))
    choose(shown(QFileDialog), tmp_path / "again.wyrd")
    wait_for(lambda: opened == [tmp_path / "again.wyrd"])
    again = CampaignFile.open(opened[0])
    assert (again.campaign, list(again.steps())) == (played.campaign, list(played.file.steps()))
    again.undo()
    assert again.picture(again.campaign.named("Ash").portrait) == picture(9)


def test_a_campaign_can_join_the_open_one(window, controller, shown):
    import_path(window, controller, FILES / "campaign_v1.json", print)
    press(shown(CampaignPreview), "Add to this campaign…")
    press(shown(), "Import")
    assert (len(controller.campaign.party), len(controller.campaign.d100.tables), controller.file.step_count()) == (
        3,
        1,
        1,
    )


def test_the_suggested_file_name_leads_into_no_other_folder(window, tmp_path):
    controller = CampaignController(CampaignFile.create(tmp_path / "odd.wyrd", Campaign(title="../a/b: c?")))
    assert Path(export_campaign(window, controller).selectedFiles()[0]).name == "a b c.json"
