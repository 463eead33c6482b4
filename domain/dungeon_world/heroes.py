"""Finds a Dungeon World character for a Move, and says what stops them from rolling."""

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.dungeon_world.hero import Hero


def get_hero(draft: Draft, who: int) -> Hero:
    """Returns the character as the draft has them now. Refuses the dead, the retired and those of another game."""
    return draft.character_of(who, Hero)


def why_no_roll(hero: Hero) -> Text:
    if hero.status is Status.HELPLESS:
        return msg("{name} is Helpless, and can only Face Death.", name=hero.name)
    return msg("{name} is out until the Scene ends.", name=hero.name) if hero.status is Status.UNCONSCIOUS else ""
