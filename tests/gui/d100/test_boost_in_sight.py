"""On a laptop in Russian, the Boost of an attack or a casting is in sight, however many targets there are."""

import pytest

from tests.gui.campaigns import VERA, do
from tests.gui.wizards.test_in_sight import LAPTOP, begin, in_sight
from wyrdbook.domain.d100.fights.attacking import attack
from wyrdbook.domain.d100.magic.casting import cast

FIGHT = (
    VERA,
    do("edit_arm", "Vera", name="Автоган", damage="1d10+3", rof="S/3/10", magazine=30, range="100 м"),
    do("edit_adventurer", "Vera", psy_rating=2),
    do("edit_power", "Vera", name="Огонь", dice_rolled="1d10+PR E"),
    do("add_foes", kind="d100", name="Магистр Восс", hidden=True),
    do("add_foes", kind="d100", name="Культист", count=3),
)


@pytest.mark.parametrize("move", [attack, cast], ids=["attack", "cast"])
def test_the_boost_is_in_sight_and_the_first_target_is_in_view(player, move):
    p = player(*FIGHT, **LAPTOP)
    begin(p, move(who=p["Vera"].id, index=1))
    assert in_sight(p, p.find("Усиление +10", within=p.wizard))
    assert p.campaign.name_of(p.wizard.wizard_state.values["target", 0]) == "Культист 1"
