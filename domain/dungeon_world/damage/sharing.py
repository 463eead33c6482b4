"""Finds the helpers who pay for their Aid by sharing the consequences."""

from collections.abc import Iterable

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.dungeon_world.edges import aiding
from wyrdbook.domain.dungeon_world.hero import Edge, Hero


def sharing_helpers(campaign: Campaign, edges: Iterable[Edge]) -> list[Hero]:
    sharing = aiding(campaign, (edge for edge in edges if edge.shares))
    return [hero for hero in campaign.everyone(Hero) if hero.id in sharing]


def share_consequences(draft: Draft, who: int, helpers: Iterable[Hero]) -> None:
    """Makes these helpers share the damage that the character takes in this Move, and the Conditions of its result."""
    draft.sharing[who] = (*draft.sharing.get(who, ()), *(helper.id for helper in helpers))
