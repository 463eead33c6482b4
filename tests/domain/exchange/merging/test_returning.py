"""A sheet goes from a player's campaign to the GM's, and comes back."""

import json
from pathlib import Path

import pytest
from msgspec.structs import fields, replace

from tests.domain.exchange.round_trip import BOTH, FILE, HERE, Table
from tests.domain.invariants import check_invariants
from tests.domain.random_player import mixed_party
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.public_state import campaign_for_players
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.import_result import Unreadable
from wyrdbook.domain.exchange.merging.sheets import NOT_MERGED, described_parts
from wyrdbook.domain.exchange.reading import read_bytes
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.storage.campaign_file import CampaignFile

IONE = (Path(__file__).parents[1] / "inputs/actor-bare.json").read_bytes()
MIRA = {"name": "Mira", "game": "dw2", "base_hp": 10}
RITUAL = {"who": "Mira", "effect": "Seal the rift", "font": "A bell", "font_kind": "object", "mag": 2}
NEEDS = [{"kind": "help", "text": "Bo"}, {"kind": "needs", "text": "Salt"}]


@pytest.fixture
def player(tmp_path, gm):
    """Mira is made here, and the GM has her."""
    table = Table(tmp_path / "player.wyrd")
    table.do("add_character", **MIRA, notes="Owes Bo a favour")
    table.do("edit_item", who="Mira", name="Rope", max_uses=3)
    table.do("add_companion", name="Bo", game="dw2")
    table.do("edit_relationship", who="Mira", toward="Bo", text="Old friends")
    table.do("begin_ritual", **RITUAL, requirements=NEEDS)
    table.do("meet_requirement", ritual=1, requirement=1)
    gm.do("add_character", name="Bo", game="dw2", base_hp=8)
    gm.do("edit_item", who="Bo", name="Lamp")
    gm.take(table.send("Mira"))
    return table


def edited(content, **changes):
    """The file with some fields of its sheet changed by hand, or taken out by None."""
    document = json.loads(content)
    sheet = document["characters"][0] | changes
    return json.dumps(document | {"characters": [{key: one for key, one in sheet.items() if one is not None}]}).encode()


def gear(one):
    return [(item.name, item.uses) for item in one.items]


def test_the_weeks_play_and_the_gms_changes_both_stay(player, gm):
    player.do("mark_xp", who="Mira", amount=3)
    player.do("edit_item", who="Mira", name="Dragon egg")
    player.do("write_notes", who="Mira", text="Owes Bo a favour\nBuy oil")
    player.do("add_treasure", who="Mira", amount=-1)
    gm.do("mark_condition", who="Mira", named="exhausted")
    gm.do("meet_requirement", ritual=1, requirement=2)
    gm.do("write_notes", who="Mira", text="Owes Bo a favour\nMet the ferryman")
    gm.do("add_treasure", who="Mira", amount=2)
    back = gm.send("Mira")
    assert player.rows(back) == {
        "Treasure": ("3", "6", "5", None),
        "Exhausted": ("clear", "marked", FILE),
        "XP": ("3", "0", HERE),
        "Ritual: Seal the rift": ("1 of 2 met", "complete", FILE),
        "Dragon egg": ("added", "—", HERE),
    }
    player.take(back, {"Treasure": BOTH})
    mira = player["Mira"]
    assert (mira.xp, mira.treasure, mira.conditions["exhausted"]) == (3, 5, "marked")
    assert (gear(mira), mira.notes) == ([("Rope", 3), ("Dragon egg", 0)], "Owes Bo a favour\nBuy oil\nMet the ferryman")
    assert [ritual.complete for ritual in player.campaign.dw2.rituals] == [True]
    assert not player.take(back, {"Treasure": BOTH})


def test_a_sheet_that_nobody_changed_lists_nothing(player, gm):
    assert player.rows(gm.send("Mira")) == gm.rows(player.send("Mira")) == {}


