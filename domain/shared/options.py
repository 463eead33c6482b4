"""A campaign's options."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Look, Move, Number, Option, Page, Pick, ask
from wyrdbook.domain.d100.terms import Degrees
from wyrdbook.domain.dungeon_world.hero import Hero

COUNTING = (
    Option(Degrees.MARGIN, msg("By margin"), msg("1, and 1 more for each full 10 between the roll and the target.")),
    Option(Degrees.TENS, msg("By tens"), msg("1, and the gap between the tens of the roll and of the target.")),
    Option(Degrees.FROM_ZERO, msg("From zero"), msg("1 for each full 10 between the roll and the target.")),
)
DEGREES, HOUSE_FATE = msg("Degrees in d100 tests"), msg("Fate Points in Dungeon World")
TERMS["d100.degrees"] = Term(DEGREES, {option.value: option.label for option in COUNTING})
TERMS["dw2.fate_pool"] = Term(HOUSE_FATE)


@action(msg("Campaign options"))
def set_option(draft: Draft) -> Move:
    campaign = draft.campaign
    degrees = Pick("degrees", DEGREES, campaign.d100.degrees, options=COUNTING, look=Look.CARDS)
    house_rule = msg(
        "Wyrdbook's own house rule; 0 turns it off. A point buys +1 before a roll or one reroll, "
        "or is burned instead of dying."
    )
    pool = Number("house_fate", HOUSE_FATE, campaign.dw2.fate_pool, low=0, high=10, help=house_rule)
    answers = yield from ask(Page(msg("Campaign options"), (degrees, pool), button=msg("Save")))
    draft.change(NOBODY, "d100.degrees", answers[degrees])
    draft.change(NOBODY, "dw2.fate_pool", answers[pool])
    # Ruling: changing the pool shifts every character's by as much, so awards and burned points stay counted.
    shift = answers[pool] - campaign.dw2.fate_pool
    for hero in campaign.characters.values():
        if isinstance(hero, Hero) and shift:
            size = max(hero.max_fate + shift, 0) if answers[pool] else 0
            draft.change(hero.id, "max_fate", size)
            draft.change(hero.id, "fate", min(max(hero.fate + shift, 0), size), quiet=True)
