"""The Scene's rows, what a click on them does, and what the pane hides."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect

from tests.gui.campaigns import ASH, VERA, adventurer, do
from tests.gui.counting import Counting
from tests.gui.scene.fights import D100_FIGHT, DW_FIGHT, rows
from wyrdbook.domain.notebook.pages import new_page
from wyrdbook.gui.scene.row import PersonRow
from wyrdbook.gui.scene.targeting import Involved

ARMED = VERA, do("edit_arm", "Vera", name="Gun", damage="1d10")


def at_the_scene(player, *script, **preferences):
    p = player(*script, size=(1366, 738), **preferences)
    p.key("F2")
    return p, p.window.workspace.pane


def pin(p, title, **fields):
    page = replace(new_page(title), pinned=True, **fields)
    assert p.controller.change_page(page, page)


@pytest.mark.parametrize(("fight", "attack"), [(DW_FIGHT, "Секира"), (D100_FIGHT, "Автоган")])
def test_a_full_fight_fits_a_small_laptop_beside_a_wizard_in_russian(player, fight, attack):
    p, pane = at_the_scene(player, *fight, language="ru")
    p.click(attack, within=pane)
    assert p.window.workspace.wizards.docked and p.window.width() == 1366
    assert len(rows(p)) == 7 and sum(len(row.members) for row in rows(p).values()) == 12
    assert pane.scroller.verticalScrollBar().maximum() == pane.scroller.horizontalScrollBar().maximum() == 0
    for row in rows(p).values():
        assert row.visibleRegion().boundingRect() == QRect(0, 0, row.width(), row.height())


def test_a_click_picks_the_target_and_marks_both_rows_until_the_move_ends(player):
    p, _ = at_the_scene(player, *DW_FIGHT)
    wights = rows(p)["Соляной упырь ×6"]
    p.click("Greataxe")
    p.press(wights.chips[3])
    assert [name for name, row in rows(p).items() if row.involved] == ["Бренна", "Соляной упырь ×6"]
    p.type("6 6\n")
    assert [chip.involved for chip in wights.chips] == [False, False, False, True, False, False]
    p.click("Cancel")
    assert not any(row.involved for row in rows(p).values())


def test_a_hit_rebinds_only_the_row_that_was_hit(player, monkeypatch):
    p, pane = at_the_scene(player, *DW_FIGHT)
    bound, show = [], PersonRow._show_tags
    monkeypatch.setattr(PersonRow, "_show_tags", lambda row, title: (bound.append(title), show(row, title)))
    p.press(rows(p)["Староста Одо"].health)
    p.type("4\n")
    p.finish()
    assert bound == ["Староста Одо"] and "9/12" in p.read(pane)


def test_the_fallen_shrink_and_lose_their_attack(player):
    p, _ = at_the_scene(player, *DW_FIGHT, do("damage", "Угорь на отмели", amount=9))
    eel, odo = rows(p)["Угорь на отмели"], rows(p)["Староста Одо"]
    assert eel.height() < odo.height() and "Attack" in p.read(odo) and "Attack" not in p.read(eel)
    p.click("More: Соляной упырь ×6")
    p.choose("Take the fallen out")
    assert "Соляной упырь ×5" in rows(p)


def test_conditions_and_reveals_are_a_click_or_two_away(player):
    p, _ = at_the_scene(player, *DW_FIGHT)
    p.click("Загнан")
    assert p.campaign.foes[0].escalations[0].marked
    assert "GM only" in p.read(rows(p)["Угорь на отмели"])
    p.click("More: Угорь")
    p.choose("Shown to the players")
    assert "GM only" not in p.read(rows(p)["Угорь на отмели"])
    p.click("More: Соляной")
    p.choose("Hidden from the players")
    assert sum(foe.hidden for foe in p.campaign.foes) == 6


def test_one_key_hides_all_of_the_gms_material(player):
    p, pane = at_the_scene(player, *DW_FIGHT)
    pin(p, "Tonight", gm_text="The rope is cut")
    secrets = (
        "Угорь",
        "Загнан",
        "Хор из глубин",
        "Вода солонеет",
        "Tonight",
        "Attack d8",
        "Староста Одо · HP",
        "GM Moves",
        "Bring in",
    )
    assert [text for text in secrets if text not in p.read(pane)] == []
    p.key("F9")
    assert [text for text in secrets if text in p.read(pane)] == []
    assert "Староста Одо" in rows(p) and [chip.figure for chip in rows(p)["Соляной упырь ×6"].chips] == [
        f"#{n}" for n in "123456"
    ]


def test_a_threat_advances_from_the_scene(player):
    p, pane = at_the_scene(player, *DW_FIGHT)
    p.click("Advance: Хор")
    assert "Next: Колокол" in p.read(pane.prep)


def test_the_last_entries_stand_under_the_rows_while_a_wizard_covers_the_journal(player):
    p, pane = at_the_scene(player, *DW_FIGHT)
    p.click("Advance: Хор")
    assert "Вода солонеет" not in p.read(pane)
    p.click("Greataxe")
    assert "Вода солонеет" in p.read(pane.just_now)
    p.key("F9")
    assert "Вода солонеет" not in p.read(pane) and "Мира" in p.read(pane.just_now)
    p.click("Cancel")
    assert not pane.just_now.isVisible()


def test_a_miss_offers_the_gm_moves(player):
    p, pane = at_the_scene(player, *DW_FIGHT)
    assert "A miss" not in p.read(pane)
    p.click("Greataxe")
    p.type("1 1\n")
    assert "A miss: the GM makes a Move." in p.read(pane)
    p.click("GM Moves")
    assert "Make the situation worse." in p.read(pane)


def test_rows_follow_an_edited_initiative(player):
    p, pane = at_the_scene(player, *D100_FIGHT)
    assert list(rows(p)) == ["Вера", "Ян", "Магистр", "Культист ×6", "Кассия", "Ростислав", "Снайпер"]
    p.click("Initiative 8: Культист")
    p.type("20\n")
    assert list(rows(p))[:2] == ["Культист ×6", "Вера"]
    p.key("F5")
    assert [chip.acting for chip in rows(p)["Культист ×6"].chips] == [True, *[False] * 5]
    assert "End the fight" not in p.read(p.window.workspace.header)
    p.click("End the fight")
    assert list(rows(p))[:2] == ["Вера", "Ян"] and not pane.next_turn.isVisible()


def test_a_hidden_first_turn_reads_as_the_next_one_as_on_the_players_screen(player):
    sniper = do("add_foes", kind="d100", name="Sniper", hidden=True)
    p, pane = at_the_scene(player, VERA, sniper, do("roll_initiative", dice=[1, 10]), hide_secrets=True)
    assert "Round 1 · Vera acts now" in p.read(pane) and "Sniper" not in p.read(pane)
    assert list(rows(p)) == ["Vera"] and pane.next_turn.isVisible()


def test_bring_in_makes_someone_new_when_nobody_waits_and_the_title_names_the_scene(player):
    p, _ = at_the_scene(player, ASH)
    p.click("Bring in…", "Horde")
    p.next()
    p.type("Rat\n")
    p.click("Scene 1")
    p.type("The ford\n")
    assert list(rows(p)) == ["Ash", "Rat 1"] and "The ford" in p.read(p.window.workspace.rail)


def test_a_foes_name_opens_their_page(player):
    p, _ = at_the_scene(player, *DW_FIGHT)
    for title, page in (("Староста Одо", "Староста Одо"), ("Соляной упырь ×6", "Соляной упырь")):
        p.key("F2")
        p.press(rows(p)[title].name)
        assert p.window.workspace.shown == "notebook" and "Edit…" in p.read(p.window.workspace.pane)
        assert page in p.read(p.window.workspace.pane)
    assert not p.controller.pages.notebook.pages


def test_a_foe_leaves_with_the_scene_and_comes_back_as_they_left(player):
    p, pane = at_the_scene(player, ASH, do("add_foes", kind="solitary", name="Troll"))
    p.click("Damage: Troll")
    p.write("Amount", "5\n")
    p.click("End Scene")
    assert list(rows(p)) == ["Ash"] and "Nobody else is here" in p.read(pane)
    p.click("Bring in…", "Bring in")
    assert "7/12" in p.read(rows(p)["Troll"])


def test_initiative_orders_the_party_and_its_foes(player):
    p, _ = at_the_scene(player, VERA, do("add_foes", kind="d100", name="Cultist"))
    p.click("Roll initiative")
    p.roll("2", "0")
    assert [(name, row.initiative.figure) for name, row in rows(p).items()] == [("Cultist", "13"), ("Vera", "6")]


def test_the_palette_leads_from_the_scene_to_any_sheet(player):
    p, _ = at_the_scene(player, ASH, VERA)
    p.key("Ctrl+K")
    p.type("Ash\n")
    assert (p.window.workspace.shown, p.window.workspace.who) == ("sheet", p["Ash"].id)


def test_a_stat_block_gains_an_attack_and_skills_from_its_page(player):
    p, _ = at_the_scene(player, VERA, do("add_foes", kind="d100", name="Magister"))
    p.press(rows(p)["Magister"].name)
    p.click("Edit…", "Willpower and")
    p.write("Skills", "Dodge 45, Awareness 38")
    p.click("Attack 2")
    p.write("Name of the attack", "Bolter", nth=1)
    p.write("Damage", "1d10+5", nth=1)
    p.click("Save")
    assert all(part in p.read(p.window.workspace.pane) for part in ("Bolter", "Dodge 45", "Awareness 38"))
    p.key("F2")
    assert "Bolter 1d10+5" in p.read(rows(p)["Magister"])


@pytest.mark.parametrize(
    ("party", "kind", "attack"),
    [([ASH], "group", "Unarmed"), ([ASH], "group", "Damage: Ash"), (ARMED, "d100", "Gun")],
)
def test_hiding_the_gms_material_takes_hidden_people_out_of_a_wizards_targets(player, party, kind, attack):
    foes = do("add_foes", kind=kind, name="Lurker", hidden=True), do("add_foes", kind=kind, name="Guard")
    p, pane = at_the_scene(player, *party, *foes)
    p.click(attack, within=pane)
    assert "Lurker" in p.page
    p.key("F9")
    assert "Lurker" not in p.read() and "Guard" in p.page
    assert p.campaign.foes[0].id not in Involved().people(p.controller.wizard_state)
    p.press(rows(p)["Guard"].name)
    assert rows(p)["Guard"].involved and p.wizard.primary.isEnabled()
    p.key("F9")
    assert "Lurker" in p.page and not rows(p)["Lurker"].involved


def test_an_npc_has_a_row_while_in_the_scene_and_is_never_with_the_party(player):
    p, _ = at_the_scene(player, VERA, adventurer("Veil", role="important_npc"))
    assert list(rows(p)) == ["Vera", "Veil"] and "Veil" not in p.read(p.window.workspace.rail)
    p.click("Actions: Veil")
    p.choose("Take out of the Scene")
    assert list(rows(p)) == ["Vera"]
    p.click("Bring in…", "Bring in")
    p.press(rows(p)["Veil"].name)
    assert "Veil" in p.sheet and not any(word in p.read(p.window.workspace.rail) for word in ("Veil", "Retired"))
    p.key("Ctrl+PgDown")
    assert "Vera" in p.sheet


def test_a_hidden_npcs_sheet_opens_from_the_notebook_and_is_part_of_the_gms_material(player):
    p = player(VERA, adventurer("Veil", role="npc", fate=0), do("end_scene"))
    p.controller.page_wanted.emit("Veil")
    p.click("Open the sheet")
    assert "Veil" in p.sheet
    p.key("F9")
    assert "Veil" not in p.read()


def test_a_double_click_goes_on_only_if_its_first_half_picked_the_one_target(player):
    p, pane = at_the_scene(player, *DW_FIGHT)
    Counting(p).double_click("Damage: Староста Одо")
    assert p.wizard and not p.controller.wizard_state.trail
    p.click("Cancel", "Damage: Эш")
    Counting(p).double_click("Староста Одо", within=pane)
    assert p.wizard and not p.controller.wizard_state.has_rolled
    p.click("Cancel", "Greataxe")
    Counting(p).double_click("Угорь", within=pane)
    assert p.controller.wizard_state.has_rolled and rows(p)["Угорь на отмели"].involved


@pytest.mark.parametrize(("party", "start"), [(VERA, "Roll initiative"), (ASH, "Begin a fight")])
def test_one_enter_too_many_does_not_end_the_fight_that_has_just_begun(player, party, start):
    p, pane = at_the_scene(player, party)
    p.click(start)
    p.finish()
    head = p.controller.head
    p.key("Return")
    assert p.controller.head == head and not p.wizard and "End the fight" in p.read(pane)


def test_secrets_are_hidden_even_when_the_file_is_gone(player):
    p, pane = at_the_scene(player, ASH, do("add_foes", kind="group", name="Wight", hidden=True))
    workspace = p.window.workspace
    workspace.fold("side", True)
    p.controller.file.path.unlink()
    p.key("F9")
    assert "Wight" not in p.read(pane)
    assert not workspace.side.journal.entries


def test_a_blow_starts_from_the_signature_weapon_and_a_foe_in_view(player):
    boss, sailors = (
        do("add_foes", kind="group", name="Queen", hidden=True),
        do("add_foes", kind="group", name="Sailor", count=2),
    )
    p, pane = at_the_scene(player, do("create_hero", name="Kai", **{"class": "fighter"}), boss, sailors)
    p.click("Signature", within=pane)
    assert p.campaign.name_of(p.wizard.wizard_state.values["foe", 0]) == "Sailor 1"


def test_a_typed_die_stays_when_the_target_is_clicked_in_the_scene(player):
    p, pane = at_the_scene(player, ASH, do("add_foes", kind="solitary", name="Wraith", damage="d8"))
    p.click("Attack d8")
    p.type("7")
    p.click("Ash", within=pane)
    assert p.wizard.roll.faces() == [7]
    p.finish()
    assert p["Ash"].hp == 3
