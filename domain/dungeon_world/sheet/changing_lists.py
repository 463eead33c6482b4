"""The lists of a character's Moves whose ticks change in play, such as a Wizard's Prepared Schools.

The printed sheet gives them boxes, and catching up from paper asks about them.
"""

from typing import NamedTuple

from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules


class ChangingList(NamedTuple):
    id: str
    move: str
    name: Text
    entries: dict[str, Text]
    ticked: tuple[str, ...]


def changing_lists(hero_rules: HeroRules) -> list[ChangingList]:
    """Finds the lists that start empty, are picked again at camp, or start with every entry ticked."""
    found = []
    for key, (move, tick_list) in hero_rules.lists.items():
        entries = {entry.id: move.say(entry.text) for entry in hero_rules.entries(key)}
        at_camp = hero_rules.holds(tick_list.at_camp, move)
        if entries and (not tick_list.filled or at_camp or hero_rules.room(key) >= len(entries)):
            found.append(ChangingList(key, move.rule.id, move.say(tick_list.name), entries, hero_rules.ticked(key)))
    return found
