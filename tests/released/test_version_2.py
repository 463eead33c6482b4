"""Files that commit 7258694 wrote, with the states that it showed for them in *.shown.json."""

import json
import shutil
from pathlib import Path

import pytest

from tests.domain.invariants import check_invariants
from tests.domain.storage.freeze import holds, spelled_out
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.views import CampaignView
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.exchange.reading import read_file
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.shared.people import people_to_bring_in
from wyrdbook.domain.storage.campaign_file import CampaignFile

FOLDER = Path(__file__).with_name("version-2")
both_games = pytest.mark.parametrize("game", ["dungeon-world", "d100"])


def shown(game, when="now"):
    recorded = json.loads((FOLDER / f"{game}.shown.json").read_text("utf-8"))[when]
    if isinstance(recorded, dict):
        # The upgrade keeps for the GM the notes that were written on someone hidden.
        recorded["hidden"]["notes"] = ["Odo" if game == "dungeon-world" else "Инквизитор"]
    return recorded


def opened(game, tmp_path):
    return CampaignFile.open(shutil.copy(FOLDER / f"{game}.wyrd", tmp_path))


@both_games
def test_a_campaign_opens_whole_with_its_undo_and_redo(game, tmp_path):
    file = opened(game, tmp_path)
    assert holds(campaign_state(file.campaign), shown(game))
    assert file.step_count() == shown(game, "steps")
    assert file.picture(file.campaign.characters[1].portrait).startswith(b"\x89PNG")
    check_invariants(file.campaign)
    for _ in range(2):
        file.redo()
    assert holds(campaign_state(file.campaign), shown(game, "after two redos"))
    for _ in range(14):
        file.undo()
    assert holds(campaign_state(file.campaign), shown(game, "then after 14 undos"))


@both_games
def test_the_gm_reads_every_entry_of_the_old_journal(game, tmp_path):
    file = opened(game, tmp_path)
    entries = CampaignView(Audience.GM, file.campaign, file.steps).entries()
    assert [[one.step, one.action, one.entry.actor] for one in entries] == shown(game, "journal")


@both_games
def test_an_exported_campaign_is_upgraded_just_as_its_file_is(game, tmp_path):
    file, result = opened(game, tmp_path), read_file(FOLDER / f"{game}.campaign.json")
    assert result.warnings == []
    assert list(result.campaign.steps) == list(file.steps())
    assert spelled_out(result.campaign.latest) == spelled_out(file.campaign)


@both_games
@pytest.mark.parametrize(("ending", "count"), [("characters.json", 3), ("pdf", 1)])
def test_exported_characters_come_in_whole(game, ending, count):
    result = read_file(FOLDER / f"{game}.{ending}")
    campaign = perform(Campaign(), bring_in(result.characters)).apply(Campaign())
    sheets = campaign_state(campaign)["characters"]
    assert (len(sheets), len(result.pictures), result.warnings) == (count, 1, [])
    # That release left statuses, the group's own rules and the party's advantages out of a sheet's data.
    left_out = ("statuses", "class_moves", "pools", "edges")
    for name, sheet in sheets.items():
        assert holds(sheet, {key: part for key, part in shown(game)["characters"][name].items() if key not in left_out})


def test_files_of_moves_and_of_rules_are_read(tmp_path):
    campaign = opened("dungeon-world", tmp_path).campaign
    assert read_moves_and_rules(FOLDER / "moves.json") == ((*campaign.named("Bo").moves, *campaign.dw2.moves), None)
    assert read_moves_and_rules(FOLDER / "rules.json") == ((), campaign.dw2.book)


def told(file, audience):
    view = CampaignView(audience, file.campaign, file.steps)
    texts = (text for one in view.entries() for text in (one.entry.title, *(line.text for line in one.entry.lines)))
    return "\n".join(map(words, texts)) + repr(view.campaign)


@pytest.mark.parametrize(
    ("game", "secrets", "public"),
    [
        (
            "dungeon-world",
            ["lost heir", "poisoned", "Hooded", "Wake the choir", "black candle", "Eel", "rings by itself"],
            ["Odo", "Seal the rift", "The ford is quiet", "Out of nowhere"],
        ),
        (
            "d100",
            ["культу", "тайный ход", "Каин", "Fellowship", "Dodge", "Снайпер", "проводник", "Засады"],
            ["Инквизитор", "Ночь в лесу", "в иконе"],
        ),
    ],
)
def test_what_was_written_in_secret_stays_so_after_the_upgrade(game, secrets, public, tmp_path):
    file = opened(game, tmp_path)
    gm, players = told(file, Audience.GM), told(file, Audience.EVERYONE)
    assert [word for word in secrets if word not in gm] == []
    assert [word for word in secrets if word in players] == []
    assert [word for word in public if word not in players] == []


def test_an_old_note_between_sessions_moves_to_the_next_one(tmp_path):
    notes = [step.session for step in opened("d100", tmp_path).steps() if step.action == "note"]
    assert notes == [1, 2, 2]


def test_the_foes_who_left_an_old_campaigns_scenes_can_be_brought_back(tmp_path):
    people = people_to_bring_in(opened("dungeon-world", tmp_path).campaign)
    assert {name: foe.hp for name, foe in people.items()} == {"Reeve": 5, "Ferry witch": 4, "Eel": 12, "Salt wight": 3}
    assert (people["Ferry witch"].drive, people["Eel"].hidden) == ("Collect names", True)


def test_ready_made_gear_that_was_stored_in_english_reads_in_russian(tmp_path):
    heroes = opened("dungeon-world", tmp_path).campaign.characters.values()
    with using_language("ru"):
        names = {item.name: words(shown_name(hero, item.name)) for hero in heroes for item in hero.items}
    assert names["Provisions"] == "Припасы"


def test_the_points_that_were_burnt_are_counted(tmp_path):
    file = opened("d100", tmp_path)
    burners = [step.who for step in file.steps() if step.action == "burn_fate"]
    assert burners
    assert [who for who, one in file.campaign.characters.items() for _ in range(one.burnt_fate)] == sorted(burners)
