"""The window tells a d100 player what happened and what is left to do, and offers only what is possible."""

import pytest
from PySide6.QtCore import QPoint

from tests.gui.campaigns import ASH, VERA, YAN, adventurer, do, played
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import Status

GUN = do("edit_arm", "Vera", name="Gun", damage="1d10+2", rof="S/2/-", magazine=30, **{"class": "ranged"})
BOLT = do("edit_power", "Vera", name="Bolt", dice_rolled="1d10+PR E", psy_rating=3)
LETHAL = do("harm", targets=["Vera"], amount="25", location="torso")
BURN = do("die", "Vera"), do("burn_fate", "Vera")
SLEEP = do("roll_table", "Vera", table="phenomena", dice=[61])


def test_a_row_that_the_app_lacks_sends_the_player_to_the_book_and_is_journalled_as_critical_damage(player):
    p = player(VERA, LETHAL)
    p.click("Critical damage: look up row 10…")
    assert "Find the row in your rulebook" in p.page and "Death, if the row says so" in p.page
    p.click("Death", "Apply")
    assert p.latest_entry.startswith("Critical damage")


def test_a_row_of_the_groups_own_table_is_quoted_instead(player):
    table = {"name": "Torso", "serves_as": "critical:impact:torso", "rows": [{"from": 1, "to": 10, "text": "Winded"}]}
    p = player(VERA, do("save_table", table=table), LETHAL)
    p.click("Critical damage: look up row 10…")
    assert "Winded" in p.page and "rulebook" not in p.page


def test_critical_damage_stays_in_sight_below_a_long_page_and_the_soak_is_told_once(player):
    p = player(VERA, YAN, size=(1280, 600))
    p.controller.begin(ACTIONS["harm"](p["Vera"].id))
    p.write("Amount", "28")
    pinned = p.wizard.changes.pinned
    assert "row 10" in p.read(pinned) and not p.wizard.scroller.isAncestorOf(pinned)
    assert "stops 4" not in p.page and "28, less 4" in p.page


def test_a_notice_gives_the_journals_damage(player):
    p = player(VERA, GUN)
    p.click("Dodge")
    burst = do("attack", "Vera", mode="short_burst", dice=[8], damage_dice=[7, 2], use_degrees=True)
    step = player(VERA, GUN, burst).steps[-1]
    p.window.workspace._step_made(step)
    assert "Vera lands 2 hits. 9 damage (right leg), 5 damage (right leg)." in p.notice


def test_a_notice_gives_the_journals_damage_in_dungeon_world_too(player):
    odo = do("add_foes", kind="solitary", name="Odo", max_hp=20, armor=0, damage="d8")
    blows = do("trade_blows", "Ash", weapon=0, foe="Odo", dice=[6, 5], choice="opening", damage_dice=[3, 2])
    p = player(ASH, odo, blows)
    p.click("Sense Motive")
    p.window.workspace._step_made(p.steps[-1])
    assert "and loses 2 HP. Odo loses 2 HP." in p.notice and p.window.workspace.notice._message.calm


def test_a_power_warns_of_phenomena_beside_its_reroll_and_ends_on_its_damage(player):
    p = player(VERA, BOLT)
    p.click("Bolt")
    p.roll("33")
    assert "This roll brings Phenomena" in p.page and "Reroll" in p.page
    p.roll("6")
    assert "The power deals 9 damage (energy)." in p.page
    p.finish()
    assert "The power deals 9 damage (energy)." in p.latest_entry


@pytest.mark.parametrize(
    ("button", "roll", "warning", "warns"),
    [("Bolt", "34", "brings Phenomena", False), ("Gun", "97", "jams", True), ("Gun", "95", "jams", False)],
)
def test_a_reroll_is_offered_with_what_the_roll_would_bring(player, button, roll, warning, warns):
    p = player(VERA, BOLT, GUN)
    p.click(button)
    p.roll(roll)
    assert "Reroll" in p.page and (warning in p.page) == warns


def test_a_burn_begins_no_fight_though_the_menu_can_still_end_one(player):
    p = player(VERA, LETHAL, *BURN)
    assert "End the fight" not in p.read() and "Wounds rise to 0." in p.latest_entry
    p.menu("End the fight")
    assert p["Vera"].status is Status.UP


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("party", "change"),
    [
        ((VERA,), do("roll_initiative")),
        ((VERA, YAN), do("roll_initiative")),
        ((VERA,), do("end_session")),
        ((ASH,), do("pitch_camp")),
        ((ASH,), do("begin_fight")),
    ],
)
def test_the_buttons_above_the_sheet_keep_their_places(player, party, change, language):
    def places(p):
        shown = (button for button in p.window.workspace.header._buttons if button.isVisible())
        return {button.text(): button.mapTo(p.window, QPoint()).x() for button in shown}

    p = player(*party, change, language=language, size=(1366, 768))
    after = places(p)
    p.key("Ctrl+Z")
    before = places(p)
    kept = before.keys() & after.keys()
    assert before != after and len(kept) >= 2 and all(before[name] == after[name] for name in kept)


