import pytest

from tests.gui.campaigns import ASH, BO, do, marked, played
from tests.gui.counting import Counting
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.language import words
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.gui.dungeon_world.summary import hero_gauges
from wyrdbook.gui.pips import Pip

FOUR = "angry", "insecure", "exhausted", "frightened"
DOWN = do("damage", "Ash", amount=10)


def test_end_the_session_is_pre_answered_with_who_gained_depth(player):
    p = player(ASH, BO, do("add_depth", "Bo", toward="Ash", amount=1))
    p.click("End the Session")
    question = p.find("Someone gained Depth")
    assert question.isChecked()
    assert "Bo" in question.accessibleDescription()
    p.click("We learned", "End the session")
    assert (p["Ash"].xp, p["Bo"].xp, p.campaign.in_session) == (2, 2, False)
    assert "2 XP" in p.read(p.wait_for(lambda: p.dialog))


def test_face_death_is_offered_at_no_hp_and_other_rolls_say_why_not(player):
    p = player(ASH)
    p.click("Damage")
    p.type("10\n")
    assert "Face Death" in p.latest_entry
    assert not p.find("Defy Danger").isEnabled()
    assert "Helpless" in p.find("Defy Danger").accessibleDescription()
    p.click("Face Death", "Gamble")
    p.roll("6 5")
    p.click("Angry", "Lock Angry")
    assert (p["Ash"].hp, p["Ash"].status) == (5, Status.UP)
    assert "Angry: locked" in p.sheet


def test_ending_the_scene_warns_of_the_helpless_and_leads_to_face_death(player):
    p = player(ASH, DOWN)
    p.click("End Scene")
    assert "Ash is Helpless, and has not faced Death" in p.page and p["Ash"].status is Status.HELPLESS
    p.click("Face Death", within=p.wizard)
    assert "Ash faces Death" in p.page


def test_the_doomed_die_as_the_scene_ends_after_a_warning(player):
    p = player(ASH, DOWN)
    p.click("Face Death", "Gamble")
    p.roll("1 2")
    p.write("Last words", "Tell the ferryman")
    p.next()
    assert "Tell the ferryman" in p.latest_entry
    p.click("End Scene")
    assert "the doomed die: Ash" in p.page
    p.next()
    assert "Dead" in p.sheet


def test_a_blaze_of_glory_takes_no_roll(player):
    p = player(ASH, DOWN)
    p.click("Face Death", "Go Out in a Blaze")
    assert "Enter my dice" not in p.page
    p.write("The last deed", "Holds the bridge\n")
    assert not p["Ash"].alive
    assert "Holds the bridge" in p.latest_entry


def test_an_advancement_can_be_left_owed_and_taken_from_the_sheet(player):
    p = player(ASH, do("mark_xp", "Ash", amount=4))
    p.click("Sense Motive")
    p.roll("1 1")
    assert "level 2" in p.page
    assert "A magic item" not in p.page
    p.click("Choose later", "Leave it for later", "1 Advancement to choose", "+1 to a stat")
    assert "STR" not in p.page
    p.click("WIS", "Take the Advancement")
    assert (p["Ash"].level, p["Ash"].advancements_owed) == (2, 0)
    assert "WIS +2" in p.sheet


def test_a_change_of_class_stands_in_for_an_advancement(player):
    p = player(ASH, do("mark_xp", "Ash", amount=5))
    p.click("1 Advancement", "Change class", "Next", "Wizard", "Next", "Apply")
    assert (p["Ash"].hero_class, p["Ash"].advancements_owed) == ("wizard", 0)


def test_camp_lets_other_moves_be_played_and_clears_on_one_page(player):
    p = player(ASH, BO, *marked("Ash", "angry", "insecure"), *marked("Bo", "exhausted"))
    p.click("Make Camp", "Pitch camp", "Damage")
    p.type("4\n")
    assert p["Ash"].hp == 6
    p.click("Finish camp")
    assert "does Ash clear" in p.page
    assert "Bo clears: Exhausted" in p.page
    assert not p.wizard.primary.isEnabled()
    p.click("Insecure")
    p.next()
    assert p["Ash"].hp == 10
    assert (p["Ash"].conditions_that_are("marked"), p["Bo"].conditions_that_are("marked")) == (["angry"], [])


def test_a_second_camp_in_a_session_takes_the_gms_word(player):
    p = player(ASH, do("make_camp"))
    p.click("Make Camp")
    assert "in this session already" in p.notice
    p.click("The GM allows another", "Pitch camp")
    assert p.campaign.dw2.camp_pitched


def test_a_rituals_checklist_lasts_over_sessions_until_the_last_tick(player):
    p = player(ASH)
    p.click("Ritual")
    p.write("The effect", "Seal the rift")
    p.click("2", "Next")
    p.write("The font", "The bell\n")
    p.click("Someone has to help")
    p.write("Who must help?", "the ferryman")
    p.click("It will take days, weeks", "days", "Begin the ritual", "Get help from: the")
    assert "1 of 2 met" in p.read()
    p.click("End the Session", "End the session")
    p.quit()

    p = player()
    p.click("Start the next session", "Rituals")
    assert p.find("Get help from").isChecked()
    p.click("It will take days")
    assert p.campaign.dw2.rituals[0].complete
    assert "The ritual is complete" in p.read()


def test_picking_an_option_with_a_blank_lets_the_player_type_at_once(player):
    p = player(ASH)
    p.click("Ritual")
    p.write("The effect", "Rain\n1\n")
    p.write("The font", "A well\n")
    p.click("Someone has to help")
    p.type("the ferryman\n")
    assert p.campaign.dw2.rituals[0].requirements[0].text == "the ferryman"


