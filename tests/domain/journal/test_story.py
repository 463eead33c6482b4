"""A step reads as its result and a sentence or two, in both languages."""

import pytest

from tests.gui.campaigns import ASH, BO, VERA, YAN, adventurer, do, marked, played
from wyrdbook.domain.core.events import wording_of
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.entries import Narrator, entry_of
from wyrdbook.domain.journal.retellings import RETELLINGS
from wyrdbook.domain.journal.story import TOLD_BY

ODO = do("add_foes", kind="solitary", name="Odo", max_hp=20, armor=0, damage="d8")
BLOWS = do("trade_blows", "Ash", weapon=0, foe="Odo", dice=[6, 5], choice="opening", damage_dice=[3, 2])
THUG = do("add_foes", kind="d100", name="Thug", max_hp=30, toughness_bonus=3, armor=0)
GUN = do("edit_arm", "Vera", name="Autogun", damage="1d10+3", rof="S/3/-", **{"class": "ranged"})


def story(*script, secrets=True):
    campaign, steps = played(*script)
    return entry_of(steps[-1], campaign, secrets).story


def told(*script, secrets=True):
    return " ".join(sentence.worded for sentence in story(*script, secrets=secrets).sentences)


def test_every_retelling_is_of_a_saying_that_exists():
    assert [key for key in (*RETELLINGS, *TOLD_BY) if not wording_of(key)] == []


def test_a_move_is_its_result_and_what_each_side_does():
    result = story(ASH, ODO, BLOWS).result
    assert (result.total, words(result.verdict)) == (13, "full success")
    assert told(ASH, ODO, BLOWS) == "Ash makes an opening for an ally and loses 2 HP. Odo loses 2 HP."
    with using_language("ru"):
        assert told(ASH, ODO, BLOWS) == "Ash даёт союзнику удобный случай и теряет 2 ОЗ. Odo теряет 2 ОЗ."


def test_an_overruled_number_is_marked_as_the_tables_ruling():
    sentences = story(ASH, ODO, BLOWS | {"overrule": {"Odo": 6}}).sentences
    assert [(one.worded, one.ruled) for one in sentences] == [
        ("Ash makes an opening for an ally and loses 2 HP.", False),
        ("Odo loses 6 HP.", True),
    ]


def test_a_ruling_of_no_harm_is_told_and_marked():
    first = story(ASH, ODO, BLOWS | {"overrule": {"Ash": 0}}).sentences[0]
    assert (first.worded, first.ruled) == ("Ash makes an opening for an ally and comes to no harm.", True)


def test_a_boost_is_told_once():
    boosted = VERA, do("test", "Vera", skill="dodge", boost=2, dice=[99])
    assert told(*boosted) == "Vera takes a Boost of +20 and spends 2 Fate Points."
    assert "Boost" not in told(*boosted, do("reroll", "Vera", dice=[5]))
    house = do("set_option", house_fate=2), ASH, do("sneak_past", "Ash", boost=1, dice=[6, 6])
    assert told(*house).startswith("Ash takes a Boost of +1,")


def test_a_critical_wound_is_told_with_its_row_and_the_tables_words():
    hit = VERA, do("harm", targets=["Vera"], amount="14", location="head", damage_type="impact")
    assert told(*hit) == "Vera loses 14 Wounds and takes a critical hit to the head (impact, row 2)."
    effect = do("critical_effect", "Vera", status="stunned", effect="One ear gone")
    assert told(*hit, effect) == "Vera is stunned and now has the effect “One ear gone”."


def test_a_class_move_is_told_as_a_deed_and_not_by_its_button():
    rage = do("create_hero", name="Bren", **{"class": "barbarian"}), do("use_move", "Bren", move="rage")
    assert told(*rage) == "Bren flies into a rage and marks Angry."
    blow = do("trade_blows", "Bren", weapon=1, foe="Odo", dice=[6, 6], choice="opening", damage_dice=[8, 1])
    assert told(*rage, ODO, blow) == "Bren makes an opening for an ally and loses 1 HP. Odo loses 10 HP."
    tale = do("edit_extra_moves", "Ash", add="where_i_come_from"), do("use_move", "Ash", move="where_i_come_from")
    assert told(ASH, *tale).startswith("Ash uses “Where I Come From")


def test_a_burst_is_one_outcome():
    burst = do("attack", "Vera", target="Thug", mode="short_burst", dice=[10], damage_dice=[4, 5])
    assert told(VERA, THUG, GUN, burst) == "Vera attacks Thug (Autogun) and lands 2 hits. Thug loses 9 Wounds."
    assert told(VERA, THUG, GUN, do("attack", "Vera", target="Thug", dice=[80])) == "Vera misses Thug (Autogun)."


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ((ASH, do("mark_xp", "Ash", amount=2)), "Ash marks 2 XP."),
        ((ASH, ODO, do("damage", "Odo", amount=2)), "Odo loses 2 HP."),
        ((ASH, do("edit_hero", "Ash", hp=4)), "Correction. Ash loses 6 HP."),
        ((ASH, ODO), "Into the Scene: Odo."),
        ((VERA, YAN, do("roll_initiative", dice=[9, 1]), do("next_turn")), "Yan acts."),
        ((ASH, BO, do("harm", targets=["Ash", "Bo"], amount="2")), "Ash loses 2 HP, and so does Bo."),
    ],
)
def test_bookkeeping_is_minor(script, line):
    assert (story(*script).minor, told(*script)) == (True, line)


