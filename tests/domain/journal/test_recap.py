import re

import pytest
from msgspec.structs import replace

from tests.gui.campaigns import ASH, BO, VERA, YAN, adventurer, do, played
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.d100.events import TableRolled
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.d100.recountings import in_brief
from wyrdbook.domain.journal.recap.head_counts import head_count
from wyrdbook.domain.journal.recap.telling import recap_of
from wyrdbook.domain.journal.recap.text import read_recap
from wyrdbook.domain.journal.views import CampaignView

MISS = do("sense_motive", "Ash", dice=[1, 1])
ODO = do("add_foes", kind="solitary", name="Odo", max_hp=3, armor=0, damage="d8")
FORD = (
    ASH,
    BO,
    do("name_scene", name="The ford"),
    do("add_foes", kind="solitary", name="Odo", max_hp=3, armor=0),
    do("add_foes", kind="horde", name="Wight", count=2, max_hp=3, armor=0),
    do("add_foes", kind="solitary", name="Bishop", hidden=True),
    do("damage", "Wight 1", amount=5),
    do("foe_damage", foe="Wight 2", target="Bo", dice=[1]),
    do("foe_damage", foe="Bishop", target="Bo", dice=[1]),
    do("trade_blows", "Ash", weapon=0, foe="Odo", dice=[6, 5], choice="opening", damage_dice=[4, 2]),
    do("note_step", step=10, text="He drops the key."),
    do("note", text="The key is a fake.", secret=True),
    do("end_scene"),
    MISS,
    do("note_step", step=14, text="The ferryman seems honest."),
    do("end_session", feat=True),
)


def recap(*script, audience=Audience.EVERYONE):
    campaign, steps = played(*script)
    return recap_of(1, [replace(step, id=place) for place, step in enumerate(steps, 1)], campaign, audience)


def test_a_session_is_told_by_scenes():
    assert recap(*FORD).as_text().splitlines() == [
        "Ash and Bo are at the table.",
        "",
        "# The ford",
        "Ash and Bo fight Odo and two wights. One wight falls. Ash brings down Odo. He drops the key. "
        "By the end of the fight, one wight is still standing.",
        "",
        "# Later",
        "Ash misreads the signs. The ferryman seems honest.",
        "",
        "# At the end of the session",
        "The party does a deed worth telling of.",
        "Ash earns 2 XP, Bo 1.",
    ]


def told(*script):
    return " ".join(paragraph for section in recap(*script).story for paragraph in section.paragraphs)


def test_a_fight_reads_as_sentences_in_russian():
    cultists = do("add_foes", kind="horde", name="Культист", count=3, max_hp=3, armor=0)
    with using_language("ru"):
        assert told(ASH, cultists, do("damage", "Культист 1", amount=5), do("end_scene")) == (
            "Завязывается бой: с одной стороны — отряд, с другой — трое культистов. Один культист выбывает из боя. "
            "К концу боя двое культистов остаются в строю."
        )


@pytest.mark.parametrize(
    ("language", "kind", "count", "text"),
    [
        ("en", "Dire wolf", 2, "two dire wolves"),
        ("en", "Guardsman", 9, "9 guardsmen"),
        ("en", "Shaman", 2, "two shamans"),
        ("en", "Priest of Salt", 3, "three Priests of Salt"),
        ("en", "Harpy", 2, "two harpies"),
        ("en", "Bandits", 2, "two bandits"),
        ("en", "Cactus", 2, "Cactus (two of them)"),
        ("ru", "Налётчик", 2, "двое налётчиков"),
        ("ru", "Тварь", 1, "один враг «Тварь»"),
        ("ru", "Тварь", 3, "трое врагов «Тварь»"),
        ("ru", "Старый культист", 2, "двое старых культистов"),
        ("ru", "Соляной упырь", 3, "трое соляных упырей"),
        ("ru", "Дикий орк", 4, "четверо диких орков"),
        ("ru", "Слуга барона", 2, "двое врагов «Слуга барона»"),
    ],
)
def test_foes_of_a_kind_are_counted_in_words(language, kind, count, text):
    with using_language(language):
        assert words(head_count(kind, count)) == text


