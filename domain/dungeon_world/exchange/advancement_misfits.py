"""Finds where a merged hero's Advancements don't fit their level or the rest of the sheet."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text, msg, signed, spaced
from wyrdbook.domain.dungeon_world.classes import BOXES, Gain
from wyrdbook.domain.dungeon_world.hero import Advancement, Hero
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES


def misfits(campaign: Campaign, merged: Hero, ours: Hero, theirs: Hero) -> Iterator[Text]:
    """Name only what the update makes worse, so that a table's own ruling is not questioned on every trip."""
    # A sheet that was typed in at a higher level may list fewer Advancements than it has had.
    unlisted = max(min(side.level - 1 - len(side.advancements) - side.advancements_owed for side in (ours, theirs)), 0)
    if _too_many(merged, unlisted) > _too_many(ours, unlisted):
        yield msg(
            "That makes %n Advancement(s), but level {level} allows {allowed}.",
            n=len(merged.advancements),
            level=merged.level,
            allowed=max(merged.level - 1 - unlisted, 0),
        )
    for key in _overfilled(merged) - _overfilled(ours):
        yield msg("“{box}” is taken more often than level {level} allows.", box=BOXES[key].name, level=merged.level)
    for stat, score in merged.stats.items():
        cap = max((BOXES[taken.box].cap for taken in merged.advancements if taken.stat is stat), default=score)
        if score > max(cap, ours.stats[stat], theirs.stats[stat]):
            yield msg("{stat} passes {cap}, at which its Advancements stop.", stat=STAT_NAMES[stat], cap=signed(cap))
    for side, other in ((ours, theirs), (theirs, ours)):
        for taken in _taken(side) - _taken(merged):
            if gift := _gift(taken, merged, other):
                yield msg("“{name}” stays on the sheet, though the Advancement that gave it is left out.", name=gift)


def _too_many(hero: Hero, unlisted: int) -> int:
    return max(len(hero.advancements) - max(hero.level - 1 - unlisted, 0), 0)


def _overfilled(hero: Hero) -> Counter[str]:
    room = Counter({key: box.times for key, box in BOXES.items() if box.level <= hero.level})
    return Counter(taken.box for taken in hero.advancements) - room


def _taken(hero: Hero) -> Counter[Advancement]:
    return Counter(replace(taken, entry_id=0) for taken in hero.advancements)


def _gift(taken: Advancement, merged: Hero, other: Hero) -> Text:
    """Name what an Advancement gave, if the merged sheet has it and the other side doesn't."""
    if stat := taken.stat:
        here, there = (one.stats[stat] - sum(each.stat is stat for each in one.advancements) for one in (merged, other))
        return spaced(STAT_NAMES[stat], signed(merged.stats[stat])) if here > there else ""
    gain = BOXES[taken.box].gain
    return taken.text if taken.text in _names(merged, gain) - _names(other, gain) else ""


def _names(hero: Hero, gain: Gain) -> set[str]:
    if gain is Gain.STRUGGLE:
        return {hero.struggle.text} if hero.struggle else set()
    return {item.name for item in hero.items} | {move.name for move in hero.moves}
