import json
from random import Random

import pytest
from msgspec.structs import replace

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import MoveRun, perform
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.native.writing import dump_campaign
from wyrdbook.domain.exchange.reading import read_bytes
from wyrdbook.domain.journal.entries import Narrator
from wyrdbook.domain.journal.recap.telling import recap_of
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.shared.party import write_notes
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.taking_back.action import take_back


@pytest.fixture
def file(tmp_path):
    file = CampaignFile.create(tmp_path / "table.wyrd")
    play(file, "add_character", name="Ash", game="dw2", base_hp=10)
    return file


def reply_to(file, action, **fields):
    return run_line(file, json.dumps({"do": action, **fields}).encode(), Random(0))[0]


def play(file, action, **fields):
    assert (reply := reply_to(file, action, **fields))["ok"], reply
    return file.head


def preview(file, step):
    return MoveRun(file.campaign, replace(take_back(step.id), journal=file)).prompt


def told(file, step, audience=Audience.EVERYONE):
    entry = Narrator(file.campaign, audience).entry(step)
    return entry and [words(entry.title), *(words(line.text) for line in entry.lines)]


def test_the_old_entry_stays_marked_and_leaves_the_recap(file):
    death = play(file, "die", who="Ash")
    assert "Ash dies." in recap_of(1, file.steps(), file.campaign).as_text()
    back = play(file, "take_back", step=death.id)
    assert told(file, death) == ["Death", "Ash dies", "Taken back."]
    assert told(file, back) == ["Taken back: Death", "Ash gets back up"]
    assert "Ash dies." not in recap_of(1, file.steps(), file.campaign).as_text()


def test_the_journal_marks_a_ruling_and_leaves_out_the_armor(file):
    play(file, "edit_hero", who="Ash", armor=1, str=1)
    lines = told(file, play(file, "damage", who="Ash", amount=3, overrule={"Ash": 6}))
    assert "The table's ruling: Ash loses 6." in lines and not any("armor" in line for line in lines)
    agreed = told(file, play(file, "damage", who="Ash", amount=3, overrule={"Ash": 2}))
    assert not any("ruling" in line for line in agreed)


def test_a_ruling_on_a_hidden_foe_tells_the_players_neither_name_nor_number(file):
    play(file, "add_foes", kind="solitary", name="Lurker", hidden=True)
    blow = play(file, "roll_damage", who="Ash", weapon=0, foe="Lurker", dice=[1], overrule={"Lurker": 7})
    for step in (blow, play(file, "take_back", step=blow.id)):
        assert not any("Lurker" in line or "7" in line for line in told(file, step))


def test_the_preview_says_that_a_death_or_a_level_up_followed(file):
    blow = play(file, "damage", who="Ash", amount=3)
    assert not preview(file, blow).warning
    play(file, "mark_xp", who="Ash", amount=5)
    assert words(preview(file, blow).warning) == "A Level Up followed this step, and is not judged again: Ash."
    play(file, "die", who="Ash")
    assert words(preview(file, blow).warning).startswith("A death followed this step, and is not judged again: Ash.")


def test_the_preview_asks_about_a_value_that_has_changed_since(file):
    first = play(file, "rename", who="Ash", name="Bo")
    play(file, "rename", who="Bo", name="Cy")
    ((option,),) = (question.options for question in preview(file, first).questions)
    assert (words(option.label), words(option.detail)) == ("Cy · Name", "Now: Cy. Before the step: Ash.")


def test_the_refusal_names_the_later_steps(file):
    play(file, "note", text="Rain")
    play(file, "damage", who="Ash", amount=1)
    told = words(reply_to(file, "take_back", step=1)["message"])
    assert ": “Damage” (step 3). " in told and "look for “Ash loses 1 HP.”" in told


def test_the_preview_warns_of_a_later_blow_that_went_past_the_last_hp(file):
    blow = play(file, "damage", who="Ash", amount=3)
    play(file, "damage", who="Ash", amount=30)
    assert words(preview(file, blow).warning).endswith("is not judged again. Check the result: Ash.")


def test_taking_back_is_as_secret_as_the_step_even_if_that_is_hidden_later(file):
    secret, shown = (play(file, "damage", who="Ash", amount=1, secret=choice) for choice in (True, False))
    backs = [play(file, "take_back", step=step.id) for step in (secret, shown)]
    assert [told(file, step) is not None for step in backs] == [False, True]
    play(file, "set_step_audience", step=shown.id, audience="gm")
    assert told(file, backs[1]) is None


