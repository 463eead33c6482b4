"""A row offers its effects in one click, and only once."""

import pytest

from tests.gui.campaigns import VERA, YAN, do
from tests.gui.waiting import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.game import pending_moves
from wyrdbook.domain.core.roll_table import LastingEffect, RowEffects
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.shared.roll_tables import check_effects
from wyrdbook.gui.d100.row_effects_dialog import RowEffectsDialog
from wyrdbook.gui.d100.table_editor import edit_table

SWORD = do("edit_arm", "Vera", name="Sword", damage="1d10+10", **{"class": "melee"})
ROW = {"from": 1, "to": 10, "text": "Winded", "effects": {"fatigue": "2", "status": "stunned"}}
TORSO = do("save_table", table={"name": "Torso", "serves_as": "critical:impact:torso", "rows": [ROW]})
SLEEP = do("roll_table", "Vera", table="phenomena", dice=[61])


def test_the_attacks_last_page_applies_the_hit_and_its_critical_row_in_one_click(player):
    p = player(VERA, YAN, SWORD, TORSO)
    p.click("Sword", "Yan")
    p.roll("15")
    p.roll("9")
    assert "Winded" in p.page
    p.click("Yan · Apply row 3: Fatigue +2, Stunned")
    yan = p["Yan"]
    assert (p.wizard, yan.wounds, yan.fatigue, list(p.campaign.d100.states_of(yan.id))) == (None, -3, 2, ["stunned"])
    assert "Apply row" not in p.read()


def test_the_sheet_offers_a_row_once_and_undo_offers_it_again(player):
    p = player(VERA, SLEEP)
    p.click("Apply: Fatigue +2", within=p.window.workspace.sheet)
    assert p["Vera"].fatigue == 2 and "Apply:" not in p.read()
    p.click("Undo")
    assert p["Vera"].fatigue == 0 and "Apply: Fatigue +2" in p.read()


def test_a_row_that_strikes_an_area_asks_who_suffers_it(player):
    p = player(VERA, YAN, do("roll_table", "Vera", table="perils", dice=[70]))
    p.click("Apply: Wounds −1d10…")
    p.click("Yan")
    p.roll("4")
    assert (p["Vera"].wounds, p["Yan"].wounds) == (8, 8)


def test_a_secret_row_stays_off_the_sheet_and_is_applied_in_secret(player):
    p = player(VERA, SLEEP | {"secret": True})
    assert pending_moves(p.campaign, p["Vera"].id) == []
    p.controller.begin(ACTIONS["apply_row"](p["Vera"].id))
    assert p["Vera"].fatigue == 2 and p.campaign.keeps_secret(p.steps[-1].as_cause)


@pytest.mark.parametrize("table", built_in_tables().values(), ids=built_in_tables())
def test_the_apps_own_effects_are_sound_and_use_the_amounts_of_their_texts(table):
    for row in (row for row in table.rows if row.effects):
        check_effects(row.effects)
        text = row.text.replace("a round", "1 round")
        assert all(amount in text for amount in row.effects.amounts.values()), row.text


def test_the_editor_gives_a_row_effects_and_names_what_is_wrong_with_them(player):
    p = player(VERA, TORSO)
    editor = edit_table(p.window, p.controller, 0)
    editor.view.setCurrentIndex(editor.model.index(0, 3))
    p.click("The row's effects…", within=editor)
    dialog = editor.findChild(RowEffectsDialog)
    p.write("Damage to each of them", "1d5", within=dialog)
    p.click("Done", within=dialog)
    assert "Give both the Characteristics" in p.read(dialog)
    p.click("Characteristics", within=dialog)
    p.choose("WS")
    p.write("An effect to write on the sheet", "Cracked ribs", within=dialog)
    p.click("Done", within=dialog)
    assert editor.model.index(0, 3).data() == "Fatigue +2, Stunned, WS −1d5, Cracked ribs"
    editor.save()
    settle()
    assert p.campaign.tables[0].rows[0].effects == RowEffects(
        fatigue="2", status="stunned", characteristics=("ws",), damage="1d5", effect=LastingEffect(name="Cracked ribs")
    )