def test_a_ritual_that_was_finished_here_is_not_opened_again_or_doubled(player, gm):
    player.do("meet_requirement", ritual=1, requirement=2)
    gm.do("edit_ritual", ritual=1, effect="Seal the great rift")
    player.take(gm.send("Mira"))
    assert [(one.effect, one.complete) for one in player.campaign.dw2.rituals] == [("Seal the great rift", True)]


def test_an_entry_that_one_side_renamed_keeps_the_others_edit_on_every_trip(player, gm):
    for name, uses in (("Silk rope", 2), ("Elven rope", 1)):
        gm.do("edit_item", who="Mira", index=1, name=name)
        player.do("set_uses", who="Mira", index=1, uses=uses)
        player.take(gm.send("Mira"))
        gm.take(player.send("Mira"))
        assert gear(player["Mira"]) == gear(gm["Mira"]) == [(name, uses)]


def test_an_entry_that_one_side_removed_and_the_other_edited_must_be_chosen(player, gm):
    gm.do("remove_entry", who="Mira", list="items", index=1)
    assert player.rows(gm.send("Mira")) == {"Rope": ("kept · 3 / 3", "removed", FILE)}
    player.do("set_uses", who="Mira", index=1, uses=1)
    back = gm.send("Mira")
    assert player.rows(back) == {"Rope": ("edited · 1 / 3", "removed", None)}
    player.take(back)
    assert gear(player["Mira"]) == [("Rope", 1)]


def test_xp_from_both_sides_adds_up_across_a_level(player, gm):
    player.do("mark_xp", who="Mira", amount=4)
    gm.do("mark_xp", who="Mira", amount=3)
    back = gm.send("Mira")
    assert player.rows(back) == {"XP": ("4", "3", "2 at level 2", None)}
    player.take(back, {"XP": BOTH})
    assert (player["Mira"].level, player["Mira"].xp, player["Mira"].advancements_owed) == (2, 2, 1)


def test_the_same_change_of_a_counter_counts_once_unless_both_are_picked(player, gm):
    for table in (player, gm):
        table.do("add_treasure", who="Mira", amount=-1)
    assert player.rows(gm.send("Mira")) == {"Treasure": ("3", "3", "2", HERE)}


def test_damage_from_both_sides_that_reaches_0_hp_leaves_the_hero_down(player, gm):
    player.do("damage", who="Mira", amount=6)
    gm.do("damage", who="Mira", amount=7)
    player.take(gm.send("Mira"), {"HP": BOTH})
    assert (player["Mira"].hp, player["Mira"].status) == (0, "helpless")


def test_a_second_sheet_that_is_sent_before_the_first_returns_is_merged_with_the_first(player, gm):
    for treasure in (2, -2):
        player.do("add_treasure", who="Mira", amount=treasure)
        gm.do("damage", who="Mira", amount=1)
        gm.take(player.send("Mira"))
    assert (gm["Mira"].treasure, gm["Mira"].hp) == (4, 8)


def test_an_older_file_does_not_undo_a_newer_one(player, gm):
    gm.do("damage", who="Mira", amount=1)
    older = gm.send("Mira")
    gm.do("damage", who="Mira", amount=2)
    player.take(gm.send("Mira"))
    assert not player.take(older) and player["Mira"].hp == 7
    assert "later copy" in words(player.compare(older).warnings()[0])


def test_sheets_that_crossed_on_their_way_lose_nothing_afterwards(player, gm):
    player.do("add_treasure", who="Mira", amount=1)
    gm.do("damage", who="Mira", amount=2)
    there, back = player.send("Mira"), gm.send("Mira")
    gm.take(there), player.take(back)
    gm.do("add_treasure", who="Mira", amount=-1)
    gm.do("heal", who="Mira", amount=2)
    assert player.rows(gm.send("Mira")) == {"Treasure": ("5", "4", FILE), "HP": ("8", "10", FILE)}


def test_a_sheet_may_come_back_by_way_of_a_second_gm(player, gm, tmp_path):
    gm.do("damage", who="Mira", amount=2)
    (other := Table(tmp_path / "other.wyrd")).take(gm.send("Mira"))
    other.do("edit_item", who="Mira", index=1, name="Chain")
    player.do("set_uses", who="Mira", index=1, uses=1)
    player.take(other.send("Mira"))
    assert (player["Mira"].hp, gear(player["Mira"])) == (8, [("Chain", 1)])


