"""Finds a Dungeon World character for a Move, and says what stops them from acting."""

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.hero import Hero


def get_hero(draft: Draft, who: int) -> Hero:
    """Returns the character as the draft has them now. Refuses the dead, the retired and those of another game."""
    return draft.character_of(who, Hero)


def why_cannot_act(hero: Hero) -> Text:
    """Says what stops a character from making a Move or using an item, or nothing if they may.

    The absent may make their own Moves, though `state.holders` never offers them in anyone else's.
    """
    if not hero.alive:
        return msg("{name} is dead.", name=hero.name)
    if hero.retired:
        return msg("{name} is retired.", name=hero.name)
    if hero.status is Status.HELPLESS:
        return msg("{name} is Helpless, and must Face Death in order to act.", name=hero.name)
    return msg("{name} is out until the Scene ends.", name=hero.name) if hero.status is Status.UNCONSCIOUS else ""


def acting_hero(draft: Draft, who: int) -> Hero:
    """Returns the character who is making a Move, and refuses one who may not act."""
    hero = get_hero(draft, who)
    if reason := why_cannot_act(hero):
        raise Refusal(reason)
    return hero
