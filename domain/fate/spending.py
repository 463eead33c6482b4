"""Spending a Fate Point on a roll that the app didn't see."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import saying
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Look, Move, Option, Page, Pick, Write, ask
from wyrdbook.domain.fate import pool

_ABILITIES = {
    "boost": msg("Boost"),
    "reroll": msg("Reroll"),
    "tame_magic": msg("Tame Magic"),
    "cancel_forced": msg("Cancel a forced reroll"),
}
_SAYINGS = {key: saying(f"fate.on_{key}", name) for key, name in _ABILITIES.items()}


@action(msg("A Fate Point at the table"))
def spend_fate(draft: Draft, who: Who) -> Move:
    pool.spend_fate(draft, who, 1)
    ability = Pick("ability", "", "boost", options=tuple(Option(*pair) for pair in _ABILITIES.items()), look=Look.CARDS)
    reason = Write("reason", msg("What for?"), optional=True)
    intro = msg("A roll is rerolled once at most.")
    answers = yield from ask(Page(spend_fate.title, (ability, reason), intro, button=msg("Spend")))
    draft.tell(_SAYINGS[answers[ability]], who)
    draft.quote(answers[reason], who)
