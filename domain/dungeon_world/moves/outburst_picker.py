"""The page of Reach Your Limit on which the player picks an outburst."""

from collections.abc import Iterable, Mapping

from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.domain.core.questions import Asking, Look, Option, Page, Pick, Touched, Write, ask, options_of
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Condition


def _card(hero: Hero, condition: Condition, more: Text) -> Option[Condition]:
    rule = hero.rule_of(condition)
    forms = options_of(dict(enumerate(filter(None, (*rule.outbursts, more)), 1)))
    blank = Pick("outburst_forms", "", 1, hero.id, options=forms) if len(forms) > 1 else None
    hinders = msg("Hinders {stat} rolls", stat=STAT_NAMES[rule.stat]) if rule.stat else ""
    button = msg("Lock {condition}", condition=rule.name)
    return Option(condition, rule.name, "" if blank else join(rule.outbursts), hinders, blank=blank, button=button)


def pick_outburst(
    hero: Hero, among: Iterable[Condition], more: Mapping[Condition, Text] = {}
) -> Asking[tuple[Condition, int, str]]:
    """The Condition, which of its outbursts it is, and what the player says happens."""
    who, cards = hero.id, tuple(_card(hero, condition, more.get(condition, "")) for condition in among)
    pick = Pick("outbursts", "", who=who, options=cards, look=Look.TILES)
    example = msg("For the journal, if you like. Make it count, or the GM will send it back.")
    told = Write("outburst_texts", msg("What happens?"), who=who, optional=True, example=example)
    intro = msg("Choose an outburst and act it out. Your marked Conditions clear, and that one locks.")
    title, touched = msg("{name} is at the limit", name=hero.name), Touched((who,), ("conditions",))
    answers = yield from ask(Page(title, (pick, told), intro, button=msg("Lock the Condition"), touched=touched))
    return answers[pick], answers.values.get(("outburst_forms", who), 1), answers[told]
