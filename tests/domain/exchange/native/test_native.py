import json

import pytest
from msgspec.structs import replace

from tests.domain.exchange.bringing import document, pdf, read, refusal, warnings
from tests.domain.exchange.evening import PICTURES, SCRIPT, play
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.dungeon_world.hero import Hero, Relationship
from wyrdbook.domain.exchange.conflicts import resolve_conflicts
from wyrdbook.domain.exchange.native.writing import ATTACHMENT_NAME, dump_campaign, dump_characters
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.storage.upgrade import VERSION

STEPS, PLAYED = play()


def imported(content, campaign=Campaign()):  # noqa: B008
    result = resolve_conflicts(read(content), campaign)
    return perform(campaign, bring_in(result.characters, result.tables)).apply(campaign)


def exported(*ids):
    return dump_characters(PLAYED, ids, PICTURES.get)


def as_sent(campaign):
    """The latest roll belongs to the table at which it was made."""
    return {
        who: replace(one, last_test=None, last_magic=None) if one.game == "d100" else one
        for who, one in campaign.characters.items()
    }


def test_characters_come_back_whole():
    assert imported(exported(1, 2, 3)).characters == as_sent(PLAYED)
    assert read(exported(1)).pictures == {"second": PICTURES["second"]}
    assert warnings(exported(1, 2, 3)) == ""


def test_a_pdf_gives_back_what_is_attached():
    assert imported(pdf({ATTACHMENT_NAME: exported(1, 2, 3)})).characters == as_sent(PLAYED)
    assert "no character data" in refusal(pdf({"other.txt": b"x"}))


def test_a_tie_to_someone_who_stayed_behind_keeps_their_name():
    assert imported(exported(1)).characters[1].relationships == (Relationship(outsider="Bo", depth=2),)


def test_a_tie_finds_its_other_side_in_the_campaign():
    campaign = Campaign(characters={7: Hero(id=7, name="Bo", hp=1, base_hp=1)}, next_id=8)
    assert imported(exported(1), campaign).characters[8].relationships == (Relationship(toward=7, depth=2),)


def test_taken_names_get_a_number_and_ties_follow_the_newcomers():
    campaign = imported(exported(1, 2), PLAYED)
    assert campaign.other_side(campaign.named("Ash 2").relationships[0]) == "Bo 2"
    assert "“Ash” is taken, and becomes “Ash 2”" in words(resolve_conflicts(read(exported(1)), PLAYED).warnings[0])


def test_a_campaign_comes_back_equal():
    result = read(dump_campaign(Campaign(title="Дорога"), STEPS, PICTURES.get))
    assert (result.campaign.latest, list(result.campaign.steps), result.pictures) == (PLAYED, STEPS, PICTURES)
    assert result.warnings == []


def test_a_campaign_brings_its_characters_and_tables_into_another():
    content = dump_campaign(Campaign(), STEPS, PICTURES.get)
    campaign = imported(content, PLAYED)
    assert [(table.name, table.serves_as) for table in campaign.d100.tables] == [("Omens", "perils"), ("Omens 2", "")]
    assert campaign.other_side(campaign.named("Ash 2").relationships[0]) == "Bo 2"
    assert "whole campaign" in words(resolve_conflicts(read(content), PLAYED).warnings[0])


def test_only_one_table_serves_in_a_role():
    table = replace(PLAYED.d100.tables[0], name="Worse")
    campaign = perform(PLAYED, bring_in(tables=[table])).apply(PLAYED)
    assert [table.serves_as for table in campaign.d100.tables] == ["", "perils"]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
@pytest.mark.parametrize("kind", ["characters", "campaign"])
def test_files_of_every_version_are_still_read(kind, version):
    content = document(f"{kind}_v{version}.json")
    ash, bo, vera = imported(content).characters.values()
    assert (ash.xp, ash.moves[0].name, ash.depth_toward(bo.id), bo.conditions["angry"]) == (1, "Whistle", 2, "marked")
    assert (vera.fate, vera.skills[0].step, warnings(content)) == (2, 10, "")