def test_ending_the_scene_asks_before_it_drops_a_row(player):
    p = player(VERA, SLEEP)
    p.click("End Scene")
    assert "will be dropped" in p.page and "Vera · Apply: Fatigue +2" in p.page
    p.finish()
    assert not p.campaign.d100.open_rows


def test_tame_magic_stands_out_only_while_its_row_waits(player):
    p = player(VERA, SLEEP)
    assert p.find("Tame Magic")._use.due
    p.click("End Scene")
    p.finish()
    assert p.find("Tame Magic").isEnabled() and not p.find("Tame Magic")._use.due


def test_between_sessions_no_fate_tile_lights_up_for_nothing(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[90]), SLEEP, do("end_session"))
    assert not any(p.find(name).isEnabled() for name in ("Surge", "Reroll", "Tame Magic"))
    assert not p.find("Healing restores").isEnabled()


def test_the_journal_stays_at_its_top_when_its_current_row_is_unloaded(player):
    p = player(VERA, *[do("test", "Vera", skill="dodge", dice=[20 + roll]) for roll in range(11)])
    view = p.journal_list
    view.setCurrentIndex(view.journal.index(len(view.journal.rows) - 1))
    view.verticalScrollBar().setValue(0)
    p.click("End Scene")
    assert view.verticalScrollBar().value() == 0


def test_old_cards_say_nothing_of_what_the_dead_cannot_do(player):
    p = player(VERA, BOLT, do("cast", "Vera", index=1, dice=[20], effect_dice=[6]), SLEEP, do("die", "Vera"))
    assert "is dead" not in p.journal and "nobody here" not in p.journal


@pytest.mark.parametrize("count", [1, 3])
def test_a_foes_critical_row_is_offered_on_its_row_in_the_scene(player, count):
    foe = "Ork" if count == 1 else "Ork 2"
    orks = do("add_foes", kind="d100", name="Ork", count=count)
    hit = do("harm", targets=[foe], amount="13", location="head")
    p = player(VERA, YAN, orks, do("add_status", foe, status="fights_on"), hit)
    p.window.workspace.show_pane("scene")
    roster = p.window.workspace.pane.roster
    p.click("2: " * (count > 1) + "Critical damage: look up row 3…", within=roster)
    p.click("Apply")
    assert "look up row" not in p.read(roster)


def test_the_way_to_perils_is_offered_once(player):
    p = player(VERA, do("roll_table", "Vera", table="phenomena", dice=[80]))
    assert [control.name for control in p.journal_list.drawing(1).controls].count("Go on to Perils") == 1


def test_digits_typed_on_the_role_go_to_the_first_characteristic(player):
    p = player(VERA)
    p.controller.begin(ACTIONS["create_adventurer"]())
    p.type("Ivo")
    p.key("Tab")
    p.type("Traitor")
    p.key("Tab")
    p.type("41")
    values = p.wizard.wizard_state.values
    assert (values["name", 0], values["concept", 0], values["ws", 0]) == ("Ivo", "Traitor", 41)


def test_the_d5_of_a_top_face_is_explained_beside_its_box(player):
    p = player(VERA, YAN, GUN)
    p.controller.begin(ACTIONS["weapon_damage"](p["Vera"].id, 1).suggesting(target=p["Yan"].id))
    p.roll("10")
    assert "This roll gives the row for Yan" in p.read(p.wizard.roll.pinned)


def test_a_split_bursts_damage_names_each_target(player):
    p = player(VERA, YAN, adventurer("Zed"), GUN)
    burst = {"mode": "short_burst", "target": p["Yan"].id, "other_targets": (p["Zed"].id,)}
    p.controller.begin(ACTIONS["attack"](p["Vera"].id).suggesting(**burst))
    p.roll("8")
    while len(p.wizard.roll.rolls) < 2:
        p.next()
    assert "Yan · right leg" in p.page and "Zed · right leg" in p.page


def test_a_critical_rows_amounts_may_be_dice(player):
    p = player(VERA, LETHAL)
    p.click("Critical damage: look up row 10…")
    p.write("Fatigue", "1d5")
    p.click("Apply")
    p.roll("3")
    assert p["Vera"].fatigue == 3
    row = do("critical_effect", "Vera", statuses=["stunned"], rounds_stunned="1d5", characteristic="t", amount="1d10")
    campaign, _ = played(VERA, row | {"dice": [2, 7]})
    assert (campaign.d100.states_of(1)["stunned"].last_round, campaign.characters[1].damaged["t"]) == (3, 7)


def test_catching_up_strikes_out_an_effect():
    hurt = do("catch_up_adventurer", "Vera", effects="Ribs\nLimp")
    campaign, _ = played(VERA, hurt, do("catch_up_adventurer", "Vera", ended=[1], effects="Cough"))
    assert [one.name for one in campaign.characters[1].effects] == ["Limp", "Cough"]


def test_the_word_beside_a_powers_pip_sustains_it(player):
    p = player(VERA, BOLT)
    p.click("sustain")
    assert (p.wizard, p["Vera"].powers[0].sustained) == (None, True)
