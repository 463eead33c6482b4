"""Secrets are decided when they are written, follow from step to step, and never hide a player's own fortunes."""

from random import Random

import pytest

import wyrdbook
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.storage.campaign_file import CampaignFile

RITUAL = {"effect": "Wake the choir", "font": "The crypt", "font_kind": "place", "mag": 2}
NEEDS = [{"kind": "needs", "text": "A black candle"}, {"kind": "help", "text": "A traitor"}]


@pytest.fixture
def game(tmp_path):
    game = wyrdbook.Campaign.create(tmp_path / "game.wyrd", dice=Random(0))
    game.run("add_character", name="Vera", game="d100", wounds=12, fate=3, skills={"dodge": 10})
    game.run("add_character", name="Ash", game="dw2", base_hp=10)
    return game


def story(game, session=None):
    """The players' journal, as one text."""
    return "\n".join(" | ".join((e.title, e.actor, *e.lines, e.note)) for e in game.journal(session))


def seen(game):
    return CampaignView(Audience.EVERYONE, CampaignFile.open(game.path).campaign).campaign


def latest(game):
    return game.journal(secrets=True)[-1].step


def add_npc(game, name="Cain", **more):
    game.run("add_character", name=name, game="d100", wounds=9, fate=1, role="important_npc", **more)


def test_revealing_someone_tells_nothing_that_was_written_while_they_were_hidden(game):
    add_npc(game, notes="serves the cult")
    game.run("note", who="Cain", text="knows the tunnel")
    game.run("rename", who="Cain", name="The Inquisitor")
    game.run("set_audience", who="The Inquisitor", audience="everyone")
    game.run("test", who="The Inquisitor", characteristic="f", dice=[12])
    told = story(game) + repr(seen(game))
    assert "Fellowship | The Inquisitor" in told
    assert [secret for secret in ("cult", "tunnel", "Cain") if secret in told] == []


def test_the_gm_reveals_an_old_entry_and_the_notes_one_by_one(game):
    add_npc(game, notes="serves the cult")
    game.run("note", who="Cain", text="knows the tunnel")
    note = latest(game)
    game.run("set_step_audience", step=note, audience="everyone")
    assert "tunnel" not in story(game)
    game.run("set_audience", who="Cain", audience="everyone")
    game.run("set_notes_audience", who="Cain", audience="everyone")
    assert "tunnel" in story(game) and "cult" in repr(seen(game))


def test_notes_written_while_a_player_character_is_hidden_stay_the_gms(game):
    game.run("set_audience", who="Ash", audience="gm")
    game.run("write_notes", who="Ash", text="is possessed")
    game.run("set_audience", who="Ash", audience="everyone")
    assert seen(game).named("Ash").notes == ""


def test_hiding_someone_hides_their_past_and_showing_them_brings_it_back(game):
    game.run("defy_danger", who="Ash", stat="str", dice=[6, 6])
    game.run("set_audience", who="Ash", audience="gm")
    assert "Ash" not in story(game)
    game.run("set_audience", who="Ash", audience="everyone")
    assert "Defy Danger | Ash" in story(game)


def test_of_someone_known_by_name_the_players_learn_the_name_and_no_numbers_or_words(game):
    add_npc(game, notes="serves the cult")
    game.run("set_audience", who="Cain", audience="name")
    game.run("edit_arm", who="Cain", name="Ritual knife", damage="1d10")
    game.run("roll_initiative", dice=[1, 9])
    game.run("attack", who="Cain", target="Vera", dice=[5], damage_dice=[6])
    game.run("damage", who="Cain", amount=4)
    game.run("die", who="Cain", how="curses the cult")
    told = story(game)
    assert "Cain acts" in told and "Attack | Cain" in told and "Cain dies" in told
    assert [secret for secret in ("cult", "knife", "9 → 5", "against") if secret in told + repr(seen(game))] == []
    assert seen(game).named("Cain") is None
    assert game.state["hidden"]["known_by_name"] == game.state["hidden"]["characters"] == ["Cain"]


