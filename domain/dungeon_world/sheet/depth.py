"""Changes to the Depth of a Relationship."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_afterwards
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.hero import Hero, Relationship
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import DEEPEST, DEPTH, DEPTH_OUTSIDE
from wyrdbook.domain.dungeon_world.terms import LONERS_DEPTH, MAX_DEPTH


def companion(draft: Draft, who: int, other: int) -> Hero:
    if who == other:
        raise Refusal(msg("It takes two different characters."))
    return get_hero(draft, other)


def full_depth(campaign: Campaign, hero: Hero, toward: int) -> int:
    """Returns the Depth that two characters need to Forge a Bond, which is also the most that they can gain."""
    pair = (one for one in (hero, campaign.characters.get(toward)) if toward and isinstance(one, Hero))
    slow = any(rider.slow_to_bond for one in pair for _, rider in HeroRules(campaign, one).passives)
    return LONERS_DEPTH if slow else MAX_DEPTH


def most_depth(campaign: Campaign, hero: Hero, tie: Relationship) -> int:
    """Returns the length of a Relationship's track. A fourth point stays after the Struggle that allowed it."""
    return max(full_depth(campaign, hero, tie.toward), tie.depth)


def shift_depth(draft: Draft, who: int, index: int, amount: int) -> None:
    """Changes a Relationship's Depth. Depth past its track is lost, and doesn't count as gained."""
    old: Relationship = draft.entry(who, "relationships", index)
    depth = min(max(old.depth + amount, 0), most_depth(draft.campaign, get_hero(draft, who), old))
    draft.put_entry(who, "relationships", index, replace(old, depth=depth))
    saying = DEEPEST if amount > 0 and depth == old.depth else DEPTH if old.toward else DEPTH_OUTSIDE
    draft.tell(saying, who, other=old.toward, text=old.outsider, number=depth, tone=Tone.MUTED)
    draft.note_surplus(who, "depth", old.depth + amount - depth, old.entry_id)
    if depth > old.depth and old.toward:
        trigger_afterwards(draft, who, Moment.DEPTH_GAINED)
    if depth > old.depth and who not in draft.campaign.dw2.gained_depth:
        draft.add_entry(NOBODY, "dw2.gained_depth", who)


def gain_depth(draft: Draft, who: int, toward: int, amount: int, text: str = "") -> None:
    """Changes a character's Depth toward someone, and starts the Relationship if there is none."""
    hero = get_hero(draft, who)
    index = hero.relationship_index(toward if toward in draft.campaign.companions else companion(draft, who, toward).id)
    if index is None:
        draft.add_entry(who, "relationships", Relationship(toward=toward, text=text))
    shift_depth(draft, who, len(hero.relationships) if index is None else index, amount)