def test_a_version_whose_step_was_undone_is_still_found(player, gm):
    player.do("add_treasure", who="Mira", amount=5)
    gm.take(player.send("Mira"))
    player.do("undo")
    player.do("mark_xp", who="Mira", amount=1)
    assert player.rows(gm.send("Mira")) == {"Treasure": ("4", "9", HERE), "XP": ("1", "0", HERE)}


def test_an_update_is_one_undo_after_which_the_file_can_be_taken_again(player, gm):
    gm.do("damage", who="Mira", amount=2)
    before, back = player.campaign, gm.send("Mira")
    player.take(back)
    player.do("undo")
    assert player.campaign == before and player.take(back) and player["Mira"].hp == 8


def test_a_copy_of_the_campaign_knows_the_versions_of_the_original(player, gm, tmp_path):
    player.file.save_copy(tmp_path / "copy.wyrd")
    copy = Table(tmp_path / "copy.wyrd")
    copy.do("set_uses", who="Mira", index=1, uses=1)
    copy.do("edit_item", who="Mira", index=1, name="Cord")
    gm.do("edit_item", who="Mira", index=1, mundane=False)
    copy.take(gm.send("Mira"))
    assert [(one.name, one.uses, one.mundane) for one in copy["Mira"].items] == [("Cord", 1, False)]


def test_a_file_that_was_edited_by_hand_brings_only_the_edit(player):
    content = edited(player.send("Mira"), treasure=9)
    player.do("damage", who="Mira", amount=2)
    assert player.take(content) and not player.take(content)
    assert (player["Mira"].treasure, player["Mira"].hp) == (9, 8)


def test_what_was_deleted_does_not_travel(player):
    player.do("write_notes", who="Mira", text="")
    player.do("remove_entry", who="Mira", list="items", index=1)
    assert not any(word in player.send("Mira") for word in (b"favour", b"Rope"))


def test_the_gms_notes_and_ties_to_hidden_people_are_neither_sent_nor_lost(player, gm):
    gm.do("set_notes_audience", who="Mira", audience="gm")
    gm.do("write_notes", who="Mira", text="Owes Bo a favour\nIs the traitor")
    gm.do("add_character", name="Mole", game="dw2", base_hp=5, audience="gm")
    gm.do("edit_relationship", who="Mira", toward="Mole", text="Pays her")
    gm.do("set_audience", who="Bo", audience="gm")
    ties = gm["Mira"].relationships
    for line in ("Buy rope", "Buy oil"):
        assert not any(word in gm.send("Mira") for word in (b"traitor", b"Mole", b"Pays", b"friends"))
        assert player.rows(gm.send("Mira")) == {}
        player.take(gm.send("Mira"))
        player.do("write_notes", who="Mira", text=f"{player['Mira'].notes}\n{line}")
        assert gm.rows(player.send("Mira")) == {}
        gm.take(player.send("Mira"))
    assert player["Mira"].notes == "Owes Bo a favour\nBuy rope\nBuy oil"
    assert [player.campaign.other_side(tie) for tie in player["Mira"].relationships] == ["Bo"]
    assert sorted(gm["Mira"].notes.split("\n")) == ["Buy oil", "Buy rope", "Is the traitor", "Owes Bo a favour"]
    assert (gm["Mira"].notes_audience, gm["Mira"].relationships) == (Audience.GM, ties)


def test_an_export_without_the_notes_deletes_none(player, gm):
    gm.take(player.send("Mira", notes=False))
    assert gm["Mira"].notes == "Owes Bo a favour"