def edited(name, path, value):
    content = holder = document(name)
    *parents, last = (int(part) if part.isdigit() else part for part in path.split("/"))
    for part in parents:
        holder = holder[part]
    holder[last] = value
    return json.dumps(content)


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("version", 99, "newer Wyrdbook"),
        ("characters/0/game", "gurps", "characters[0].game: “gurps”"),
        ("characters/0/name", "x" * 201, "200 letters"),
        ("characters/0/hp", "lots", "characters[0].hp: This must be a whole number"),
        ("characters/0/hp", 11, "hp: 11 is not from 0 to 10"),
        ("characters/0/stats", {"str": 1}, "stats: The field “dex” is missing"),
        ("characters/0/hero_class", "pirate", "hero_class: “pirate”"),
        ("characters/0/advancements", [{"box": "wings"}], "advancements[0].box: “wings”"),
        ("characters/0/weapons", [{"name": "Axe", "damage": "d6+T.b"}], "weapons[0].damage “d6+T.b”"),
        ("characters/0/moves/0/dice", "2d", "moves[0]: Say how many sides"),
        ("characters/0/notes", "x" * (2**20 + 1), "1 MB"),
        ("characters/2/fate", 5, "characters[2]: fate: 5 is not from 0 to 3"),
        ("characters/2/skills/0/id", "flying", "skills[0].id: “flying”"),
        ("characters/2/skills/0/step", 15, "skills[0].step: “15”"),
        ("characters/2/characteristics", {}, "“ws” is missing"),
        ("pictures/second", "not base64!", "pictures.second"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_edit_to_a_character_is_named(path, value, named):
    assert named in refusal(edited("characters_v1.json", path, value))


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("journal/3/id", 1, "journal[3].id"),
        ("journal/3/time", 1e300, "journal[3].time"),
        ("journal/3/events", [{"event": "sneezed"}], "journal[3].events[0].event: “sneezed”"),
        ("journal/3/events", [{"event": "changed", "who": 1, "path": "luck", "after": 1}], "events[0].path: “luck”"),
        ("journal/3/events", [{"event": "changed", "who": 9, "path": "hp", "after": 1}], "events[0].who: “9”"),
        ("journal/3/events", [{"event": "changed", "who": 3, "path": "fate", "after": 9}], "journal[3]: characters.3"),
        ("start/next_id", 0, "start: next_id"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_edit_to_a_journal_is_named(path, value, named):
    assert named in refusal(edited("campaign_v1.json", path, value))


@pytest.mark.parametrize(
    ("path", "value", "word"),
    [("journal/3/action", "dance", "dance"), ("journal/3/events", [{"event": "told", "saying": "nope"}], "nope")],
)
def test_an_unknown_action_or_saying_comes_in_with_a_warning(path, value, word):
    assert f"stand in the journal as they are: {word}." in warnings(edited("campaign_v1.json", path, value))


def test_a_list_of_any_length_that_play_accepts_is_imported():
    steps, campaign = play([SCRIPT[0], *({"do": "edit_item", "who": "Ash", "name": f"Rope {n}"} for n in range(1001))])
    assert len(imported(dump_characters(campaign, [1], PICTURES.get)).characters[1].items) == 1001
    assert read(dump_campaign(Campaign(title="Дорога"), steps, PICTURES.get)).campaign.latest == campaign


def test_a_note_pinned_to_the_last_step_that_play_accepts_is_imported():
    steps, campaign = play([SCRIPT[0], {"do": "note_step", "step": 2**53, "text": "Far ahead"}])
    assert read(dump_campaign(Campaign(title="Дорога"), steps, PICTURES.get)).campaign.latest == campaign


def test_a_name_that_version_1_took_though_it_shows_nothing_is_spelled_out():
    assert read(edited("characters_v1.json", "characters/2/name", "\u200b")).characters[2].name == "U+200B"


def test_a_misspelt_field_is_not_dropped_in_silence():
    assert "characters[2].skills[0].stepp" in warnings(edited("characters_v1.json", "characters/2/skills/0/stepp", 20))


def test_a_portrait_that_is_not_in_the_file_is_named():
    content = edited("characters_v1.json", "pictures", {})
    assert (read(content).characters[0].portrait, warnings(content)) == ("", "Ash: The portrait is not in the file.")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [({"hp": "many"}, "events[0].entry.hp: This must be a whole number"), ({"name": ""}, "A name can't be empty")],
)
def test_a_foe_that_was_edited_wrongly_is_refused_with_its_place(edit, cause):
    steps, _ = play([SCRIPT[0], {"do": "add_foes", "kind": "solitary", "name": "Odo"}])
    stored = json.loads(dump_campaign(Campaign(), steps, PICTURES.get))
    next(step for step in stored["journal"] if step["action"] == "add_foes")["events"][0]["entry"].update(edit)
    assert cause in refusal(stored)
