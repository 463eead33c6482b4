"""Changes to the Depth of a Relationship."""

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.hero import Hero, Relationship
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import DEEPEST, DEPTH, DEPTH_OUTSIDE
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH


def companion(draft: Draft, who: int, other: int) -> Hero:
    if who == other:
        raise Refusal(msg("It takes two different characters."))
    return get_hero(draft, other)


def shift_depth(draft: Draft, who: int, index: int, amount: int) -> None:
    """Changes a Relationship's Depth. Depth past 3 is lost, and doesn't count as gained."""
    old: Relationship = draft.entry(who, "relationships", index)
    depth = min(max(old.depth + amount, 0), MAX_DEPTH)
    draft.put_entry(who, "relationships", index, replace(old, depth=depth))
    saying = DEEPEST if amount > 0 and depth == old.depth else DEPTH if old.toward else DEPTH_OUTSIDE
    draft.tell(saying, who, other=old.toward, text=old.outsider, number=depth, tone=Tone.MUTED)
    if depth > old.depth and who not in draft.campaign.dw2.gained_depth:
        draft.add_entry(NOBODY, "dw2.gained_depth", who)


def gain_depth(draft: Draft, who: int, toward: int, amount: int, text: str = "") -> None:
    """Changes a character's Depth toward someone, and starts the Relationship if there is none."""
    hero = get_hero(draft, who)
    index = hero.relationship_index(toward if toward in draft.campaign.companions else companion(draft, who, toward).id)
    if index is None:
        draft.add_entry(who, "relationships", Relationship(toward=toward, text=text))
    shift_depth(draft, who, len(hero.relationships) if index is None else index, amount)