def test_hidden_notes_that_come_in_stay_hidden(player, gm):
    gm.do("set_notes_audience", who="Mira", audience="gm")
    gm.do("write_notes", who="Mira", text="Is the traitor")
    player.take(gm.send("Mira", audience=Audience.GM))
    assert (player["Mira"].notes, player["Mira"].notes_audience) == ("Is the traitor", Audience.GM)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_ties_that_format_2_sent_as_someone_come_back_to_the_hidden(gm, language):
    gm.do("add_character", **MIRA, notes="Is the traitor")
    gm.do("set_notes_audience", who="Mira", audience="gm")
    gm.do("add_character", name="Mole", game="dw2", base_hp=5, audience="gm")
    gm.do("edit_relationship", who="Mira", toward="Mole", text="Pays her")
    ties, someone = gm["Mira"].relationships, {"en": "someone", "ru": "кто-то"}[language]
    tie = {"outsider": someone, "text": "Pays her"}
    with using_language(language):
        gm.take(edited(gm.send("Mira"), origin=None, hp=7, notes="Buy rope", relationships=[tie]))
    assert (gm["Mira"].hp, gm["Mira"].relationships, gm["Mira"].notes) == (7, ties, "Is the traitor\n\nBuy rope")


def test_with_no_version_whatever_changed_here_and_differs_must_be_chosen(player, gm):
    player.do("add_treasure", who="Mira", amount=-1)
    player.do("edit_item", who="Mira", name="Dragon egg")
    gm.do("damage", who="Mira", amount=2)
    content = edited(gm.send("Mira"), origin=None)
    assert player.rows(content) == {
        "Treasure": ("3", "4", None),
        "HP": ("10", "8", FILE),
        "Dragon egg": ("added", "—", HERE),
    }
    assert player.take(content) and not player.take(content)
    assert (player["Mira"].treasure, player["Mira"].hp, len(player["Mira"].items)) == (3, 8, 2)


def test_a_field_that_the_file_lacks_is_left_alone(player, gm):
    gm.take(edited(player.send("Mira"), items=None, relationships=None, rituals=None, notes=None, hp=3))
    assert (gear(gm["Mira"]), len(gm["Mira"].relationships), gm["Mira"].hp) == ([("Rope", 3)], 1, 3)
    assert gm["Mira"].notes and gm.campaign.dw2.rituals


def test_two_characters_who_were_made_alike_are_not_the_same_person(tmp_path):
    one, other = Table(tmp_path / "one.wyrd"), Table(tmp_path / "other.wyrd")
    for table in (one, other):
        table.do("add_character", **MIRA)
    other.do("damage", who="Mira", amount=4)
    one.take(other.send("Mira"))
    assert [(each.name, each.hp) for each in one.campaign.party] == [("Mira", 10), ("Mira 2", 6)]


def test_a_name_that_is_taken_here_is_not_adopted(player, gm):
    gm.do("add_character", name="Jo", game="dw2", base_hp=8)
    player.do("rename", who="Mira", name="Jo")
    gm.take(player.send("Jo"))
    assert [one.name for one in gm.campaign.party] == ["Bo", "Mira", "Jo"]


def test_an_update_that_was_prepared_before_the_sheet_changed_is_refused(player, gm):
    update = player.compare(gm.send("Mira")).update()
    player.do("damage", who="Mira", amount=1)
    with pytest.raises(Refusal):
        perform(player.campaign, bring_in(updates=[update]))


def test_a_foundry_file_leaves_alone_what_was_entered_here(gm):
    gm.take(IONE)
    gm.do("edit_adventurer", who="Ione", psy_rating=3, experience=400, corruption=12, fatigue=1, armor=2)
    gm.do("edit_power", who="Ione", name="Bolt")
    gm.do("edit_item", who="Ione", name="Lamp")
    gm.do("add_status", who="Ione", status="bleeding")
    before = gm.campaign
    assert not gm.take(IONE)
    gm.take(IONE.replace(b'"value": 11', b'"value": 6'))
    assert gm.campaign == replace(before, characters={1: replace(before.characters[1], wounds=6)})


