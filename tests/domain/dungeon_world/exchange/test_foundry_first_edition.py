"""Actors of Foundry's system for the first edition of Dungeon World."""

import pytest

from tests.domain.exchange.bringing import refusal

NUMBERS = {"hp": {"value": 5, "max": 7}, "ac": {"value": 1}, "damage": {"value": "b[2d6]+1", "piercing": ""}}
EEL = {"name": "Bog eel", "type": "npc", "system": {"attributes": NUMBERS}}


@pytest.mark.parametrize("mark", [{"_stats": {"systemId": "dungeonworld"}}, {}])
def test_a_monster_is_refused_with_its_numbers_and_where_to_write_them(mark):
    assert refusal(EEL | mark) == (
        "“Bog eel” is a monster of Dungeon World's first edition, and Wyrdbook plays the second. Write its stat block"
        " in the Notebook. The file gives it HP 7, armor 1 and damage b[2d6]+1."
    )


def test_a_character_is_told_from_a_monster_and_another_game_from_this_one():
    assert "Create the character anew" in refusal(EEL | {"type": "character"})
    assert "belongs to the game dnd5e" in refusal(EEL | {"_stats": {"systemId": "dnd5e"}})
