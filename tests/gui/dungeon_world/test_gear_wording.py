"""Gear and Bonds are explained, and ready-made ones follow the language."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.gui.campaigns import ASH, BO, do, played
from tests.gui.printing.reading import document_of, text_of
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dungeon_world.hero import Bond
from wyrdbook.domain.scripts.running import run_action

DAGGER, HOLE = do("edit_weapon", "Ash", kind="dagger"), do("add_ready_item", "Ash", kind="portable_hole")


def journal(campaign, steps):
    return [words(line.text) for step in steps for event in step.events for line in event.describe(campaign)]


def test_ready_made_gear_follows_the_language_on_the_sheet_and_in_the_journal(player):
    with using_language("en"):
        campaign, steps = played(ASH, DAGGER, HOLE, do("remove_entry", "Ash", list="items", index=1))
    with using_language("ru"):
        lines = " ".join(journal(campaign, steps))
    assert (lines.count("Кинжал"), lines.count("Переносная дыра")) == (1, 2)
    p = player(ASH, DAGGER, HOLE)
    p.window.prefer("language", "ru")
    p.let_work_finish()
    assert "Кинжал точное, лёгкое, вплотную, вблизи, метательное, боеприпасы" in p.sheet
    assert "Portable" not in p.sheet + p.journal


def test_gear_that_was_added_in_russian_is_printed_in_english(qapp):
    with using_language("ru"):
        campaign, _ = played(ASH, DAGGER, HOLE)
    assert campaign.characters[1].weapons[0].name == "Кинжал"
    printed = text_of(document_of(campaign, language="en"))
    assert "Dagger precise, light, hand, close, thrown, ammo" in printed
    assert "дыра" not in printed


@pytest.mark.parametrize(
    "script",
    [(do("edit_weapon", "Ash", kind="dagger", name="Club"),), (do("edit_item", "Ash", name="Club"),)],
)
def test_a_typed_name_stays_as_typed_even_if_other_gear_bears_it(script):
    campaign, steps = played(ASH, *script)
    with using_language("ru"):
        assert words(shown_name(campaign.characters[1], "Club")) == "Club"
        assert "Club" in journal(campaign, steps)[-1]


def test_a_ready_made_bond_follows_the_language_and_an_own_one_does_not():
    ash = played(ASH, BO)[0].characters[1]
    ready = Bond(name="Champions", advanced=("Return the Favor",), moves=("one_vision", "return_the_favor"))
    ash = replace(ash, bonds=(ready, Bond(name="Rivals")))
    with using_language("ru"):
        shown = [words(shown_name(ash, name)) for name in ("Champions", "Return the Favor", "Rivals")]
    assert shown[0] != "Champions"
    assert shown[1:] == ["Услуга за услугу", "Rivals"]


def test_editing_in_another_language_keeps_the_stored_name():
    with using_language("ru"):
        campaign, _ = played(ASH, DAGGER)

    _, step = run_action(campaign, do("edit_weapon", "Ash", index=1, damage="d8"), Random(0))
    assert step.apply(campaign).characters[1].weapons == (replace(campaign.characters[1].weapons[0], damage="d8"),)


def test_hovering_explains_tags_items_and_descriptions(player):
    p = player(ASH, DAGGER, HOLE, do("edit_item", "Ash", index=1, description="<b>Aunt’s</b> gift"))
    assert "you may add DEX in place of STR" in p.find("Dagger precise").toolTip()
    hole = p.find("Portable hole").accessibleDescription()
    assert hole.startswith("<b>Aunt’s</b> gift\nLay it down")
    assert "Portable hole applied by the table" in p.sheet
    assert "<b>Aunt’s</b> gift" in text_of(document_of(p.campaign))
