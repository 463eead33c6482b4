"""The command palette finds every Move, and says why one can't be made now."""

import pytest
from msgspec.structs import replace

from tests.gui.campaigns import ASH, VERA, do, played
from tests.gui.shortcuts import go_to
from wyrdbook.domain.core.language import words
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.gui.dungeon_world.offered_moves import all_moves


def best_match(p, query):
    p.key("Ctrl+K")
    p.type(query)
    return p.dialog.list.item(0).text()


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("face death", "Only a Helpless character"),
        ("level up", "marked 5 XP"),
        ("reach your limit", "last Condition"),
        ("forge a bond", "full Depth"),
        ("reveal your", "offered on a Level Up"),
        ("weave the arcane", "when its moment comes"),
        ("surge", "no Fatigue"),
    ],
)
def test_a_closed_move_is_found_with_its_reason_and_enter_does_nothing(player, query, reason):
    p = player(do("create_hero", name="Mira", **{"class": "wizard"}), VERA)
    assert reason in best_match(p, query)
    p.key("Return")
    assert p.dialog is not None and p.wizard is None


@pytest.mark.parametrize(("query", "action"), [("burning", "die"), ("catch up", "catch_up_adventurer")])
def test_what_the_sheet_offers_is_found_too(player, query, action):
    p = player(VERA)
    go_to(p, query)
    assert p.wizard.wizard_state.intent.action.id == action


def test_a_pitched_camp_can_be_finished(player):
    p = player(ASH, do("pitch_camp"))
    go_to(p, "finish camp")
    assert p.wizard.wizard_state.intent.action.id == "make_camp"


def test_the_moves_of_the_dead_say_why_they_are_closed(player):
    assert "dead" in best_match(player(ASH, do("die", "Ash")), "sneak past")


def test_a_boosted_test_is_found_by_both_names(player):
    p = player(VERA)
    go_to(p, "boost dodge")
    p.finish()
    assert (p["Vera"].fate, p["Vera"].last_test.target) == (2, 62)


def test_every_move_of_the_library_is_listed_for_a_character_who_has_it():
    campaign, _ = played(ASH)
    for key, move in library_of(campaign).rules.items():
        offers = all_moves(campaign, replace(campaign.named("Ash"), extra_moves=(key,)))
        assert any(words(offer.label).startswith(words(move.title)) for offer in offers), key
