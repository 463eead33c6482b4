"""Who holds a campaign's own Moves."""

from typing import NamedTuple

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.character import NOBODY
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.messages import Text, msg


class Owner(NamedTuple):
    who: int
    name: Text
    moves: tuple[MoveText, ...]


def move_owners(campaign: Campaign) -> list[Owner]:
    """The party, then each Dungeon World character who is not retired."""
    heroes = (Owner(hero.id, hero.name, hero.moves) for hero in campaign.party if isinstance(hero, Hero))
    return [Owner(NOBODY, msg("The whole party"), campaign.dw2.moves), *heroes]
