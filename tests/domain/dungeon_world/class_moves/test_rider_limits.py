"""Who may offer a rider, and how far riders add up."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import Table, step
from wyrdbook.domain.core.character import Status


@pytest.mark.parametrize(("status", "hp", "left"), [(Status.UP, 12, 4), (Status.HELPLESS, 0, 1)])
def test_an_ally_offers_a_rider_only_while_they_are_up(status, hp, left):
    table = Table(plays="", also="stalwart_protector", status=status, hp=hp)
    table.play([step("damage", {"Bo.hp": left}, who="Bo", amount=3, reactions=["stalwart_protector.cover"])])


def suppressed(times):
    """Ash gives Bo Suppressing Fire, which takes 1 off each hit."""
    table = Table(plays="", also="death_from_afar")
    for _ in range(times):
        table.play([step("set_pool", pool="aim", value=1), step("aid", ally="Bo", choice="death_from_afar.suppress")])
    return table


@pytest.mark.parametrize(("amount", "left"), [(1, 3), (2, 3), (3, 2)])
def test_a_rider_that_reduces_damage_leaves_at_least_1(amount, left):
    suppressed(1).play([step("damage", {"Bo.hp": left}, who="Bo", amount=amount)])


def test_a_rider_does_not_stack_with_itself():
    table = suppressed(2)
    assert len(table.campaign.named("Bo").holds) == 2
    table.play([step("damage", {"Bo.hp": 2}, who="Bo", amount=3)])