def test_notes_that_a_step_hid_in_passing_stay_hidden_when_later_ones_were_written(file):
    play(file, "set_audience", who="Ash", audience="gm")
    first = play(file, "write_notes", who="Ash", text="A spy")
    play(file, "write_notes", who="Ash", text="A spy for the Duke")
    play(file, "take_back", step=first.id)
    ash = file.campaign.named("Ash")
    assert (ash.notes, ash.notes_audience) == ("A spy for the Duke", Audience.GM)


def test_a_secret_name_or_secret_notes_of_someone_shown_since_come_back_only_if_asked_for(file):
    play(file, "add_character", name="Duke", game="d100", wounds=9, fate=0, role="npc", notes="A spy")
    play(file, "add_foes", kind="d100", name="Assassin", hidden=True)
    renamed = play(file, "rename", who="Duke", name="Odo")
    steps = (
        play(file, "write_notes", who="Odo", text="A ferryman"),
        play(file, "edit_foe", foe="Assassin", name="Cook"),
    )
    for who in ("Odo", "Cook"):
        play(file, "set_audience", who=who, audience="everyone")
    play(file, "set_notes_audience", who="Odo", audience="everyone")
    for step in steps:
        play(file, "take_back", step=step.id)
    assert [option.value for option in preview(file, renamed).questions[0].options] == ["Odo.name"]
    play(file, "take_back", step=renamed.id, restore=["Odo.name"])
    assert (file.campaign.named("Duke").notes, file.campaign.foes[0].name) == ("A ferryman", "Cook")


def test_a_ritual_that_comes_back_is_as_secret_as_it_was(file):
    needs = [{"kind": "first", "text": "ring the bell"}]
    fields = {"effect": "Seal the rift", "font": "a well", "font_kind": "object", "mag": 3, "requirements": needs}
    begun = play(file, "begin_ritual", who="Ash", secret=True, **fields)
    play(file, "take_back", step=play(file, "take_back", step=begun.id).id)
    assert len(file.campaign.dw2.rituals) == 1
    assert Narrator(file.campaign, Audience.EVERYONE).campaign.dw2.rituals == ()


def test_typing_is_taken_back_whole(file):
    first, *_ = (
        file.commit(perform(file.campaign, write_notes(1, text)), merge=True) for text in ("A", "A long", "A long day")
    )
    play(file, "take_back", step=first.id)
    assert file.campaign.named("Ash").notes == ""


def test_a_small_edit_of_a_long_text_is_taken_back_in_few_bytes(file):
    long = " ".join(f"word{number}" for number in range(2000))
    play(file, "write_notes", who="Ash", text=long)
    edit = play(file, "write_notes", who="Ash", text=long + " more")
    assert len(repr(play(file, "take_back", step=edit.id).events)) < 1000
    assert file.campaign.named("Ash").notes == long


def test_a_roll_that_was_taken_back_offers_no_reroll(file):
    play(file, "add_character", name="Vera", game="d100", wounds=12, fate=3)
    rolled = play(file, "test", who="Vera", characteristic="ws", dice=[90])
    assert list(Narrator(file.campaign, Audience.GM).offers(rolled))
    play(file, "take_back", step=rolled.id)
    play(file, "test", who="Vera", characteristic="ws", dice=[90])
    assert not list(Narrator(file.campaign, Audience.GM).offers(rolled))


@pytest.mark.parametrize("target", ["Cultist", "Olga"])
def test_the_hits_of_an_overruled_burst_show_no_shares_of_the_ruling(file, target):
    play(file, "add_character", name="Vera", game="d100", wounds=12, fate=3, characteristics={"bs": 60})
    play(file, "add_character", name="Olga", game="d100", wounds=12, fate=3)
    play(file, "add_foes", kind="d100", name="Cultist", max_hp=20)
    play(file, "edit_arm", who="Vera", name="Gun", damage="1d10", rof="S/3/10", magazine=30, **{"class": "ranged"})
    shots = {"mode": "short_burst", "dice": [31], "defence": "none", "damage_dice": [7, 4]}
    lines = told(file, play(file, "attack", who="Vera", target=target, overrule={target: 10}, **shots), Audience.GM)
    assert [line for line in lines if "loses" in line] == [
        f"{target} takes 2 hits and loses 10 Wounds.",
        f"The table's ruling: {target} loses 10.",
    ]


def test_an_export_opens_after_a_limited_use_has_come_back(file):
    play(file, "edit_extra_moves", who="Ash", add="countercharm")
    play(file, "set_used", who="Ash", move="countercharm", part="cancel", times=1)
    play(file, "take_back", step=play(file, "end_scene").id)
    assert file.campaign.named("Ash").spent == {"countercharm.cancel": 1}
    exported = dump_campaign(file.base, list(file.steps()), lambda key: None)
    assert read_bytes(exported).campaign.latest == file.campaign