def test_a_fight_names_a_foe_who_never_acts_and_who_is_badly_hurt():
    idle, hit = do("add_foes", kind="solitary", name="Vex"), do("foe_damage", foe="Odo", target="Ash", dice=[6])
    assert told(ASH, ODO, idle, hit) == (
        "Ash fights Odo and Vex. The fight is not over: Ash is badly hurt, and Odo and Vex are still standing."
    )


def test_a_scratch_on_an_old_wound_hurts_nobody_badly():
    vex = do("add_foes", kind="solitary", name="Vex", max_hp=12, armor=0)
    old = do("damage", "Ash", amount=5), vex, do("damage", "Vex", amount=6), do("end_scene")
    scratches = do("foe_damage", foe="Vex", target="Ash", dice=[1]), do("damage", "Vex", amount=1)
    script = ASH, *old, do("enter_scene", name="Vex")
    assert "badly" not in told(*script, *scratches)
    assert "Vex is badly hurt" in told(*script, *scratches, do("damage", "Vex", amount=3))


@pytest.mark.parametrize("sessions", [2, 3])
def test_foes_who_stand_at_a_cliffhanger_are_in_the_next_sessions_fight(sessions):
    wights = do("add_foes", kind="horde", name="Wight", count=3, max_hp=3, armor=0)
    first = ASH, wights, do("add_foes", kind="solitary", name="Vex", hidden=True), do("damage", "Wight 1", amount=5)
    breaks = [do("end_session", scene_continues=True), do("start_session")] * (sessions - 1)
    campaign, steps = played(*first, *breaks, ODO, do("damage", "Odo", amount=9), do("end_session"))
    view = CampaignView(Audience.EVERYONE, campaign, lambda number: [one for one in steps if one.session == number])
    assert view.recap(sessions).story[0].paragraphs == (
        "The fight goes on: the party against two wights and Odo. Odo is out of the fight. "
        "By the end of the fight, two wights are still standing.",
    )


def test_a_named_foe_who_leaves_in_view_is_told_of():
    blow, leave = do("damage", "Odo", amount=1), do("remove_foe", foe="Odo")
    assert told(ASH, ODO, blow, leave) == "The party fights Odo. Odo leaves the fight."
    assert "still standing" in told(ASH, ODO, blow, leave, do("enter_scene", name="Odo"))
    for before in (blow | {"amount": 9}, do("set_audience", "Odo", audience="gm"), do("end_scene")):
        last = [] if before["do"] == "end_scene" else [leave]
        assert "leaves" not in told(ASH, ODO, blow, before, *last)


@pytest.mark.parametrize(
    "mending",
    [
        do("heal", "Odo", amount=3),
        do("harm", targets=["Odo"], amount="3", kind="heal"),
        do("edit_foe", foe="Odo", hp=2),
    ],
)
def test_a_fight_is_not_won_if_the_foe_gets_up_again(mending):
    fall = ASH, ODO, do("damage", "Odo", amount=9)
    assert told(*fall, do("end_scene")).endswith("The fight is won.")
    assert told(*fall, mending).endswith("gets up again. The fight is not over: Odo is still standing.")
    assert "won" not in told(*fall, mending, do("end_scene"))
    assert told(*fall, mending, fall[-1], do("end_scene")).endswith("The fight is won.")


def test_a_fight_is_not_won_if_one_of_a_kind_is_healed():
    rats = do("add_foes", kind="d100", name="Rat", count=2, max_hp=3)
    falls = [do("damage", f"Rat {number}", amount=4) for number in (1, 2)]
    assert told(VERA, rats, *falls, do("heal", "Rat 2", amount=4), do("end_scene")) == (
        "The party fights two rats. One rat falls. By the end of the fight, one rat is still standing."
    )


