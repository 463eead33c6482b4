"""A balance that is typed among a weapon's qualities counts in a Parry."""

import pytest

from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill
from wyrdbook.domain.d100.terms import Characteristic


@pytest.mark.parametrize(
    ("tags", "bonus"), [("Рвущее, Баланс 1", 10), ("Balance (+2)", 15), ("баланс −1", -10), ("Balanced", 0)]
)
def test_a_typed_balance_counts(tags, bonus):
    one = Adventurer(id=1, name="Vera", wounds=9, max_wounds=9, weapons=(Arm(name="Sword", tags=tags),))
    assert one.weapon_bonus(Skill(id="parry", characteristic=Characteristic.WS)) == bonus