def test_a_foundry_file_removes_only_what_an_earlier_one_brought(gm):
    def actor(*items):
        return json.dumps(json.loads(IONE) | {"items": [{"name": name, "type": "gear"} for name in items]}).encode()

    gm.do("add_character", name="Ione", game="d100", wounds=11, fate=2, skills={"dodge": 10}, notes="Mine")
    gm.do("edit_item", who="Ione", name="Lamp")
    gm.take(actor("Rope", "Chalk"))
    gm.do("edit_item", who="Ione", index=3, name="Red chalk")
    gm.take(actor("Chalk"))
    ione = gm["Ione"]
    assert ([one.name for one in ione.items], len(ione.skills), ione.notes) == (["Lamp", "Red chalk"], 1, "Mine")


def test_an_npc_keeps_his_role_and_stays_hidden_when_his_foundry_file_comes_again(gm):
    (ione,) = read_bytes(IONE).characters
    gm.file.commit(perform(gm.campaign, bring_in([replace(ione, role="npc", fate=0, max_fate=0)])))
    gm.do("rename", who="Ione", name="The Stranger")
    assert "Fate pool" not in gm.rows(IONE)
    gm.take(IONE.replace(b'"value": 11', b'"value": 6'))
    assert [(one.name, one.role, one.hidden, one.wounds) for one in gm.campaign.cast] == [
        ("The Stranger", "npc", True, 6)
    ]


def test_an_update_may_hide_someone_but_never_reveals_them(gm, tmp_path):
    other = Table(tmp_path / "other.wyrd")
    gm.do("add_character", name="Vera", game="d100", wounds=9, fate=0, role="npc")
    other.take(gm.send("Vera", audience=Audience.GM))
    other.do("edit_adventurer", who="Vera", role="pc")
    other.do("set_audience", who="Vera", audience="everyone")
    gm.take(other.send("Vera"))
    assert (gm["Vera"].role, gm["Vera"].hidden) == ("pc", True)
    other.take(gm.send("Vera", audience=Audience.GM))
    assert other["Vera"].hidden


def test_a_copy_of_someone_hidden_is_hidden(gm):
    gm.take(IONE)
    gm.do("set_audience", who="Ione", audience="gm")
    gm.file.commit(perform(gm.campaign, bring_in(read_bytes(IONE).characters)))
    assert gm["Ione 2"].hidden


def test_statuses_travel_and_end(gm, tmp_path):
    player = Table(tmp_path / "player.wyrd")
    gm.do("add_character", name="Vera", game="d100", wounds=9, fate=3)
    gm.do("add_status", who="Vera", status="bleeding")
    player.take(gm.send("Vera"))
    assert list(player.campaign.d100.states_of(1)) == ["bleeding"] and not player["Vera"].statuses
    gm.do("remove_status", who="Vera", status="bleeding")
    player.do("add_status", who="Vera", status="blind")
    player.take(gm.send("Vera"))
    assert list(player.campaign.d100.states_of(1)) == ["blind"]


def test_a_sheet_that_is_sent_between_sessions_arrives_with_its_fate_points(gm, tmp_path):
    player = Table(tmp_path / "player.wyrd")
    player.do("add_character", name="Vera", game="d100", wounds=9, fate=3)
    player.do("edit_adventurer", who="Vera", fate=1)
    player.do("end_session")
    gm.take(player.send("Vera"))
    assert (gm["Vera"].fate, player.rows(gm.send("Vera"))) == (3, {})


@pytest.mark.parametrize(
    "origin",
    [{"version": 3}, {"version": {"campaign": "a"}}, {"withheld": ["x"]}, {"seen": [{}] * 200}],
)
def test_a_spoiled_origin_is_refused_with_its_place(player, origin):
    with pytest.raises(Unreadable) as problem:
        read_bytes(edited(player.send("Mira"), origin=origin))
    assert "origin" in words(problem.value.cause)


def test_every_field_of_both_games_has_words_in_the_preview():
    campaign = mixed_party()
    unmerged = {"entry_id", "toward", "caster", "begun_in", "id", "secret"}
    for one in (campaign.characters[1], campaign.characters[2]):
        parts = described_parts(campaign, one, one)
        described = {*NOT_MERGED, *exchange_of(one.game).not_merged, *(name for part in parts for name in part.fields)}
        assert set(one.__struct_fields__) - described == set()
        types = {field.name: field.type for field in fields(one)}
        for part in (part for part in parts if getattr(part, "parts", ()) and part.field != "statuses"):
            assert set(types[part.field].__args__[0].__struct_fields__) - unmerged <= {p.field for p in part.parts}


