"""What a GM meets in running a Scene: bringing foes in, hidden attackers, reminders and the end of a fight."""

import re

from PySide6.QtCore import QPoint

from tests.gui.campaigns import ASH, VERA, do
from tests.gui.scene.fights import D100_FIGHT, DW_FIGHT, rows
from tests.gui.scene.test_pane import at_the_scene
from tests.gui.waiting import settle
from wyrdbook.domain.core.language import words
from wyrdbook.domain.d100.fights.turns import next_turn, roll_initiative
from wyrdbook.domain.d100.magic.casting import cast
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.shared.bringing_in import add_person
from wyrdbook.domain.shared.foes import add_foes
from wyrdbook.domain.shared.scenes import end_fight
from wyrdbook.gui.panels.party import _shortened

FIGHT = VERA, do("add_foes", kind="d100", name="Ork"), do("roll_initiative", dice=[1, 10])


def test_a_lasting_phenomenon_is_kept_from_the_journal_and_counts_down(player):
    p, pane = at_the_scene(player, *FIGHT, do("roll_table", "Vera", table="phenomena", dice=[47]))
    p.click("Keep in the Scene: Falling ash")
    p.type("1\n")
    assert "Falling ash" in p.read(pane.in_force) and "1 more round" in p.read(pane.in_force)
    p.key("F5"), p.key("F5")
    assert "ends in this round" in p.read(pane.in_force)
    p.key("F5")
    assert pane.in_force.isHidden()


def test_a_sheet_shows_what_is_in_force_and_counts_it_in_its_skills(player):
    trained = do("add_character", name="Vera", game="d100", wounds=12, fate=3, skills={"awareness": 10})
    p = player(trained, do("roll_table", "Vera", table="phenomena", dice=[47]))
    before = p.sheet
    p.click("Keep in the Scene: Falling ash")
    p.type("1\n")
    one = p["Vera"]
    lowered = one.value(Characteristic.P) + 10 - 20
    pattern = rf"Awareness.*\b{lowered}\b"
    assert re.search(pattern, p.sheet) and not re.search(pattern, before)


def test_ending_the_fight_closes_a_turn_that_waits_for_dice(player):
    late = do("add_foes", kind="d100", name="Late"), do("add_status", "Vera", status="bleeding"), do("next_turn")
    p, _ = at_the_scene(player, *FIGHT, *late)
    p.controller.begin(next_turn())
    p.type("6\n")
    assert p.controller.wizard_state.has_rolled
    p.controller.begin(end_fight())
    assert p.controller.wizard_state is None
    assert not (p.controller.campaign.initiative or p.controller.campaign.d100.round)


def test_a_horde_is_a_kind_of_foe_unless_the_gm_says_otherwise(player):
    p, _ = at_the_scene(player, ASH)
    for begin, name in ((add_person, "Cultist"), (add_foes, "Rat")):
        p.controller.begin(begin())
        p.type(f"1\n{name}\n")
    assert [kind.name for kind in p.controller.campaign.bestiary] == ["Cultist", "Rat"]


def test_a_new_d100_foe_opens_on_its_form_with_the_attack_in_sight(player):
    p, _ = at_the_scene(player, *D100_FIGHT)
    p.controller.begin(add_foes())
    shown = p.read(p.window.workspace.wizards.wizard)
    assert "WS, BS" in shown and "Rate of fire" in shown


def test_a_first_entrance_is_no_return(player):
    p, _ = at_the_scene(player, ASH, do("add_person", kind="solitary", name="Vex"), do("enter_scene", name="Vex"))
    assert "Vex enters the Scene." in words(entry_of(p.steps[-1], p.campaign, secrets=True).lines[0].text)


def test_a_foes_attack_rolls_on_the_page_that_asks_about_the_companion(player):
    p, _ = at_the_scene(player, *DW_FIGHT)
    p.click("Attack", within=rows(p)["Угорь на отмели"])
    wizards = p.window.workspace.wizards
    assert "is hidden, so the players see no dice" in p.read(wizards.wizard)
    p.press(rows(p)["Эш"].name)
    assert wizards.wizard.primary.text().startswith("Next")
    p.click("Next")
    assert "companion" in p.read(wizards.wizard) and wizards.wizard.primary.text() == "Roll"


def test_a_move_that_follows_a_secret_step_says_so(player):
    p, _ = at_the_scene(player, *FIGHT, do("roll_table", "Vera", table="phenomena", dice=[47], secret=True))
    p.click("Keep in the Scene: Falling ash")
    assert "It goes on from a secret step" in p.read(p.window.workspace.wizards.wizard)


def test_with_the_gms_material_hidden_the_numbers_of_a_kind_dont_read_as_health(player):
    p, _ = at_the_scene(player, *DW_FIGHT)
    p.click("Hide the GM's material")
    assert [chip.figure for chip in rows(p)["Соляной упырь ×6"].chips[:2]] == ["#1", "#2"]


def test_enter_after_starting_a_session_does_not_end_it(player):
    p, _ = at_the_scene(player, VERA, do("end_session"))
    p.click("Start the next session")
    p.key("Return")
    assert p.controller.campaign.in_session and p.controller.wizard_state is None


def test_statuses_that_have_no_room_are_counted(player):
    player(VERA)
    assert _shortened("Bleeding · Fatigue 2 · Prone, and much else besides", 160) == "Bleeding and 2 more"


def test_a_power_that_names_a_damage_type_starts_on_a_foe_and_one_that_does_not_says_why(player):
    powers = (do("edit_power", "Vera", name=dice, dice_rolled=dice, psy_rating=2) for dice in ("1d10 E", "1d10"))
    p, _ = at_the_scene(player, *FIGHT, *powers)
    p.controller.begin(cast(p["Vera"].id, 1))
    assert rows(p)["Ork"].involved
    p.click("Cancel")
    p.controller.begin(cast(p["Vera"].id, 2))
    assert "name no damage type" in p.read(p.window.workspace.wizards.wizard) and not rows(p)["Ork"].involved


def test_rows_take_their_final_shape_as_the_fight_begins(player):
    p, _ = at_the_scene(player, VERA, do("add_foes", kind="d100", name="Ork"))
    p.controller.begin(roll_initiative())
    p.finish()
    assert p.campaign.initiative

    def places():
        return [(row.health.mapTo(row, QPoint()), row.height()) for row in rows(p).values()]

    before = places()
    for row in rows(p).values():
        row.health.parentWidget().updateGeometry()
    settle()
    assert places() == before