def test_an_npc_with_a_sheet_is_told_as_leaving_only_in_the_players_sight():
    pell, leave = adventurer("Pell", role="npc", fate=0), do("remove_foe", foe="Pell")
    seen = pell | {"audience": "everyone"}
    assert told(VERA, seen, leave) == told(VERA, seen, do("set_present", "Pell", present=False)) == "Pell leaves."
    assert told(VERA, pell, leave, do("set_audience", "Pell", audience="everyone")) == ""
    assert told(VERA, seen, leave | {"secret": True}) == told(VERA, seen, do("end_scene")) == ""
    assert told(VERA, seen, leave, do("set_audience", "Pell", audience="gm")) == ""


def test_a_critical_wound_is_told():
    gun = do("edit_arm", "Yan", name="Gun", damage="1d10+13", rof="S/-/-", **{"class": "ranged"})
    shot = do("attack", "Yan", target="Thug", dice=[10], damage_dice=[5])
    thug = do("add_foes", kind="d100", name="Thug", max_hp=90, armor=0)
    assert "wound" not in told(YAN, gun, thug, shot)
    assert "Thug takes a grave wound to the head." in told(
        YAN, gun, thug, shot | {"damage_dice": [10], "effect_dice": [2]}
    )
    script = YAN, VERA, gun, shot | {"target": "Vera", "defence": "none"}
    assert "Vera takes a grave wound to the head." in told(*script)
    for action in ("critical_effect", "apply_row"):
        story = told(*script, do(action, "Vera", effect="One ear gone"))
        assert "Vera takes a grave wound (“One ear gone”)." in story and story.count("wound") == 1


def test_a_villain_is_named_for_their_blows_and_a_fatal_wound_is_told_as_the_death():
    boss = do("add_foes", kind="d100", name="Boss", damage="1d10+13", attack_skill=50)
    vera, yan = (
        do("attack", "Boss", target=name, dice=[10], defence="none", damage_dice=[5]) for name in ("Vera", "Yan")
    )
    story = told(VERA, YAN, boss, vera, yan, do("die", "Yan"))
    assert "Boss attacks, and Vera takes a grave wound to the head. Then Boss strikes again, and Yan dies." in story
    assert "Boss" not in told(VERA, boss | {"hidden": True}, vera)


def test_experience_is_counted_in_good_russian():
    with using_language("ru"):
        assert recap(ASH, BO, do("end_session", feat=True)).awards.paragraphs[-1].endswith("по 1 очку опыта.")


def test_a_hidden_foe_is_in_the_fight_only_once_revealed():
    script = ASH, ODO, do("add_foes", kind="solitary", name="Vex", hidden=True)
    reveal, blow = do("set_audience", "Vex", audience="everyone"), do("damage", "Odo", amount=9)
    assert told(*script, reveal, blow).startswith("The party fights Odo and Vex.")
    assert told(*script, blow, reveal) == "The party fights Odo. Odo is out of the fight."


@pytest.mark.parametrize(("hidden", "foes"), [(False, "Vex and Odo"), (True, "Odo")])
def test_a_person_who_is_brought_in_is_in_the_fight_if_they_were_in_view_then(hidden, foes):
    prep = do("add_foes", kind="solitary", name="Vex", hidden=hidden), do("end_scene"), do("enter_scene", name="Vex")
    reveal = [do("set_audience", "Vex", audience="everyone")] * hidden
    assert told(ASH, *prep, ODO, do("damage", "Odo", amount=9), *reveal).startswith(f"The party fights {foes}.")


def test_a_lone_players_fight_against_nobody_named_is_told():
    blows = do("trade_blows", "Ash", weapon=0, foe_damage="1", dice=[6, 5], choice="opening")
    assert told(ASH, blows) == "Ash gets into a fight."


def test_whoever_is_present_is_at_the_table_even_if_they_do_nothing():
    assert recap(ASH, BO, do("sneak_past", "Ash", dice=[6, 6])).attendance == "Ash and Bo are at the table."