def test_several_characters_reach_their_limit_in_turn(player):
    p = player(ASH, BO, *marked("Ash", *FOUR), *marked("Bo", *FOUR))
    p.click("Journey")
    p.type("Oakford")
    p.click("Bo", "Next")
    assert "Would reach the limit: Ash, Bo" in p.find("Quick").accessibleDescription()
    p.click("Quick", "Set out")
    for name, outburst in (("Ash", "Angry"), ("Bo", "Insecure")):
        assert (p.wizard.title, p.wizard.caption) == (f"{name} is at the limit", f"Reach Your Limit — {name}")
        p.click(outburst, f"Lock {outburst}")
    p.roll("6 6")
    p.next()
    assert [p[name].conditions_that_are("marked", "locked") for name in ("Ash", "Bo")] == [["angry"], ["insecure"]]
    assert "You arrive early" in p.latest_entry


def test_the_paces_stand_side_by_side_with_cost_and_odds(player):
    p = player(ASH)
    p.click("Journey")
    p.type("Oakford\n")
    quick, regular, slow = (p.find(pace) for pace in ("Quick", "Regular", "Slow"))
    assert quick.y() == regular.y() == slow.y()
    assert "Everyone marks" in quick.accessibleDescription()
    assert "42%" in slow.accessibleDescription()


def test_a_missed_journey_gives_everyone_xp(player):
    p = player(ASH, BO)
    p.click("Journey")
    p.type("Oakford")
    p.click("Ash", "Next", "Slow", "Set out")
    p.roll("1 1")
    assert "What will change" in p.page
    p.next()
    assert (p["Ash"].xp, p["Bo"].xp) == (1, 1)


def test_enter_after_end_scene_opens_nothing(player):
    p = player(ASH)
    p.find("Sense Motive").setFocus()
    p.click("End Scene")
    p.key("Return")
    assert p.wizard is None and p.campaign.in_session


def test_reach_your_limit_takes_at_most_two_inputs_after_the_last_mark(player):
    p = player(ASH, *marked("Ash", *FOUR))
    p.click("Distracted")
    assert "a way to clear your marked Conditions" in p.page
    assert Counting(p).key("2").enter().inputs <= 2
    assert (p.wizard, p["Ash"].conditions_that_are("marked", "locked")) == (None, ["frightened"])


def test_the_outbursts_are_in_the_order_of_the_pips_that_preview_them(player):
    p = player(ASH, *marked("Ash", *FOUR))
    p.click("Distracted")
    for place in range(5):
        p.key(str(place + 1))
        after = p.wizard.lookahead.ending.draft.campaign.named("Ash")
        pips = next(gauge.pips for gauge in hero_gauges(after) if gauge.key == "conditions")
        assert pips.index(Pip.LOCKED) == place


def test_a_path_shows_all_its_moves_before_it_is_taken_at_the_end_of_a_session(player):
    p = player(do("create_hero", name="Ash", array=0, **{"class": "bard"}), do("mark_xp", "Ash", amount=4))
    p.click("End the Session")
    assert "nobody yet" in p.page
    p.key("2", "3")
    assert "2 XP each" in p.page and "nobody yet" not in p.page
    p.key("Return")
    p.click("A Path of your class", "Next: choose a Path", "Diplomat")
    assert (p.wizard.caption, p.wizard.page.stage) == ("Level Up", 2)
    library = library_of(p.campaign)
    assert [
        move.id for move in library.paths["diplomat"].moves if words(library.rules[move.id].title) not in p.page
    ] == []
    p.click("Take the Path")
    p.finish()
    assert (p["Ash"].advancements[0].path, p.campaign.in_session) == ("diplomat", False)


WIZARD = do("create_hero", name="Ilse", schools=["evocation", "illusion"], **{"class": "wizard"})


def test_camp_leaves_an_empty_place_in_a_list_to_the_player(player):
    p = player(WIZARD)
    p.click("Make Camp", "Pitch and finish at once")
    p.next()
    assert not p.find("Abjuration").isChecked() and p.find("Illusion").isChecked()
    assert not p.wizard.primary.isEnabled() and "1 more to pick" in p.page
    p.click("Divination")
    assert p.wizard.primary.text() == "Finish camp"
    p.next()
    assert set(p["Ilse"].ticks["schools"]) == {"evocation", "illusion", "divination"}


@pytest.mark.parametrize(("given", "count"), [({}, 3), ({"schools": ["divination"]}, 1)])
def test_a_script_need_not_fill_a_list_at_camp(given, count):
    campaign, _ = played(WIZARD, do("make_camp", **given))
    assert len(campaign.named("Ilse").ticks["schools"]) == count


def test_a_preview_names_the_condition_that_changes(player):
    p = player(ASH, *marked("Ash", "angry", "frightened"))
    p.click("Make Camp", "Pitch and finish at once", "Frightened")
    assert "cleared: Frightened." in p.wizard.changes.text and "Angry" not in p.wizard.changes.text


def test_the_doomed_have_last_words_when_the_scene_ends(player):
    p = player(ASH, DOWN, do("face_death", "Ash", way="gamble", dice=[1, 2]))
    p.click("End Scene")
    p.write("Ash · Last words", "Keep the books dry\n")
    assert not p["Ash"].alive and "Keep the books dry" in p.latest_entry


def test_a_script_gives_last_words_as_the_scene_ends():
    doom = do("face_death", "Ash", way="gamble", dice=[1, 2])
    _, steps = played(ASH, DOWN, doom, do("end_scene", last_words={"Ash": "Oh."}))
    assert "Oh." in repr(steps[-1].events)
