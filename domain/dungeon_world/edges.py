"""Finds who gave an edge, and what they are called now."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind


def helper_of(campaign: Campaign, edge: Edge) -> int:
    """Finds whoever gave Aid or lore. It is NOBODY for any other edge, and for someone whom the campaign lacks."""
    if edge.helper or edge.kind not in (EdgeKind.AID, EdgeKind.INSIGHT):
        return edge.helper
    people = campaign.characters | campaign.companions
    return next((who for who, one in people.items() if one.name == edge.source), NOBODY)


def aiding(campaign: Campaign, edges: Iterable[Edge]) -> tuple[int, ...]:
    """Lists the helpers whose Aid is among these edges."""
    return tuple(helper_of(campaign, edge) for edge in edges if edge.kind is EdgeKind.AID)


def with_present_names(campaign: Campaign, edges: Iterable[Edge]) -> tuple[Edge, ...]:
    return tuple(replace(edge, source=campaign.name_of(edge.helper) or edge.source) for edge in edges)
