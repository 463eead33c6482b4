import pytest

from wyrdbook.domain.dungeon_world.class_moves.effects import _VERBS
from wyrdbook.domain.dungeon_world.class_moves.instructions import Special, Verb
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.specials import SPECIALS


def test_every_verb_and_every_special_can_be_carried_out():
    assert (set(_VERBS), set(SPECIALS)) == (set(Verb), set(Special))


@pytest.mark.parametrize(
    ("name", "value"),
    [("tier", 0), ("aided", 1), ("weapon.precise", 1), ("weapon.holy", None), ("total", None), ("tier.full", None)],
)
def test_an_expression_reads_only_the_facts_that_are_known(name, value):
    assert RollFacts(tier=0, aided=True, weapon=("precise",)).value(name) == value


@pytest.mark.parametrize("name", ["weapon", "move", "value", "__class__"])
def test_a_pool_may_have_a_name_that_is_no_fact(name):
    assert RollFacts(move=("aid",), weapon=("precise",)).value(name) is None


def test_newer_facts_replace_older_ones_and_keep_the_rest():
    assert RollFacts(ally=2, tier=2) | RollFacts(tier=0) == RollFacts(ally=2, tier=0)
