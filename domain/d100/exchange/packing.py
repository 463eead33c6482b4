"""Moves a character's statuses between the campaign and a travelling sheet."""

from collections.abc import Collection

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.d100.adventurer import Adventurer, CarriedStatus
from wyrdbook.domain.d100.fights.statuses import afflict, end_statuses
from wyrdbook.domain.d100.fights.terms import UNTIL_NEXT_TURN
from wyrdbook.domain.d100.party import Affliction
from wyrdbook.domain.shared.updating import ListWriter


def pack(adventurer: Adventurer, campaign: Campaign, hidden: Collection[int]) -> Adventurer:
    """Add the statuses. The latest rolls and the stances of one turn belong to this table, and stay behind."""
    now = max(campaign.d100.round, 1)
    statuses = tuple(
        CarriedStatus(state=one.state, level=one.level, rounds=one.last_round and max(one.last_round - now, 1))
        for one in campaign.d100.states_of(adventurer.id).values()
        if one.state not in UNTIL_NEXT_TURN
    )
    return replace(adventurer, statuses=statuses, last_test=None, last_magic=None)


def unpack(draft: Draft, who: int, before: Adventurer, after: Adventurer, lists: ListWriter) -> None:
    ended = {one.state for one in before.statuses} - {one.state for one in after.statuses}
    end_statuses(draft, who, lambda one: one.state in ended, told=False)
    fight = draft.campaign.d100
    for one in after.statuses:
        if one not in before.statuses:
            last_round = one.rounds and max(fight.round, 1) + one.rounds
            afflict(
                draft, who, Affliction(state=one.state, level=one.level, last_round=last_round, began_with=fight.turn)
            )