def test_a_step_or_a_note_cannot_be_known_by_name(game):
    for action, fields in (("set_step_audience", {"step": 1}), ("set_notes_audience", {"who": "Ash"})):
        with pytest.raises(wyrdbook.Refused, match="Only a person"):
            game.run(action, audience="name", **fields)


@pytest.mark.parametrize("hidden_by_hand", [False, True])
def test_a_change_of_role_reveals_nobody(game, hidden_by_hand):
    add_npc(game)
    for audience in ("everyone", "gm") * hidden_by_hand:
        game.run("set_audience", who="Cain", audience=audience)
    game.run("edit_adventurer", who="Cain", role="pc")
    assert game.state["hidden"]["characters"] == ["Cain"]


def test_a_secret_rituals_checklist_and_ticks_are_secret_until_its_entry_is_revealed(game):
    game.run("begin_ritual", who="Ash", requirements=NEEDS, secret=True, **RITUAL)
    begun = latest(game)
    game.run("meet_requirement", ritual=1, requirement=1)
    game.run("edit_ritual", ritual=1, font="The deep crypt")
    assert seen(game).dw2.rituals == () and "choir" not in story(game) and "candle" not in story(game)
    game.run("set_step_audience", step=begun, audience="everyone")
    game.run("meet_requirement", ritual=1, requirement=2)
    assert len(seen(game).dw2.rituals) == 1 and "Help has come: A traitor" in story(game)


def test_hiding_a_step_later_hides_what_followed_from_it(game):
    game.run("begin_ritual", who="Ash", requirements=NEEDS, **RITUAL)
    begun = latest(game)
    game.run("meet_requirement", ritual=1, requirement=1)
    assert "Obtained: A black candle" in story(game)
    game.run("set_step_audience", step=begun, audience="gm")
    assert seen(game).dw2.rituals == () and "candle" not in story(game)


def test_a_hidden_casters_ritual_stays_secret_when_the_caster_is_revealed(game):
    game.run("add_character", name="Odo", game="dw2", base_hp=6, audience="gm")
    game.run("begin_ritual", who="Odo", requirements=NEEDS, **RITUAL)
    game.run("set_audience", who="Odo", audience="everyone")
    game.run("meet_requirement", ritual=1, requirement=1)
    assert seen(game).dw2.rituals == () and "candle" not in story(game)


@pytest.mark.parametrize("ending", [{"do": "sustain", "index": 1, "sustained": False}, {"do": "die"}])
def test_a_power_that_was_cast_in_secret_is_sustained_and_ended_in_secret(game, ending):
    game.run("edit_adventurer", who="Vera", psy_rating=3)
    game.run("edit_power", who="Vera", name="Veil")
    before = story(game).count("Veil")
    game.run("cast", who="Vera", index=1, dice=[12], secret=True)
    game.run("test", who="Vera", skill="dodge", dice=[12])
    game.run("sustain", who="Vera", index=1)
    game.run("test", who="Vera", skill="dodge", dice=[12])
    game.run(ending["do"], who="Vera", **{key: value for key, value in ending.items() if key != "do"})
    assert story(game).count("Veil") == before
    assert "lets “Veil” go" in "".join(game.journal(secrets=True)[-1].lines)


def test_a_power_that_is_renamed_after_a_secret_casting_is_sustained_in_secret(game):
    game.run("edit_power", who="Vera", name="Veil", psy_rating=3)
    game.run("cast", who="Vera", index=1, dice=[12], secret=True)
    game.run("edit_power", who="Vera", index=1, name="Veil II")
    game.run("sustain", who="Vera", index=1)
    assert "sustains" not in story(game)


def test_the_phenomena_of_a_secret_casting_are_secret_as_far_as_the_perils(game):
    game.run("edit_adventurer", who="Vera", psy_rating=3)
    before = story(game)
    game.run("cast", who="Vera", mode="push", dice=[20], secret=True)
    assert seen(game).named("Vera").phenomena_due is None
    game.run("roll_table", who="Vera", table="phenomena", dice=[5])
    assert game.run("tame_magic", who="Vera", dice=[95])["leads_to"] == "perils"
    game.run("roll_table", who="Vera", table="perils", dice=[5])
    assert story(game) == before
    game.run("roll_table", who="Vera", table="phenomena", dice=[5])
    assert "Phenomena | Vera" in story(game)


