"""Class Moves in the window."""

import pytest

from tests.gui.campaigns import ASH, do, hero
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.shared.harm import damage


def create(p, kind, name):
    p.menu("New character: Dungeon")
    p.click(kind, "Next", "Next")
    p.type(name + "\n")
    while p.wizard:
        p.next()


def level_up(p, box, pick):
    p.pip("XP", 5)
    p.click(box, "Next", pick)
    while p.wizard:
        p.next()


@pytest.mark.parametrize(
    ("kind", "path", "moves"),
    [
        ("Barbarian", "Berserker", ("Red Nails", "The Beast Within", "When It Earns Me")),
        ("Ranger", "Deadeye", ("Spotter", "Sniper Nest", "Trick Arrows")),
        ("Wizard", "Evoker", ("Instant Fireball!", "Power Weapon", "Elemental Cloak")),
        ("Cleric", "Warpriest", ("Not the End", "Spiritual Weapon", "Divine Intuition")),
    ],
)
def test_a_character_grows_from_creation_to_level_5(player, kind, path, moves):
    p = player(ASH)
    create(p, kind, "Cy")
    assert path not in p.sheet and "Panache" not in p.sheet
    level_up(p, "A Path of your class", path)
    for move in moves:
        level_up(p, "A Path Move", move)
    assert p["Cy"].level == 5
    assert all(move in p.sheet for move in moves)
    p.click("Trade Blows")
    p.roll("4 4")
    assert "success" in p.page


def test_rage_starts_from_its_card_and_shows_in_the_blow(player):
    p = player(ASH)
    create(p, "Barbarian", "Cy")
    p.click("Start raging")
    assert "Angry: marked" in p.sheet and "Calm down" in p.sheet
    p.click("Trade Blows", "Advantage, bonuses and more")
    assert p.find("Rage!", within=p.wizard).isChecked()


def test_a_fight_fills_a_pool_and_a_click_corrects_it(player):
    p = player(ASH, do("edit_extra_moves", "Ash", add="death_from_afar"))
    p.click("Begin a fight")
    assert p["Ash"].counts == {"aim": 1}
    p.pip("Aim", 3)
    assert p["Ash"].counts == {"aim": 3}
    p.click("End the fight")
    assert p["Ash"].counts == {}


def test_the_page_for_a_class_move_is_named_after_it_and_the_journal_has_only_the_picks(player):
    p = player(ASH)
    p.controller.begin(GAMES["dw2"].create)
    p.click("Cleric", "Next", "Next")
    p.type("Odo\n")
    title = p.wizard.title
    p.finish()
    assert title == "Invoke the Divine" and "×" not in p.latest_entry


def test_a_sharp_signature_weapon_shows_its_bonus_and_tags(player):
    p = player(hero("Brann"), do("edit_hero", "Brann", hero_class="fighter"), do("adopt_class_moves", "Brann"))
    assert "Signature Weapon piercing, close d6+1" in p.sheet


def test_a_spell_tells_its_mag_and_offers_its_dice(player):
    p = player(ASH, do("cast_a_spell", "Ash", stat="wis", mag=1, dice=[6, 6, 6]))
    assert "Mag 1" in p.latest_entry
    p.click("Damage or heal · d8")
    assert p.wizard.wizard_state.values["amount", 0] == "d8"


def test_what_is_sold_leaves_the_sheet(player):
    p = player(ASH, do("edit_item", "Ash", name="Ruby"))
    p.click("More about this character")
    p.choose("Sell")
    p.click("Ruby", "Next", "Rich")
    p.finish()
    assert (p["Ash"].items, p["Ash"].treasure) == ((), 5)


def test_a_roll_with_a_paragraph_of_its_own_opens_with_that(player):
    p = player(ASH, do("edit_extra_moves", "Ash", add="safeguard_the_helpless"))
    p.click("Hold the Line")
    assert "Hold the Line: when an NPC" in p.page and "You swear the oath" not in p.page
    p.roll("4 4")
    p.finish()
    p.controller.begin(damage(who=p["Ash"].id, amount=4))
    assert "half damage" in p.page and "halved −1" not in p.page


@pytest.mark.parametrize(
    ("kind", "faces", "verdict", "gm_moves"),
    [("indebted", "6 6", "worst", False), ("indebted", "1 2", "best", False), ("dark_whisperer", "6 6", "worst", True)],
)
def test_a_high_result_is_bad_on_a_reversed_roll(player, kind, faces, verdict, gm_moves):
    p = player(ASH, do("edit_struggle", "Ash", text="x", kind=f"struggle_{kind}"))
    p.click("Downtime" if kind == "indebted" else "Defy the voice")
    while not p.wizard.roll.tiers:
        p.next()
    assert p.wizard.caption.endswith("Ash")
    assert [tier.band.tone for tier in p.wizard.roll.tiers] == [Tone.BAD, Tone.MIXED, Tone.GOOD]
    p.roll(faces)
    p.finish()
    assert f"{verdict} result" in p.latest_entry.lower()
    p.key("F2")
    assert ("A miss: the GM makes a Move." in p.read()) == gm_moves
