"""What is particular to the files of format version 2."""

import pytest

from tests.released.files import both_games, folder, opened, shown
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.shared.people import people_to_bring_in


@both_games
def test_the_gm_reads_every_entry_of_the_old_journal(game, tmp_path):
    file = opened(2, game, tmp_path)
    entries = CampaignView(Audience.GM, file.campaign, file.steps).entries()
    assert [[one.step, one.action, one.entry.actor] for one in entries] == shown(2, game, "journal")


def test_files_of_moves_and_of_rules_are_read(tmp_path):
    campaign = opened(2, "dungeon-world", tmp_path).campaign
    assert read_moves_and_rules(folder(2) / "moves.json") == ((*campaign.named("Bo").moves, *campaign.dw2.moves), None)
    assert read_moves_and_rules(folder(2) / "rules.json") == ((), campaign.dw2.book)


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
    file = opened(2, game, tmp_path)
    gm, players = told(file, Audience.GM), told(file, Audience.EVERYONE)
    assert [word for word in secrets if word not in gm] == []
    assert [word for word in secrets if word in players] == []
    assert [word for word in public if word not in players] == []


def test_an_old_note_between_sessions_moves_to_the_next_one(tmp_path):
    notes = [step.session for step in opened(2, "d100", tmp_path).steps() if step.action == "note"]
    assert notes == [1, 2, 2]


def test_the_foes_who_left_an_old_campaigns_scenes_can_be_brought_back(tmp_path):
    people = people_to_bring_in(opened(2, "dungeon-world", tmp_path).campaign)
    assert {name: foe.hp for name, foe in people.items()} == {"Reeve": 5, "Ferry witch": 4, "Eel": 12, "Salt wight": 3}
    assert (people["Ferry witch"].drive, people["Eel"].hidden) == ("Collect names", True)


def test_ready_made_gear_that_was_stored_in_english_reads_in_russian(tmp_path):
    heroes = opened(2, "dungeon-world", tmp_path).campaign.characters.values()
    with using_language("ru"):
        names = {item.name: words(shown_name(hero, item.name)) for hero in heroes for item in hero.items}
    assert names["Provisions"] == "Припасы"


def test_the_points_that_were_burnt_are_counted(tmp_path):
    file = opened(2, "d100", tmp_path)
    burners = [step.who for step in file.steps() if step.action == "burn_fate"]
    assert burners
    assert [who for who, one in file.campaign.characters.items() for _ in range(one.burnt_fate)] == sorted(burners)