@pytest.mark.parametrize(("choice", "is_told"), [({}, False), ({"secret": False}, True)])
def test_a_reroll_is_as_secret_as_its_test_unless_the_table_says_otherwise(game, choice, is_told):
    game.run("test", who="Vera", skill="dodge", dice=[77], secret=True)
    game.run("reroll", who="Vera", dice=[13], **choice)
    assert ("Dodge" in story(game)) == is_told
    game.run("test", who="Vera", skill="logic", dice=[77])
    game.run("reroll", who="Vera", dice=[13])
    assert story(game).count("Logic | Vera") == 2


def test_burning_is_as_secret_as_the_death(game):
    add_npc(game, audience="everyone")
    game.run("die", who="Cain", secret=True)
    game.run("burn_fate", who="Cain", how="a body double")
    assert "double" not in story(game)


def test_a_note_between_sessions_is_the_gms_and_belongs_to_the_next_session(game):
    game.run("end_session")
    ended = latest(game)
    game.run("note", text="the guide betrays them")
    game.run("note_step", step=ended, text="they suspect nothing")
    game.run("note", text="we meet on Friday", secret=False)
    assert [entry.lines for entry in game.journal(2, secrets=True)] == [
        ("the guide betrays them",),
        ("we meet on Friday",),
    ]
    assert "betrays" not in story(game) and "suspect" not in story(game)
    assert "Friday" in story(game, 2) and "Friday" not in story(game, 1)


def test_a_lone_players_note_between_sessions_is_not_hidden(tmp_path):
    game = wyrdbook.Campaign.open(CampaignFile.create(tmp_path / "me.wyrd", Campaign(solo=True)).path)
    game.run("end_session")
    game.run("note", text="buy rope")
    assert "buy rope" in story(game, 2)


def test_a_hidden_foes_turn_and_statuses_leave_no_line(game):
    game.run("add_foes", kind="d100", name="Sniper", hidden=True)
    game.run("add_status", who="Sniper", status="bleeding")
    game.run("roll_initiative", dice=[1, 9])
    game.run("next_turn", dice=[3])
    game.run("next_turn")
    game.run("damage", who="Sniper", amount=2)
    told = story(game)
    assert "Vera acts" in told and "Round 2" in told
    assert "omeone" not in told and "Bleeding" not in told
    assert list(seen(game).initiative) == [1]


def test_a_player_reads_their_own_dodge_and_wounds_when_a_hidden_foe_attacks(game):
    game.run("add_foes", kind="d100", name="Sniper", hidden=True, attack_skill=65)
    game.run("attack", who="Sniper", target="Vera", dice=[5], defence="dodge", defence_dice=[88], damage_dice=[6])
    game.run("note_step", step=latest(game), text="from the bell tower")
    game.run("set_audience", who="Sniper", audience="everyone")
    entry = game.journal()[-1]
    assert (entry.title, entry.actor, entry.note) == ("Out of nowhere", "someone", "")
    told = "\n".join(entry.lines)
    assert "Dodge" in told and "loses 6 Wounds" in told
    assert "Sniper" not in told and "65" not in told and "75" not in told


def test_a_companions_aid_keeps_their_name_while_a_foe_is_hidden(game):
    game.run("add_companion", name="Brann", game="dw2")
    game.run("add_character", name="Odo", game="dw2", base_hp=6, audience="gm")
    game.run("add_foes", kind="group", name="Eel", hidden=True)
    game.run("take_help", who="Ash", helper="Brann")
    game.run("aid", who="Odo", ally="Ash", choice="share")
    game.run("set_audience", who="Odo", audience="everyone")
    assert [edge.source for edge in seen(game).named("Ash").edges] == ["Brann", "someone"]


