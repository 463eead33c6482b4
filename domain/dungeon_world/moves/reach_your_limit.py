"""Reach Your Limit."""

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.messages import Message, join, msg
from wyrdbook.domain.core.questions import Look, Move, Option, Page, Pick, Write, ask, options_of
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.moves.condition_changes import set_condition, stat_of
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, Condition, Mark

LIMIT = saying("limit.reached", msg("Reach Your Limit: all marked Conditions clear."))
OUTBURST = saying("limit.outburst", msg("Outburst: {text}"))
FORMS = {
    (condition, form): saying(f"outburst.{condition}.{form}", text)
    for condition, rule in CONDITIONS.items()
    for form, text in enumerate(rule.outbursts, 1)
    if isinstance(text, Message)
}


def _card(hero: Hero, condition: Condition) -> Option[Condition]:
    rule = hero.rule_of(condition)
    forms = options_of(dict(enumerate(rule.outbursts, 1)))
    blank = Pick("outburst_forms", "", 1, hero.id, options=forms) if len(forms) > 1 else None
    return Option(condition, rule.name, join(rule.outbursts, " / "), stat_of(hero, condition), blank=blank)


def reach_your_limit(draft: Draft, who: int) -> Move:
    """All marked Conditions clear; the player acts out an outburst, and its Condition locks."""
    hero = draft.hero(who)
    # Ruling: the pick is one that isn't locked yet; with all of them locked any will do, and nothing else changes.
    among = hero.conditions_that_are(Mark.CLEAR, Mark.MARKED) or list(hero.conditions)
    cards = tuple(_card(hero, condition) for condition in among)
    pick = Pick(
        "outbursts", msg("Which outburst does {name} have?", name=hero.name), who=who, options=cards, look=Look.CARDS
    )
    told = Write(
        "outburst_texts", msg("What happens? Make it count, or the GM will send it back."), who=who, optional=True
    )
    intro = msg("All marked Conditions clear. Choose an outburst and act it out; its Condition then locks.")
    answers = yield from ask(
        Page(msg("{name}: at the limit", name=hero.name), (pick, told), intro, button=msg("Lock the Condition"))
    )

    condition = answers[pick]
    draft.tell(LIMIT, who, tone=Tone.BAD)
    if condition in CONDITIONS:
        draft.tell(OUTBURST, who, term=FORMS[condition, answers.values["outburst_forms", who]])
    elif hero.sixth:
        draft.tell(OUTBURST, who, text=hero.sixth.outburst or hero.sixth.name)
    draft.quote(answers[told], who)
    for marked in hero.conditions_that_are(Mark.MARKED):
        set_condition(draft, who, marked, Mark.CLEAR, quiet=True)
    set_condition(draft, who, condition, Mark.LOCKED)
