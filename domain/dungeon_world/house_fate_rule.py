"""The house rule that gives Fate Points to Dungeon World characters."""

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import PagePart
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Answers, Number
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sayings import HOUSE_FATE


def house_fate_option(draft: Draft) -> PagePart:
    before = draft.campaign.dw2.fate_pool
    house_rule = msg(
        "Wyrdbook's own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, "
        "or is burned instead of dying."
    )
    pool = Number("house_fate", HOUSE_FATE, before, low=0, high=10, help=house_rule)

    def apply(answers: Answers) -> None:
        """Sets the size of the Fate pool.

        Ruling: changing the pool shifts every character's by as much, so awards and burned points stay counted.
        """
        draft.change(NOBODY, "dw2.fate_pool", answers[pool])
        shift = answers[pool] - before
        for hero in draft.campaign.characters.values():
            if isinstance(hero, Hero) and shift:
                size = max(hero.max_fate + shift, 0) if answers[pool] else 0
                draft.change(hero.id, "max_fate", size)
                draft.change(hero.id, "fate", min(max(hero.fate + shift, 0), size), quiet=True)

    return PagePart(questions=(pool,), apply=apply)