def test_the_common_version_is_found_without_replaying_the_journal(player, gm, tmp_path, monkeypatch):
    steps = [replace(step, id=0) for step in player.file.steps()]
    notes = [Step(action="note", events=())] * 3000
    long = Table(CampaignFile.create_from(tmp_path / "long.wyrd", player.file.base, steps + notes, {}).path)
    gm.take(long.send("Mira"))
    for _ in range(40):
        long.do("note", text="Later")
    gm.do("damage", who="Mira", amount=2)
    back, applied, apply = gm.send("Mira"), [], Step.apply
    monkeypatch.setattr(Step, "apply", lambda step, state: applied.append(step) or apply(step, state))
    assert long.rows(back) == {"HP": ("10", "8", FILE)} and len(applied) < 130
    check_invariants(long.campaign)


def test_two_copies_of_one_file_keep_the_different_entries_that_they_add(player, tmp_path):
    (tmp_path / "twin.wyrd").write_bytes(player.file.path.read_bytes())
    twin = Table(tmp_path / "twin.wyrd")
    player.do("edit_item", who="Mira", name="Egg")
    twin.do("edit_item", who="Mira", name="Sword")
    for _ in range(2):
        player.take(twin.send("Mira"))
        twin.take(player.send("Mira"))
        assert sorted(gear(player["Mira"])) == sorted(gear(twin["Mira"])) == [("Egg", 0), ("Rope", 3), ("Sword", 0)]


def test_the_notes_of_someone_who_arrives_hidden_are_the_gms(gm):
    actor = json.loads(IONE) | {"type": "npc"}
    actor["system"]["notes"] = "Is the traitor"
    gm.take(json.dumps(actor).encode())
    assert (gm["Ione"].notes, gm["Ione"].notes_audience) == ("Is the traitor", Audience.GM)


def test_someone_known_by_name_stays_so_and_ties_to_them_travel(player, gm, tmp_path):
    gm.do("add_character", name="Odo", game="dw2", base_hp=5, audience="name")
    gm.do("edit_relationship", who="Mira", toward="Odo", text="Distrusts him")
    player.take(gm.send("Mira"))
    assert player["Mira"].relationships[-1].outsider == "Odo"
    (other := Table(tmp_path / "other.wyrd")).take(gm.send("Odo", audience=Audience.GM))
    assert other["Odo"].shown_to is Audience.NAME
    other.do("set_audience", who="Odo", audience="everyone")
    gm.take(other.send("Odo"))
    assert gm["Odo"].shown_to is Audience.NAME
    other.do("set_audience", who="Odo", audience="gm")
    gm.take(other.send("Odo", audience=Audience.GM))
    assert gm["Odo"].shown_to is Audience.GM


def test_a_secret_ritual_is_not_sent_or_lost_and_stays_secret_in_the_gms_own_export(player, gm, tmp_path):
    gm.do("begin_ritual", **RITUAL | {"effect": "Wake the drowned"}, requirements=NEEDS, secret=True)
    assert b"drowned" not in gm.send("Mira") and b"withheld" not in gm.send("Mira")
    player.take(gm.send("Mira"))
    assert gm.rows(player.send("Mira")) == {}
    gm.take(player.send("Mira"))
    (other := Table(tmp_path / "other.wyrd")).take(gm.send("Mira", audience=Audience.GM))
    for table in (gm, other):
        assert "drowned" in repr(table.campaign) and "drowned" not in repr(campaign_for_players(table.campaign))


def test_an_items_description_travels_and_is_merged(player, gm):
    player.do("edit_item", who="Mira", index=1, description="Elven make")
    gm.do("set_uses", who="Mira", index=1, uses=1)
    gm.take(player.send("Mira"))
    (rope,) = next(one for one in gm.campaign.characters.values() if one.name == "Mira").items
    assert (rope.description, rope.uses) == ("Elven make", 1)
