"""Reach Your Limit."""

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.dungeon_world.moves.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.moves.outburst_picker import pick_outburst
from wyrdbook.domain.dungeon_world.sayings import FORMS, LIMIT, OUTBURST
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, Mark


def reach_your_limit(draft: Draft, who: int) -> Move:
    """All marked Conditions clear; the player acts out an outburst, and its Condition locks."""
    hero = draft.hero(who)
    # Ruling: the pick is one that isn't locked yet; with all of them locked any will do, and nothing else changes.
    among = hero.conditions_that_are(Mark.CLEAR, Mark.MARKED) or list(hero.conditions)
    within, draft.spotlight = draft.spotlight, msg("Reach Your Limit")
    condition, form, story = yield from pick_outburst(hero, among)
    draft.spotlight = within or draft.spotlight
    draft.tell(LIMIT, who, tone=Tone.BAD)
    if condition in CONDITIONS:
        draft.tell(OUTBURST, who, term=FORMS[condition, form])
    elif hero.sixth:
        draft.tell(OUTBURST, who, text=hero.sixth.outburst or hero.sixth.name)
    draft.quote(story, who)
    for marked in hero.conditions_that_are(Mark.MARKED):
        set_condition(draft, who, marked, Mark.CLEAR, quiet=True)
    set_condition(draft, who, condition, Mark.LOCKED)