def test_whoever_falls_is_not_then_called_badly_hurt_and_a_phrase_follows_a_colon():
    blows = do("trade_blows", "Ash", weapon=0, dice=[6, 5], choice="opening", foe_damage="20")
    locks = {"Ash": ["angry"]}
    bargain = do("face_death", "Ash", way="gamble", dice=[4, 4], choice="accept", loss="the left eye", locks=locks)
    story = told(ASH, blows, bargain)
    assert "badly hurt" not in story and ": the left eye" in story


def test_a_journey_has_its_companion_and_no_marks():
    journey = do("journey", destination="Saltmere", leader="Ash", pace="quick", dice=[1, 1], marks={"Ash": ["angry"]})
    script = ASH, do("add_companion", name="Brann", game="dw2"), journey
    assert recap(*script).attendance == "Ash and Brann are at the table."
    assert told(*script) == "Ash leads the way. The party sets out for Saltmere and is caught off guard on the road."
    assert recap(*script).story[0].title == "On the road"


def test_a_camp_keeps_the_heading_and_a_journey_gives_the_next():
    journey = do("journey", destination="Saltmere", leader="Ash", pace="slow", dice=[6, 6])
    script = ASH, do("name_scene", name="The ford"), do("make_camp"), do("note", text="Rain"), journey
    assert [(one.title, one.paragraphs[0]) for one in recap(*script).story] == [
        ("The ford", "The party rests in camp. Rain."),
        (
            "Saltmere",
            "Ash leads the way. The party sets out for Saltmere, has a stroke of luck on the way and arrives late.",
        ),
    ]


def test_a_rage_before_the_first_blow_is_part_of_the_fight():
    brenna, rage = do("create_hero", name="Brenna", **{"class": "barbarian"}), do("use_move", "Brenna", move="rage")
    story = told(brenna, ODO, rage, do("damage", "Odo", amount=1))
    assert story.startswith("The party fights Odo. Brenna flies into a rage.")


def test_one_persons_deeds_share_a_sentence_and_the_next_opens_otherwise():
    spells = (do("cast_a_spell", "Ash", spell=name, stat="int", mag=0, dice=[6, 6, 6]) for name in "ABCD")
    assert told(ASH, *spells) == "Ash casts “A”, casts “B” and casts “C”. Then Ash casts “D”."


def test_two_short_sentences_are_joined():
    spells = (do("cast_a_spell", who, spell="Light", stat="int", mag=0, dice=[6, 6, 6]) for who in ("Ash", "Bo"))
    assert told(ASH, BO, *spells) == "Ash casts “Light”, and so does Bo."
    spells = (do("cast_a_spell", who, spell=who, stat="int", mag=0, dice=[6, 6, 6]) for who in ("Ash", "Bo"))
    assert told(ASH, BO, *spells) == "Ash casts “Ash”, and Bo casts “Bo”."


def test_a_hasty_note_becomes_a_sentence_of_its_own():
    assert told(ASH, do("make_camp"), do("note", text="rain all night")) == "The party rests in camp. Rain all night."


def test_a_foe_who_is_down_takes_no_more_wounds():
    hit = do("harm", targets=["Thug"], amount="14", location="head", damage_type="impact")
    assert "wound" not in told(VERA, do("add_foes", kind="d100", name="Thug", max_hp=3), hit, hit)


def test_a_ritual_has_no_labels_and_no_mag():
    needs = [{"kind": "needs", "text": "Silver"}, {"kind": "help", "text": "The ferryman"}]
    ritual = do("begin_ritual", "Ash", effect="Seal it", font="A bell", font_kind="object", mag=3, requirements=needs)
    assert told(ASH, ritual, *(do("meet_requirement", ritual=1, requirement=number) for number in (1, 2))) == (
        "Ash begins the ritual “Seal it” and draws its power from a bell. The ritual calls for Silver and help "
        "from the ferryman. The party has Silver ready. Help comes from the ferryman. The ritual “Seal it” is complete."
    )