def test_the_gms_roll_tables_are_not_the_players_to_see(game):
    game.run("save_table", table={"name": "Ambushes", "formula": "d6", "rows": [{"from": 1, "to": 6, "text": "Eels"}]})
    assert seen(game).tables == () and "Ambushes" not in story(game)


def test_a_hidden_namesake_takes_over_no_tie_and_no_companion_until_shown(game):
    game.run("edit_relationship", who="Ash", outsider="Odo", text="my old mentor")
    game.run("add_companion", name="Cam", game="dw2")
    for name in ("Odo", "Cam"):
        game.run("add_character", name=name, game="dw2", base_hp=12, audience="gm")
    ash = seen(game).named("Ash")
    assert seen(game).other_side(ash.relationships[0]) == "Odo" and "Cam is at the table" in story(game)
    game.run("set_audience", who="Odo", audience="everyone")
    assert seen(game).named("Ash").relationships[0].toward == seen(game).named("Odo").id


def test_words_that_a_hidden_person_puts_on_another_sheet_stay_the_gms(game):
    game.run("add_character", name="Spy", game="dw2", base_hp=6, audience="gm")
    game.run("edit_extra_moves", who="Spy", add="fool_me_once")
    game.run("use_move", who="Spy", move="fool_me_once", about="the duke")
    assert [held.about for held in seen(game).named("Ash").holds] == [""]


def test_fresh_copies_of_a_kind_are_as_hidden_as_it_was_made(game):
    game.run("add_foes", kind="d100", name="Cultist", hidden=True, count=2)
    for name in ("Cultist 1", "Cultist 2"):
        game.run("set_audience", who=name, audience="everyone")
    game.run("end_scene")
    game.run("enter_scene", name="Cultist", count=2)
    assert game.state["hidden"]["foes"] == ["Cultist 1", "Cultist 2"]


def test_a_shown_npc_who_burns_in_secret_stays_dead_for_the_players(game):
    add_npc(game, audience="everyone")
    game.run("die", who="Cain")
    game.run("burn_fate", who="Cain", secret=True)
    game.run("end_scene")
    assert "Cain dies" in story(game) and "wakes up" not in story(game)
    assert seen(game).named("Cain") is None


@pytest.mark.parametrize("audience", ["gm", "name"])
def test_the_party_reads_of_its_journey_and_its_help_though_the_guide_is_hidden(game, audience):
    game.run("add_character", name="Spy", game="dw2", base_hp=6, audience=audience)
    game.run("aid", who="Spy", ally="Ash", choice="share")
    assert "Ash has advantage" in story(game)
    game.run("journey", destination="The Keep", leader="Spy", pace="slow", dice=[1, 1])
    assert "The Keep" in story(game) and "The Scene ends" in story(game)
    assert audience == "name" or "Spy" not in story(game)


def test_a_foe_who_is_known_by_name_is_hurt_by_name_with_no_number(game):
    game.run("add_foes", kind="solitary", name="Odo")
    game.run("set_audience", who="Odo", audience="name")
    game.run("damage", who="Odo", amount=7)
    assert game.journal()[-1].lines == ("Odo takes damage", "Odo is Bloodied")


def test_what_hidden_people_gain_and_learn_leaves_no_trace_on_the_party(game):
    game.run("add_character", name="Spy", game="dw2", base_hp=6, audience="gm")
    game.run("spout_lore", who="Spy", dice=[6, 6])
    game.run("add_depth", who="Spy", toward="Ash", amount=1)
    assert seen(game).dw2.insights == ()
    game.run("end_session")
    assert game.state["characters"]["Ash"]["xp"] == 0


def test_a_revealed_attack_names_its_foe_as_they_are_called_now(game):
    game.run("add_foes", kind="d100", name="The Duke", hidden=True)
    game.run("attack", who="The Duke", target="Vera", dice=[99])
    attack = latest(game)
    game.run("edit_foe", foe="The Duke", name="Mask", hidden=False)
    game.run("set_step_audience", step=attack, audience="everyone")
    assert "Attack | Mask" in story(game) and "Duke" not in story(game)
