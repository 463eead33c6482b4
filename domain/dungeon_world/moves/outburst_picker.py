"""The page of Reach Your Limit on which the player picks an outburst."""

from collections.abc import Iterable

from wyrdbook.domain.core.messages import join, msg
from wyrdbook.domain.core.questions import Asking, Look, Option, Page, Pick, Write, ask, options_of
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.moves.condition_changes import stat_of
from wyrdbook.domain.dungeon_world.terms import Condition


def _card(hero: Hero, condition: Condition) -> Option[Condition]:
    rule = hero.rule_of(condition)
    forms = options_of(dict(enumerate(rule.outbursts, 1)))
    blank = Pick("outburst_forms", "", 1, hero.id, options=forms) if len(forms) > 1 else None
    return Option(condition, rule.name, join(rule.outbursts, " / "), stat_of(hero, condition), blank=blank)


def pick_outburst(hero: Hero, among: Iterable[Condition]) -> Asking[tuple[Condition, int, str]]:
    """The Condition, which of its outbursts it is, and what the player says happens."""
    who, cards = hero.id, tuple(_card(hero, condition) for condition in among)
    prompt = msg("Which outburst does {name} have?", name=hero.name)
    pick = Pick("outbursts", prompt, who=who, options=cards, look=Look.CARDS)
    told = Write(
        "outburst_texts", msg("What happens? Make it count, or the GM will send it back."), who=who, optional=True
    )
    intro = msg("All marked Conditions clear. Choose an outburst and act it out; its Condition then locks.")
    title = msg("{name}: at the limit", name=hero.name)
    answers = yield from ask(Page(title, (pick, told), intro, button=msg("Lock the Condition")))
    return answers[pick], answers.values.get(("outburst_forms", who), 1), answers[told]