def test_an_outburst_is_told_of_the_character_with_the_players_words_last():
    last = do("mark_condition", "Bo", named="exhausted", outbursts={"Bo": ["exhausted"]}, outburst_texts={"Bo": ["zz"]})
    text = told(BO, *marked("Bo", "angry", "distracted", "frightened", "insecure"), last)
    assert text == "Bo marks Exhausted, breaks under the strain, collapses and locks Exhausted. zz"


def test_the_players_are_told_nothing_of_someone_hidden():
    script = VERA, adventurer("Spy", role="npc", fate=0), do("party_test", subject="dodge", dice=[11, 77])
    assert [(one.worded, one.secret) for one in story(*script).sentences] == [
        ("Vera passes the Dodge test.", False),
        ("Spy fails the Dodge test.", True),
    ]
    assert told(*script, secrets=False) == "Vera passes the Dodge test."
    assert told(ASH, ODO | {"hidden": True}, BLOWS, secrets=False).endswith("Someone takes damage.")


def test_one_foe_comes_and_goes_without_a_plural_in_russian():
    with using_language("ru"):
        assert told(ASH, ODO) == "Теперь в сцене: Odo."
        assert told(ASH, ODO, do("remove_foe", foe="Odo")) == "Уход со сцены: Odo."


def test_depth_that_is_gained_is_told():
    comfort = do("comfort_or_support", "Ash", ally="Bo", explored=True, comforts=["gain_depth"])
    assert told(ASH, BO, comfort) == "Ash comforts Bo. Bo now has 1 Depth with Ash."


def test_a_school_that_is_prepared_at_camp_is_told():
    wizard = do("create_hero", name="Ilse", array=0, weapons=[], items=[], armor=0, shield=False, **{"class": "wizard"})
    camp = do("make_camp", schools={"Ilse": ["abjuration", "evocation", "conjuration"]})
    assert told(wizard, camp) == "The party rests in camp. Ilse picks “Conjuration”."


def test_an_advantage_that_is_crossed_off_is_named():
    suspicion = do("sneak_past", "Ash", dice=[3, 3], choice="suspicion")
    assert told(ASH, suspicion, do("dismiss_edge", "Ash", index=1)) == "Ash crosses off “suspicion”."


def test_xp_that_brings_a_level_is_summed_with_the_rest():
    script = (
        ASH,
        *[do("sense_motive", "Ash", dice=[1, 1])] * 3,
        do("edit_struggle", "Ash", text="My brother", kind="struggle_caretaker"),
    )
    assert "Ash marks 2 XP, uses “Caretaker”, reaches level 2" in told(
        *script, do("end_session", feat=True, depth=False, **{"struggle_caretaker.cared": {"Ash": True}})
    )


def test_a_bare_opponent_is_the_subject_of_their_own_test():
    contest = do("opposed_test", "Vera", subject="awareness", opponent_target=30, dice=[7, 80])
    assert told(VERA, contest).startswith("The opponent fails their test. Vera wins")


def test_a_defenders_boost_is_told_after_the_attack():
    shot = do("attack", "Vera", target="Yan", dice=[21], defence="dodge", defence_boost=1, defence_dice=[20])
    assert "Vera attacks Yan (Autogun). Yan takes a Boost of +10" in told(VERA, YAN, GUN, shot)


def test_bleeding_to_death_is_told_without_its_roll():
    bleeding = do("add_status", "Vera", status="bleeding"), do("roll_initiative"), do("next_turn", dice=[1])
    assert told(VERA, *bleeding, do("next_turn", dice=[1])).startswith("Vera bleeds to death.")


def test_a_new_session_gives_fate_points_back():
    spent = do("test", "Vera", skill="dodge", boost=2, dice=[50])
    assert "Vera regains 2 Fate Points" in told(VERA, spent, do("end_session"), do("start_session"))


def test_russian_gives_several_gains_one_verb():
    row = do("critical_effect", "Vera", statuses=["stunned"], fatigue=2, effect="Ожог")
    with using_language("ru"):
        assert told(VERA, row) == "Vera получает Оглушение, Усталость +2 и эффект «Ожог»."


def test_russian_does_not_quote_someone_as_a_name():
    campaign, steps = played(VERA, GUN, THUG | {"hidden": True}, do("attack", "Vera", target="Thug", dice=[90]))
    with using_language("ru"):
        entry = Narrator(campaign, Audience.EVERYONE).entry(steps[-1])
        assert entry.story.sentences[0].worded == "Vera промахивается по кому-то (Autogun)."


def test_a_talent_is_named_when_it_is_bought_and_refunded():
    bought = VERA, do("award_experience", amount=500), do("buy_advance", "Vera", aptitude="neutral", talent="Hardy")
    assert told(*bought) == "Vera adds “Hardy” to Talents and spends 250 experience."
    refund = do("refund_advance", "Vera", index=1)
    assert told(*bought, refund) == "Vera removes “Hardy” from Talents and gets 250 experience back."


def test_catching_up_tells_every_change_and_a_smaller_pool_as_burnt():
    paper = do("catch_up_adventurer", "Vera", max_fate=2, fate=2, infamy=4, talents="Hardy", effects="Scorched")
    text = told(VERA, paper)
    assert all(part in text for part in ("Fate pool 3 → 2", "burnt 0 → 1", "Infamy 0 → 4", "Hardy", "Scorched"))
    assert "spends" not in text