def test_a_spell_is_named_once():
    spell = do("cast_a_spell", "Ash", spell="Fire dart", stat="int", mag=0, dice=[6, 6, 6])
    assert told(ASH, spell, spell) == "Ash casts “Fire dart”."


def test_phenomena_are_told_without_their_rules():
    roll = do("roll_table", "Vera", table="phenomena", dice=[45])
    assert told(VERA, roll) == "Vera stirs up stray magic. Warm ash falls as thick as snow."


@pytest.mark.parametrize(("face", "deed"), [(2, "unleashes “Lightning”"), (98, "calls on “Lightning” in vain")])
def test_a_power_is_told_with_whether_it_worked(face, deed):
    psyker = do("edit_adventurer", "Vera", psy_rating=2), do("edit_power", "Vera", name="Lightning")
    assert told(VERA, *psyker, do("cast", "Vera", index=1, rating=1, mode="normal", dice=[face])) == f"Vera {deed}."


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_row_of_our_magic_tables_has_a_brief_telling(language):
    events = played(VERA, do("roll_table", "Vera", table="phenomena", dice=[1]))[1][-1].events
    roll = next(event for event in events if isinstance(event, TableRolled))
    with using_language(language):
        for key, table in built_in_tables().items():
            for row in table.rows:
                assert re.fullmatch(r"\D{12,}", words(in_brief(replace(roll, table=key, total=row.low))))


def test_every_yes_that_ends_the_session_is_told():
    assert recap(ASH, BO, do("end_session", depth=True, feat=True, lore=True)).awards.paragraphs == (
        "The party grows closer, does a deed worth telling of and learns something important.",
        "Ash and Bo earn 3 XP each.",
    )


def test_a_yes_to_a_characters_own_question_is_told():
    script = ASH, do("edit_struggle", "Ash", text="My brother", kind="struggle_caretaker")
    yes = do("end_session", depth=False, **{"struggle_caretaker.cared": {"Ash": True}})
    assert recap(*script, yes).awards.paragraphs == ("Ash earns 1 XP. Ash earns the reward of “Caretaker”.",)


def test_the_gms_own_copy_has_the_secrets_marked():
    text = recap(*FORD, audience=Audience.GM).as_text()
    assert "Bishop" in text and "[GM only: The key is a fake.]" in text


def test_a_death_and_its_burn_are_told():
    story = recap(VERA, do("die", "Vera"), do("burn_fate", "Vera", how="The icon stops it.")).story
    assert story[0].paragraphs == (
        "Vera should have died, but burns a Fate Point and is only knocked out. The icon stops it.",
    )


def test_xp_is_counted_across_a_level_up():
    told = recap(ASH, BO, do("mark_xp", "Ash", amount=4), MISS, MISS)
    assert (told.awards.paragraphs, told.tallies) == (("Ash earns 6 XP.",), ("Ash: 2 rolls, 0 successful",))
    assert told.story[0].paragraphs[-1] == "Ash reaches level 2."


def test_an_award_does_not_offset_the_points_spent():
    told = recap(VERA, do("test", "Vera", skill="dodge", boost=2, dice=[5]), do("award_fate", "Vera"))
    assert told.tallies == ("Vera: 1 roll, 1 successful · 2 Fate Points spent",)


def test_corrections_are_no_part_of_the_story():
    assert recap(ASH, do("set_xp", "Ash", xp=3), do("edit_hero", "Ash", level=4)) == recap(ASH)


def test_a_roll_that_was_thrown_away_does_not_count():
    campaign, steps = played(ASH, MISS)
    assert recap_of(1, [replace(steps[-1], aside=True)], campaign).sections == []


def test_the_gms_text_stands_until_it_is_cleared():
    written = do("write_recap", session=1, text="# The ford\nWe won.")
    assert recap(*FORD, written).as_text() == "# The ford\nWe won."
    assert recap(*FORD, written, written | {"text": "We lost."}).as_text() == "We lost."
    assert recap(*FORD, written, written | {"text": ""}) == recap(*FORD)


