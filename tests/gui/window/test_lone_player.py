"""One player, whose table is on paper."""

import json
from random import Random

import pytest

from tests.gui.campaigns import ASH, VERA, do, write_campaign
from tests.gui.window.test_evenings import export_sheet
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.move_run import perform, refusal_of
from wyrdbook.domain.exchange.native.writing import dump_characters
from wyrdbook.domain.exchange.reading import read_bytes
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.storage.campaign_file import CampaignFile


def start_alone(player, game):
    p = player()
    p.click(f"Make my character: {game}")
    if game == "The d100 game":
        p.click("I have no sheet yet")
    else:
        p.next(2)
    p.write("Name", "Mira\n")
    p.finish()
    return p


def next_session(p):
    p.click("End the Session")
    p.finish()
    p.wait_for(lambda: p.dialog)
    p.click("Close", "Start the next session")


def visit_the_gm(p, tmp_path, **action):
    """The sheet goes to a GM's campaign, is played and renamed there, and comes back as a file."""
    gm = CampaignFile.open(write_campaign(tmp_path / "GM.wyrd", ASH, VERA))
    gm.commit(perform(gm.campaign, bring_in(read_bytes(dump_characters(p.campaign, [1], lambda key: None)).characters)))
    for line in ({"who": "Mira", **action}, {"do": "rename", "who": "Mira", "name": "Mira the Bold"}):
        assert run_line(gm, json.dumps(line).encode(), Random(0))[0]["ok"]
    (path := tmp_path / "back.json").write_bytes(dump_characters(gm.campaign, [3], gm.picture))
    return gm.campaign, path


def test_two_sessions_of_dungeon_world(player, tmp_path):
    p = start_alone(player, "Dungeon World 2")
    assert not any(word in p.read() for word in ("Add character", "Notebook", "Bring in"))
    p.click("Journey")
    p.type("The ford")
    p.click("Another player's character")
    p.write("Name", "Brann\n")
    p.click("Regular", "Set out")
    p.type("10\n")
    p.finish()
    assert "Brann marks a Condition" in p.latest_entry and "Angry: clear" in p.sheet
    p.click("Ritual")
    p.write("The effect", "Seal the rift\n1\n")
    p.write("The font", "The bell\n")
    p.click("It will take days, weeks", "days", "Begin the ritual")
    printed = export_sheet(p, tmp_path / "Mira.pdf")
    assert all(part in printed for part in ("Seal the rift", "It will take days", "Reach Your Limit", "Rage!"))
    p.click("Close")

    gms, path = visit_the_gm(p, tmp_path, do="damage", amount=5)
    assert [ritual.effect for ritual in gms.dw2.rituals] == ["Seal the rift"]
    next_session(p)
    p.click("More about this character")
    p.choose("Catch up from paper")
    p.write("HP", 10)
    p.click("Save")
    p.drop(path)
    p.wait_for(lambda: p.dialog)
    p.click("HP: In the file: 7", "Update the sheet")
    assert [(one.name, one.hp) for one in p.campaign.party] == [("Mira the Bold", 7)]
    assert len(p.campaign.dw2.rituals) == 1
    p.click("Undo")
    assert p["Mira"].hp == 10


def test_a_lone_player_is_asked_nothing_that_only_a_party_needs(player):
    p = start_alone(player, "Dungeon World 2")
    assert not any(words in p.read() for words in ("from the players", "Everyone"))
    p.click("Trade Blows")
    assert "The foe's damage" in p.page
    assert not any(words in p.page for words in ("In secret", "Someone else"))


def test_two_sessions_of_d100(player, tmp_path):
    p = start_alone(player, "The d100 game")
    points = p["Mira"].fate
    p.click("Fate Points")
    p.choose("Boost or reroll")
    p.click("Reroll", "Spend")
    assert p["Mira"].fate == points - 1
    assert "Mira" in export_sheet(p, tmp_path / "Mira.pdf")
    p.click("Close")
    _, path = visit_the_gm(p, tmp_path, do="add_fatigue", amount=1)
    next_session(p)
    p.click("Catch up from paper")
    p.write("The session's number", 5)
    p.click("Save")
    p.drop(path)
    p.wait_for(lambda: p.dialog)
    p.click("Add as a copy")
    assert (p.campaign.session, p["Mira"].fatigue, p["Mira the Bold"].fatigue) == (5, 0, 1)
    assert p["Mira"].identity != p["Mira the Bold"].identity and "Add character" in p.read()


@pytest.mark.parametrize(
    "move", ["aid", "comfort_or_support", "take_help", "edit_relationship", "journey", "make_camp", "enjoy_downtime"]
)
def test_no_move_is_closed_because_the_party_has_one_sheet(move, tmp_path):
    campaign = CampaignFile.open(write_campaign(tmp_path / "a.wyrd", ASH, do("note", text="Alone"))).campaign
    action = ACTIONS[move]
    assert (
        refusal_of(campaign, action() if move in ("journey", "make_camp", "enjoy_downtime") else action(who=1)) is None
    )


def play(p, action, **arguments):
    p.controller.begin(ACTIONS[action](**arguments))
    p.finish()


def test_a_bond_with_a_companion_is_offered_on_the_sheet_alone(player):
    p = start_alone(player, "Dungeon World 2")
    play(p, "add_companion", name="Miron", game="dw2")
    play(p, "add_depth", who=p["Mira"].id, toward=next(iter(p.campaign.companions)), amount=3)
    assert "Forge a Bond (Miron)" in p.sheet and "Forge a Bond (Miron)" not in p.journal


@pytest.mark.parametrize("game", ["Dungeon World 2", "The d100 game"])
def test_the_sheet_of_the_dead_offers_the_next_character(player, game):
    p = start_alone(player, game)
    assert "Make your next character" not in p.sheet
    p.controller.begin(ACTIONS["die"](who=p["Mira"].id))
    if game == "The d100 game":
        p.click("Accept the death")
    p.finish()
    p.click("Make your next character")
    p.click("I have no sheet yet") if game == "The d100 game" else p.next(2)
    p.write("Name", "Tam\n")
    p.finish()
    assert "Tam" in p.sheet and "Make your next character" not in p.sheet
