"""A sheet that goes to a player, and comes back to update the GM's."""

from random import Random

import pytest

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.audience import campaign_for_players, hidden_people
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.native.writing import dump_characters
from wyrdbook.domain.exchange.reading import read_bytes
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.shared.updating import differences_of

ASH = {"do": "add_character", "name": "Ash", "game": "dw2", "base_hp": 10}
HIDE_NOTES = {"do": "set_notes_audience", "who": "Ash", "audience": "gm"}


def play(campaign, *lines):
    for line in lines:
        campaign = run_action(campaign, line, Random(0))[1].apply(campaign)
    return campaign


def sheet_of(campaign):
    return read_bytes(dump_characters(campaign, [1], lambda key: None)).characters


def taken_in(campaign, sheets):
    return perform(campaign, bring_in(sheets, update=True)).apply(campaign)


def handed_out(campaign):
    return taken_in(Campaign(), sheet_of(campaign_for_players(campaign, hidden_people(campaign))))


@pytest.mark.parametrize("handed_out_in", ["en", "ru"])
def test_ties_to_hidden_people_come_back_to_them(handed_out_in):
    gms = play(Campaign(), ASH)
    for name in ("Mole", "Spy"):
        tie = {"do": "edit_relationship", "who": "Ash", "toward": name, "text": f"I trust the {name[0]}"}
        gms = play(gms, {**ASH, "name": name, "audience": "gm"}, tie)
    with using_language(handed_out_in):
        players = play(handed_out(gms), {"do": "damage", "who": "Ash", "amount": 3})
    ash = taken_in(gms, sheet_of(players)).named("Ash")
    assert (ash.hp, ash.relationships) == (7, gms.named("Ash").relationships)


def test_a_players_notes_are_added_to_the_gms_once():
    gms = play(Campaign(), {**ASH, "notes": "Is the traitor"}, HIDE_NOTES)
    sheets = sheet_of(play(handed_out(gms), {"do": "write_notes", "who": "Ash", "text": "Buy rope"}))
    assert [words(line) for line in differences_of(gms, gms.named("Ash"), sheets[0])] == ["Notes"]
    ash = taken_in(taken_in(gms, sheets), sheets).named("Ash")
    assert (ash.notes, ash.notes_audience) == ("Is the traitor\n\nBuy rope", Audience.GM)


def test_hidden_notes_that_come_in_stay_hidden():
    sheets = sheet_of(play(Campaign(), {**ASH, "notes": "Is the traitor"}, HIDE_NOTES))
    ash = taken_in(play(Campaign(), ASH), sheets).named("Ash")
    assert (ash.notes, ash.notes_audience) == ("Is the traitor", Audience.GM)