@pytest.mark.parametrize(
    "hiding",
    [
        do("set_audience", "Odo", audience="gm"),
        do("set_audience", "Ash", audience="name"),
        do("set_step_audience", step=3, audience="gm"),
        do("note_step", step=4, text="Odo lies.", hidden=True),
        do("remove_note", step=3),
    ],
)
def test_the_gms_text_is_withheld_after_something_is_hidden_until_it_is_saved_again(hiding):
    script = ASH, ODO, do("note", text="A boat comes."), MISS, do("note_step", step=4, text="Odo lies.")
    written = do("write_recap", session=1, text="Odo's boat came.")
    assert recap(*script, written, hiding) == replace(recap(*script, hiding), withheld=True)
    assert recap(*script, written, hiding, audience=Audience.GM).as_text() == "Odo's boat came."
    assert recap(*script, written, hiding, written).as_text() == "Odo's boat came."


def test_new_prep_leaves_the_gms_text_alone():
    prep = ODO | {"hidden": True}, do("note", text="Odo waits.", secret=True)
    assert recap(ASH, do("write_recap", session=1, text="We won."), *prep).as_text() == "We won."


def test_a_recap_reads_back_from_its_text():
    assert read_recap(recap(*FORD).as_text()).sections == recap(*FORD).sections


@pytest.mark.parametrize(
    ("most", "ending"),
    [(99, ["B.", "C.", "D.", "Two. Three."]), (14, ["D.", "Two. Three."]), (6, ["Three."]), (2, ["…e."])],
)
def test_previously_takes_the_last_sentences_that_fit(most, ending):
    assert read_recap("A.\nB.\nC.\n# Later\nD.\nTwo. Three.").ending(most) == ending


def test_previously_takes_the_end_of_a_paragraph_that_is_too_long():
    assert read_recap("A long first one. Next.\n# Later\nLast.").ending(12) == ["Next.", "Last."]


def test_previously_does_not_begin_in_the_middle_of_a_paragraph_if_it_has_enough():
    assert read_recap("A ritual begins. It is long.\nThe party goes on its way.").ending(40) == [
        "The party goes on its way."
    ]


@pytest.mark.parametrize("stop", [(), (do("end_session", scene_continues=True),)])
def test_a_fight_that_goes_on_is_not_won_and_reads_the_same_with_a_hidden_foe(stop):
    lurker, fall = do("add_foes", kind="solitary", name="Bishop", hidden=True), do("damage", "Odo", amount=9)
    assert told(ASH, ODO, lurker, fall, *stop) == "The party fights Odo. Odo is out of the fight."
    assert told(ASH, ODO, fall, *stop) == told(ASH, ODO, lurker, fall, *stop)


def test_all_who_do_the_same_share_a_sentence():
    awards = [do("award_fate", who) for who in ("Vera", "Yan", "Cy")]
    assert told(VERA, YAN, adventurer("Cy"), *awards) == "Vera earns a Fate Point, and so do Yan and Cy."


def test_a_refund_is_no_award():
    bought = do("award_experience", amount=500), do("buy_advance", "Vera", aptitude="neutral", talent="Hardy")
    assert "Vera earns 500 XP" in recap(VERA, *bought, do("refund_advance", "Vera", index=1)).as_text()


def test_whoever_is_healed_in_the_fight_is_not_badly_hurt():
    hurt = ASH, ODO, do("foe_damage", foe="Odo", target="Ash", dice=[8])
    assert "badly hurt" in told(*hurt)
    assert "badly hurt" not in told(*hurt, do("heal", "Ash", amount=7))


def test_two_downtimes_in_a_row_are_told_once():
    assert told(ASH, BO, do("enjoy_downtime"), do("enjoy_downtime")).count("takes some time off") == 1
