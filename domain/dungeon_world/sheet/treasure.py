"""Treasure, and what Wealth makes a purchase cost."""

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.terms import MOST_TREASURE, is_aristocratic, wealth_tier


def gain_treasure(draft: Draft, who: int, amount: int) -> None:
    """Adds or takes Treasure. Ruling: Treasure past 40 is lost. A sheet that holds more already keeps it."""
    treasure = get_hero(draft, who).treasure
    draft.change(who, "treasure", max(min(treasure + amount, max(MOST_TREASURE, treasure)), 0))


def pay(draft: Draft, who: int, amount: int) -> None:
    """Spends Treasure, and refuses if there is too little. The Aristocratic never spend any."""
    treasure = get_hero(draft, who).treasure
    if not is_aristocratic(treasure):
        if amount > treasure:
            raise Refusal(msg("There is not that much Treasure."))
        draft.change(who, "treasure", treasure - max(amount, 0))


def price_at(treasure: int, tier: int) -> int | None:
    """Returns the price in Treasure of something at a Wealth tier.

    Ruling: a cost equal to the buyer's Wealth is 1 Treasure. A lower one is free, and a higher one is None.
    """
    wealth = wealth_tier(treasure)
    return 0 if tier < wealth else 1 if tier == wealth and treasure else None
